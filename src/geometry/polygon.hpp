// Polygons as lists of vertices. "Positive" winding runs from +x toward +y: clockwise on screen.
#pragma once

#include "geometry/bounds.hpp"
#include "geometry/core.hpp"

#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace hitbox {

/// A closed path: the last vertex is joined to the first.
using Loop = std::vector<Vec2>;

/// The box's corners, wound positively from the top left.
[[nodiscard]] inline std::vector<Vec2> corners_of(const Bounds& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

/// The orientation test: +1 if the path a, b, c bends positively at b, -1 if negatively, and 0 if straight.
[[nodiscard]] int orientation(Vec2 a, Vec2 b, Vec2 c);

/// The triangle must be wound positively. A point on an edge counts as inside.
[[nodiscard]] bool in_triangle(const std::array<Vec2, 3>& triangle, Vec2 point);

/// Whether the segments ab and cd cross or touch.
[[nodiscard]] bool segments_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

/// The area by the shoelace formula, which is positive for positive winding.
[[nodiscard]] double signed_area(std::span<const Vec2> outline);

/// The smallest convex polygon around the points, wound positively, with no repeated or collinear
/// vertices. Points in a line give two vertices, and points on one spot give one.
[[nodiscard]] std::vector<Vec2> convex_hull(std::span<const Vec2> points);

/// Whether an outline that does not cross itself has no dents. Either winding will do.
[[nodiscard]] bool is_convex(std::span<const Vec2> outline);

/// The outline wound positively, without repeated vertices or vertices on a straight edge.
[[nodiscard]] std::vector<Vec2> corners_only(std::span<const Vec2> outline);

/// Two edges that cross, or touch other than end to end, each named by the index of its first vertex.
[[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> find_crossing(std::span<const Vec2> outline);

/// The part of `outline` that lies inside `window`, which is convex and wound positively.
[[nodiscard]] std::vector<Vec2> clip_polygon(std::span<const Vec2> outline, std::span<const Vec2> window);

/// The core's edge as a convex polygon, wound positively, that strays at most `error` from the curve.
[[nodiscard]] std::vector<Vec2> outline(const Core& core, double error);

/// Like `outline`, whose edges cut across a curve, but with all of the curve inside.
[[nodiscard]] std::vector<Vec2> outline_around(Core core, double error);

/// The loop without the vertices that it can lose while straying less than `error`.
[[nodiscard]] std::vector<Vec2> simplified(std::span<const Vec2> loop, double error);

/// Every point of `a` minus every point of `b`, for two convex polygons.
[[nodiscard]] std::vector<Vec2> minkowski_difference(std::span<const Vec2> a, std::span<const Vec2> b);

} // namespace hitbox
