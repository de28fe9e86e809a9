// A lesson's `numbers`, which a worksheet draws afresh for each question, and the formulas that use them.
#pragma once

#include "scene/json_field.hpp"

#include <random>

namespace hitbox {

/// A copy of the lesson, in whose texts each "{formula}" has been replaced by its value. A text that is
/// nothing but a formula becomes a number. Each of the `numbers` has its usual value, or with `random`, a
/// value that is drawn from its range.
[[nodiscard]] Json with_numbers(const Field& lesson, const Field& numbers, std::mt19937* random);

} // namespace hitbox
