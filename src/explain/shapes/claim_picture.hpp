// Draws the answer that a student's program gave to `hitbox check`, beside the right one.
#pragma once

#include "collision/claim.hpp"
#include "draw/sketch.hpp"
#include "explain/snapshot.hpp"

namespace hitbox {

/// Hitbox's own answer to what the program was asked. A bounce has no spin and no friction.
[[nodiscard]] Claim right_claim(const ClaimedPair& asked);

/// "hit, distance −2, normal (1, 0)"
[[nodiscard]] std::string claim_text(const Claim& claim);

/// Whether A and B are still the pair that the program was asked about.
[[nodiscard]] bool is_about(const ClaimedPair& claimed, const Snapshot& snapshot);

/// Writes the right answer and the program's, and draws the program's numbers in red. If the pair has changed
/// since the claim, draws only a note that says so.
void draw_claim(Sketch& sketch, const Snapshot& snapshot, const ClaimedPair& claimed, bool is_right = false);

} // namespace hitbox
