// JSON values that remember their line and keep repeated keys, so that a message can point at a mistake.
#pragma once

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

/// Takes any encoding that `to_utf8` does, and the liberties that `tidy_json` allows. Throws `InputError`.
[[nodiscard]] Json parse_json(std::string_view bytes, std::string_view file, std::size_t first_line = 1);

/// Throws the `InputError` "FILE, line LINE: PROBLEM".
[[noreturn]] void refuse_at(std::string_view file, std::size_t line, std::string_view problem);

} // namespace hitbox
