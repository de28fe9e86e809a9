// Draws the part of a tile map that is in view. The work depends on the size of the view, and not of the map.
#pragma once

#include "draw/sketch.hpp"

namespace hitbox {

void fill_tiles(Sketch& sketch, const Collider& map, Ink ink, double opacity);

/// Draws the edges that face empty space, and faintly the seams between tiles.
void outline_tiles(Sketch& sketch, const Collider& map, const Pen& pen);

} // namespace hitbox
