// Sprite sheets and solid backgrounds: taking a sprite out of a larger image.
#pragma once

#include "image/sprite.hpp"

#include <string>
#include <string_view>

namespace hitbox {

namespace limit {
inline constexpr int frames = 16'384; ///< Frames in one sheet.
} // namespace limit

/// Reads `#rrggbb` or `auto`. Throws `InputError` with the cure.
[[nodiscard]] Background parse_background(std::string_view text);
[[nodiscard]] std::string background_text(const Background& background);

/// The colour that the background stands for in this image. `auto` gives the commonest colour among the solid
/// corners, or nothing if three or four corners are clear already.
[[nodiscard]] std::optional<PackedColor> background_color(const Bitmap& image, const Background& background);

/// Whether the frame has some pixels, and all of them are in the image.
[[nodiscard]] bool lies_in(const PixelRect& frame, const Bitmap& image);

/// The sprite that a cutout leaves of a whole image. Its frame, if any, must lie in the image.
[[nodiscard]] std::shared_ptr<const Sprite> cut_out(const std::shared_ptr<const Sprite>& image,
                                                    const Cutout& cutout);

/// The whole image that a sprite was cut from, or else the sprite itself.
[[nodiscard]] inline std::shared_ptr<const Sprite> image_of(const std::shared_ptr<const Sprite>& sprite) {
    return sprite->source ? sprite->source : sprite;
}

/// The pixels of a sheet that belong to no frame, as Tiled names them.
struct SheetGaps {
    int margin = 0;  ///< Above and to the left of the first frame.
    int spacing = 0; ///< Between one frame and the next.

    bool operator==(const SheetGaps&) const = default;
};

/// An image as a grid of frames of one size, numbered from 0 along the rows. Pixels that are left over at the
/// right and at the bottom are in no frame.
struct Sheet {
    std::shared_ptr<const Sprite> image;
    glm::ivec2 frame_size{1};
    SheetGaps gaps;
    std::optional<Background> background;

    /// The numbers of columns and of rows.
    [[nodiscard]] glm::ivec2 counts() const;
    [[nodiscard]] int count() const { return counts().x * counts().y; }
    [[nodiscard]] PixelRect frame(int index) const;
    [[nodiscard]] Bitmap pixels(int index) const;
    /// The number of the frame that a pixel is in, or is nearest to.
    [[nodiscard]] int index_at(glm::ivec2 pixel) const;

    bool operator==(const Sheet&) const = default;
};

/// Throws `InputError` if the sheet has no frame, or more than `limit::frames`.
void check_frame_count(const Sheet& sheet);

/// The size of the smallest frames whose borders cut through next to nothing, and that leave no row or column
/// of frames empty. An image of one figure gives its own size.
[[nodiscard]] glm::ivec2 guess_frame_size(const BitGrid& solid);

/// The collider of one frame, in pixels from the frame's centre.
struct FrameCollider {
    int frame = 0;
    Shape shape;
};

/// A collider for each frame that has a solid pixel. Throws `InputError` if one is too ragged for a mask.
[[nodiscard]] std::vector<FrameCollider> fit_each_frame(const Sheet& sheet, FitKind kind);

/// All the frames laid over each other. A collider that encloses this encloses every frame.
[[nodiscard]] Sprite overlay_of_frames(const Sheet& sheet);

} // namespace hitbox
