// What a lesson can ask about the sandbox. Tasks compare these with what they want, and a question's
// answer is one of them, so no lesson file holds an answer.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

inline constexpr auto yes_or_no = std::to_array<std::string_view>({"no", "yes"});

struct Measure {
    std::string_view name;
    /// A number, or the index of a word.
    double (*read)(const Sandbox&);
    std::string_view unit;
    std::span<const std::string_view> words; ///< Empty for a number.

    [[nodiscard]] bool is_flag() const { return words.data() == yes_or_no.data(); }
};

[[nodiscard]] std::span<const Measure> all_measures();

/// Not a number unless the scene has both an A and a B.
[[nodiscard]] double value_of(const Measure& measure, const Sandbox& sandbox);

/// "18 px", or "yes".
[[nodiscard]] std::string text_of(const Measure& measure, double value);

} // namespace hitbox
