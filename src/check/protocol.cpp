#include "check/protocol.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "scene/claim_json.hpp"
#include "scene/json.hpp"
#include "scene/write.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitbox::check {
namespace {

std::string as_plain(const TestShape& shape) {
    std::vector<double> numbers;
    if (lists_points(shape.type)) {
        const std::vector<Vec2> points = listed_points(shape, shape.position);
        if (shape.type != ShapeType::segment) {
            numbers.push_back(static_cast<double>(points.size()));
        }
        for (const Vec2 point : points) {
            numbers.insert(numbers.end(), {point.x, point.y});
        }
    } else {
        numbers = {shape.position.x, shape.position.y};
        std::ranges::copy(shape.sizes, std::back_inserter(numbers));
    }
    if (has_angle(shape.type)) {
        numbers.push_back(shape.angle);
    }
    std::string text;
    for (const double value : numbers) {
        text += (text.empty() ? "" : " ") + to_json(value);
    }
    return text;
}

/// An angle of zero is written too, so that a program need not test whether the key is there.
std::string as_json(const TestShape& shape) {
    return fmt::format(R"({{"shape": {}, "position": {}, "angle": {}}})", to_json(body_of(shape).shape),
                       to_json(shape.position), to_json(shape.angle));
}

using ParsedReply = std::variant<Claim, ParseError>;

/// Knows the spellings that C, Python, Java and C# print.
bool is_nan_or_infinity(std::string_view word) {
    if (word.starts_with('-') || word.starts_with('+')) {
        word.remove_prefix(1);
    }
    const std::string lower = lower_case(word);
    return lower == "nan" || lower == "inf" || lower == "infinity" || lower == "∞";
}

/// Brackets and commas between the numbers are skipped, since Python prints a tuple with both.
std::vector<std::string_view> words_of(std::string_view line) {
    constexpr std::string_view spaces = " \t\r\n()[]";
    std::vector<std::string_view> words;
    for (std::size_t start = line.find_first_not_of(spaces); start != std::string_view::npos;) {
        const std::size_t end = line.find_first_of(spaces, start);
        std::string_view word = line.substr(start, end - start);
        if (word.ends_with(',')) {
            word.remove_suffix(1);
        }
        if (!word.empty()) {
            words.push_back(word);
        }
        start = line.find_first_not_of(spaces, end);
    }
    return words;
}

ParsedReply parse_plain(std::string_view line) {
    if (line.starts_with('{')) {
        return ParseError{"it looks like JSON; leave out --format plain, or print bare numbers"};
    }
    const std::vector<std::string_view> words = words_of(line);
    if (std::ranges::any_of(words, [](std::string_view word) { return word.find(',') != word.npos; })) {
        return ParseError{"put spaces between the numbers, and write decimals with a point"};
    }
    const std::string first = words.empty() ? "" : lower_case(words.front());
    Claim claim{.intersects = first == "true" || to_number(first) == 1.0};
    if (!claim.intersects && first != "false" && to_number(first) != 0.0) {
        return ParseError{"an answer starts with 1 for a hit or 0 for a miss"};
    }
    std::vector<double> numbers;
    for (const std::string_view word : std::span(words).subspan(1)) {
        const std::optional<double> number = to_number(word);
        if (!number && !is_nan_or_infinity(word)) {
            return ParseError{fmt::format("{} is not a number; write one such as -2.5", excerpt(word))};
        }
        numbers.push_back(number.value_or(std::numeric_limits<double>::quiet_NaN()));
    }
    if (words.size() == 3 || words.size() > 4) {
        return ParseError{fmt::format("it has {} numbers; print HIT, or HIT DISTANCE, or HIT DISTANCE NX NY",
                                      words.size())};
    }
    if (!numbers.empty()) {
        claim.distance = numbers[0];
    }
    if (numbers.size() == 3) {
        claim.normal = {numbers[1], numbers[2]};
    }
    return claim;
}

/// JSON has no NaN or infinity, but programs print both. Each becomes the string "NaN".
std::string with_nan_quoted(std::string_view line) {
    std::string result;
    bool quoted = false;
    for (std::size_t at = 0; at < line.size();) {
        const std::size_t end = std::min(line.find_first_of(" \t,:[]{}\"\\", at), line.size());
        const std::size_t length = end > at ? end - at : (line[at] == '\\' ? 2 : 1);
        const std::string_view word = line.substr(at, length);
        quoted = quoted != (word == "\"");
        result += !quoted && is_nan_or_infinity(word) ? std::string_view(R"("NaN")") : word;
        at += length;
    }
    return result;
}

ParsedReply parse_object(std::string_view line) {
    if (!line.starts_with('{')) {
        return ParseError{std::holds_alternative<Claim>(parse_plain(line))
                              ? "it is not a JSON object; for bare numbers, add --format plain"
                              : R"(an answer is a JSON object on one line, such as {"intersects": true})"};
    }
    if (line.starts_with("{'")) {
        return ParseError{"JSON needs double quotes; in Python, print json.dumps(answer)"};
    }
    if (line == "{") {
        return ParseError{"print the whole object on one line"};
    }
    try {
        const Json json = parse_json(with_nan_quoted(line), "");
        return read_claim({.json = &json});
    } catch (const InputError& error) {
        // The message starts with a file and a line number, which mean nothing here.
        const std::string message = error.what();
        const std::size_t colon = message.find(": ");
        return ParseError{colon == std::string::npos ? message : message.substr(colon + 2)};
    }
}

} // namespace

std::string request_line(const TestShape& a, const TestShape& b, Format format) {
    return format == Format::plain ? as_plain(a) + " " + as_plain(b)
                                   : fmt::format(R"({{"a": {}, "b": {}}})", as_json(a), as_json(b));
}

std::string plain_legend(const TestCase& test) {
    constexpr auto legends = std::to_array<std::string_view>(
        {"x y", "count x1 y1 x2 y2 ...", "x1 y1 x2 y2", "x y width height", "x y width height angle",
         "x y radius", "x y radius_x radius_y angle", "x y length radius angle", "count x1 y1 x2 y2 ..."});
    return fmt::format("(A: {}; B: {})", legends.at(static_cast<std::size_t>(test.a.type)),
                       legends.at(static_cast<std::size_t>(test.b.type)));
}

ParsedReply parse_reply(std::string_view line, Format format) {
    line = trimmed(without_byte_order_mark(line));
    return format == Format::plain ? parse_plain(line) : parse_object(line);
}

} // namespace hitbox::check
