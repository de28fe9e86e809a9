// Small images made of rectangles, whose fits can be worked out on paper.
#pragma once

#include "image/sprite.hpp"

namespace hitbox::test {

/// White rectangles on a solid colour, or else on nothing.
inline Bitmap image_with(glm::ivec2 sides, const std::vector<PixelRect>& boxes,
                         std::optional<PackedColor> ground = {}) {
    Bitmap image{sides.x, sides.y};
    for (int i = 0; i < sides.x * sides.y; ++i) {
        const bool is_white = std::ranges::any_of(boxes, [&](const PixelRect& box) {
            const glm::ivec2 at = glm::ivec2{i % sides.x, i / sides.x} - box.corner;
            return at.x >= 0 && at.y >= 0 && at.x < box.size.x && at.y < box.size.y;
        });
        const PackedColor color = is_white ? 0xFFFFFF : ground.value_or(0);
        for (const PackedColor byte : {color >> 16, color >> 8, color, is_white || ground ? 255U : 0U}) {
            image.rgba.push_back(static_cast<std::uint8_t>(byte));
        }
    }
    return image;
}

/// Four frames of 16×16. Frame 0 has a box of 6×12 at (4, 2), frame 1 one of 12×10 at (2, 4), frame 2 is
/// empty, and frame 3 has one of 4×8 at (5, 1).
inline Bitmap hero_sheet(std::optional<PackedColor> ground = {}) {
    return image_with({32, 32}, {{{4, 2}, {6, 12}}, {{18, 4}, {12, 10}}, {{21, 17}, {4, 8}}}, ground);
}

} // namespace hitbox::test
