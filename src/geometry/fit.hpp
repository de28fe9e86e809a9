// Fitting a bounding shape around a sprite, or around another shape.
#pragma once

#include "geometry/bitmap.hpp"
#include "geometry/shape.hpp"

#include <span>
#include <vector>

namespace hitbox {

/// The convex hull of the solid pixels, each a unit square, around the image's centre.
/// Empty if no pixel is solid.
[[nodiscard]] std::vector<Vec2> solid_hull(const Bitmap& bitmap);

/// A shape of the given type around a convex hull of at least one vertex. Shapes with an area enclose the
/// whole hull. A point sits at its middle, a segment spans its longer side, and probes sit on its corners.
/// A hull has no pixels, so a mask gives a polygon: see `fit_to_sprite`.
[[nodiscard]] Shape fit_shape(ShapeType type, std::span<const Vec2> hull);

} // namespace hitbox
