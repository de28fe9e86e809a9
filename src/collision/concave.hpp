// The contact of a concave polygon, a mask or a compound shape with any other, by way of their convex pieces.
//
//   Apart:        the nearest two pieces give the whole answer.
//   A point:      the depth is the point's distance from the outline.
//   Overlapping:  if the deepest two pieces' vector frees all the others too, it is the answer, since
//                 nothing shorter could free those two. If not, search: see way_out.hpp.
#pragma once

#include "collision/contact.hpp"

namespace hitbox {

/// `a` is the shape of several pieces. Call `collide`, which takes the two in either order.
[[nodiscard]] Contact collide_concave(const Collider& a, const Collider& b);

} // namespace hitbox
