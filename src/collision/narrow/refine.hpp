// The last digits for curved shapes. GJK and EPA work with polygons inside the curve, so they only close
// in on the answer, and their normal can still be wrong in its third decimal.
//
// The answer is the direction n in which the Minkowski difference reaches least far. As n turns, that
// reach changes at the rate cross(n, support(n)). So:
//
//   1. Walk downhill from the estimate until the rate changes sign, and bisect to its root.
//   2. If the shapes are apart, that is the answer: there is only one valley below zero.
//   3. If not, there can be other ways out. Split the circle of directions into arcs, and keep
//      splitting any arc that might hide a shorter one.
#pragma once

#include "collision/narrow/separation.hpp"

namespace hitbox {

/// The result is exact from any estimate of the normal; a good estimate saves time.
[[nodiscard]] Separation refine(const Core& a, const Core& b, Vec2 estimate);

} // namespace hitbox
