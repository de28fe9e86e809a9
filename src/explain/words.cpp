#include "explain/words.hpp"

#include "geometry/tolerances.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace hitbox {

std::string number(double value, int decimals) {
    const double magnitude = std::abs(value);
    if (magnitude <= tolerance::touch) {
        return "0";
    }
    if (magnitude < std::pow(10.0, -decimals)) {
        decimals = 1 - static_cast<int>(std::floor(std::log10(magnitude)));
    }
    std::string digits = fmt::format("{:.{}f}", magnitude, decimals);
    if (decimals > 0) {
        digits.erase(digits.find_last_not_of('0') + 1);
        if (digits.back() == '.') {
            digits.pop_back();
        }
    }
    return (value < 0 ? "−" : "") + digits;
}

std::string vector_text(Vec2 vector, int decimals) {
    return fmt::format("({}, {})", number(vector.x, decimals), number(vector.y, decimals));
}

std::string pixels(double length) { return number(length) + " px"; }

std::string range_text(Interval range) { return number(range.min) + " to " + pixels(range.max); }

std::string term(double value, int decimals) {
    return value < -tolerance::touch ? fmt::format("({})", number(value, decimals)) : number(value, decimals);
}

int decimals_to_tell_apart(double first, double second) {
    int decimals = 2;
    while (std::abs(first - second) > tolerance::touch && decimals < 10 &&
           number(first, decimals) == number(second, decimals)) {
        ++decimals;
    }
    return decimals;
}

std::string shortened(const std::string& name, std::size_t letters) {
    std::size_t seen = 0;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool starts_a_letter = (static_cast<unsigned char>(name[i]) & 0xC0U) != 0x80U;
        if (starts_a_letter && ++seen > letters) {
            return name.substr(0, i) + "…";
        }
    }
    return name;
}

Text dimmed(Text text) {
    for (Span& span : text.spans) {
        span.ink = span.ink == Ink::text ? Ink::muted : span.ink;
    }
    return text;
}

Span state_of(const Contact& contact) {
    if (contact.distance == 0) {
        return {"Touching", Ink::accent};
    }
    return intersects(contact) ? Span{"Overlapping", Ink::penetration} : Span{"Apart", Ink::good};
}

Text gap_text(double gap) {
    if (std::abs(gap) <= tolerance::touch) {
        return inked(Ink::accent, "touching");
    }
    return gap > 0 ? inked(Ink::good, "gap " + pixels(gap)) : in_pink("overlap " + pixels(-gap));
}

const char* title_of(ShapeType type) {
    constexpr std::array titles{"Point",  "Points",  "Segment", "AABB",    "OBB",
                                "Circle", "Ellipse", "Capsule", "Polygon", "Mask"};
    static_assert(titles.size() == std::variant_size_v<Form>);
    return titles.at(static_cast<std::size_t>(type));
}

} // namespace hitbox
