#include "render/gl.hpp"

#include "base/errors.hpp"
#include "platform/files.hpp"
#include "platform/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace hitbox {
namespace {

/// The first line of every shader. A browser has WebGL 2, whose language is that of OpenGL ES 3.
constexpr const char* glsl_version = in_browser ? "#version 300 es" : "#version 330 core";

constexpr GLsizei log_length = 2048;

std::string read_source(const std::filesystem::path& path) {
    std::string source = peek_file(path);
    if (source.empty()) {
        throw std::runtime_error(
            fmt::format("{}: the shader is missing or empty. Build or install Hitbox again.", path.string()));
    }
    return source;
}

GlObject compile(GLenum stage, const std::filesystem::path& path) {
    // #line keeps the compiler's line numbers true to the second file.
    const std::string source =
        fmt::format("{}\n{}\n#line 1\n{}", glsl_version, read_source(path.parent_path() / "common.glsl"),
                    read_source(path));
    const char* text = source.c_str();
    GlObject shader(glCreateShader(stage), glDeleteShader);
    glShaderSource(shader.id(), 1, &text, nullptr);
    glCompileShader(shader.id());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, log_length> log{};
        glGetShaderInfoLog(shader.id(), log_length, nullptr, log.data());
        throw std::runtime_error(
            fmt::format("{}: the shader does not compile:\n{}", path.string(), log.data()));
    }
    return shader;
}

glm::ivec2 whole_pixels(Vec2 wanted) {
    const Vec2 size = glm::round(wanted);
    std::array<GLint, 2> viewport{}; // A larger viewport would be clamped without an error.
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

void describe_input(GLuint location, GLint count, GLenum type, std::size_t offset, GLsizei item_size) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, GL_FALSE, item_size, buffer_offset(offset));
}

GlObject make_texture() {
    GlObject texture(glGenTextures, glDeleteTextures);
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

int max_texture_side() {
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

GlObject load_program(const std::filesystem::path& folder, std::string_view vertex,
                      std::string_view fragment) {
    GlObject program(glCreateProgram(), glDeleteProgram);
    glAttachShader(program.id(), compile(GL_VERTEX_SHADER, folder / vertex).id());
    glAttachShader(program.id(), compile(GL_FRAGMENT_SHADER, folder / fragment).id());
    glLinkProgram(program.id());
    GLint linked = GL_FALSE;
    glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, log_length> log{};
        glGetProgramInfoLog(program.id(), log_length, nullptr, log.data());
        throw std::runtime_error(
            fmt::format("{}: {} and {} do not link:\n{}", folder.string(), vertex, fragment, log.data()));
    }
    return program;
}

Offscreen::Offscreen(Vec2 pixels) : size_(whole_pixels(pixels)) {
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &earlier_framebuffer_);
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
