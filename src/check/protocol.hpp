// The line that a student's program reads for each test case, and the line that it prints in reply.
#pragma once

#include "check/test_case.hpp"

#include <variant>

namespace hitbox::check {

/// The lines are either JSON, as for `hitbox query`, or bare numbers.
enum class Format : std::uint8_t { json, plain };
inline constexpr auto format_names = std::to_array<std::string_view>({"json", "plain"});

/// Returns the line that a program is sent, without a line end.
[[nodiscard]] std::string request_line(const TestCase& test, Format format);

/// Names the numbers of a request in the plain format, as in "(A: x y radius; B: x y)".
[[nodiscard]] std::string plain_legend(const TestCase& test);
[[nodiscard]] std::string_view plain_legend(ShapeType type);

struct ParseError {
    std::string reason; ///< What is wrong with the line, and the cure.
};

/// Accepts any bytes. A reply that holds NaN or infinity is a wrong answer, not a parse error.
[[nodiscard]] std::variant<Claim, ParseError> parse_reply(std::string_view line, Format format,
                                                          TestType type = TestType::overlap);

} // namespace hitbox::check
