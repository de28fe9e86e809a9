#pragma once

#include "collision/claim.hpp"
#include "scene/json/field.hpp"

namespace hitbox {

/// The keys `intersects`, `distance` and `normal` of an object. The text "NaN" stands for a number that is
/// none, and so does null within the normal.
[[nodiscard]] Claim read_claim(const Field& object);

/// A scene's `claim`.
[[nodiscard]] ClaimedPair read_claimed_pair(const Field& object);

} // namespace hitbox
