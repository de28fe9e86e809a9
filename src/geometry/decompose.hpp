// Cutting a concave polygon into convex pieces.
//
//      +--+    +--+        +--+    +--+        +--+    +--+
//      |  |    |  |        | /|    |\ |        |  |    |  |
//      |  +----+  |        |/ +----+ \|        |  +----+  |
//      |          |        |/  _ -   \|        |/        \|
//      +----------+        +----------+        +----------+
//
//   1. Clip ears. An ear is a corner whose triangle holds no other vertex, and every polygon has one.
//      That leaves triangles.
//   2. Undo every cut that is not needed to keep both of its ends convex, after Hertel and Mehlhorn.
//
// A dent needs at most two cuts, so r dents give at most 2r + 1 pieces.
#pragma once

#include "geometry/vec2.hpp"

#include <span>
#include <vector>

namespace hitbox {

/// `outline` is as `corners_only` gives it, and does not cross itself. The pieces are wound positively.
[[nodiscard]] std::vector<std::vector<Vec2>> convex_pieces(std::span<const Vec2> outline);

} // namespace hitbox
