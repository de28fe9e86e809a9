#include "scene/json_field.hpp"

#include "base/overloaded.hpp"
#include "base/strings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

} // namespace

void refuse(const Field& field, std::string_view problem) {
    refuse_at(field.file, field.json->line,
              field.path.empty() ? std::string(problem) : fmt::format("{}: {}", field.path, problem));
}

std::optional<Field> find_key(const Field& object, std::string_view key) {
    std::optional<Field> found;
    for (const JsonMember& member : members_of(object)) {
        if (!same_word(member.key, key)) {
            continue;
        }
        if (found) {
            refuse({&member.json, object.file, found->path},
                   fmt::format("this key is also on line {}; keep one of the two", found->json->line));
        }
        found = {&member.json, object.file, (object.path.empty() ? "" : object.path + ".").append(key)};
    }
    return found && !found->is<std::monostate>() ? found : std::nullopt;
}

Field need_key(const Field& object, std::string_view key, std::string_view example) {
    std::optional<Field> found = find_key(object, key);
    if (!found) {
        refuse(object, fmt::format(R"(`{0}` is missing; add it, as in "{0}": {1})", key, example));
    }
    return std::move(*found);
}

void allow_keys(const Field& object, WordList keys) {
    for (const JsonMember& member : members_of(object)) {
        if (!find_word(member.key, keys)) {
            refuse({&member.json, object.file, object.path},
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
        entries.push_back({&entry, field.file, fmt::format("{}[{}]", field.path, entries.size())});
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
    const auto* list = field.as<Json::List>();
    if (field.is<Json::Members>()) {
        allow_keys(field, names);
        for (const std::string_view name : names) {
            numbers.push_back(read_number(need_key(field, name, "0"), range));
        }
    } else if (list != nullptr && list->size() == names.size()) {
        for (const Field& entry : read_list(field)) {
            numbers.push_back(read_number(entry, range));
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
    // Most of a large scene is good pairs, whose numbers need no path for a message.
    if (const auto* list = field.as<Json::List>(); list != nullptr && list->size() == 2) {
        const auto* x = std::get_if<double>(&list->front().value);
        const auto* y = std::get_if<double>(&list->back().value);
        if (x != nullptr && y != nullptr && std::min(*x, *y) >= range.least &&
            std::max(*x, *y) <= range.most) {
            return {*x, *y};
        }
    }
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
