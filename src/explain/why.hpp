#pragma once

#include "explain/snapshot.hpp"
#include "explain/working.hpp"

namespace hitbox {

/// The test that decided whether the pair intersects, with its numbers, and then the result.
[[nodiscard]] Working why(const ChosenPair& pair);

} // namespace hitbox
