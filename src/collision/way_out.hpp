// The penetration vector (minimum translation vector) of a concave shape. The deepest piece's own vector will
// not do, because it can push b straight into the next piece.
//
//      |  |  b  |  |       Each pair of pieces forbids a convex set of moves, called a configuration-space
//      |  |(<-->)  |       obstacle. The answer is the shortest move that lies in no obstacle, and it lies
//      |  +-----+  |       on a side of one. Only the obstacles that get in the way are ever built:
//      +-----------+
//
//   1. Start with the move (0, 0).
//   2. If a known obstacle covers the move, cut the covered part off the side that the move lies on.
//   3. Otherwise try the move. If b is clear, stop. If not, add the obstacle of a pair that overlaps.
//   4. Take the nearest point of the sides that are left as the next move, and repeat.
#pragma once

#include "collision/narrow/separation.hpp"
#include "geometry/collider.hpp"

#include <optional>

namespace hitbox {

/// In every function here, `a` is a shape of several pieces, and `b` is anything but a point set.

/// Whether the shapes overlap, and do not merely touch, once b has moved by `shift`.
[[nodiscard]] bool is_blocked(const Collider& a, const Collider& b, Vec2 shift);

/// The shortest move of b that leaves the shapes touching. Returns nothing if the search takes too long, as
/// it can among thousands of specks.
[[nodiscard]] std::optional<Vec2> shortest_way_out(const Collider& a, const Collider& b);

/// A way out that is always quick to find: clear of a's convex hull, in the best of a few directions.
[[nodiscard]] Separation way_round(const Collider& a, const Collider& b);

/// An overlap no deeper than this many pixels is a touch.
[[nodiscard]] double touch_slack(const Collider& a, const Collider& b);

/// The signed distance of a point from a's outline, which a compound shape does not have. The point is
/// measured from a's origin.
[[nodiscard]] Separation separation_from_outline(const Collider& a, Vec2 point);

} // namespace hitbox
