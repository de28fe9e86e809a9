// The solver's narrow phase: how do two cores lie, with their bodies at some point of their paths?
//
// It also mends ghost collisions at internal edges. A floor of tiles, like a concave body, is one solid made
// of convex pieces. Each piece knows nothing of the others, so it has sides and corners that the solid has
// not. A box that has sunk into one tile by a hair meets the side of the next, and stops dead.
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
#pragma once

#include "collision/narrow/faces.hpp"
#include "physics/solver/bodies.hpp"
#include "physics/walls.hpp"

namespace hitbox::solver {

/// Two cores, in coordinates whose (0, 0) is the centre of mass of a. A wall is a segment across a's way.
/// The cores are valid until the narrow phase places two more.
struct PlacedCores {
    CoreIds ids;
    Transform place_a;
    Transform place_b;
    Core a;
    Core b;
    Touch touch;
};

/// The body, in coordinates whose (0, 0) is `origin`.
[[nodiscard]] inline RigidState seen_from(Vec2 origin, RigidState body) {
    body.center -= origin;
    return body;
}

class NarrowPhase {
public:
    explicit NarrowPhase(const SolverBodies& bodies) : bodies_(bodies) {}

    [[nodiscard]] const SolverBodies& bodies() const { return bodies_; }

    /// Places two cores, and leaves `touch` empty.
    [[nodiscard]] PlacedCores place(CoreIds ids, const Transform& a, const Transform& b);

    /// Places two cores, and finds the contact points whose gap is at most `reach`.
    [[nodiscard]] PlacedCores collide(CoreIds ids, const Transform& a, const Transform& b, double reach);

    /// The `touch` that `collide` would give, but far quicker for discs and convex polygons.
    [[nodiscard]] Touch touch(CoreIds ids, const Transform& a, const Transform& b, double reach);

    /// The least gap between any two cores, or more than `reach` if all are farther apart.
    [[nodiscard]] double least_gap(BodyPair pair, double time, double reach);

    /// Whether the pair's contact can be at an internal edge at all.
    [[nodiscard]] bool may_have_internal_edges(BodyPair pair) const {
        return !is_wall(pair.b) &&
               (bodies_.has_pieces(pair) || !is_dynamic(bodies_[pair.a]) || !is_dynamic(bodies_[pair.b]));
    }

    /// If the normal of `placed` comes from an internal edge: the contact with the
    /// true surface, and its points within `reach`. One body may have `sunk` this far below that surface.
    [[nodiscard]] std::optional<Touch> true_surface(const PlacedCores& placed, double sunk, double reach);

    [[nodiscard]] bool is_one_way(BodyPair pair) const {
        return !is_wall(pair.b) && (bodies_.filter(pair.a).one_way || bodies_.filter(pair.b).one_way);
    }
    /// Whether one of the cores is of a one-way platform that lets the other through: see game/one_way.hpp.
    [[nodiscard]] bool passes(const PlacedCores& placed, bool stands_there) const;

    /// Calls `visit(ids)`, in order, for each pair of cores that may be within `reach` of each other.
    void for_near_cores(BodyPair pair, const Transform& a, const Transform& b, double reach,
                        const auto& visit) {
        const ShapeProxy& of_a = bodies_.proxy(pair.a);
        const ShapeProxy& of_b = bodies_.proxy(pair.b);
        if (!of_a.has_pieces && !of_b.has_pieces) {
            visit(CoreIds{pair, 0, 0});
            return;
        }
        const double padded = reach + tuning::skin * bodies_.scale(pair);
        if (is_wall(pair.b)) {
            const Vec2 outward = unrotate(a.rotation, wall_normal(pair.b));
            const double gap = wall_distance({a.center, a.center}, *bodies_.world().settings.walls, pair.b);
            of_a.for_cores_near(a, a.center, infinity, [&](std::uint32_t i) {
                if (gap - glm::dot(support(of_a.own_core(i), outward), outward) <= padded) {
                    visit(CoreIds{pair, i, 0});
                }
            });
            return;
        }
        // Seen from b, only a's core has to be turned, and only once for all of b's.
        const Transform guest = seen_from(b, a);
        of_a.for_cores_near(a, b.center, of_b.radius + padded, [&](std::uint32_t i) {
            const Core core = of_a.core(i, guest, {}, corners_of_guest_);
            of_b.for_cores_in(grown(bounds_of(core), padded),
                              [&](std::uint32_t j) { visit(CoreIds{pair, i, j}); });
        });
    }

private:
    struct ContactSide;

    [[nodiscard]] std::optional<Separation> true_surface_of(const ContactSide& piece,
                                                            const ContactSide& visitor, Vec2 origin,
                                                            Vec2 point, Separation found, double sunk);

    const SolverBodies& bodies_;
    std::vector<Vec2> corners_a_; ///< Scratch buffers for the turned corners of the placed cores.
    std::vector<Vec2> corners_b_;
    std::vector<Vec2> corners_of_neighbour_;
    std::vector<Vec2> corners_of_guest_;
};

} // namespace hitbox::solver
