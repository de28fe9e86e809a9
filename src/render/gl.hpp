// Owners for OpenGL's objects. Each needs a current context for as long as it lives.
#pragma once

#include "geometry/bitmap.hpp"
#include "geometry/vec2.hpp"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <epoxy/gl.h>
#endif

#include <filesystem>
#include <functional>
#include <span>
#include <string_view>
#include <utility>

namespace hitbox {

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

/// Binds the buffer, and fills it with the items, to be drawn once.
void upload(GLenum target, const GlObject& buffer, const auto& items) {
    const std::span bytes = std::as_bytes(std::span(items));
    glBindBuffer(target, buffer.id());
    glBufferData(target, std::ssize(bytes), bytes.data(), GL_STREAM_DRAW);
}

/// OpenGL takes a place in a buffer as a pointer.
[[nodiscard]] inline const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(*-reinterpret-cast,*-no-int-to-ptr)
}

/// Tells the bound vertex array where a shader's input lies in each item of the bound buffer.
void describe_input(GLuint location, GLint count, GLenum type, std::size_t offset, GLsizei item_size);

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
