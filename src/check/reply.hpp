// One line of a student's output, read as an answer.
#pragma once

#include "collision/claim.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace hitbox::check {

/// How pairs and answers are written: as `hitbox query` has them, or as bare numbers.
enum class Format : std::uint8_t { json, plain };

struct Nonsense {
    std::string reason; ///< With its cure.
};

/// Takes any bytes. NaN and infinity make a wrong answer, not nonsense.
[[nodiscard]] std::variant<Claim, Nonsense> parse_reply(std::string_view line, Format format);

} // namespace hitbox::check
