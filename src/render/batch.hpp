// Gathers triangles, and sends them to OpenGL in as few draw calls as their order allows.
#pragma once

#include "geometry/vec2.hpp"
#include "render/gl.hpp"

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace hitbox {

/// What a triangle's pixels work out. The shaders know these numbers.
enum class Pattern : std::uint8_t { line = 0, solid = 1, hatched = 2, pixelated = 3 };

/// Lengths are in pixels, from the framebuffer's top left. shaders/canvas.vert takes the members in order.
struct Vertex {
    glm::vec2 position{};
    glm::vec4 color{}; ///< Premultiplied by its alpha.
    Pattern pattern = Pattern::solid;
    float width = 0;       ///< Of the line, or of the polygon where it is thinnest.
    glm::vec4 segment{};   ///< Lines: the two ends.
    glm::vec4 neighbors{}; ///< Lines: the points before and after; an end repeats itself if there is none.
    glm::vec3 depths{};    ///< Polygons: how far inside the previous edge, the nearest and the next.
    glm::vec2 uv{};        ///< Images: the place in the texture.
};

class Batch {
public:
    static constexpr GLuint no_texture = 0;

    explicit Batch(const std::filesystem::path& shader_folder);

    /// Puts OpenGL in the state that the triangles need.
    void begin(glm::ivec2 framebuffer_size, double pixels_per_unit);

    /// A convex outline, to be painted over all that came before it.
    void add(std::span<const Vertex> outline, GLuint texture = no_texture);

    /// Draws what has gathered. Call it before changing anything that those triangles depend on.
    void flush();

private:
    GlObject shape_program_;
    GlObject image_program_;
    GlObject layout_ = make_vertex_array();
    GlObject vertex_buffer_ = make_buffer();
    GlObject index_buffer_ = make_buffer();
    std::vector<Vertex> vertices_;
    std::vector<GLuint> indices_;
    GLuint texture_ = no_texture;
};

} // namespace hitbox
