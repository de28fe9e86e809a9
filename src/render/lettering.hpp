// Text as triangles. Each letter is drawn once, at the size that it has on screen, into a shared texture.
#pragma once

#include "geometry/bounds.hpp"
#include "image/font.hpp"
#include "render/batch.hpp"

#include <map>
#include <string_view>
#include <tuple>

namespace hitbox {

class Lettering {
public:
    explicit Lettering(const std::filesystem::path& font_file);

    /// Writes from `pen`, on the baseline, and returns where the pen ends. Lengths are in pixels.
    Vec2 add(Batch& batch, const Bounds& view, std::string_view utf8, Vec2 pen, double size, glm::vec4 color);

private:
    struct Slot {
        Bounds from_pen;
        Bounds in_atlas;
    };

    /// Draws the letter into the atlas if it is not there yet.
    const Slot& slot_of(Batch& batch, char32_t character, double size, double shift);

    Font font_;
    GlObject atlas_ = make_texture();
    std::map<std::tuple<char32_t, double, double>, Slot> slots_;
    glm::ivec2 next_{}; ///< The atlas fills in rows, like a page.
    int row_height_ = 0;
};

} // namespace hitbox
