// What a lesson can ask about the sandbox. Tasks compare these with what they want, and a question's
// answer is one of them, so no lesson file holds an answer.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

inline constexpr auto yes_or_no = std::to_array<std::string_view>({"no", "yes"});

struct Measure {
    std::string_view name;
    /// Returns a number, or an index into `words`.
    double (*read)(const Sandbox&);
    std::string_view unit;
    std::span<const std::string_view> words; ///< The possible values. A numeric measure has none.

    [[nodiscard]] bool is_flag() const { return words.data() == yes_or_no.data(); }
};

[[nodiscard]] std::span<const Measure> all_measures();

/// The measure's present value, which is NaN unless the scene has both an A and a B.
[[nodiscard]] double value_of(const Measure& measure, const Sandbox& sandbox);

/// A value as the learner reads it, such as "18 px" or "yes".
[[nodiscard]] std::string text_of(const Measure& measure, double value);

} // namespace hitbox
