#include "draw/palette.hpp"

namespace hitbox {
namespace {

struct ThemeColors {
    std::uint32_t dark = 0;
    std::uint32_t light = 0;
};

// The dark blue and orange are Okabe and Ito's, which colour-blind readers can tell apart.
// The light shades are deep enough to be read as text on paper.
ThemeColors theme_colors(Ink ink) {
    switch (ink) {
        // clang-format off
    case Ink::canvas:      return {0x12161d, 0xffffff};
    case Ink::grid:        return {0x1c222c, 0xeceff3};
    case Ink::panel:       return {0x1b2029, 0xf3f5f8};
    case Ink::control:     return {0x283040, 0xdde2ea};
    case Ink::text:        return {0xe6eaf0, 0x1a202b};
    case Ink::muted:       return {0x98a2b3, 0x586274};
    case Ink::a:           return {0x56b4e9, 0x0068a8};
    case Ink::b:           return {0xe69f00, 0xa85400};
    case Ink::other:       return {0x8fb0b5, 0x4a6b70};
    case Ink::penetration: return {0xf472b6, 0xc01a78};
    case Ink::good:        return {0x34d399, 0x047350};
    case Ink::bad:         return {0xff7466, 0xc0261c};
    case Ink::accent:      return {0xb39dfb, 0x6d3fd4};
        // clang-format on
    }
    return {};
}

} // namespace

Color color_of(Ink ink, Theme theme) {
    const ThemeColors colors = theme_colors(ink);
    const std::uint32_t hex = theme == Theme::dark ? colors.dark : colors.light;
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

} // namespace hitbox
