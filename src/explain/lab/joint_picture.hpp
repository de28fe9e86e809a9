// Draws joints with the signs of a textbook's figure: a ring for a pin, a square for a weld, a line for a
// rope and a zigzag for a spring. A hatched bar marks an end that is fixed to the world. A soft surface is a
// bumper: a spring with a plate on its end, which stays against the body that presses it.
#pragma once

#include "draw/sketch.hpp"
#include "explain/snapshot.hpp"

namespace hitbox {

void draw_joints(Sketch& sketch, const World& world);

/// Draws the bumper of A, and that of B, toward the other.
void draw_bumpers(Sketch& sketch, const Snapshot& snapshot);

/// A body's box, less the room that its bumper takes if it is a soft cart.
[[nodiscard]] Bounds rigid_part(const Snapshot& snapshot, BodyId id);

} // namespace hitbox
