#include "base/strings.hpp"

#include "base/unicode.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <vector>

namespace hitbox {
namespace {

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// The Damerau–Levenshtein distance, by dynamic programming: how many letters must be added, dropped,
/// changed or swapped with a neighbour to turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    // cost[i][j] is the answer for the first i letters of a and the first j of b.
    std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

} // namespace

std::string lower_case(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

std::string shortened(const std::string& name, std::size_t letters) {
    std::string_view rest = name;
    for (std::size_t i = 0; i < letters && !rest.empty(); ++i) {
        static_cast<void>(take_character(rest));
    }
    return rest.empty() ? name : name.substr(0, name.size() - rest.size()) + "…";
}

bool same_word(std::string_view a, std::string_view b) {
    const auto is_letter = [](char c) { return c != ' ' && c != '-' && c != '_'; };
    // Reading a large scene asks this millions of times, and the first letters nearly always settle it.
    if (!a.empty() && !b.empty() && lower(a[0]) != lower(b[0]) && is_letter(a[0]) && is_letter(b[0])) {
        return false;
    }
    const auto letters = std::views::filter(is_letter);
    return std::ranges::equal(a | letters, b | letters, {}, lower, lower);
}

std::optional<std::size_t> find_word(std::string_view word, std::span<const std::string_view> known) {
    const auto found =
        std::ranges::find_if(known, [&](std::string_view name) { return same_word(word, name); });
    return found == known.end() ? std::nullopt : std::optional<std::size_t>(found - known.begin());
}

std::optional<std::string_view> nearest_word(std::string_view word, std::span<const std::string_view> known) {
    const std::string typed = lower_case(word.substr(0, 64));
    std::optional<std::string_view> best;
    std::size_t fewest = typed.size() / 3 + 1;
    for (const std::string_view candidate : known) {
        const std::string plain = lower_case(candidate.substr(0, 64));
        const bool is_prefix = typed.size() >= 3 && plain.starts_with(typed);
        if (const std::size_t count = is_prefix ? 1 : edit_distance(typed, plain); count < fewest) {
            best = candidate;
            fewest = count;
        }
    }
    return best;
}

std::string suggest(std::string_view word, std::span<const std::string_view> known) {
    const std::optional<std::string_view> nearest = nearest_word(word, known);
    return nearest ? fmt::format("did you mean {}?", excerpt(*nearest))
                   : fmt::format("use one of: {}", fmt::join(known, ", "));
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 100;
    std::string shown = to_utf8(text);
    if (const std::size_t end = character_boundary(shown, longest); end < shown.size()) {
        shown = shown.substr(0, end) + "…";
    }
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    return fmt::format("`{}`", shown);
}

std::optional<double> to_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0;
    // Apple's C++ library has no std::from_chars for doubles.
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

std::string number(double value, int decimals) {
    const double magnitude = std::abs(value);
    if (magnitude <= written_as_zero) {
        return "0";
    }
    constexpr int least_figures = 3;
    decimals = std::max(decimals, least_figures - 1 - static_cast<int>(std::floor(std::log10(magnitude))));
    // A half rounds up, as on paper, even if a rounding error has left it a hair short.
    std::string digits = fmt::format("{:.{}f}", magnitude + std::pow(10.0, -decimals - 6), decimals);
    if (decimals > 0) {
        digits.erase(digits.find_last_not_of('0') + 1);
        if (digits.back() == '.') {
            digits.pop_back();
        }
    }
    return (value < 0 ? "−" : "") + digits;
}

} // namespace hitbox
