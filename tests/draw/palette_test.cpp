#include "draw/palette.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace hitbox {
namespace {

constexpr std::array text_inks{Ink::text,        Ink::muted, Ink::a,   Ink::b,     Ink::other,
                               Ink::penetration, Ink::good,  Ink::bad, Ink::accent};

/// Relative luminance and contrast, as WCAG 2 defines them.
double luminance(Color color) {
    const auto linear = [](std::uint8_t channel) {
        const double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

double contrast(Color a, Color b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

TEST(Palette, BlackOnWhiteHasAContrastOfTwentyOne) {
    EXPECT_NEAR(contrast({0, 0, 0}, {255, 255, 255}), 21, 1e-9);
}

TEST(Palette, EveryTextInkIsReadableOnTheCanvasAndThePanels) {
    for (const Theme theme : {Theme::dark, Theme::light}) {
        for (const Ink ground : {Ink::canvas, Ink::panel}) {
            for (const Ink ink : text_inks) {
                EXPECT_GE(contrast(color_of(ink, theme), color_of(ground, theme)), 4.5)
                    << "ink " << int(ink) << " on " << int(ground) << " in theme " << int(theme);
            }
        }
    }
}

TEST(Palette, TheLightCanvasIsPaperWhite) {
    EXPECT_EQ(color_of(Ink::canvas, Theme::light), (Color{255, 255, 255}));
}

TEST(Palette, AIsBlueAndBIsOrangeInBothThemes) {
    for (const Theme theme : {Theme::dark, Theme::light}) {
        const Color a = color_of(Ink::a, theme);
        const Color b = color_of(Ink::b, theme);
        EXPECT_TRUE(a.blue > a.green && a.green > a.red);
        EXPECT_TRUE(b.red > b.green && b.green > b.blue);
    }
}

} // namespace
} // namespace hitbox
