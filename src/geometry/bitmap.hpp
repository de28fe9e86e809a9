#pragma once

#include <cstdint>
#include <vector>

namespace hitbox {

/// Pixels in rows from the top, four bytes each: red, green, blue and straight (not premultiplied) alpha.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

/// A pixel counts as part of a sprite when it is at least half opaque.
[[nodiscard]] inline bool is_solid(const Bitmap& bitmap, int x, int y) {
    return bitmap.rgba[(static_cast<std::size_t>(y) * bitmap.width + x) * 4 + 3] >= 128;
}

} // namespace hitbox
