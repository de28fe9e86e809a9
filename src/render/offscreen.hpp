#pragma once

#include "geometry/bitmap.hpp"
#include "geometry/vec2.hpp"
#include "render/gl.hpp"

namespace hitbox {

/// A picture in memory. From its making, OpenGL draws into it in place of the window.
class Offscreen {
public:
    /// The size is rounded to whole pixels. Throws `InputError` if this machine cannot draw that size.
    explicit Offscreen(Vec2 pixels);

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] Bitmap read() const;

private:
    glm::ivec2 size_;
    GlObject texture_ = make_texture();
    GlObject framebuffer_ = make_framebuffer();
};

} // namespace hitbox
