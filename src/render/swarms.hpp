// Instanced drawing: one square, drawn once for each speck, in a single call.
#pragma once

#include "draw/draw_list.hpp"
#include "render/gl.hpp"

#include <glm/vec4.hpp>

namespace hitbox {

class SwarmPainter {
public:
    explicit SwarmPainter(const std::filesystem::path& shader_folder);

    /// A speck at p is drawn at the pixel (top_left + p) × scale.
    void draw(const InstancedShapes& swarm, glm::vec4 color, glm::vec2 top_left, float scale,
              glm::vec2 framebuffer_size);

private:
    GlObject program_;
    GlObject layout_ = make_vertex_array();
    GlObject buffer_ = make_buffer();
};

} // namespace hitbox
