// Draws joints with the signs of a textbook's figure: a ring for a pin, a square for a weld, a line for a
// rope and a zigzag for a spring. A hatched bar marks an end that is fixed to the world.
#pragma once

#include "draw/sketch.hpp"
#include "physics/world.hpp"

namespace hitbox {

void draw_joints(Sketch& sketch, const World& world);
void draw_spring(Sketch& sketch, Vec2 from, Vec2 to);

} // namespace hitbox
