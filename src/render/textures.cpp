#include "render/textures.hpp"

#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hitbox {
namespace {

/// Without premultiplied alpha, the colour of an invisible pixel would bleed into its neighbours when they
/// are blended.
Bitmap premultiplied(Bitmap bitmap) {
    for (std::size_t pixel = 0; pixel < bitmap.rgba.size(); pixel += 4) {
        const int alpha = bitmap.rgba[pixel + 3];
        for (std::size_t i = pixel; i < pixel + 3; ++i) {
            bitmap.rgba[i] = static_cast<std::uint8_t>((bitmap.rgba[i] * alpha + 127) / 255);
        }
    }
    return bitmap;
}

Bitmap halved(const Bitmap& bitmap) {
    Bitmap half{(bitmap.width + 1) / 2, (bitmap.height + 1) / 2, {}};
    const auto at = [&](int x, int y, int channel) {
        const std::size_t row = std::min(y, bitmap.height - 1);
        return bitmap.rgba[(row * bitmap.width + std::min(x, bitmap.width - 1)) * 4 + channel];
    };
    for (int y = 0; y < bitmap.height; y += 2) {
        for (int x = 0; x < bitmap.width; x += 2) {
            for (int c = 0; c < 4; ++c) {
                const int sum = at(x, y, c) + at(x + 1, y, c) + at(x, y + 1, c) + at(x + 1, y + 1, c);
                half.rgba.push_back(static_cast<std::uint8_t>((sum + 2) / 4));
            }
        }
    }
    return half;
}

GlObject upload_texture(const Bitmap& bitmap) {
    Bitmap pixels = premultiplied(bitmap);
    while (std::max(pixels.width, pixels.height) > max_texture_side()) {
        pixels = halved(pixels);
    }
    GlObject texture = make_texture();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels.width, pixels.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 pixels.rgba.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

/// Every OpenGL 3.3 allows a texture of this size.
constexpr int atlas_side = 1024;

/// Larger letters are stretched from this size, at which the font's widest letter still fits the atlas.
constexpr double largest_size = 400;

/// Letters stand on quarter pixels: whole ones would space them unevenly.
double to_quarter(double pixels) { return std::round(pixels * 4) / 4; }

/// The glyph as a white sprite with premultiplied alpha, which is its coverage in all four channels. It has a
/// clear pixel all round, so that blending never reaches the next letter in the atlas.
Bitmap with_border(const Glyph& glyph) {
    Bitmap sprite{glyph.width + 2, glyph.height + 2};
    sprite.rgba.resize(std::size_t{4} * sprite.width * sprite.height);
    for (int y = 0; y < glyph.height; ++y) {
        for (int x = 0; x < glyph.width; ++x) {
            std::fill_n(&sprite.rgba[4 * ((y + 1) * sprite.width + x + 1)], 4,
                        glyph.coverage[y * glyph.width + x]);
        }
    }
    return sprite;
}

} // namespace

GLuint SpriteTextures::texture_of(const std::shared_ptr<const Bitmap>& bitmap) {
    auto found = entries_.find(bitmap.get());
    if (found == entries_.end()) {
        found = entries_.emplace(bitmap.get(), CachedTexture{bitmap, upload_texture(*bitmap)}).first;
    }
    return found->second.texture.id();
}

void SpriteTextures::forget_dead() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.bitmap.expired(); });
}

GlyphAtlas::GlyphAtlas(const std::filesystem::path& font_file) : font_(font_file) {
    glBindTexture(GL_TEXTURE_2D, atlas_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas_side, atlas_side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
}

const GlyphAtlas::AtlasSlot& GlyphAtlas::slot_of(Batch& batch, char32_t character, double size,
                                                 double shift) {
    const std::tuple key{character, size, shift};
    if (const auto found = slots_.find(key); found != slots_.end()) {
        return found->second;
    }
    const Glyph glyph = font_.glyph(character, size, shift);
    const Bitmap sprite = with_border(glyph);
    if (next_.x + sprite.width > atlas_side) {
        next_ = {0, next_.y + std::exchange(row_height_, 0)};
    }
    if (next_.y + sprite.height > atlas_side) {
        // The atlas is full: draw the letters that still need it, and start again.
        batch.flush();
        slots_.clear();
        next_ = {};
        row_height_ = 0;
    }
    glBindTexture(GL_TEXTURE_2D, atlas_.id());
    glTexSubImage2D(GL_TEXTURE_2D, 0, next_.x, next_.y, sprite.width, sprite.height, GL_RGBA,
                    GL_UNSIGNED_BYTE, sprite.rgba.data());
    // The slot takes half of the border, and so blends with nothing but the other half.
    const Bounds box = grown({{0, 0}, {sprite.width, sprite.height}}, -0.5);
    const AtlasSlot slot{moved(box, {glyph.left - 1, glyph.top - 1}), moved(box, next_)};
    next_.x += sprite.width;
    row_height_ = std::max(row_height_, sprite.height);
    return slots_[key] = slot;
}

Vec2 GlyphAtlas::add(Batch& batch, const Bounds& view, std::string_view utf8, Vec2 pen, double size,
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
            const AtlasSlot& slot = slot_of(batch, character, drawn_size, to_quarter(pen.x) - origin.x);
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
