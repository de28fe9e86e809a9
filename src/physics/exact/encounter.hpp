// When do two pucks meet? Ride along with a, and give it b's size as well as its own. Then b is a point that
// flies in a straight line at a rounded box, and the answer is where a ray enters that.
//
//        .---------.
//       /  +-----+  |        <------- b
//       |  |  a  |  |
//       |  +-----+  /     box: half_a + half_b
//        '---------'      radius: radius_a + radius_b
#pragma once

#include "collision/narrow/separation.hpp"
#include "physics/exact/table.hpp"

namespace hitbox {

/// How b moves, as seen from a.
struct Encounter {
    Vec2 offset{};
    Vec2 velocity{};
    Vec2 half{};
    double radius = 0;
    double touch = 0; ///< The tolerances for this pair.
    double creep = 0;
    std::optional<Vec2> wall; ///< If b is a wall, its normal. Then `offset` is the gap times that.
};

[[nodiscard]] Encounter encounter_to_wall(const Table& table, BodyPair pair, double time);

[[nodiscard]] inline Encounter encounter_between(const Puck& a, const Puck& b, double time) {
    const Vec2 place = center_at(a, time);
    return {.offset = center_at(b, time) - place,
            .velocity = b.velocity - a.velocity,
            .half = a.half + b.half,
            .radius = a.radius + b.radius,
            .touch = tolerance::touch_at(place),
            .creep = tolerance::creep_at(a.velocity, b.velocity)};
}

[[nodiscard]] inline Encounter encounter_of(const Table& table, BodyPair pair, double time) {
    return is_wall(pair.b) ? encounter_to_wall(table, pair, time)
                           : encounter_between(table.pucks[pair.a], table.pucks[pair.b], time);
}

[[nodiscard]] inline bool is_touching(const Encounter& encounter) {
    if (encounter.wall) {
        return glm::dot(encounter.offset, *encounter.wall) <= encounter.touch;
    }
    const double reach = encounter.radius + encounter.touch;
    return length_squared(glm::max(glm::abs(encounter.offset) - encounter.half, 0.0)) <= reach * reach;
}

/// A quick way to rule out most pairs: b's path in the next `seconds` misses a circle round the rounded box.
[[nodiscard]] inline bool stays_clear(const Encounter& encounter, double seconds) {
    const Vec2 travel = encounter.velocity * seconds;
    const double share = -glm::dot(encounter.offset, travel) / (length_squared(travel) + 1e-300);
    const Vec2 nearest = encounter.offset + std::min(std::max(share, 0.0), 1.0) * travel;
    const double reach = encounter.radius + encounter.half.x + encounter.half.y + tolerance::cluster;
    return length_squared(nearest) > reach * reach;
}

[[nodiscard]] Separation separation_of(const Encounter& encounter);

struct Approach {
    Vec2 normal{};
    double gap = 0;
    double closing_speed = 0; ///< Zero if the two only slide or graze; below zero if they part.
    bool corner_to_corner = false;
};

/// For two that touch, or nearly.
[[nodiscard]] Approach approach_of(const Encounter& encounter);

/// The seconds from now during which the gap is at most `margin`. It may be empty, or lie in the past.
[[nodiscard]] Interval passage(const Encounter& encounter, double margin);

/// For two that are apart, the seconds until they touch; infinity if they never do.
[[nodiscard]] double time_to_touch(const Encounter& encounter);

} // namespace hitbox
