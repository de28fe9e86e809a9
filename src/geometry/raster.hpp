// From shapes to pixels, a row at a time. A convex polygon covers one stretch of each row.
#pragma once

#include "geometry/bit_grid.hpp"
#include "geometry/collider.hpp"

namespace hitbox {

/// Sets every pixel that the polygon covers some of. An edge that only touches a pixel does not count,
/// but a point or a segment always sets the pixels that it lies in.
void cover_pixels(BitGrid& grid, std::span<const Vec2> convex);

/// How much of the polygon's area lies on solid pixels: exact along x, and from `lines` lines a pixel down y.
[[nodiscard]] double solid_area(const BitGrid& grid, std::span<const Vec2> convex, int lines);

/// The pixels of `mask` that `other` covers some of.
[[nodiscard]] BitGrid shared_pixels(const Collider& mask, const Collider& other);

} // namespace hitbox
