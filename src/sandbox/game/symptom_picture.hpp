#pragma once

#include "draw/sketch.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

/// Draws the ghost, the solid and the side to blame for a wrong move, and what a student's mover cannot see.
void draw_symptoms(Sketch& sketch, const Sandbox& sandbox);

} // namespace hitbox
