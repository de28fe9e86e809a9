// The solver's narrow phase: how do two cores lie, with their bodies at some point of their paths?
#pragma once

#include "collision/narrow/faces.hpp"
#include "physics/solver/step_context.hpp"
#include "physics/solver/tuning.hpp"
#include "physics/walls.hpp"

namespace hitbox::solver {

/// Two cores, in coordinates whose (0, 0) is the centre of mass of a. A wall is a segment across a's way.
struct PlacedCores {
    CoreIds cores;
    Transform place_a;
    Transform place_b;
    Core a;
    Core b;
    Touch touch;
};

/// Scratch buffers for turned corners. A `PlacedCores` is valid until its buffers are used again.
struct ScratchBuffers {
    std::vector<Vec2> a;
    std::vector<Vec2> b;
    std::vector<Vec2> neighbour;
};

/// Places two cores, and leaves `touch` empty.
[[nodiscard]] PlacedCores cores_at(const StepContext& context, CoreIds cores, const Transform& a,
                                   const Transform& b, ScratchBuffers& scratch);

/// Places two cores, and finds the contact points whose gap is at most `reach`.
[[nodiscard]] PlacedCores place_and_collide(const StepContext& context, CoreIds cores, const Transform& a,
                                            const Transform& b, double reach, ScratchBuffers& scratch);

/// The `touch` that `place_and_collide` would give, but far quicker for discs and convex polygons.
[[nodiscard]] Touch touch_at(const StepContext& context, CoreIds cores, const Transform& a,
                             const Transform& b, double reach, ScratchBuffers& scratch);

/// Calls `visit(cores)`, in order, for each pair of cores that may be within `reach` of each other.
void for_near_cores(const StepContext& context, BodyPair pair, const Transform& a, const Transform& b,
                    double reach, const auto& visit) {
    const ShapeProxy& of_a = context.proxy(pair.a);
    const ShapeProxy& of_b = context.proxy(pair.b);
    if (!of_a.has_pieces() && !of_b.has_pieces()) {
        visit(CoreIds{pair, 0, 0});
    } else if (is_wall(pair.b)) {
        const Bounds& walls = *context.world->settings.walls;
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

/// The body, in the coordinates of a `PlacedCores`.
[[nodiscard]] inline RigidState seen_from(Vec2 frame, RigidState body) {
    body.center -= frame;
    return body;
}

// Internal edges (ghost collisions).
//
// A floor of tiles, like a concave body, is one solid made of convex pieces. Each piece knows nothing
// of the others, so it has sides and corners that the solid has not. A box that has sunk into one tile by a
// hair meets the side of the next, and stops dead.
//
//         ______
//        | box  | -->
//     ___|______|_________        At p, the next tile's normal points back along the floor.
//    | neighbour p  next  |       But the neighbour reaches on that way, so no surface faces there.
//    |___________|________|
//
//   1. A normal is false if a neighbouring piece touches p and reaches beyond p along that normal.
//   2. Then look among the two pieces' uncovered faces for one that the other body lies in front of.
//   3. If there is one, it is the true surface. If not, the body is in a real corner: keep the normal.
//
// Neighbours are the other pieces of the same body, and for a static body those of other static bodies too.

/// If the normal of `placed`, which has contact points, comes from an internal edge: the true one, with the
/// gap along it. One body may have `sunk` this many pixels below that surface.
[[nodiscard]] std::optional<Separation> correct_internal_edge(const StepContext& context,
                                                              const PlacedCores& placed, double sunk,
                                                              ScratchBuffers& scratch);

/// Whether the pair's contact can be at an internal edge at all.
[[nodiscard]] inline bool may_have_internal_edges(const StepContext& context, BodyPair pair) {
    return context.proxy(pair.a).has_pieces() || context.proxy(pair.b).has_pieces() ||
           (!is_wall(pair.b) && (is_fixed(context.bodies[pair.a]) || is_fixed(context.bodies[pair.b])));
}

/// Calls `visit(id)` for each body that makes one solid with `solid`, itself included, near `visitor`.
void for_parts_of_solid(const StepContext& context, BodyId solid, BodyId visitor, const auto& visit) {
    if (is_wall(solid) || !is_fixed(context.bodies[solid])) {
        visit(solid);
        return;
    }
    for_pairs_of(context, visitor, [&](std::uint32_t index) {
        const BodyPair pair = context.candidates[index].pair;
        const BodyId other = pair.a == visitor ? pair.b : pair.a;
        if (!is_wall(other) && is_fixed(context.bodies[other])) {
            visit(other);
        }
    });
}

} // namespace hitbox::solver
