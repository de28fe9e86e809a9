#include "render/lettering.hpp"

#include "draw/utf8.hpp"

#include <array>
#include <cmath>

namespace hitbox {
namespace {

/// Every OpenGL 3.3 allows this much.
constexpr int atlas_side = 1024;

/// Larger letters are stretched from this size, at which the font's widest still fits the atlas.
constexpr double largest_size = 400;

/// Letters stand on quarter pixels: whole ones would space them unevenly.
double to_quarter(double pixels) { return std::round(pixels * 4) / 4; }

/// With a clear pixel all round, so that blending never reaches the next letter in the atlas.
Glyph with_border(const Glyph& glyph) {
    Glyph result{glyph.left - 1, glyph.top - 1, glyph.width + 2, glyph.height + 2, {}};
    result.coverage.resize(static_cast<std::size_t>(result.width) * result.height);
    for (std::ptrdiff_t y = 0; y < glyph.height; ++y) {
        std::copy_n(glyph.coverage.begin() + y * glyph.width, glyph.width,
                    result.coverage.begin() + (y + 1) * result.width + 1);
    }
    return result;
}

} // namespace

Lettering::Lettering(const std::filesystem::path& font_file) : font_(font_file) {
    glBindTexture(GL_TEXTURE_2D, atlas_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, atlas_side, atlas_side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
    // Read as all four channels, coverage is a white sprite with premultiplied alpha.
    constexpr std::array<GLint, 4> channels{GL_RED, GL_RED, GL_RED, GL_RED};
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, channels.data());
}

const Lettering::Slot& Lettering::slot_of(Batch& batch, char32_t character, double size, double shift) {
    const std::tuple key{character, size, shift};
    if (const auto found = slots_.find(key); found != slots_.end()) {
        return found->second;
    }
    const Glyph glyph = with_border(font_.glyph(character, size, shift));
    if (next_.x + glyph.width > atlas_side) {
        next_ = {0, next_.y + std::exchange(row_height_, 0)};
    }
    if (next_.y + glyph.height > atlas_side) {
        // The atlas is full: draw the letters that are waiting on it, and start again.
        batch.flush();
        slots_.clear();
        next_ = {};
        row_height_ = 0;
    }
    glBindTexture(GL_TEXTURE_2D, atlas_.id());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, next_.x, next_.y, glyph.width, glyph.height, GL_RED, GL_UNSIGNED_BYTE,
                    glyph.coverage.data());
    // The slot takes half of the border, and so blends with nothing but the other half.
    const Bounds box = grown({{0, 0}, {glyph.width, glyph.height}}, -0.5);
    const Slot slot{moved(box, {glyph.left, glyph.top}), moved(box, next_)};
    next_.x += glyph.width;
    row_height_ = std::max(row_height_, glyph.height);
    return slots_[key] = slot;
}

Vec2 Lettering::add(Batch& batch, const Bounds& view, std::string_view utf8, Vec2 pen, double size,
                    glm::vec4 color) {
    if (!std::isfinite(size) || size < 1) {
        return pen;
    }
    const double drawn_size = std::min(size, largest_size);
    const Bounds near_view = grown(view, 2 * size);
    while (!utf8.empty()) {
        const char32_t character = take_character(utf8);
        if (contains(near_view, pen)) {
            const Vec2 origin{std::floor(to_quarter(pen.x)), std::round(pen.y)};
            const Slot& slot = slot_of(batch, character, drawn_size, to_quarter(pen.x) - origin.x);
            const auto corner = [&](Vec2 which) {
                const Vec2 offset = glm::mix(slot.from_pen.min, slot.from_pen.max, which);
                // A letter brings its own smooth edges, so every pixel counts as well inside the polygon.
                return Vertex{.position = origin + offset * (size / drawn_size),
                              .color = color,
                              .width = 1,
                              .depths = {1, 1, 1},
                              .uv =
                                  glm::mix(slot.in_atlas.min, slot.in_atlas.max, which) / double{atlas_side}};
            };
            batch.add(std::array{corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1})},
                      atlas_.id());
        }
        pen.x += font_.advance(character) * size;
    }
    return pen;
}

} // namespace hitbox
