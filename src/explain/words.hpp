// How numbers and bodies are written, everywhere that Hitbox explains something.
#pragma once

#include "base/strings.hpp"
#include "collision/contact.hpp"
#include "draw/text.hpp"
#include "geometry/units.hpp"

#include <string>

namespace hitbox {

/// "(18, 0)"
[[nodiscard]] std::string vector_text(Vec2 vector, int decimals = 2);

// These add the unit: "18 px" or "0.18 m", and for a position or a move "(18, 0) px".
[[nodiscard]] std::string length_text(double length, Units units, int decimals = 2);
[[nodiscard]] std::string length_text(Vec2 vector, Units units, int decimals = 2);
[[nodiscard]] std::string speed_text(double speed, Units units, int decimals = 2);
[[nodiscard]] std::string momentum_text(double momentum, Units units, int decimals = 2);

/// "1 pixel", "18 pixels"
[[nodiscard]] std::string pixel_count(std::size_t count);

/// "230 to 290 px"
[[nodiscard]] std::string range_text(Interval range, Units units);

/// A number that can follow a sign: in brackets if it is negative.
[[nodiscard]] std::string term(double value);

/// Enough decimals that two different numbers do not read the same.
[[nodiscard]] int decimals_to_tell_apart(double first, double second);

[[nodiscard]] inline Text in_a(std::string words) { return inked(Ink::a, std::move(words)); }
[[nodiscard]] inline Text in_b(std::string words) { return inked(Ink::b, std::move(words)); }
[[nodiscard]] inline Text in_green(std::string words) { return inked(Ink::good, std::move(words)); }
[[nodiscard]] inline Text in_pink(std::string words) { return inked(Ink::penetration, std::move(words)); }
[[nodiscard]] inline Text in_violet(std::string words) { return inked(Ink::accent, std::move(words)); }
[[nodiscard]] inline Text muted(std::string words) { return inked(Ink::muted, std::move(words)); }

/// Colours a whole sentence, as in "{A} is {green:apart} from {B} by {}." The colours are green, red, pink
/// and violet, and each {} takes the next of `values`. A name from a file must be a value, and never the
/// pattern.
[[nodiscard]] Text worded(std::string_view pattern, const std::vector<Text>& values = {});

/// The text with its plain words muted, and its coloured words unchanged.
[[nodiscard]] Text dimmed(Text text);

[[nodiscard]] inline Text tick(bool holds) { return holds ? inked(Ink::good, "✓") : inked(Ink::bad, "✗"); }

/// "Apart", "Touching" or "Overlapping", in that state's colour.
[[nodiscard]] Span state_of(const Contact& contact);

/// "gap 4 px", "touching" or "overlap 18 px", in that state's colour.
[[nodiscard]] Text gap_text(double gap, Units units);

/// The shape's name on screen: "AABB", "Circle"...
[[nodiscard]] const char* title_of(ShapeType type);

} // namespace hitbox
