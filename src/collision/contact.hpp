// The narrow phase: how do two shapes lie to each other? `collide` takes the cheapest exact method: a closed
// form for circles and AABBs, GJK and EPA for an ellipse, and SAT for the other convex shapes. It then finds
// the contact points; for two polygons that overlap, narrow/faces.hpp does both in one pass. Concave and
// compound shapes go to concave.hpp, and tile maps to tiles.hpp.
#pragma once

#include "collision/narrow/manifold.hpp"
#include "geometry/collider.hpp"

namespace hitbox {

/// Everything about one pair, in world coordinates.
struct Contact {
    double distance = 0;    ///< The gap when apart, zero when touching, minus the depth when overlapping.
    Vec2 normal{1, 0};      ///< A unit vector from a toward b.
    Vec2 on_a{};            ///< The point of a that is nearest b when apart, or deepest when overlapping.
    Vec2 on_b{};            ///< The matching point of b, which is on_a + distance × normal.
    Manifold points;        ///< Where the shapes press on each other: no point if apart, else one or two.
    std::size_t core_a = 0; ///< The nearest or deepest pair of cores: which probe, piece or cell.
    std::size_t core_b = 0;
    bool shortest = true; ///< False if the search for a way out was cut short: see way_out.hpp.
};

/// Shapes include their edge, so touching counts.
[[nodiscard]] inline bool intersects(const Contact& contact) { return contact.distance <= 0; }

/// The shortest move of b that leaves the two touching; zero if they do not overlap.
[[nodiscard]] inline Vec2 penetration(const Contact& contact) {
    return contact.distance < 0 ? -contact.distance * contact.normal : Vec2{};
}

[[nodiscard]] Contact collide(const Collider& a, const Collider& b);

/// The contact of one core of each collider, as if the other cores were not there.
[[nodiscard]] Contact collide(const Collider& a, std::size_t core_a, const Collider& b, std::size_t core_b);

/// Tells only whether the shapes intersect, which is far quicker than `collide` for many pieces.
[[nodiscard]] bool intersects(const Collider& a, const Collider& b);

/// The normal and signed distance of any two cores.
[[nodiscard]] Separation separation(const Core& a, const Core& b);

/// The normal and signed distance of one core of each collider, by the cheapest method that is exact.
[[nodiscard]] Separation separation(const Collider& a, std::size_t core_a, const Collider& b,
                                    std::size_t core_b);

/// The signed distance of one probe of `a` from all of `b`. A probe hits when this is not above zero.
[[nodiscard]] double core_distance(const Collider& a, std::size_t core_a, const Collider& b);

} // namespace hitbox
