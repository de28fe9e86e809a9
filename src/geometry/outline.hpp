// Curves cut into short straight pieces, for drawing and fitting. Collisions never use these.
#pragma once

#include "geometry/core.hpp"

#include <vector>

namespace hitbox {

/// The core's edge as a convex polygon, wound positively, that strays at most `error` from the curve.
[[nodiscard]] std::vector<Vec2> outline(const Core& core, double error);

} // namespace hitbox
