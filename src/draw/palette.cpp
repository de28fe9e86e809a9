#include "draw/palette.hpp"

#include <array>

namespace hitbox {

Color color_of(Ink ink, Theme theme) {
    // The dark blue and orange are Okabe and Ito's, which colour-blind readers can tell apart.
    // The light shades are deep enough to be read as text on paper.
    static constexpr auto dark_and_light = std::to_array<std::array<std::uint32_t, 2>>({
        {0x12161d, 0xffffff}, // canvas
        {0x1c222c, 0xeceff3}, // grid
        {0x1b2029, 0xf3f5f8}, // panel
        {0x283040, 0xdde2ea}, // control
        {0xe6eaf0, 0x1a202b}, // text
        {0x98a2b3, 0x586274}, // muted
        {0x56b4e9, 0x0068a8}, // a
        {0xe69f00, 0xa85400}, // b
        {0x8fb0b5, 0x4a6b70}, // other
        {0xf472b6, 0xc01a78}, // penetration
        {0x34d399, 0x047350}, // good
        {0xff7466, 0xc0261c}, // bad
        {0xb39dfb, 0x6d3fd4}, // accent
    });
    static_assert(dark_and_light.size() == static_cast<std::size_t>(Ink::accent) + 1);
    const std::uint32_t hex = dark_and_light.at(static_cast<std::size_t>(ink))[theme == Theme::dark ? 0 : 1];
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

} // namespace hitbox
