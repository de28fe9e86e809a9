// Clipping and dashing, shared by the OpenGL renderer and the SVG writer. OpenGL and SVG viewers work in
// floats, and garble a shape that reaches millions of units away, so shapes are clipped first, in doubles.
#pragma once

#include "geometry/bounds.hpp"
#include "geometry/shape.hpp"

#include <cmath>
#include <optional>
#include <vector>

namespace hitbox {

[[nodiscard]] inline bool is_finite(Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

/// The part of a segment that lies in the area. An end that is inside already stays exact.
[[nodiscard]] std::optional<Segment> clip_to_bounds(const Bounds& area, Segment segment);

/// A convex polygon that looks the same in the view as a disc that is far larger than the view.
[[nodiscard]] std::vector<Vec2> disc_as_polygon(const Bounds& view, Vec2 disc_center, double radius);

struct DashPattern {
    double length = 0; ///< The length of a dash with its round ends. A space is equally long.
    double cap = 0;    ///< The length of one round end.
};

/// The pattern that a `Pen` draws. Some straight line is always left between a dash's round ends.
[[nodiscard]] DashPattern dash_pattern(double dash, double width);

} // namespace hitbox
