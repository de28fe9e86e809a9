// Draws a soft surface as a spring with a plate on its end. The plate stays against the body that presses it.
#pragma once

#include "draw/sketch.hpp"
#include "explain/snapshot.hpp"

namespace hitbox {

/// A body's box, less the room that its bumper takes if it is a soft cart.
[[nodiscard]] Bounds rigid_part(const Snapshot& snapshot, BodyId id);

/// Draws the bumper of A, and that of B, toward the other.
void draw_bumpers(Sketch& sketch, const Snapshot& snapshot);

} // namespace hitbox
