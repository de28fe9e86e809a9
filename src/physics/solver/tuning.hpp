// Every threshold of the `solver` stepper, with its unit and its reason.
#pragma once

#include "geometry/vec2.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace hitbox::solver::tuning {

/// Seconds. Resting contacts are found once a slice, so a longer timestep is cut into several.
inline constexpr double slice = 1.0 / 60;
inline constexpr int substeps = 4; ///< In one slice.

/// An island that gets fewer sweeps than this in a substep is a crowd.
inline constexpr int sweeps_of_a_crowd = 8;
inline constexpr double crowd_slop = 0.2;      ///< Pixels. Under gravity, only deeper overlap is pushed out.
inline constexpr double crowd_unloading = 0.3; ///< The share of its excess load that it drops in a substep.

/// Pixels a second, as the RMS of its bodies. A faster crowd is still falling in, and needs a third sweep.
inline constexpr double collapse_speed = 30;

/// The budget of a step; what it leaves of the timestep is lost time. The unit is the work of solving one
/// resting contact once, so that it is the same on every machine. The first figure takes about a tenth of a
/// second.
inline constexpr std::int64_t work_in_a_step = 4'000'000;
inline constexpr std::int64_t work_for_tangles = work_in_a_step / 8;
inline constexpr std::int64_t work_for_each_body = 2000;
inline constexpr std::int64_t work_of_a_look = 20; ///< At one pair of cores.

// Gaps between two surfaces, in pixels, from the widest down.

inline constexpr double parted = 0.25; ///< A contact ends. Wider than `near`, so that it cannot flicker.
inline constexpr double near = 0.05;   ///< Close enough to rest on.
inline constexpr double met = 1e-8;    ///< A sweep has arrived.
inline constexpr double slop = 0.01;   ///< Overlap that is left alone, so that a resting body keeps still.
inline constexpr double sink = 0.1;    ///< Overlap that a slow contact may gain in a slice, until it is held.
inline constexpr double deep = 0.5;    ///< More overlap than a run makes: the bodies were put there.

/// Pixels. Two shapes with no thickness have no inside to sink into, so they are kept this far apart.
inline constexpr double skin = 0.25;

/// Pixels. Pieces this close are joined, and the crack between them is a seam.
inline constexpr double seam = 0.01;

/// Overlap is pushed out by this many pixels a slice, or by this share of it if that is more.
inline constexpr double push = 2;
inline constexpr double push_share = 0.2;
inline constexpr double depth_for_a_sweep = 0.12; ///< Pushing gets one more sweep for each such depth.

/// Pixels a second. Anything slower is rounding, not an approach.
inline constexpr double least_speed = 1e-3;

/// The slowest rebound that counts as a bounce: gravity would undo a slower one within a slice. Across
/// gravity the bar is far lower, so that a slow cradle on a table still works.
[[nodiscard]] inline double least_bounce(Vec2 gravity, Vec2 normal) {
    const double across = std::abs(cross(gravity, normal)) * 0.05;
    return std::max(least_speed, (std::abs(glm::dot(gravity, normal)) + across) * slice);
}

/// A body is still while it is slower than gravity would make it in `still_time`, so without gravity only a
/// body that has stopped is. Bodies that touch fall asleep when all have been still for `sleep_after`.
inline constexpr double still_time = 2e-4;
inline constexpr float sleep_after = 0.5;

} // namespace hitbox::solver::tuning
