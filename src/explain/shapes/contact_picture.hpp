// Draws what happens where shapes meet: the overlap, the penetration vector, the gap and the contact points.
#pragma once

#include "explain/scene_picture.hpp"

namespace hitbox {

/// Draws the penetration vector and contact points of every contact but the chosen pair's.
void draw_other_contacts(Sketch& sketch, const Snapshot& snapshot, const Overlays& overlays);

/// Draws every overlay of the chosen pair that is switched on.
void draw_pair(Sketch& sketch, const ChosenPair& pair, const Overlays& overlays);

/// Draws what an algorithm found: the overlap and the penetration vector, or else the gap.
void draw_answer(Sketch& sketch, const ChosenPair& pair, const Separation& found);

/// Picks out the nearest or deepest piece of each shape that has pieces.
void draw_deciding_pieces(Sketch& sketch, const ChosenPair& pair);

} // namespace hitbox
