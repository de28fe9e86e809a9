#include "render/sprite_textures.hpp"

#include <algorithm>

namespace hitbox {
namespace {

/// Without this, the colour of an invisible pixel would bleed into its neighbours when they are blended.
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

GlObject upload(const Bitmap& bitmap) {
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

} // namespace

GLuint SpriteTextures::texture_of(const std::shared_ptr<const Bitmap>& bitmap) {
    auto found = entries_.find(bitmap.get());
    if (found == entries_.end()) {
        found = entries_.emplace(bitmap.get(), Entry{bitmap, upload(*bitmap)}).first;
    }
    return found->second.texture.id();
}

void SpriteTextures::forget_dead() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.bitmap.expired(); });
}

} // namespace hitbox
