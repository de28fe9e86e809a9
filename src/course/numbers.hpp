// A lesson's `numbers`, which a worksheet draws afresh for each question, and the formulas that use them.
#pragma once

#include "scene/json_field.hpp"

#include <map>
#include <random>

namespace hitbox {

using Numbers = std::map<std::string, double, std::less<>>;

/// Each number has its usual value, or with `random`, a value that is drawn from its range.
[[nodiscard]] Numbers read_lesson_numbers(const Field& field, std::mt19937* random);

/// A copy of the JSON, in whose texts each "{formula}" has been replaced by its value. A text that is nothing
/// but a formula becomes a number.
[[nodiscard]] Json with_numbers(const Field& field, const Numbers& numbers);

} // namespace hitbox
