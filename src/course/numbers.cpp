#include "course/numbers.hpp"

#include "base/strings.hpp"
#include "scene/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <map>

namespace hitbox {
namespace {

constexpr std::size_t longest_formula = 200; // This also limits how deep the brackets can go.
constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

struct NamedFunction {
    std::string_view name;
    double (*apply)(double);
};

constexpr auto formula_functions = std::to_array<NamedFunction>({
    {"sqrt", [](double x) { return std::sqrt(x); }},
    {"abs", [](double x) { return std::abs(x); }},
    {"floor", [](double x) { return std::floor(x); }},
    {"sin", [](double angle) { return rotation(angle).sin; }},
    {"cos", [](double angle) { return rotation(angle).cos; }},
});

/// A lesson's `numbers`. Each named formula is worked out when it is first used, so their order is free.
struct Numbers {
    std::map<std::string, double, std::less<>> values;
    std::map<std::string, Field, std::less<>> formulas;
    std::vector<std::string> begun; ///< Each of these waits for the value of the next.
};

/// Gives nothing if there is no such name.
std::optional<double> look_up(std::string_view name, Numbers& numbers);

/// Works out a formula by recursive descent: a sum is made of products, and a product of powers.
class Formula {
public:
    Formula(std::string_view text, Numbers& numbers, const Field& place)
        : text_(text), rest_(text), numbers_(numbers), place_(place) {}

    double value() {
        if (text_.size() > longest_formula) {
            fail(fmt::format("is longer than {} letters; name a part of it in `numbers`", longest_formula));
        }
        const double result = sum();
        if (!trimmed(rest_).empty()) {
            fail(fmt::format("has {} left over; put + - * / or ^ between its parts", excerpt(rest_)));
        }
        if (!std::isfinite(result)) {
            fail("has no value; look for a division by zero, or the root of a negative number");
        }
        return result;
    }

private:
    [[noreturn]] void fail(const std::string& problem) const {
        refuse(place_, fmt::format("the formula {} {}", excerpt(text_), problem));
    }

