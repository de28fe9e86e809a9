// A scene is measured in pixels with y down, as a game is, or in metres with y up, as a physics class is.
// The arithmetic is the same. What differs is how numbers are named, and which way up they are drawn.
#pragma once

#include "geometry/vec2.hpp"

#include <cstdint>

namespace hitbox {

enum class Units : std::uint8_t { pixels, metres };

/// The length that stands for a pixel in sliders, nudges and views. In metres, it is a centimetre.
[[nodiscard]] constexpr double pixel_length_in(Units units) { return units == Units::metres ? 0.01 : 1; }

[[nodiscard]] inline Vec2 to_whole_pixel_lengths(Vec2 value, Units units) {
    const double per_unit = 1 / pixel_length_in(units);
    return glm::round(value * per_unit) / per_unit;
}

/// Converts a direction of the scene to one on the screen, where y is down. It also converts back.
[[nodiscard]] inline Vec2 as_seen(Vec2 way, Units units) {
    return units == Units::metres ? Vec2{way.x, -way.y} : way;
}

/// The same for an angle, which on the screen is clockwise.
[[nodiscard]] constexpr double as_seen(double angle, Units units) {
    return units == Units::metres ? -angle : angle;
}

/// Each name starts with a space, so that it can follow a number.
struct UnitNames {
    const char* length;
    const char* speed;
    const char* acceleration;
    const char* momentum;
    const char* energy;
    const char* inertia;
    const char* angular_momentum;
    const char* force;
    const char* stiffness;
    const char* damping;
};

[[nodiscard]] constexpr UnitNames unit_names(Units units) {
    return units == Units::metres ? UnitNames{" m",     " m/s",     " m/s²", " kg·m/s", " J",
                                              " kg·m²", " kg·m²/s", " N",    " N/m",    " N·s/m"}
                                  : UnitNames{" px",     " px/s",     " px/s²",    " kg·px/s", " kg·px²/s²",
                                              " kg·px²", " kg·px²/s", " kg·px/s²", " kg/s²",   " kg/s"};
}

} // namespace hitbox
