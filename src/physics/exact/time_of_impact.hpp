// The time of impact of two bodies in straight-line motion, as a ray cast against their Minkowski sum. Seen
// from a, and with b's size added to a's, b is a point that moves in a straight line toward a rounded box.
// The time of impact is when that ray enters the rounded box.
//
//        .---------.
//       /  +-----+  |        <------- b
//       |  |  a  |  |
//       |  +-----+  /     box: half_a + half_b
//        '---------'      radius: radius_a + radius_b
#pragma once

#include "collision/narrow/separation.hpp"
#include "physics/exact/linear_world.hpp"

namespace hitbox {

/// How b moves, as seen from a.
struct RelativeMotion {
    Vec2 offset{};
    Vec2 velocity{};
    Vec2 half{};
    double radius = 0;
    double touch = 0; ///< This pair's `tolerance::touch_at`.
    double least_speed = 0;
    std::optional<Vec2> wall; ///< Set if b is a wall: its normal. `offset` is then the gap times the normal.
};

[[nodiscard]] RelativeMotion motion_relative_to_wall(const LinearWorld& linear, BodyPair pair, double time);

[[nodiscard]] inline RelativeMotion relative_motion(const LinearBody& a, const LinearBody& b, double time) {
    const Vec2 place = center_at(a, time);
    return {.offset = center_at(b, time) - place,
            .velocity = b.velocity - a.velocity,
            .half = a.half + b.half,
            .radius = a.radius + b.radius,
            .touch = tolerance::touch_at(place),
            .least_speed = tolerance::least_speed_at(a.velocity, b.velocity)};
}

[[nodiscard]] inline RelativeMotion relative_motion(const LinearWorld& linear, BodyPair pair, double time) {
    return is_wall(pair.b) ? motion_relative_to_wall(linear, pair, time)
                           : relative_motion(linear.bodies[pair.a], linear.bodies[pair.b], time);
}

[[nodiscard]] inline bool is_touching(const RelativeMotion& motion) {
    if (motion.wall) {
        return glm::dot(motion.offset, *motion.wall) <= motion.touch;
    }
    const double reach = motion.radius + motion.touch;
    return length_squared(glm::max(glm::abs(motion.offset) - motion.half, 0.0)) <= reach * reach;
}

/// A quick way to rule out most pairs: b's path in the next `seconds` misses a circle round the rounded box.
[[nodiscard]] inline bool stays_clear(const RelativeMotion& motion, double seconds) {
    const Vec2 travel = motion.velocity * seconds;
    const double share = -glm::dot(motion.offset, travel) / (length_squared(travel) + 1e-300);
    const Vec2 nearest = motion.offset + std::min(std::max(share, 0.0), 1.0) * travel;
    const double reach = motion.radius + motion.half.x + motion.half.y + tolerance::cluster;
    return length_squared(nearest) > reach * reach;
}

[[nodiscard]] Separation separation_of(const RelativeMotion& motion);

/// The normal of a contact, and how the bodies move along it.
struct ContactMotion {
    Vec2 normal{};
    double gap = 0;
    double closing_speed = 0; ///< Zero if the two only slide or graze; below zero if they part.
    bool corner_to_corner = false;
};

/// The bodies must touch, or nearly.
[[nodiscard]] ContactMotion contact_motion(const RelativeMotion& motion);

/// The seconds from now during which the gap is at most `margin`. The interval may be empty, or in the past.
[[nodiscard]] Interval times_within(const RelativeMotion& motion, double margin);

/// The seconds until two bodies that are apart touch, or infinity if they never do.
[[nodiscard]] double time_of_impact(const RelativeMotion& motion);

} // namespace hitbox
