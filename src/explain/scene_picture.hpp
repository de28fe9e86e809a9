// The scene itself: the grid, the walls, the bodies and their velocities.
#pragma once

#include "draw/sketch.hpp"
#include "explain/moment.hpp"
#include "explain/overlays.hpp"

namespace hitbox {

void draw_grid(Sketch& sketch);
void draw_bodies(Sketch& sketch, const Moment& moment, const Overlays& overlays, double sprite_opacity = 1);
void draw_velocities(Sketch& sketch, const Moment& moment, const Overlays& overlays);
void draw_names(Sketch& sketch, const Moment& moment, bool with_masses = true);

} // namespace hitbox
