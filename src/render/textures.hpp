// The textures of sprites and of text.
#pragma once

#include "draw/font.hpp"
#include "geometry/bitmap.hpp"
#include "geometry/bounds.hpp"
#include "render/batch.hpp"
#include "render/gl.hpp"

#include <map>
#include <memory>
#include <string_view>
#include <tuple>

namespace hitbox {

/// A texture for each bitmap that has been drawn, kept for as long as the bitmap lives.
class SpriteTextures {
public:
    /// The texture has premultiplied alpha and mipmaps. A bitmap too large for this machine is scaled down.
    [[nodiscard]] GLuint texture_of(const std::shared_ptr<const Bitmap>& bitmap);

    /// Call this before each picture: a new bitmap may have been given a dead one's address.
    void forget_dead();

private:
    struct CachedTexture {
        std::weak_ptr<const Bitmap> bitmap;
        GlObject texture;
    };
    std::map<const Bitmap*, CachedTexture> entries_;
};

/// Draws text as textured squares. Each glyph is rasterised once, at its size on screen, into one texture.
class GlyphAtlas {
public:
    explicit GlyphAtlas(const std::filesystem::path& font_file);

    /// Writes from `pen`, on the baseline, and returns where the pen ends. Lengths are in pixels.
    Vec2 add(Batch& batch, const Bounds& view, std::string_view utf8, Vec2 pen, double size, glm::vec4 color);

private:
    struct AtlasSlot {
        Bounds from_pen; ///< Where the glyph is drawn, relative to the pen.
        Bounds in_atlas;
    };

    /// Draws the letter into the atlas if it is not there yet.
    const AtlasSlot& slot_of(Batch& batch, char32_t character, double size, double shift);

    Font font_;
    GlObject atlas_ = make_texture();
    std::map<std::tuple<char32_t, double, double>, AtlasSlot> slots_;
    glm::ivec2 next_{}; ///< Where the next glyph goes. The atlas fills row by row (shelf packing).
    int row_height_ = 0;
};

} // namespace hitbox
