// Writing JSON objects and lists in the layout of a scene file.
#pragma once

#include "scene/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hitbox {

/// A JSON list of each item's JSON. With an `indent`, each item is on a line of its own.
std::string list_json(const auto& items, const auto& json_of, std::size_t indent = 0) {
    std::vector<std::string> all;
    std::ranges::transform(items, std::back_inserter(all), json_of);
    if (indent == 0 || all.empty()) {
        return fmt::format("[{}]", fmt::join(all, ", "));
    }
    const std::string new_line = "\n" + std::string(indent, ' ');
    return fmt::format("[{}{}{}]", new_line, fmt::join(all, "," + new_line), new_line.substr(0, indent - 1));
}

inline std::string text_json(const std::string& text) { return to_json(text); }

inline std::string numbers_json(std::initializer_list<double> numbers) {
    return list_json(numbers, [](double number) { return to_json(number); });
}

/// Collects the members of a JSON object, in order.
class ObjectWriter {
public:
    /// Numbers are rounded to `decimals` places if that is given, and are otherwise exact.
    explicit ObjectWriter(std::optional<int> decimals = {}) : decimals_(decimals) {}

    void add_json(std::string_view key, std::string_view json) {
        all_.push_back(fmt::format("\"{}\": {}", key, json));
    }

    template <class Value>
    void add(std::string_view key, const Value& value) {
        if constexpr (requires { to_json(value, decimals_); }) {
            add_json(key, to_json(value, decimals_));
        } else {
            add_json(key, to_json(value));
        }
    }

    template <class Value>
    void add_unless(std::string_view key, const Value& value, const Value& usual) {
        if (value != usual) {
            add(key, value);
        }
    }

    template <class Value>
    void add_given(std::string_view key, const std::optional<Value>& value) {
        if (value) {
            add(key, *value);
        }
    }

    /// Adds `list_json` of the items, if there are any.
    void add_list(std::string_view key, const auto& items, const auto& json_of, std::size_t indent = 0) {
        if (!items.empty()) {
            add_json(key, list_json(items, json_of, indent));
        }
    }

    void add_if(std::string_view key, bool on) {
        if (on) {
            add_json(key, "true");
        }
    }

    [[nodiscard]] std::string on_one_line() const { return fmt::format("{{{}}}", fmt::join(all_, ", ")); }
    [[nodiscard]] std::string as_file() const {
        return fmt::format("{{\n  {}\n}}\n", fmt::join(all_, ",\n  "));
    }

private:
    std::optional<int> decimals_;
    std::vector<std::string> all_;
};

} // namespace hitbox
