#include "scene/json_field.hpp"

#include "base/overloaded.hpp"
#include "base/strings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>
#include <cmath>

namespace hitbox {
namespace {

std::string describe(const Json& json) {
    return std::visit(Overloaded{
                          [](std::monostate) { return std::string("null"); },
                          [](const std::string& text) { return "the text " + excerpt(text); },
                          [](const Json::List& list) { return fmt::format("a list of {}", list.size()); },
                          [](const Json::Members&) { return std::string("an object"); },
                          [](auto number_or_flag) { return fmt::to_string(number_or_flag); },
                      },
                      json.value);
}

[[noreturn]] void expected(const Field& field, std::string_view wanted) {
    refuse(field, fmt::format("found {}; write {}", describe(*field.json), wanted));
}

const Json::Members& members_of(const Field& object) {
    const auto* members = object.as<Json::Members>();
    if (members == nullptr) {
        expected(object, R"(an object: {"key": value, ...})");
    }
    return *members;
}

/// The way from `from` down to `target`, such as ".bodies[2].mass", if there is one.
std::optional<std::string> path_between(const Json& from, const Json* target) {
    if (&from == target) {
        return "";
    }
    if (const auto* list = std::get_if<Json::List>(&from.value)) {
        for (const Json& entry : *list) {
            if (const auto rest = path_between(entry, target)) {
                return fmt::format("[{}]{}", &entry - list->data(), *rest);
            }
        }
    } else if (const auto* members = std::get_if<Json::Members>(&from.value)) {
        const auto is_plain = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
        for (const auto& [key, json] : *members) {
            if (const auto rest = path_between(json, target)) {
                return fmt::format(".{}{}", std::ranges::all_of(key, is_plain) ? key : excerpt(key), *rest);
            }
        }
    }
    return std::nullopt;
}

[[noreturn]] void refuse_on_line(std::size_t line, const Field& field, std::string_view problem) {
    const std::string path = path_between(*field.root, field.json).value_or("");
    refuse_at(field.file, line,
              path.empty() ? std::string(problem)
                           : fmt::format("{}: {}", path.substr(path.starts_with('.') ? 1 : 0), problem));
}

} // namespace

void refuse(const Field& field, std::string_view problem) {
    refuse_on_line(field.json->line, field, problem);
}

std::optional<Field> find_key(const Field& object, std::string_view key) {
    std::optional<Field> found;
    for (const JsonMember& member : members_of(object)) {
        if (!same_word(member.key, key)) {
            continue;
        }
        if (found) {
            refuse_on_line(
                member.json.line, *found,
                fmt::format("this key is also on line {}; keep one of the two", found->json->line));
        }
        found = object.at(member.json);
    }
    return found && !found->is<std::monostate>() ? found : std::nullopt;
}

Field need_key(const Field& object, std::string_view key, std::string_view example) {
    const std::optional<Field> found = find_key(object, key);
    if (!found) {
        refuse(object, fmt::format(R"(`{0}` is missing; add it, as in "{0}": {1})", key, example));
    }
    return *found;
}

void allow_keys(const Field& object, WordList keys) {
    for (const JsonMember& member : members_of(object)) {
        if (!find_word(member.key, keys)) {
            refuse_on_line(member.json.line, object,
                           fmt::format("unknown key {}; {}", excerpt(shortened(member.key, 30)),
                                       suggest(member.key, keys)));
        }
    }
}

void allow_keys(const Field& object, std::initializer_list<std::string_view> keys) {
    allow_keys(object, WordList(keys));
}

std::vector<Field> read_list(const Field& field) {
    const auto* list = field.as<Json::List>();
    if (list == nullptr) {
        expected(field, "a list: [..., ...]");
    }
    std::vector<Field> entries;
    entries.reserve(list->size());
    for (const Json& entry : *list) {
        entries.push_back(field.at(entry));
    }
    return entries;
}

std::vector<Field> read_optional_list(const Field& object, std::string_view key) {
    const auto list = find_key(object, key);
    return list ? read_list(*list) : std::vector<Field>{};
}

std::string read_text(const Field& field) {
    if (const auto* text = field.as<std::string>()) {
        return *text;
    }
    if (const auto* number = field.as<double>()) {
        return fmt::to_string(*number);
    }
    expected(field, "text in double quotes");
}

bool read_flag(const Field& field) {
    if (const auto* flag = field.as<bool>()) {
        return *flag;
    }
    if (field.is<std::string>() || field.is<double>()) {
        const std::string word = lower_case(trimmed(read_text(field)));
        if (word == "true" || word == "1" || word == "false" || word == "0") {
            return word == "true" || word == "1";
        }
    }
    expected(field, "true or false");
}

std::size_t read_choice(const Field& field, WordList words) {
    const auto* text = field.as<std::string>();
    if (text == nullptr) {
        expected(field, fmt::format("one of: {}", fmt::join(words, ", ")));
    }
    const std::optional<std::size_t> found = find_word(*text, words);
    if (!found) {
        refuse(field, fmt::format("unknown word {}; {}", excerpt(*text), suggest(*text, words)));
    }
    return *found;
}

double read_number(const Field& field, Range range, std::string_view note) {
    std::optional<double> number;
    if (const auto* bare = field.as<double>()) {
        number = *bare;
    } else if (const auto* text = field.as<std::string>()) {
        number = to_number(*text);
    }
    if (!number) {
        expected(field, "a number such as 2.5, with no comma or unit");
    }
    if (*number < range.least || *number > range.most) {
        refuse(field, fmt::format("{} is out of range; use a number from {:g} to {:g}{}{}", *number,
                                  range.least, range.most, note.empty() ? "" : ". ", note));
    }
    return *number;
}

std::vector<double> read_numbers(const Field& field, WordList names, Range range) {
    std::vector<double> numbers;
    numbers.reserve(names.size());
    const auto* list = field.as<Json::List>();
    if (field.is<Json::Members>()) {
        allow_keys(field, names);
        for (const std::string_view name : names) {
            numbers.push_back(read_number(need_key(field, name, "0"), range));
        }
    } else if (list != nullptr && list->size() == names.size()) {
        for (const Json& entry : *list) {
            numbers.push_back(read_number(field.at(entry), range));
        }
    } else {
        const bool too_many = list != nullptr && list->size() > names.size();
        expected(field, fmt::format("{} numbers, [{}]{}", names.size(), fmt::join(names, ", "),
                                    too_many ? ", with a point in decimals and not a comma" : ""));
    }
    return numbers;
}

std::vector<double> read_numbers(const Field& field, std::initializer_list<std::string_view> names,
                                 Range range) {
    return read_numbers(field, WordList(names), range);
}

Vec2 read_pair(const Field& field, Range range) {
    const std::vector<double> numbers = read_numbers(field, {"x", "y"}, range);
    return {numbers[0], numbers[1]};
}

void read_optional(const Field& object, std::string_view key, std::string& value) {
    read_with(object, key, value, read_text);
}

void read_optional(const Field& object, std::string_view key, double& value, Range range,
                   std::string_view note) {
    read_with(object, key, value, read_number, range, note);
}

void read_optional(const Field& object, std::string_view key, Vec2& value, Range range) {
    read_with(object, key, value, read_pair, range);
}

void read_optional(const Field& object, std::string_view key, bool& value) {
    read_with(object, key, value, read_flag);
}

std::uint32_t read_whole_number(const Field& field, double most, std::string_view note) {
    const double number = read_number(field, {0, most}, note);
    if (number != std::floor(number)) {
        refuse(field, fmt::format("{} is not a whole number; write {}", number, std::floor(number)));
    }
    return static_cast<std::uint32_t>(number);
}

} // namespace hitbox
