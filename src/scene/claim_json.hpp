// Reading and writing a student's answer, which `hitbox check` saves as a scene's `claim`.
#pragma once

#include "collision/claim.hpp"
#include "scene/json_field.hpp"

namespace hitbox {

/// Reads the keys that answer this type of test, and ignores any others. The text "NaN" is read as NaN, and
/// so is null within a vector.
[[nodiscard]] Claim read_claim(const Field& object, TestType type);

[[nodiscard]] ClaimedPair read_claimed_pair(const Field& object);

[[nodiscard]] std::string claim_json(const ClaimedPair& pair);

} // namespace hitbox
