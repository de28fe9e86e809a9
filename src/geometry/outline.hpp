// Outlines as lists of points, for drawing and fitting.
#pragma once

#include "geometry/core.hpp"

#include <vector>

namespace hitbox {

/// The core's edge as a convex polygon, wound positively, that strays at most `error` from the curve.
[[nodiscard]] std::vector<Vec2> outline(const Core& core, double error);

/// A loop without the vertices that it can lose while straying less than `error`.
[[nodiscard]] std::vector<Vec2> simplified(std::span<const Vec2> loop, double error);

/// Every point of `a` minus every point of `b`, for two convex polygons.
[[nodiscard]] std::vector<Vec2> minkowski_difference(std::span<const Vec2> a, std::span<const Vec2> b);

} // namespace hitbox
