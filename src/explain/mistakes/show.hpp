// A mistake beside the truth, for the chosen pair. All of these need `snapshot.pair`.
#pragma once

#include "draw/sketch.hpp"
#include "explain/mistakes/mistakes.hpp"
#include "explain/snapshot.hpp"
#include "explain/working.hpp"

namespace hitbox {

/// What the wrong code believes, and the places for B's centre at which it goes wrong.
/// Draws nothing if the mistake does not apply to the two shapes.
void draw_mistake(Sketch& sketch, const Snapshot& snapshot, Mistake mistake);

/// Around the pair and all that is drawn for it, labels aside: the area to bring into view.
[[nodiscard]] Bounds extent_of_mistake(const Snapshot& snapshot, Mistake mistake);

/// Both answers, and whether they agree; or the shapes that the mistake needs.
[[nodiscard]] Working explain_mistake(const Snapshot& snapshot, Mistake mistake);

} // namespace hitbox
