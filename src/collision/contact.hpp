// The question that Hitbox is about: how do these two shapes lie to each other?
#pragma once

#include "collision/narrow/manifold.hpp"
#include "geometry/collider.hpp"

namespace hitbox {

/// Everything about one pair, in world coordinates.
struct Contact {
    double distance = 0;    ///< The gap when apart, zero when touching, minus the depth when overlapping.
    Vec2 normal{1, 0};      ///< A unit vector from a toward b.
    Vec2 on_a{};            ///< The nearest points when apart, the deepest when overlapping:
    Vec2 on_b{};            ///< on_b - on_a is distance × normal.
    Manifold points;        ///< Where they press on each other: none when apart, else one or two.
    std::size_t core_a = 0; ///< The nearest or deepest pair of cores: which probe, or which piece.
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

/// The same for one core of each, as if the others were not there.
[[nodiscard]] Contact collide(const Collider& a, std::size_t core_a, const Collider& b, std::size_t core_b);

/// Only whether they intersect, which is far quicker for shapes of many pieces.
[[nodiscard]] bool intersects(const Collider& a, const Collider& b);

/// The normal and signed distance of any two cores.
[[nodiscard]] Separation separation(const Core& a, const Core& b);

/// The normal and signed distance of one core of each collider, by the cheapest method that is exact.
[[nodiscard]] Separation separation(const Collider& a, std::size_t core_a, const Collider& b,
                                    std::size_t core_b);

/// The signed distance of one probe of `a` from all of `b`. A probe hits when this is not above zero.
[[nodiscard]] double core_distance(const Collider& a, std::size_t core_a, const Collider& b);

} // namespace hitbox
