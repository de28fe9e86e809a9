// Facts about lists of vertices. "Positive" winding turns from +x toward +y: clockwise on screen.
#pragma once

#include "geometry/bounds.hpp"

#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace hitbox {

/// Wound positively, from the top left.
[[nodiscard]] inline std::vector<Vec2> corners_of(const Bounds& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

/// +1 if the path a, b, c turns positively at b, -1 if negatively, and 0 if it runs straight on or back.
[[nodiscard]] int turn(Vec2 a, Vec2 b, Vec2 c);

/// For a triangle that is wound positively. Its edges count.
[[nodiscard]] bool in_triangle(const std::array<Vec2, 3>& triangle, Vec2 point);

/// Whether the segments ab and cd cross or touch.
[[nodiscard]] bool segments_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

/// Positive for positive winding.
[[nodiscard]] double signed_area(std::span<const Vec2> outline);

/// The smallest convex polygon around the points, wound positively, with no repeated or collinear
/// vertices. Points in a line give two vertices, and points on one spot give one.
[[nodiscard]] std::vector<Vec2> convex_hull(std::span<const Vec2> points);

/// Whether an outline that does not cross itself has no dents. Either winding will do.
[[nodiscard]] bool is_convex(std::span<const Vec2> outline);

/// The same outline wound positively, without repeated vertices or those on a straight edge.
[[nodiscard]] std::vector<Vec2> corners_only(std::span<const Vec2> outline);

/// Two edges that cross, or touch other than end to end, each named by the index of its first vertex.
[[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> find_crossing(std::span<const Vec2> outline);

/// The part of `outline` that lies inside `window`, which is convex and wound positively.
[[nodiscard]] std::vector<Vec2> clip_polygon(std::span<const Vec2> outline, std::span<const Vec2> window);

} // namespace hitbox
