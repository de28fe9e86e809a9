// Owners for OpenGL's objects. Each needs a current context for as long as it lives.
#pragma once

#include "geometry/bitmap.hpp"
#include "geometry/vec2.hpp"
#include "platform/page.hpp"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <epoxy/gl.h>
#endif

#include <filesystem>
#include <functional>
#include <string_view>
#include <utility>

namespace hitbox {

/// The first line of every shader. A browser has WebGL 2, whose language is that of OpenGL ES 3.
inline constexpr const char* glsl_version = in_browser ? "#version 300 es" : "#version 330 core";

/// Owns an OpenGL object by its number, and deletes the object in the destructor.
class GlObject {
public:
    GlObject(GLuint id, std::function<void(GLuint)> destroy) : id_(id), destroy_(std::move(destroy)) {}
    /// Takes a pair of OpenGL's functions, such as `glGenBuffers` and `glDeleteBuffers`.
    GlObject(void (*generate)(GLsizei, GLuint*), void (*destroy)(GLsizei, const GLuint*))
        : destroy_([destroy](GLuint id) { destroy(1, &id); }) {
        generate(1, &id_);
    }
    GlObject(GlObject&& other) noexcept
        : id_(std::exchange(other.id_, 0)), destroy_(std::move(other.destroy_)) {}
    ~GlObject() {
        if (id_ != 0) {
            destroy_(id_);
        }
    }

    [[nodiscard]] GLuint id() const { return id_; }

private:
    GLuint id_ = 0;
    std::function<void(GLuint)> destroy_;
};

/// An empty texture, left bound, that blends its texels and does not repeat.
[[nodiscard]] GlObject make_texture();

/// The longest side that this machine allows a texture.
[[nodiscard]] int max_texture_side();

/// Compiles and links two files of the folder, each with common.glsl in front.
/// Throws `std::runtime_error` with the file's name and the compiler's message.
[[nodiscard]] GlObject load_program(const std::filesystem::path& folder, std::string_view vertex,
                                    std::string_view fragment);

/// An offscreen framebuffer. While it lives, OpenGL draws there instead of in the window.
class Offscreen {
public:
    /// The size is rounded to whole pixels. Throws `InputError` if this machine cannot draw that size.
    explicit Offscreen(Vec2 pixels);
    ~Offscreen() { glBindFramebuffer(GL_FRAMEBUFFER, earlier_framebuffer_); }

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] Bitmap read() const;

private:
    glm::ivec2 size_;
    GLint earlier_framebuffer_ = 0;
    GlObject texture_ = make_texture();
    GlObject framebuffer_{glGenFramebuffers, glDeleteFramebuffers};
};

} // namespace hitbox
