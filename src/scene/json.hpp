// Parsing and writing JSON. A parsed value remembers its line, and an object keeps repeated keys, so that a
// message can point at a mistake.
#pragma once

#include "geometry/vec2.hpp"
#include "scene/limits.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hitbox {

struct JsonMember;

struct Json {
    using List = std::vector<Json>;
    using Members = std::vector<JsonMember>;
    using Value = std::variant<std::monostate, bool, double, std::string, List, Members>;

    Value value;
    std::size_t line = 0;
};

struct JsonMember {
    std::string key;
    Json json;
};

/// Takes any encoding that `to_utf8` does, and the liberties that docs/scene-format.md lists, such as
/// comments and trailing commas. Throws `InputError`.
[[nodiscard]] Json parse_json(std::string_view bytes, std::string_view file, std::size_t first_line = 1,
                              std::size_t longest_list = limit::bodies);

/// Throws the `InputError` "FILE, line LINE: PROBLEM".
[[noreturn]] void refuse_at(std::string_view file, std::size_t line, std::string_view problem);

/// Writes the fewest digits that read back as the same number, 0 for -0, and null for NaN or infinity.
/// If `decimals` is given, the number is first rounded to that many places.
[[nodiscard]] std::string to_json(double number, std::optional<int> decimals = {});
[[nodiscard]] std::string to_json(Vec2 pair, std::optional<int> decimals = {});
[[nodiscard]] std::string to_json(std::span<const Vec2> pairs, std::optional<int> decimals = {});

/// Writes the text in quotes, and always as valid UTF-8.
[[nodiscard]] std::string to_json(std::string_view text);

} // namespace hitbox
