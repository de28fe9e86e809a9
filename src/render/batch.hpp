// Sends geometry to OpenGL in few draw calls: triangles in batches, and crowds of small shapes as instances.
#pragma once

#include "draw/draw_list.hpp"
#include "geometry/vec2.hpp"
#include "render/gl.hpp"

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace hitbox {

/// How the fragment shader colours a triangle's pixels. The shaders repeat these numbers.
enum class Pattern : std::uint8_t { line = 0, solid = 1, hatched = 2, pixelated = 3 };

/// Lengths are in pixels, from the framebuffer's top left. shaders/canvas.vert takes the members in order.
struct Vertex {
    glm::vec2 position{};
    glm::vec4 color{}; ///< The colour has premultiplied alpha.
    Pattern pattern = Pattern::solid;
    float width = 0;       ///< The line's width, or the polygon's least width.
    glm::vec4 segment{};   ///< Lines: the two ends.
    glm::vec4 neighbors{}; ///< Lines: the points before and after; an end repeats itself if there is none.
    glm::vec3 depths{};    ///< Polygons: how far inside the previous edge, the nearest and the next.
    glm::vec2 uv{};        ///< Images: the place in the texture.
};

/// Gathers triangles, and draws them in as few calls as their order allows.
class Batch {
public:
    static constexpr GLuint no_texture = 0;

    explicit Batch(const std::filesystem::path& shader_folder);

    /// Puts OpenGL in the state that drawing needs. A point p of the draw list is at the pixel
    /// (top_left + p) × pixels_per_unit.
    void begin(glm::vec2 framebuffer_size, glm::vec2 top_left, double pixels_per_unit);

    /// Adds a convex outline, which is painted over everything added before.
    void add(std::span<const Vertex> outline, GLuint texture = no_texture);

    /// Instanced drawing: one square is drawn once for each shape, in a single call.
    void add(const InstancedShapes& shapes, glm::vec4 color);

    /// Draws the gathered triangles. Flush before changing any state that they depend on.
    void flush();

private:
    GlObject shape_program_;
    GlObject image_program_;
    GlObject instance_program_;
    GlObject layout_{glGenVertexArrays, glDeleteVertexArrays};
    GlObject instance_layout_{glGenVertexArrays, glDeleteVertexArrays};
    GlObject vertex_buffer_{glGenBuffers, glDeleteBuffers};
    GlObject index_buffer_{glGenBuffers, glDeleteBuffers};
    GlObject instance_buffer_{glGenBuffers, glDeleteBuffers};
    std::vector<Vertex> vertices_;
    std::vector<GLuint> indices_;
    GLuint texture_ = no_texture;
    float pixels_per_unit_ = 1;
};

} // namespace hitbox
