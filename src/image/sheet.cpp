#include "image/sheet.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>

namespace hitbox {
namespace {

PackedColor color_at(const Bitmap& bitmap, int x, int y) {
    const std::size_t at = (static_cast<std::size_t>(y) * bitmap.width + x) * 4;
    return bitmap.rgba[at] << 16 | bitmap.rgba[at + 1] << 8 | bitmap.rgba[at + 2];
}

/// A copy of the frame, in which the pixels of one colour are clear.
Bitmap pixels_of(const Bitmap& image, const PixelRect& frame, std::optional<PackedColor> clear) {
    Bitmap part{frame.size.x, frame.size.y};
    part.rgba.reserve(static_cast<std::size_t>(part.width) * part.height * 4);
    for (int y = frame.corner.y; y < frame.corner.y + frame.size.y; ++y) {
        for (int x = frame.corner.x; x < frame.corner.x + frame.size.x; ++x) {
            const auto pixel = image.rgba.begin() + (static_cast<std::ptrdiff_t>(y) * image.width + x) * 4;
            if (color_at(image, x, y) == clear) {
                part.rgba.insert(part.rgba.end(), 4, 0);
            } else {
                part.rgba.insert(part.rgba.end(), pixel, pixel + 4);
            }
        }
    }
    return part;
}

Bitmap upside_down(const Bitmap& image) {
    Bitmap turned{image.width, image.height};
    const std::ptrdiff_t row = std::ptrdiff_t{4} * image.width;
    for (auto end = image.rgba.end(); end != image.rgba.begin(); end -= row) {
        turned.rgba.insert(turned.rgba.end(), end - row, end);
    }
    return turned;
}

std::optional<PackedColor> clear_color(const Sprite& image, const std::optional<Background>& background) {
    return background ? background_color(*image.pixels, *background) : std::nullopt;
}

/// The guessed side of a frame along one axis: 0 for x, and 1 for y.
int guess_frame_side(const BitGrid& solid, int axis) {
    constexpr int least_side = 8;
    const glm::ivec2 sides{solid.width(), solid.height()};
    std::vector<int> used(sides[axis]);  // The solid pixels in each column, or row.
    std::vector<int> joins(sides[axis]); // Those that touch a solid pixel in the column, or row, before.
    for (int y = 0; y < sides.y; ++y) {
        solid.for_each_run(y, {0, sides.x}, [&](PixelRun run) {
            if (axis == 1) {
                used[y] += run.length();
                joins[y] += solid.count(y - 1, run);
            }
            for (int x = run.from; axis == 0 && x < run.to; ++x) {
                ++used[x];
                joins[x] += x > run.from ? 1 : 0;
            }
        });
    }
    // Figures may touch across a border here and there, but far less than they hang together inside.
    const double few_joins = std::reduce(joins.begin(), joins.end(), 0.0) / sides[axis] / 4;
    for (int side = least_side; side < sides[axis]; ++side) {
        bool suits = sides[axis] % side == 0;
        double cut_joins = 0;
        for (int from = 0; suits && from < sides[axis]; from += side) {
            suits = std::reduce(used.begin() + from, used.begin() + from + side) > 0;
            cut_joins += joins[from];
        }
        if (const int borders = sides[axis] / side - 1; suits && cut_joins <= few_joins * borders) {
            return side;
        }
    }
    return sides[axis];
}

} // namespace

Background parse_background(std::string_view text) {
    if (same_word(text, "auto")) {
        return {};
    }
    // A shell takes a bare # for the start of a comment, so it may be left out.
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    const char* end = std::to_address(digits.end());
    PackedColor color = 0;
    if (digits.size() != 6 || std::from_chars(std::to_address(digits.begin()), end, color, 16).ptr != end) {
        throw InputError(fmt::format(
            R"({} is not a colour; write six hex digits such as "#ff00ff", or "auto" for the corners' colour)",
            excerpt(text)));
    }
    return {color};
}

std::string background_text(const Background& background) {
    return background.color ? fmt::format("#{:06x}", *background.color) : "auto";
}

std::optional<PackedColor> background_color(const Bitmap& image, const Background& background) {
    if (background.color) {
        return background.color;
    }
    std::vector<PackedColor> corners;
    for (const int y : {0, image.height - 1}) {
        for (const int x : {0, image.width - 1}) {
            if (is_solid(image, x, y)) {
                corners.push_back(color_at(image, x, y));
            }
        }
    }
    if (corners.size() < 2) {
        return std::nullopt;
    }
    return *std::ranges::max_element(corners, {},
                                     [&](PackedColor color) { return std::ranges::count(corners, color); });
}

bool lies_in(const PixelRect& frame, const Bitmap& image) {
    return frame.corner.x >= 0 && frame.corner.y >= 0 && frame.size.x > 0 && frame.size.y > 0 &&
           frame.corner.x + frame.size.x <= image.width && frame.corner.y + frame.size.y <= image.height;
}

std::shared_ptr<const Sprite> cut_out(const std::shared_ptr<const Sprite>& image, const Cutout& cutout) {
    if (cutout == Cutout{}) {
        return image;
    }
    const PixelRect frame = cutout.frame.value_or(PixelRect{{}, pixel_size(*image)});
    const std::optional<PackedColor> clear = clear_color(*image, cutout.background);
    const auto upright = std::make_shared<const Bitmap>(pixels_of(*image->pixels, frame, clear));
    Sprite sprite = make_sprite(cutout.units == Units::metres ? upside_down(*upright) : *upright);
    sprite.sharp = cutout.units == Units::metres ? upright : sprite.pixels;
    if (image->sharp->width == 4 * image->pixels->width &&
        image->sharp->height == 4 * image->pixels->height) {
        sprite.sharp = std::make_shared<const Bitmap>(
            pixels_of(*image->sharp, {4 * frame.corner, 4 * frame.size}, clear));
    }
    sprite.file = image->file;
    sprite.source = image;
    sprite.cutout = cutout;
    return std::make_shared<const Sprite>(std::move(sprite));
}

glm::ivec2 Sheet::counts() const {
    return glm::max(pixel_size(*image) - gaps.margin + gaps.spacing, 0) / (frame_size + gaps.spacing);
}

PixelRect Sheet::frame(int index) const {
    return {gaps.margin + glm::ivec2{index % counts().x, index / counts().x} * (frame_size + gaps.spacing),
            frame_size};
}

int Sheet::index_at(glm::ivec2 pixel) const {
    const glm::ivec2 cell =
        glm::min(glm::max(pixel - gaps.margin, 0) / (frame_size + gaps.spacing), counts() - 1);
    return cell.y * counts().x + cell.x;
}

Bitmap Sheet::pixels(int index) const {
    return pixels_of(*image->pixels, frame(index), clear_color(*image, background));
}

void check_frame_count(const Sheet& sheet) {
    const glm::ivec2 whole = pixel_size(*sheet.image);
    if (sheet.count() == 0) {
        throw InputError(
            fmt::format("No frame of {}×{} px fits in an image of {}×{} px; use a smaller frame.",
                        sheet.frame_size.x, sheet.frame_size.y, whole.x, whole.y));
    }
    if (sheet.count() > limit::frames) {
        throw InputError(fmt::format("That makes {} frames, and the limit is {}; use a larger frame.",
                                     sheet.count(), limit::frames));
    }
}

glm::ivec2 guess_frame_size(const BitGrid& solid) {
    return {guess_frame_side(solid, 0), guess_frame_side(solid, 1)};
}

std::vector<FrameCollider> fit_each_frame(const Sheet& sheet, FitKind kind) {
    std::vector<FrameCollider> colliders;
    for (int index = 0; index < sheet.count(); ++index) {
        const Sprite frame = make_sprite(sheet.pixels(index));
        if (std::optional<Shape> shape = fit_to_sprite(kind, frame, 1)) {
            colliders.push_back({index, std::move(*shape)});
        } else if (!frame.hull.empty()) {
            throw InputError(fmt::format("Frame {} is too ragged for a mask; fit a polygon instead.", index));
        }
    }
    return colliders;
}

Sprite overlay_of_frames(const Sheet& sheet) {
    Bitmap all = sheet.pixels(0);
    for (int index = 1; index < sheet.count(); ++index) {
        std::ranges::transform(all.rgba, sheet.pixels(index).rgba, all.rgba.begin(), std::ranges::max);
    }
    return make_sprite(std::move(all));
}

} // namespace hitbox
