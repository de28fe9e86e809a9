// Taking typed values out of JSON. Whatever is wrong is refused with its file, line, key and cure.
#pragma once

#include "scene/json.hpp"

namespace hitbox {

/// A value, and where it came from.
struct Field {
    const Json* json = nullptr;
    std::string_view file;
    const Json* root = json; ///< The whole file's value. A refusal finds the way from there to `json`.

    /// Another value of the same file.
    [[nodiscard]] Field at(const Json& value) const { return {&value, file, root}; }

    /// The value if it has this type, and otherwise null.
    template <class Type>
    [[nodiscard]] const Type* as() const {
        return std::get_if<Type>(&json->value);
    }

    template <class Type>
    [[nodiscard]] bool is() const {
        return as<Type>() != nullptr;
    }
};

/// The numbers that a field may hold, with both ends included.
struct Range {
    double least = 0;
    double most = 0;
};

[[nodiscard]] constexpr Range either_way(double most) { return {-most, most}; }

using WordList = std::span<const std::string_view>;

/// Throws the `InputError` "FILE, line LINE: PATH: PROBLEM", with a path such as "bodies[2].mass".
[[noreturn]] void refuse(const Field& field, std::string_view problem);

/// The value of a key in an object, in any letter case. Null counts as absent.
[[nodiscard]] std::optional<Field> find_key(const Field& object, std::string_view key);

/// Finds a key as `find_key` does, and refuses the object if the key is absent.
/// `example` is a value to show in the message.
[[nodiscard]] Field need_key(const Field& object, std::string_view key, std::string_view example);

/// A misspelt key would silently get its default, so unknown keys are refused.
void allow_keys(const Field& object, WordList keys);
void allow_keys(const Field& object, std::initializer_list<std::string_view> keys);

[[nodiscard]] std::vector<Field> read_list(const Field& field);
/// Gives no entries if the key is absent.
[[nodiscard]] std::vector<Field> read_optional_list(const Field& object, std::string_view key);
[[nodiscard]] std::string read_text(const Field& field);
[[nodiscard]] bool read_flag(const Field& field);

/// The index of the field's word among `words`.
[[nodiscard]] std::size_t read_choice(const Field& field, WordList words);

/// `note` is added to the message if the number is out of range.
[[nodiscard]] double read_number(const Field& field, Range range, std::string_view note = {});

/// A whole number from 0 to `most`.
[[nodiscard]] std::uint32_t read_whole_number(const Field& field, double most, std::string_view note = {});

/// Reads one number for each name, from a list in the same order or an object with the names as keys.
[[nodiscard]] std::vector<double> read_numbers(const Field& field, WordList names, Range range);
[[nodiscard]] std::vector<double> read_numbers(const Field& field,
                                               std::initializer_list<std::string_view> names, Range range);

/// Reads `[x, y]` or `{"x": x, "y": y}`.
[[nodiscard]] Vec2 read_pair(const Field& field, Range range);

/// Sets `value` to `read(field, extras...)`, or leaves the default in it if the key is absent.
void read_with(const Field& object, std::string_view key, auto& value, auto read, const auto&... extras) {
    if (const auto field = find_key(object, key)) {
        value = read(*field, extras...);
    }
}

// `read_optional` does the same for the usual types.
void read_optional(const Field& object, std::string_view key, std::string& value);
void read_optional(const Field& object, std::string_view key, double& value, Range range,
                   std::string_view note = {});
void read_optional(const Field& object, std::string_view key, Vec2& value, Range range);
void read_optional(const Field& object, std::string_view key, bool& value);

template <class Enum>
void read_optional(const Field& object, std::string_view key, Enum& value, WordList words) {
    if (const auto field = find_key(object, key)) {
        value = static_cast<Enum>(read_choice(*field, words));
    }
}

} // namespace hitbox
