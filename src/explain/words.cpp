#include "explain/words.hpp"

#include "geometry/tolerances.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <map>

namespace hitbox {

static_assert(written_as_zero == tolerance::touch, "Only a gap that counts as touching may read as 0.");

std::string vector_text(Vec2 vector, int decimals) {
    return fmt::format("({}, {})", number(vector.x, decimals), number(vector.y, decimals));
}

std::string length_text(double length, Units units, int decimals) {
    return number(length, decimals) + unit_names(units).length;
}

std::string length_text(Vec2 vector, Units units, int decimals) {
    return vector_text(vector, decimals) + unit_names(units).length;
}

std::string speed_text(double speed, Units units, int decimals) {
    return number(speed, decimals) + unit_names(units).speed;
}

std::string momentum_text(double momentum, Units units, int decimals) {
    return number(momentum, decimals) + unit_names(units).momentum;
}

std::string pixel_count(std::size_t count) {
    return count == 1 ? "1 pixel" : fmt::format("{} pixels", count);
}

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

Text worded(std::string_view pattern, const std::vector<Text>& values) {
    static const std::map<std::string, Ink> inks{
        {"A", Ink::a}, {"green", Ink::good}, {"pink", Ink::penetration},
        {"B", Ink::b}, {"red", Ink::bad},    {"violet", Ink::accent},
    };
    Text text;
    std::size_t next_value = 0;
    for (bool in_braces = false; !pattern.empty(); in_braces = !in_braces) {
        const std::string piece(pattern.substr(0, pattern.find_first_of("{}")));
        pattern.remove_prefix(std::min(piece.size() + 1, pattern.size()));
        if (in_braces && piece.empty()) {
            text = text + values.at(next_value++);
        } else if (in_braces) {
            const std::size_t colon = piece.find(':'); // With no colon, the ink's name is also the words.
            text = text + inked(inks.at(piece.substr(0, colon)), piece.substr(colon + 1));
        } else if (!piece.empty()) {
            text = text + piece;
        }
    }
    return text;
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
        return in_violet("touching");
    }
    return gap > 0 ? in_green("gap " + length_text(gap, units))
                   : in_pink("overlap " + length_text(-gap, units));
}

const char* title_of(ShapeType type) {
    constexpr std::array titles{"Point",   "Points",  "Segment", "AABB", "OBB",      "Circle",
                                "Ellipse", "Capsule", "Polygon", "Mask", "Tile map", "Compound"};
    static_assert(titles.size() == std::variant_size_v<Form>);
    return titles.at(static_cast<std::size_t>(type));
}

} // namespace hitbox
