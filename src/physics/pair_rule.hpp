// The one rule for a pair, known in other engines as collision filtering and material mixing. Every stepper
// asks here what to do with two bodies that meet, and with which restitution and friction.
#pragma once

#include "physics/world.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox {

/// What a stepper does with a pair. Each action after `ignore` includes the one before.
enum class PairAction : std::uint8_t {
    ignore,   ///< The pair is not tested, and gives no events.
    report,   ///< The pair gives begin and end events.
    separate, ///< The bodies are pushed out of each other.
    bounce,   ///< The bodies exchange impulses.
};

/// What the rule needs to know of one body. A filter is small, so a stepper can keep a whole crowd's filters
/// in the processor's cache. The default describes a wall.
struct CollisionFilter {
    bool is_static = true;
};

[[nodiscard]] inline CollisionFilter filter_of(const Body& body) { return {body.is_static}; }

/// `filter_of_body(id)` gives a body's filter, and is never asked about a wall.
[[nodiscard]] PairAction pair_action(const World& world, BodyPair pair, const auto& filter_of_body) {
    assert(pair.a < pair.b && !is_wall(pair.a));
    const CollisionFilter a = filter_of_body(pair.a);
    const CollisionFilter b = is_wall(pair.b) ? CollisionFilter{} : filter_of_body(pair.b);
    if (a.is_static && b.is_static) {
        return PairAction::ignore;
    }
    if (is_wall(pair.b)) {
        return world.settings.walls ? PairAction::bounce : PairAction::ignore;
    }
    if (world.settings.response == Response::bounce) {
        return PairAction::bounce;
    }
    return world.settings.response == Response::separate ? PairAction::separate : PairAction::report;
}

[[nodiscard]] inline PairAction pair_action(const World& world, BodyPair pair) {
    return pair_action(world, pair, [&world](BodyId id) { return filter_of(world.bodies[id]); });
}

/// The material of one body, or the mixed material of a pair.
struct Surface {
    double restitution = 1;
    double friction = 0;
};

/// A pair has the smaller restitution, and the geometric mean of the frictions. A wall has the surface of the
/// body that hits it, so `surface_of_body(id)` is never asked about a wall.
[[nodiscard]] Surface mixed_surface(BodyPair pair, const auto& surface_of_body) {
    const Surface a = surface_of_body(pair.a);
    const Surface b = is_wall(pair.b) ? a : surface_of_body(pair.b);
    return {std::min(a.restitution, b.restitution), std::sqrt(a.friction * b.friction)};
}

[[nodiscard]] inline Surface surface_of(const World& world, BodyPair pair) {
    return mixed_surface(pair, [&world](BodyId id) {
        return Surface{world.bodies[id].restitution, world.bodies[id].friction};
    });
}

} // namespace hitbox
