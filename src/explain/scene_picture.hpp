// The scene itself: the grid, the walls, the bodies and their velocities.
#pragma once

#include "draw/sketch.hpp"
#include "explain/overlays.hpp"
#include "explain/snapshot.hpp"

namespace hitbox {

void draw_grid(Sketch& sketch);
void draw_bodies(Sketch& sketch, const Snapshot& snapshot, const Overlays& overlays,
                 double sprite_opacity = 1);
/// Whether a body of a crowd is too small on screen for overlays.
[[nodiscard]] bool is_tiny(const Sketch& sketch, const Snapshot& snapshot, BodyId id);

void draw_velocities(Sketch& sketch, const Snapshot& snapshot, const Overlays& overlays);
void draw_names(Sketch& sketch, const Snapshot& snapshot, bool with_masses = true);

} // namespace hitbox
