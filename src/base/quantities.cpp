#include "base/quantities.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numbers>

namespace hitbox {
namespace {

struct Conversion {
    std::string_view from;
    std::string_view to;
    double factor = 1;
};

constexpr double degrees_a_radian = 180 / std::numbers::pi;

/// Units are spelt as `plainly` spells them.
constexpr auto conversions = std::to_array<Conversion>({
    {"mm", "m", 1e-3},       {"cm", "m", 1e-2},
    {"km", "m", 1e3},        {"metres", "m"},
    {"meters", "m"},         {"pixel", "px"},
    {"pixels", "px"},        {"mm/s", "m/s", 1e-3},
    {"cm/s", "m/s", 1e-2},   {"km/h", "m/s", 1 / 3.6},
    {"cm/s2", "m/s2", 1e-2}, {"n/kg", "m/s2"},
    {"g", "kg", 1e-3},       {"t", "kg", 1e3},
    {"ms", "s", 1e-3},       {"deg", "°"},
    {"degrees", "°"},        {"rad", "°", degrees_a_radian},
    {"deg/s", "°/s"},        {"rad/s", "°/s", degrees_a_radian},
    {"rpm", "°/s", 6},       {"ns", "kgm/s"},
    {"kj", "j", 1e3},        {"mj", "j", 1e-3},
    {"megaj", "j", 1e6},     {"x", "×"},
    {"kn", "n", 1e3},        {"kn/m", "n/m", 1e3},
    {"n/cm", "n/m", 100},    {"%", "", 1e-2},
});

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// "kg·m/s²", "kg m/s^2" and "KG*M/S2" all become "kgm/s2". Only in mJ and MJ does the case matter.
std::string plainly(std::string_view unit) {
    std::string plain = replaced(lower_case(replaced(std::string(unit), "MJ", "megaJ")), "²", "2");
    for (const std::string_view ignored : {" ", "·", "*", "^"}) {
        plain = replaced(plain, ignored, "");
    }
    return plain;
}

/// Takes a point or a comma before the decimals.
double read_decimal(const std::string& digits, std::string_view typed) {
    const std::size_t comma = digits.find(',');
    const std::string with_point = replaced(digits, ",", ".");
    if (std::ranges::count(with_point, '.') > 1 || digits.find_first_of(" '") != std::string::npos) {
        throw InputError(
            fmt::format("{} is not one plain number; type it with nothing between the thousands, "
                        "as in 1500.25 or 1500,25",
                        excerpt(typed)));
    }
    const std::optional<double> value = to_number(with_point);
    if (!value) {
        throw InputError(fmt::format("{} is not a number; type one such as 2.5 or 2,5", excerpt(typed)));
    }
    // Thousands are written as one to three digits that begin with no zero, a comma, and three more digits.
    const std::size_t first = digits.find_first_not_of("+-");
    if (comma != std::string::npos && comma > first && comma - first <= 3 && digits[first] != '0' &&
        digits.size() == comma + 4 && digits.find_first_of("eE") == std::string::npos) {
        throw InputError(
            fmt::format("{} can be read in two ways; type {} if the comma marks thousands, or {} if "
                        "it marks decimals",
                        excerpt(typed), replaced(digits, ",", ""), with_point));
    }
    return *value;
}

} // namespace

double read_quantity(std::string_view text, std::string_view unit) {
    const std::string typed = replaced(std::string(trimmed(text)), "−", "-");
    const std::size_t end = std::min(typed.find_first_not_of("0123456789.,+-eE '"), typed.size());
    const double value = read_decimal(std::string(trimmed(typed.substr(0, end))), text);
    const std::string given = plainly(typed.substr(end));
    const std::string wanted = plainly(unit);
    if (given.empty() || given == wanted) {
        return value;
    }
    for (const auto& [from, to, factor] : conversions) {
        if (from == given && to == wanted) {
            return value * factor;
        }
    }
    throw InputError(
        fmt::format("{} cannot be converted; type {}", excerpt(text),
                    wanted.empty() ? "a number with no unit" : "it in " + std::string(trimmed(unit))));
}

} // namespace hitbox
