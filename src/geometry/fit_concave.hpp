// A concave polygon of a few vertices around a sprite.
//
//   1. Join the islands with thin bridges, and trace the outside.
//   2. Fill in the steps that pixels make of a slanted edge.
//   3. Drop more vertices, in ways that only ever add area, cheapest first:
//
//          \  /                            ____
//           \/   fill a dent,  or         /    \   extend two edges until they meet.
#pragma once

#include "geometry/bit_grid.hpp"
#include "geometry/shape.hpp"

namespace hitbox {

inline constexpr std::size_t most_concave_fit_vertices = 32;

/// It encloses every solid pixel, each a square of side `scale`, around the grid's centre. There must be one.
[[nodiscard]] Polygon fit_concave(const BitGrid& solid, double scale);

} // namespace hitbox
