// The answer of a student's program, beside the right one.
#pragma once

#include "collision/claim.hpp"
#include "draw/sketch.hpp"
#include "explain/snapshot.hpp"

namespace hitbox {

/// "hit, distance −2, normal (1, 0)"
[[nodiscard]] std::string claim_text(const Claim& claim);

/// Whether A and B are still the pair that the program was asked about.
[[nodiscard]] bool is_about(const ClaimedPair& claimed, const Snapshot& snapshot);

/// Both answers in words, and the program's numbers in red. For any other pair, only a note that the answer
/// no longer applies.
void draw_claim(Sketch& sketch, const Snapshot& snapshot, const ClaimedPair& claimed);

} // namespace hitbox
