#include "check/protocol.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "scene/claim_json.hpp"
#include "scene/json.hpp"
#include "scene/limits.hpp"
#include "scene/object_writer.hpp"
#include "scene/write.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hitbox::check {
namespace {

/// Adds the numbers to a request in the plain format.
void add_numbers(std::string& line, const std::vector<double>& numbers) {
    for (const double value : numbers) {
        line += (line.empty() ? "" : " ") + to_json(value);
    }
}

void add_shape(std::string& line, const TestShape& shape, const TestCase& test) {
    if (lists_points(shape.type)) {
        const std::vector<Vec2> points = vertices_of(shape);
        if (shape.type != ShapeType::segment) {
            add_numbers(line, {static_cast<double>(points.size())});
        }
        for (const Vec2 point : points) {
            add_numbers(line, {point.x, point.y});
        }
    } else {
        const Vec2 position = sent_position(shape, test.conventions);
        add_numbers(line, {position.x, position.y});
        add_numbers(line, shape.sizes);
    }
    if (has_angle(shape.type)) {
        add_numbers(line, {sent_angle(shape, test.conventions)});
    }
    if (test.type == TestType::bounce) {
        add_numbers(line, {shape.velocity.x, shape.velocity.y, shape.mass});
    }
}

std::string plain_request(const TestCase& test) {
    std::string line;
    if (test.type == TestType::move) {
        const auto& [box, dx, dy, solids] = test.box_move;
        add_numbers(line, {box.x, box.y, box.w, box.h, dx, dy, static_cast<double>(solids.size())});
        for (const auto& [x, y, w, h] : solids) {
            add_numbers(line, {x, y, w, h});
        }
        return line;
    }
    add_shape(line, test.a, test);
    add_shape(line, test.b, test);
    if (test.type == TestType::bounce) {
        add_numbers(line, {test.restitution});
    } else if (test.type == TestType::sweep) {
        add_numbers(line, {test.move.x, test.move.y});
    }
    return line;
}

/// An angle of zero is written too, so that a program need not test whether the key is there.
std::string json_body(const TestShape& shape, const TestCase& test) {
    ObjectWriter members;
    members.add("shape", body_of(shape).shape);
    members.add("position", sent_position(shape, test.conventions));
    members.add("angle", sent_angle(shape, test.conventions));
    if (test.type == TestType::bounce) {
        members.add("velocity", shape.velocity);
        members.add("mass", shape.mass);
    }
    return members.on_one_line();
}

std::string json_rect(const Rect& rect) {
    return fmt::format(R"({{"x": {}, "y": {}, "w": {}, "h": {}}})", rect.x, rect.y, rect.w, rect.h);
}

std::string json_request(const TestCase& test) {
    ObjectWriter members;
    if (const BoxMove& move = test.box_move; test.type == TestType::move) {
        members.add_json("box", json_rect(move.box));
        members.add("dx", move.dx);
        members.add("dy", move.dy);
        members.add_json("solids", list_json(move.solids, json_rect));
        return members.on_one_line();
    }
    members.add_json("a", json_body(test.a, test));
    members.add_json("b", json_body(test.b, test));
    if (test.type == TestType::bounce) {
        members.add("restitution", test.restitution);
    } else if (test.type == TestType::sweep) {
        members.add("move", test.move);
    }
    return members.on_one_line();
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

ParseError wrong_count(std::size_t count, std::string_view wanted) {
    return {count == 1 ? fmt::format("it has 1 number; give {}", wanted)
                       : fmt::format("it has {} numbers; give {}", count, wanted)};
}

/// The numbers are those after the hit or miss, which a bounce and a move do not have.
ParsedReply claim_of(TestType type, bool hit, const std::vector<double>& numbers) {
    const std::size_t count = numbers.size();
    if (type == TestType::move) {
        if (count != 2) {
            return wrong_count(count, "the box's new x and y");
        }
        if (!(std::abs(numbers[0]) < limit::coordinate && std::abs(numbers[1]) < limit::coordinate)) {
            return ParseError{"the box is nowhere; look for a division by zero, as when dx or dy is 0"};
        }
        return Claim{.corner = Vec2{numbers[0], numbers[1]}};
    }
    if (type == TestType::bounce) {
        if (count != 4) {
            return wrong_count(count, "A's new vx and vy, then B's");
        }
        return Claim{.intersects = true,
                     .velocities = Velocities{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}}};
    }
    const bool is_sweep = type == TestType::sweep;
    if (count == 2 || count > 3 || (is_sweep && hit && count == 0)) {
        return wrong_count(count + 1, is_sweep ? "0, or 1 T, or 1 T NX NY"
                                               : "HIT, or HIT DISTANCE, or HIT DISTANCE NX NY");
    }
    Claim claim{.intersects = hit};
    if (count > 0 && (hit || !is_sweep)) {
        (is_sweep ? claim.time : claim.distance) = numbers[0];
        if (count == 3) {
            claim.normal = {numbers[1], numbers[2]};
        }
    }
    return claim;
}

ParsedReply parse_plain(std::string_view line, TestType type) {
    if (line.starts_with('{')) {
        return ParseError{"it looks like JSON; leave out --format plain, or print bare numbers"};
    }
    std::vector<std::string_view> words = words_of(line);
    if (std::ranges::any_of(words, [](std::string_view word) { return word.find(',') != word.npos; })) {
        return ParseError{"put spaces between the numbers, and write decimals with a point"};
    }
    const std::string first = words.empty() ? "" : lower_case(words.front());
    const bool hit = first == "true" || to_number(first) == 1.0;
    if (type == TestType::overlap || type == TestType::sweep) {
        if (!hit && first != "false" && to_number(first) != 0.0) {
            return ParseError{"an answer starts with 1 for a hit or 0 for a miss"};
        }
        words.erase(words.begin());
    }
    std::vector<double> numbers;
    for (const std::string_view word : words) {
        const std::optional<double> number = to_number(word);
        if (!number && !is_nan_or_infinity(word)) {
            return ParseError{fmt::format("{} is not a number; write one such as -2.5", excerpt(word))};
        }
        numbers.push_back(number.value_or(std::numeric_limits<double>::quiet_NaN()));
    }
    return claim_of(type, hit, numbers);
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

ParsedReply parse_object(std::string_view line, TestType type) {
    if (!line.starts_with('{')) {
        if (std::holds_alternative<Claim>(parse_plain(line, type))) {
            return ParseError{"it is not a JSON object; for bare numbers, add --format plain"};
        }
        constexpr auto examples = std::to_array<std::string_view>(
            {R"({"intersects": true})", R"({"velocity_a": [-1, 0], "velocity_b": [1, 0]})",
             R"({"intersects": true, "t": 0.25})", R"({"x": 12, "y": 3.5})"});
        return ParseError{fmt::format("an answer is a JSON object on one line, such as {}",
                                      examples.at(static_cast<std::size_t>(type)))};
    }
    if (line.starts_with("{'")) {
        return ParseError{"JSON needs double quotes; in Python, print json.dumps(answer)"};
    }
    if (line == "{") {
        return ParseError{"print the whole object on one line"};
    }
    try {
        const Json json = parse_json(with_nan_quoted(line), "");
        if (type == TestType::move) {
            return Claim{.corner = read_pair({.json = &json}, either_way(limit::coordinate))};
        }
        return read_claim({.json = &json}, type);
    } catch (const InputError& error) {
        // The message starts with a file and a line number, which mean nothing here.
        const std::string message = error.what();
        const std::size_t colon = message.find(": ");
        return ParseError{colon == std::string::npos ? message : message.substr(colon + 2)};
    }
}

} // namespace

std::string request_line(const TestCase& test, Format format) {
    return format == Format::plain ? plain_request(test) : json_request(test);
}

std::string_view plain_legend(ShapeType type) {
    constexpr auto legends = std::to_array<std::string_view>(
        {"x y", "count x1 y1 x2 y2 ...", "x1 y1 x2 y2", "x y width height", "x y width height angle",
         "x y radius", "x y radius_x radius_y angle", "x y length radius angle", "count x1 y1 x2 y2 ..."});
    return legends.at(static_cast<std::size_t>(type));
}

std::string plain_legend(const TestCase& test) {
    if (test.type == TestType::move) {
        return "(the box's x y w h; dx dy; the count of solids; each one's x y w h)";
    }
    constexpr auto endings = std::to_array<std::string_view>({"", "; e", "; dx dy"});
    const std::string_view motion = test.type == TestType::bounce ? " vx vy mass" : "";
    return fmt::format("(A: {}{}; B: {}{}{})", plain_legend(test.a.type), motion, plain_legend(test.b.type),
                       motion, endings.at(static_cast<std::size_t>(test.type)));
}

ParsedReply parse_reply(std::string_view line, Format format, TestType type) {
    line = trimmed(without_byte_order_mark(line));
    return format == Format::plain ? parse_plain(line, type) : parse_object(line, type);
}

} // namespace hitbox::check
