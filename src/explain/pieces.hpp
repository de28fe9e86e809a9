// What there is to say and to show when A or B is a concave polygon or a mask.
#pragma once

#include "draw/sketch.hpp"
#include "explain/snapshot.hpp"
#include "explain/working.hpp"

namespace hitbox {

/// Whether the deepest two pieces' vector is not the way out of the whole.
[[nodiscard]] bool deepest_pieces_mislead(const ChosenPair& pair);

/// What decided: how many pieces meet, the shared pixels, and whether the deepest pieces give the way out.
[[nodiscard]] Working why_by_pieces(const ChosenPair& pair);

/// All of the overlap. With a mask, that is the pixels that the other shape covers.
void draw_overlap_of_pieces(Sketch& sketch, const ChosenPair& pair);

/// Picks out the nearest or deepest piece of each shape that has pieces.
void draw_deciding_pieces(Sketch& sketch, const ChosenPair& pair);

} // namespace hitbox
