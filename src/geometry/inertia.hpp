// Mass properties: where a shape's centre of mass is, and how hard the shape is to spin (its moment of
// inertia). Simple shapes have formulas. A polygon is summed over triangles, and the parallel axis theorem
// moves each part's inertia to the common centre.
#pragma once

#include "geometry/shape.hpp"

namespace hitbox {

/// How a shape's mass is spread out, at uniform density.
struct MassSpread {
    Vec2 center{};       ///< The centre of mass, relative to the body's position, before it turns.
    double gyration = 0; ///< The moment of inertia for each kilogram, about that centre, in px².
};

[[nodiscard]] MassSpread mass_spread(const Shape& shape);

/// The pieces must be convex, must not overlap, and must together have an area.
[[nodiscard]] MassSpread mass_spread_of_pieces(std::span<const std::vector<Vec2>> pieces);

} // namespace hitbox
