// The Minkowski difference of shapes with pieces is the union of the differences of every two pieces.
#pragma once

#include "draw/sketch.hpp"
#include "explain/snapshot.hpp"

namespace hitbox {

/// Around the difference. Of a point set, only the probe that decided counts.
[[nodiscard]] Bounds bounds_of_difference(const ChosenPair& pair);

/// The union, with the difference of the two pieces that decided picked out.
void draw_difference_of_pieces(Sketch& sketch, const ChosenPair& pair);

} // namespace hitbox
