// Cutting lines and discs down to the view, and lines into dashes. OpenGL and SVG viewers work in floats, and
// garble a shape that reaches millions of units away. Both painters cut it here first, in doubles.
#pragma once

#include "geometry/bounds.hpp"
#include "geometry/shape.hpp"

#include <cmath>
#include <optional>
#include <vector>

namespace hitbox {

[[nodiscard]] inline bool is_finite(Vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

/// The part of a segment that lies in the area. An end that is inside already stays exact.
[[nodiscard]] std::optional<Segment> part_in(const Bounds& area, Segment segment);

/// For a disc far larger than the view: a convex polygon that looks the same there.
[[nodiscard]] std::vector<Vec2> disc_near(const Bounds& view, Vec2 disc_center, double radius);

struct Dashes {
    double length = 0; ///< Of a dash with its round ends, and of the space after it.
    double cap = 0;    ///< How much of that each round end takes.
};

/// For a pen of this dash and width. Some line is always left between a dash's ends.
[[nodiscard]] Dashes dashes_of(double dash, double width);

} // namespace hitbox
