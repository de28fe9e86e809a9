// A mistake beside the truth, for the chosen pair. All of these need `moment.pair`.
#pragma once

#include "draw/sketch.hpp"
#include "explain/mistakes/mistakes.hpp"
#include "explain/moment.hpp"
#include "explain/working.hpp"

namespace hitbox {

/// What the wrong code believes, and the places for B's centre at which it goes wrong.
/// Draws nothing if the mistake does not apply to the two shapes.
void draw_mistake(Sketch& sketch, const Moment& moment, Mistake mistake);

/// Around the pair and all that is drawn for it, labels aside: the area to bring into view.
[[nodiscard]] Bounds extent_of_mistake(const Moment& moment, Mistake mistake);

/// Both answers, and whether they agree; or the shapes that the mistake needs.
[[nodiscard]] Working explain_mistake(const Moment& moment, Mistake mistake);

} // namespace hitbox
