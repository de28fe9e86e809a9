// From pixels to shapes. Both answers are exact: every pixel is a solid square.
//
//      . # # .          +---+            +---+
//      # # # #        +-+   +-+        +-|   |-+
//      # # # #        |       |        | |   | |
//      . # # .        +-+   +-+        +-|   |-+
//                       +---+            +---+
//      pixels          outline        rectangles
#pragma once

#include "geometry/bit_grid.hpp"
#include "geometry/bounds.hpp"

#include <optional>

namespace hitbox {

/// A loop round each island, wound positively, and one round each hole, wound negatively. Nothing if that
/// would take more than `most_corners`.
[[nodiscard]] std::optional<std::vector<std::vector<Vec2>>> trace_outline(const BitGrid& grid,
                                                                          std::size_t most_corners);

/// Rectangles that cover every solid pixel once: a few fat ones inside, and small ones along the edge.
[[nodiscard]] std::vector<Bounds> rectangles_of(BitGrid grid);

} // namespace hitbox
