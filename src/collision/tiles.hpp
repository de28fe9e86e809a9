// The contact of a tile map with any other shape. Only the tiles around the other shape can matter, so those
// are cut out of the map and tested as one concave shape:
//
//   1. Cut out the tiles within some margin of the other shape's box.
//   2. If the gap or the way out is no longer than the margin, no other tile could change it.
//   3. Otherwise widen the margin, and repeat.
#pragma once

#include "collision/contact.hpp"

namespace hitbox {

/// The part of a map that decides its contact with `other`. It is a concave shape of one piece or more.
[[nodiscard]] Collider deciding_tiles(const Collider& map, const Collider& other);

/// Call `collide`, which takes the two in either order.
[[nodiscard]] Contact collide_tiles(const Collider& map, const Collider& other);

} // namespace hitbox
