#include "explain/words.hpp"

#include "geometry/tolerances.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace hitbox {

static_assert(written_as_zero == tolerance::touch, "Only a gap that counts as touching may read as 0.");

std::string vector_text(Vec2 vector, int decimals) {
    return fmt::format("({}, {})", number(vector.x, decimals), number(vector.y, decimals));
}

std::string length_text(double length, Units units) { return number(length) + unit_names(units).length; }

std::string length_text(Vec2 vector, Units units) { return vector_text(vector) + unit_names(units).length; }

std::string y_axis_sentence(Units units) {
    return units == Units::metres ? "The y axis points up." : "The y axis points down.";
}

std::string pixel_count(std::size_t count) { return fmt::format("{} pixel{}", count, count == 1 ? "" : "s"); }

std::string range_text(Interval range, Units units) {
    return number(range.min) + " to " + length_text(range.max, units);
}

std::string term(double value) {
    return value < -tolerance::touch ? fmt::format("({})", number(value)) : number(value);
}

int decimals_to_tell_apart(double first, double second) {
    int decimals = 2;
    while (std::abs(first - second) > tolerance::touch && decimals < 10 &&
           number(first, decimals) == number(second, decimals)) {
        ++decimals;
    }
    return decimals;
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

Text gap_text(double gap, Units units) {
    if (std::abs(gap) <= tolerance::touch) {
        return inked(Ink::accent, "touching");
    }
    return gap > 0 ? inked(Ink::good, "gap " + length_text(gap, units))
                   : in_pink("overlap " + length_text(-gap, units));
}

const char* title_of(ShapeType type) {
    constexpr std::array titles{"Point",   "Points",  "Segment", "AABB", "OBB",      "Circle",
                                "Ellipse", "Capsule", "Polygon", "Mask", "Tile map", "Compound"};
    static_assert(titles.size() == std::variant_size_v<Form>);
    return titles.at(static_cast<std::size_t>(type));
}

} // namespace hitbox
