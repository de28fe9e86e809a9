// Fitting a bounding shape around a sprite, or around another shape.
#pragma once

#include "geometry/bitmap.hpp"
#include "geometry/shape.hpp"

#include <span>
#include <vector>

namespace hitbox {

/// The convex hull of the solid pixels, each a unit square, measured from the image's centre. The hull is
/// empty if no pixel is solid.
[[nodiscard]] std::vector<Vec2> solid_hull(const Bitmap& bitmap);

/// A shape of the given type around a convex hull of at least one vertex. Shapes with an area enclose the
/// whole hull. A point sits at its middle, a segment spans its longer side, and probes sit on its corners.
/// A hull has no pixels, so a mask gives a polygon: see `fit_to_sprite`.
[[nodiscard]] Shape fit_shape(ShapeType type, std::span<const Vec2> hull);

inline constexpr std::size_t most_concave_fit_vertices = 32;

/// A concave polygon that encloses every solid pixel, each a square of side `scale`, measured from the grid's
/// centre. At least one pixel must be solid.
[[nodiscard]] Polygon fit_concave(const BitGrid& solid, double scale);

} // namespace hitbox
