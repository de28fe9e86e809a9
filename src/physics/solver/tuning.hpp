// The thresholds that shape the `solver` stepper's behaviour, each with its unit and its reason.
#pragma once

#include "geometry/vec2.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace hitbox::solver::tuning {

/// Seconds. Resting contacts are found once an interval, so a longer timestep is cut into several.
inline constexpr double interval = 1.0 / 60;
inline constexpr int substeps = 4; ///< The substeps in one interval.

/// An island that gets fewer iterations than this in a substep is a crowd.
inline constexpr int iterations_of_a_crowd = 8;
inline constexpr double crowd_slop = 0.2;      ///< Pixels. Under gravity, only deeper overlap is pushed out.
inline constexpr double crowd_unloading = 0.3; ///< The share of its excess load that it drops in a substep.

/// Pixels a second. A crowd with a greater RMS speed is still falling in, and needs a third iteration.
inline constexpr double collapse_speed = 30;

/// The budget of a step; what it leaves of the timestep is lost time. The unit is the work of solving one
/// resting contact once, so that it is the same on every machine. The first figure takes about a tenth of a
/// second.
inline constexpr std::int64_t work_in_a_step = 4'000'000;
inline constexpr std::int64_t work_for_deep_overlaps = work_in_a_step / 8;
inline constexpr std::int64_t work_for_each_body = 2000;
inline constexpr std::int64_t work_of_a_test = 20; ///< One narrow-phase test of two cores.

// Gaps between two surfaces, in pixels, from the widest down.

inline constexpr double parted = 0.25; ///< A contact ends. Above `near`, so contacts cannot flicker.
inline constexpr double near = 0.05;   ///< Close enough to rest on.
inline constexpr double met = 1e-8;    ///< A search for a time of impact has arrived.
inline constexpr double slop = 0.01;   ///< Overlap that is left alone, so that a resting body keeps still.
inline constexpr double sink =
    0.1; ///< Overlap that a slow contact may gain in an interval, until it has a constraint.
inline constexpr double deep = 0.5; ///< More overlap than a run makes: the bodies were put there.

/// Pixels. Two shapes with no thickness have no inside to sink into, so they are kept this far apart.
inline constexpr double skin = 0.25;

/// Pixels. Pieces this close are joined, and the crack between them is an internal edge.
inline constexpr double seam = 0.01;

/// Overlap is pushed out by this many pixels an interval, or by this share of it if that is more.
inline constexpr double push = 2;
inline constexpr double push_share = 0.2;
inline constexpr double depth_for_an_iteration =
    0.12; ///< Pushing gets one more iteration for each such depth.

/// Pixels a second. Anything slower is rounding, not an approach.
inline constexpr double least_speed = 1e-3;

/// The slowest rebound that counts as a bounce: gravity would undo a slower one within an interval. Across
/// gravity the bar is far lower, so that a slow cradle on a table still works.
[[nodiscard]] inline double least_bounce(Vec2 gravity, Vec2 normal) {
    const double across = std::abs(cross(gravity, normal)) * 0.05;
    return std::max(least_speed, (std::abs(glm::dot(gravity, normal)) + across) * interval);
}

/// A body is still while it is slower than gravity would make it in `still_time`, so without gravity only a
/// body that has stopped is. Bodies that touch fall asleep when all have been still for `sleep_after`.
inline constexpr double still_time = 2e-4;
inline constexpr float sleep_after = 0.5;

} // namespace hitbox::solver::tuning
