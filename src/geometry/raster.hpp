// Between shapes and pixels. Scanline rasterisation turns a convex polygon into pixels, one stretch in each
// row. Contour tracing and a cover of rectangles turn pixels into shapes, exactly: each pixel is a square.
//
//      . # # .          +---+            +---+
//      # # # #        +-+   +-+        +-|   |-+
//      # # # #        |       |        | |   | |
//      . # # .        +-+   +-+        +-|   |-+
//                       +---+            +---+
//      pixels          outline        rectangles
#pragma once

#include "geometry/bitmap.hpp"
#include "geometry/bounds.hpp"
#include "geometry/collider.hpp"

#include <optional>

namespace hitbox {

/// Sets every pixel that the polygon covers some of. An edge that only touches a pixel does not count,
/// but a point or a segment always sets the pixels that it lies in.
void cover_pixels(BitGrid& grid, std::span<const Vec2> convex);

/// The area that convex polygons cover together, which counts an overlap once.
[[nodiscard]] double covered_area(std::span<const std::vector<Vec2>> pieces);

/// How much of that area lies on solid pixels: exact along x, and from `lines` lines a pixel down y.
[[nodiscard]] double solid_area(const BitGrid& grid, std::span<const std::vector<Vec2>> pieces, int lines);

/// The pixels of `mask` that `other` covers some of.
[[nodiscard]] BitGrid shared_pixels(const Collider& mask, const Collider& other);

/// Traces a positive loop round each island and a negative loop round each hole. Returns nothing if the loops
/// would have more than `most_corners`.
[[nodiscard]] std::optional<std::vector<std::vector<Vec2>>> trace_outline(const BitGrid& grid,
                                                                          std::size_t most_corners);

/// Rectangles that cover every solid pixel once: a few fat ones inside, and small ones along the edge.
[[nodiscard]] std::vector<Bounds> rectangles_of(BitGrid grid);

} // namespace hitbox
