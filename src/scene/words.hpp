// Recognising the words that people type, and quoting them back in messages.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hitbox {

[[nodiscard]] std::string lower_case(std::string_view text);

/// Without the white space at its ends.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Letter case, spaces, hyphens and underscores aside: "broadPhase" is "broad_phase".
[[nodiscard]] bool same_word(std::string_view a, std::string_view b);

/// A finite number written with a decimal point, and nothing else.
[[nodiscard]] std::optional<double> to_number(std::string_view text);

/// The cure for a word that is not among `known`: "did you mean `x`?", or else the whole list.
[[nodiscard]] std::string suggest(std::string_view word, std::span<const std::string_view> known);

/// In backticks, cut short if it is long, and with nothing that a terminal would act on.
[[nodiscard]] std::string excerpt(std::string_view text);

} // namespace hitbox
