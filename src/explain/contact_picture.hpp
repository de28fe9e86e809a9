// Draws what happens where shapes meet: the overlap, the penetration vector, the gap and the contact points,
// and beside them the answer that a student's program gave.
#pragma once

#include "collision/claim.hpp"
#include "draw/sketch.hpp"
#include "explain/scene_picture.hpp"
#include "explain/snapshot.hpp"

namespace hitbox {

/// Draws the penetration vector and contact points of every contact but the chosen pair's.
void draw_other_contacts(Sketch& sketch, const Snapshot& snapshot, const Overlays& overlays);

/// Draws every overlay of the chosen pair that is switched on.
void draw_pair(Sketch& sketch, const ChosenPair& pair, const Overlays& overlays);

void draw_overlap(Sketch& sketch, const Core& a, const Core& b);

/// Draws what an algorithm found: the overlap and the penetration vector, or else the gap.
void draw_answer(Sketch& sketch, const ChosenPair& pair, const Separation& found);

/// Picks out the nearest or deepest piece of each shape that has pieces.
void draw_deciding_pieces(Sketch& sketch, const ChosenPair& pair);

/// "hit, distance −2, normal (1, 0)"
[[nodiscard]] std::string claim_text(const Claim& claim);

/// Whether A and B are still the pair that the program was asked about.
[[nodiscard]] bool is_about(const ClaimedPair& claimed, const Snapshot& snapshot);

/// Writes the right answer and the program's, and draws the program's numbers in red. If the pair has changed
/// since the claim, draws only a note that says so.
void draw_claim(Sketch& sketch, const Snapshot& snapshot, const ClaimedPair& claimed);

} // namespace hitbox
