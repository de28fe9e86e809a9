// Shows a mistake beside the truth, for the chosen pair. Every function here needs `snapshot.pair`.
#pragma once

#include "draw/sketch.hpp"
#include "explain/explanation.hpp"
#include "explain/mistakes/mistakes.hpp"
#include "explain/snapshot.hpp"

namespace hitbox {

/// Draws what the wrong code believes, and the places for B's centre at which that code goes wrong. Draws
/// nothing if the mistake does not apply to the two shapes.
void draw_mistake(Sketch& sketch, const Snapshot& snapshot, Mistake mistake);

/// The area to bring into view: the pair and all that is drawn for it, except labels.
[[nodiscard]] Bounds extent_of_mistake(const Snapshot& snapshot, Mistake mistake);

/// Gives both answers and whether they agree, or else names the shapes that the mistake needs.
[[nodiscard]] Explanation explain_mistake(const Snapshot& snapshot, Mistake mistake);

} // namespace hitbox
