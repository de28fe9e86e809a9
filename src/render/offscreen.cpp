#include "render/offscreen.hpp"

#include "base/errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace hitbox {
namespace {

glm::ivec2 whole_pixels(Vec2 wanted) {
    const Vec2 size = glm::round(wanted);
    std::array<GLint, 2> viewport{}; // A larger one would be clamped without an error.
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
    const int most = std::min({max_texture_side(), viewport[0], viewport[1]});
    const auto fits = [most](double side) { return side >= 1 && side <= most; };
    if (!fits(size.x) || !fits(size.y)) {
        throw InputError(fmt::format(
            "A picture of {}x{} pixels cannot be drawn here. Give each side 1 to {}.", size.x, size.y, most));
    }
    return size;
}

} // namespace

Offscreen::Offscreen(Vec2 pixels) : size_(whole_pixels(pixels)) {
    glBindTexture(GL_TEXTURE_2D, texture_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_.x, size_.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error(fmt::format(
            "OpenGL has no room for a picture of {}x{} pixels. Try a smaller one.", size_.x, size_.y));
    }
}

Bitmap Offscreen::read() const {
    const std::ptrdiff_t row = std::ptrdiff_t{4} * size_.x;
    Bitmap bitmap{size_.x, size_.y, std::vector<std::uint8_t>(row * size_.y)};
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, bitmap.rgba.data());
    // OpenGL's first row is the bottom one.
    for (int y = 0; y < size_.y / 2; ++y) {
        const auto upper = bitmap.rgba.begin() + y * row;
        std::swap_ranges(upper, upper + row, bitmap.rgba.end() - (y + 1) * row);
    }
    return bitmap;
}

} // namespace hitbox
