// The solver's narrow phase: how do two cores lie, with their bodies at some point of their paths?
#pragma once

#include "collision/narrow/faces.hpp"
#include "physics/solver/stage.hpp"
#include "physics/solver/tuning.hpp"
#include "physics/walls.hpp"

namespace hitbox::solver {

/// Two cores, in coordinates whose (0, 0) is the centre of mass of a. A wall is a segment across a's way.
struct Facing {
    CoreIds cores;
    Transform place_a;
    Transform place_b;
    Core a;
    Core b;
    Touch touch;
};

/// Memory for turned corners. A `Facing` is valid until its room is used again.
struct Room {
    std::vector<Vec2> a;
    std::vector<Vec2> b;
    std::vector<Vec2> neighbour;
};

/// Without the touch.
[[nodiscard]] Facing cores_at(const Stage& stage, CoreIds cores, const Transform& a, const Transform& b,
                              Room& room);

/// With the contact points that are at most `reach` apart.
[[nodiscard]] Facing face(const Stage& stage, CoreIds cores, const Transform& a, const Transform& b,
                          double reach, Room& room);

/// Only the touch of that. For discs and convex polygons it is far quicker.
[[nodiscard]] Touch touch_at(const Stage& stage, CoreIds cores, const Transform& a, const Transform& b,
                             double reach, Room& room);

/// Calls `visit(cores)`, in order, for each pair of cores that may be within `reach` of each other.
void for_near_cores(const Stage& stage, BodyPair pair, const Transform& a, const Transform& b, double reach,
                    const auto& visit) {
    const ShapeProxy& of_a = stage.figure(pair.a);
    const ShapeProxy& of_b = stage.figure(pair.b);
    if (!of_a.has_pieces() && !of_b.has_pieces()) {
        visit(CoreIds{pair, 0, 0});
    } else if (is_wall(pair.b)) {
        const Bounds& walls = *stage.world->settings.walls;
        of_a.for_cores_near(a, a.center, infinity, [&](std::uint32_t core, Vec2 center, double radius) {
            if (wall_gap({center, center}, walls, pair.b) <= radius + reach) {
                visit(CoreIds{pair, core, 0});
            }
        });
    } else {
        const double padded = reach + tuning::skin;
        of_a.for_cores_near(
            a, b.center, of_b.radius() + padded, [&](std::uint32_t i, Vec2 at, double radius) {
                of_b.for_cores_near(b, at, radius + padded,
                                    [&](std::uint32_t j, Vec2, double) { visit(CoreIds{pair, i, j}); });
            });
    }
}

/// The body, in the coordinates of a `Facing`.
[[nodiscard]] inline RigidState seen_from(Vec2 frame, RigidState body) {
    body.center -= frame;
    return body;
}

} // namespace hitbox::solver
