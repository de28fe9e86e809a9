#include "base/quantities.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"

#include <fmt/format.h>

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
    {"%", "", 1e-2},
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

} // namespace

double read_quantity(std::string_view text, std::string_view unit) {
    const std::string typed = replaced(std::string(trimmed(text)), "−", "-");
    const std::size_t end = std::min(typed.find_first_not_of("0123456789.,+-eE"), typed.size());
    const std::optional<double> value = to_number(typed.substr(0, end));
    if (!value) {
        throw InputError(fmt::format("{} is not a number; type one such as 2.5", excerpt(text)));
    }
    const std::string given = plainly(typed.substr(end));
    const std::string wanted = plainly(unit);
    if (given.empty() || given == wanted) {
        return *value;
    }
    for (const auto& [from, to, factor] : conversions) {
        if (from == given && to == wanted) {
            return *value * factor;
        }
    }
    throw InputError(
        fmt::format("{} cannot be converted; type {}", excerpt(text),
                    wanted.empty() ? "a number with no unit" : "it in " + std::string(trimmed(unit))));
}

} // namespace hitbox