    bool skip(char sign) {
        rest_ = trimmed(rest_);
        const bool found = rest_.starts_with(sign);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    std::string_view run_of(std::string_view letters) {
        const std::string_view run = rest_.substr(0, rest_.find_first_not_of(letters));
        rest_.remove_prefix(run.size());
        return run;
    }

    double sum() {
        for (double result = product();;) {
            if (skip('+')) {
                result += product();
            } else if (skip('-')) {
                result -= product();
            } else {
                return result;
            }
        }
    }

    double product() {
        for (double result = power();;) {
            if (skip('*')) {
                result *= power();
            } else if (skip('/')) {
                result /= power();
            } else {
                return result;
            }
        }
    }

    double power() {
        if (skip('-')) {
            return -power();
        }
        const double base = operand();
        return skip('^') ? std::pow(base, power()) : base;
    }

    double up_to_closing_bracket() {
        const double result = sum();
        if (!skip(')')) {
            fail("lacks a closing bracket");
        }
        return result;
    }

    double operand() {
        if (skip('(')) {
            return up_to_closing_bracket();
        }
        if (const std::string_view digits = run_of("0123456789."); !digits.empty()) {
            return to_number(digits).value_or(NAN);
        }
        const std::string_view name = run_of(name_letters);
        if (name.empty()) {
            fail("lacks a number or a name; write one such as 2*mass");
        }
        if (const auto function = std::ranges::find(formula_functions, name, &NamedFunction::name);
            function != formula_functions.end() && skip('(')) {
            return function->apply(up_to_closing_bracket());
        }
        if (const std::optional<double> value = look_up(name, numbers_)) {
            return *value;
        }
        fail(fmt::format("uses {}; add that to `numbers`", excerpt(name)));
    }

    std::string_view text_;
    std::string_view rest_;
    Numbers& numbers_;
    const Field& place_;
};

std::optional<double> look_up(std::string_view name, Numbers& numbers) {
    constexpr std::size_t longest_chain = 50; // Each link takes room on the stack.
    auto& [values, formulas, begun] = numbers;
    if (const auto known = values.find(name); known != values.end()) {
        return known->second;
    }
    const auto formula = formulas.find(name);
    if (formula == formulas.end()) {
        return std::nullopt;
    }
    const Field& field = formula->second;
    if (const auto first = std::ranges::find(begun, name); first != begun.end()) {
        refuse(field, fmt::format("this formula needs its own value ({} uses {}); give one of them a number",
                                  fmt::join(first, begun.end(), " uses "), name));
    }
    if (begun.size() == longest_chain) {
        refuse(field, fmt::format("{} formulas wait for this one in a chain; move it up", longest_chain));
    }
    begun.emplace_back(name);
    const double value = Formula(read_text(field), numbers, field).value();
    begun.pop_back();
    values.emplace(name, value);
    return value;
}

double read_ranged_number(const Field& field, std::mt19937* random) {
    constexpr double most_values = 1e6;
    constexpr Range any = either_way(limit::coordinate);
    allow_keys(field, std::to_array<std::string_view>({"value", "min", "max", "step"}));
    const double least = read_number(need_key(field, "min", "1"), any);
    const double most = read_number(need_key(field, "max", "5"), {least, any.most});
    double usual = least;
    double step = 1;
    read_optional(field, "value", usual, any);
    read_optional(field, "step", step, {1e-4, any.most});
    const double count = std::floor((most - least) / step + 1e-9) + 1;
    if (count > most_values) {
        refuse(field, "this range has over a million values; give it a larger `step`");
    }
    // The standard's distributions differ between libraries, and a seed must give the same sheet everywhere.
    return random == nullptr ? usual : least + step * std::fmod(static_cast<double>((*random)()), count);
}

/// A short decimal is written in full, because a student will work from it.
std::string as_printed(double value) {
    const bool is_short = std::abs(value * 1e4 - std::round(value * 1e4)) < 1e-6;
    return number(value, is_short ? 4 : (std::abs(value) < 10 ? 3 : 2));
}

Json::Value text_with_numbers(std::string_view text, Numbers& numbers, const Field& place) {
    std::string filled;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view two = text.substr(at, 2);
        if (two == "{{" || two == "}}") {
            filled += text[++at];
        } else if (text[at] != '{') {
            filled += text[at];
        } else {
            const std::size_t end = text.find('}', at);
            if (end == std::string_view::npos) {
                refuse(place, "a formula has no closing }; add it, or write {{ for a brace");
            }
            const double value = Formula(text.substr(at + 1, end - at - 1), numbers, place).value();
            if (at == 0 && end + 1 == text.size()) {
                return value;
            }
            filled += as_printed(value);
            at = end;
        }
    }
    return filled;
}

Numbers read_lesson_numbers(const Field& field, std::mt19937* random) {
    const auto* members = std::get_if<Json::Members>(&field.json->value);
    if (members == nullptr) {
        refuse(field, R"(write each number by its name, as in {"mass": {"value": 2, "min": 1, "max": 5}})");
    }
    Numbers named;
    for (const JsonMember& member : *members) {
        const Field entry = field.at(member.json);
        if (member.key.empty() || member.key.find_first_not_of(name_letters) != std::string::npos ||
            to_number(member.key.substr(0, 1)) || named.values.contains(member.key) ||
            named.formulas.contains(member.key)) {
            refuse(entry, "give each number a name of its own, of English letters, such as mass_a");
        }
        if (std::holds_alternative<Json::Members>(member.json.value)) {
            named.values.emplace(member.key, read_ranged_number(entry, random));
        } else {
            named.formulas.emplace(member.key, entry);
        }
    }
    for (const JsonMember& member : *members) {
        std::ignore = look_up(member.key, named);
    }
    return named;
}

Json filled_in(const Field& field, Numbers& numbers) {
    if (const auto* text = std::get_if<std::string>(&field.json->value)) {
        return {text_with_numbers(*text, numbers, field), field.json->line};
    }
    if (std::holds_alternative<Json::List>(field.json->value)) {
        Json::List list;
        for (const Field& item : read_list(field)) {
            list.push_back(filled_in(item, numbers));
        }
        return {std::move(list), field.json->line};
    }
    if (const auto* members = std::get_if<Json::Members>(&field.json->value)) {
        Json::Members filled;
        for (const JsonMember& member : *members) {
            filled.push_back({member.key, filled_in(field.at(member.json), numbers)});
        }
        return {std::move(filled), field.json->line};
    }
    return *field.json;
}

} // namespace

Json with_numbers(const Field& lesson, const Field& numbers, std::mt19937* random) {
    Numbers named = read_lesson_numbers(numbers, random);
    return filled_in(lesson, named);
}

} // namespace hitbox
