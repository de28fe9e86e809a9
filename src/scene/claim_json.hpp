// What a student's code answered. A scene's `claim` is one answer that `hitbox check` saved. Its `answers`
// are all that a `move` function gave, so that the run replays with no code.
#pragma once

#include "scene/json_field.hpp"
#include "scene/scene.hpp"

namespace hitbox {

/// Reads the keys that answer this type of test, and ignores any others. The text "NaN" is read as NaN, and
/// so is null within a vector.
[[nodiscard]] Claim read_claim(const Field& object, TestType type);

[[nodiscard]] ClaimedPair read_claimed_pair(const Field& object);
[[nodiscard]] std::string claim_json(const ClaimedPair& pair);

[[nodiscard]] MoveAnswers read_answers(const Field& field);
[[nodiscard]] std::string answers_json(const MoveAnswers& answers);

/// The answers that the scene's own input leads to, in its first five minutes at 60 steps a second.
[[nodiscard]] MoveAnswers answers_in_use(const Scene& scene);

} // namespace hitbox
