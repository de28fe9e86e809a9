// What is drawn where shapes meet.
#pragma once

#include "draw/sketch.hpp"
#include "explain/overlays.hpp"
#include "explain/snapshot.hpp"

namespace hitbox {

/// The penetration vector and contact points of every contact but the chosen pair's.
void draw_other_contacts(Sketch& sketch, const Snapshot& snapshot, const Overlays& overlays);

/// The chosen pair in full.
void draw_pair(Sketch& sketch, const ChosenPair& pair, const Overlays& overlays);

void draw_overlap(Sketch& sketch, const Core& a, const Core& b);

/// What an algorithm found: the overlap and the vector, or else the gap.
void draw_answer(Sketch& sketch, const ChosenPair& pair, const Separation& found);

} // namespace hitbox
