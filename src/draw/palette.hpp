// Colours are named for what they mean, so one drawing serves both themes.
#pragma once

#include <cstdint>

namespace hitbox {

enum class Ink : std::uint8_t {
    canvas,      ///< Behind the scene.
    grid,        ///< Faint lines on the canvas.
    panel,       ///< Behind the controls.
    control,     ///< Buttons, sliders and rules.
    text,        ///< Text, and neutral marks on the canvas.
    muted,       ///< Less important text, and walls.
    a,           ///< Body A: blue.
    b,           ///< Body B: orange.
    other,       ///< Bodies outside the chosen pair.
    penetration, ///< Pink: the overlap and its vector.
    good,        ///< Green: a test that holds, a gap.
    bad,         ///< Red: a test that fails, an error.
    accent,      ///< Violet: axes, search directions, the Minkowski difference.
};

enum class Theme : std::uint8_t { dark, light };

/// A colour in sRGB.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Color&) const = default;
};

[[nodiscard]] Color color_of(Ink ink, Theme theme);

} // namespace hitbox
