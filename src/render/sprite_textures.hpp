#pragma once

#include "geometry/bitmap.hpp"
#include "render/gl.hpp"

#include <map>
#include <memory>

namespace hitbox {

/// A texture for each bitmap that has been drawn, kept for as long as the bitmap lives.
class SpriteTextures {
public:
    /// Premultiplied and mipmapped. A bitmap too large for this machine is halved until it fits.
    [[nodiscard]] GLuint texture_of(const std::shared_ptr<const Bitmap>& bitmap);

    /// Call this before each picture: a new bitmap may have been given a dead one's address.
    void forget_dead();

private:
    struct Entry {
        std::weak_ptr<const Bitmap> bitmap;
        GlObject texture;
    };
    std::map<const Bitmap*, Entry> entries_;
};

} // namespace hitbox
