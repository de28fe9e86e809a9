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
#include <string_view>
#include <utility>

namespace hitbox {

/// The first line of every shader. A browser has WebGL 2, whose language is that of OpenGL ES 3.
inline constexpr const char* glsl_version = in_browser ? "#version 300 es" : "#version 330 core";

/// Owns an OpenGL object by its number, and deletes the object in the destructor.
class GlObject {
public:
    GlObject(GLuint id, void (*destroy)(GLuint)) : id_(id), destroy_(destroy) {}
    GlObject(GlObject&& other) noexcept : id_(std::exchange(other.id_, 0)), destroy_(other.destroy_) {}
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    GlObject& operator=(GlObject&&) = delete;
    ~GlObject() {
        if (id_ != 0) {
            destroy_(id_);
        }
    }

    [[nodiscard]] GLuint id() const { return id_; }

private:
    GLuint id_;
    void (*destroy_)(GLuint);
};

[[nodiscard]] GlObject make_buffer();
[[nodiscard]] GlObject make_vertex_array();
[[nodiscard]] GlObject make_framebuffer();

/// An empty texture, left bound, that blends its texels and does not repeat.
[[nodiscard]] GlObject make_texture();

/// Tells the bound vertex array where a shader's input lies in each item of the bound buffer.
void describe_input(GLuint location, GLint count, GLenum type, std::size_t offset, GLsizei item_size);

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

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] Bitmap read() const;

private:
    glm::ivec2 size_;
    GlObject texture_ = make_texture();
    GlObject framebuffer_ = make_framebuffer();
};

} // namespace hitbox
