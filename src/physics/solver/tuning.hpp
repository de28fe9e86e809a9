// The thresholds of the `solver` stepper that more than one of its phases use, each with its reason.
//
// No length here is in pixels. Each is a multiple of a body's *length scale*, which follows its size, so a
// scene runs the same however large it is. A box or a disc that is 30 px across has a scale of 1 px.
#pragma once

#include "geometry/vec2.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace hitbox::solver::tuning {

/// A body's length scale is this share of its half thickness, or of its radius if that gives more.
inline constexpr double scale_of_thickness = 1.0 / 15;
inline constexpr double scale_of_radius = 1.0 / 360;
inline constexpr double least_scale = 1e-7; ///< Pixels. Below this, rounding would drown the thresholds.

/// Seconds. A step is cut into frames that are no longer than this.
inline constexpr double longest_frame = 1.0 / 60;

/// Contacts are found once in each interval. For most bodies that is the whole frame, but an island that
/// rolls, rocks or swings cuts the frame into this many.
inline constexpr int short_intervals = 8;

/// A soft hit is cut into this many frames, and so is a frame in which two bodies may stick.
inline constexpr double fine_frames = 16;

/// Seconds. Surfaces whose hit would be over sooner than this are taken as rigid.
inline constexpr double briefest_soft_hit = 1e-4;

/// The budget of a step; what it leaves of the timestep is lost time. The measure is the work of solving one
/// contact once, which is the same on every machine. The first figure takes about a tenth of a second.
inline constexpr std::int64_t work_in_a_step = 4'000'000;
[[nodiscard]] constexpr std::int64_t budget_of_a_step(std::size_t bodies) {
    return work_in_a_step + 2000 * static_cast<std::int64_t>(bodies);
}
inline constexpr std::int64_t work_of_a_test = 20; ///< Of one pair of cores.

// In scales: gaps between two surfaces, from the widest down, and then overlaps, from the shallowest.

inline constexpr double recycled = 0.5;  ///< A pile keeps a contact until its bodies have moved this far.
inline constexpr double parted = 0.25;   ///< A contact ends. Wider than `near`, so that it cannot flicker.
inline constexpr double near = 0.05;     ///< Close enough to rest on.
inline constexpr double together = 1e-6; ///< Close enough to take part in an impact that happens now.
inline constexpr double met = 1e-8;      ///< The search for a time of impact has arrived.
inline constexpr double slop = 0.01;     ///< Overlap that is left alone, so that a resting body keeps still.
inline constexpr double sink = 0.1; ///< Overlap that a slow contact may gain before it counts as an impact.
inline constexpr double deep = 0.5; ///< More overlap than a run makes: the bodies were put there.
inline constexpr double eased = 2;  ///< Overlap that a pile's soft contacts undo by themselves.

/// Scales. Two shapes with no thickness have no inside to sink into, so they are kept this far apart.
inline constexpr double skin = 0.25;

/// Overlap is pushed out by this many scales in 1/60 s, or by this share of its depth if that is more.
inline constexpr double push = 2;
inline constexpr double push_share = 0.2;

/// A wedge may squeeze a body out at up to so many times the speed of the kinematic body that closes it.
inline constexpr double wedge_ratio = 6;

/// Scales a second. Anything slower is rounding, not an approach.
inline constexpr double least_speed = 1e-3;

/// The slowest rebound that counts as a bounce: gravity would undo a slower one within 1/60 s. Across gravity
/// the bar is far lower, so that a slow cradle on a table still works.
[[nodiscard]] inline double least_bounce(Vec2 gravity, Vec2 normal, double scale) {
    const double across = std::abs(cross(gravity, normal)) * 0.05;
    return std::max(least_speed * scale, (std::abs(glm::dot(gravity, normal)) + across) * longest_frame);
}

} // namespace hitbox::solver::tuning
