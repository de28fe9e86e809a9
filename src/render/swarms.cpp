#include "render/swarms.hpp"

#include <cstddef>

namespace hitbox {

SwarmPainter::SwarmPainter(const std::filesystem::path& shader_folder)
    : program_(load_program(shader_folder, "swarm.vert", "swarm.frag")) {
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    describe_input(0, 2, GL_FLOAT, offsetof(ShapeInstance, center), sizeof(ShapeInstance));
    describe_input(1, 2, GL_FLOAT, offsetof(ShapeInstance, half_size), sizeof(ShapeInstance));
    describe_input(2, 2, GL_FLOAT, offsetof(ShapeInstance, rotation), sizeof(ShapeInstance));
    describe_input(3, 1, GL_FLOAT, offsetof(ShapeInstance, radius), sizeof(ShapeInstance));
    for (GLuint input = 0; input < 4; ++input) {
        glVertexAttribDivisor(input, 1); // It moves on with each speck, and not with each corner.
    }
}

void SwarmPainter::draw(const InstancedShapes& swarm, glm::vec4 color, glm::vec2 top_left, float scale,
                        glm::vec2 framebuffer_size) {
    const auto uniform = [this](const char* name) { return glGetUniformLocation(program_.id(), name); };
    glUseProgram(program_.id());
    glUniform2f(uniform("framebuffer_size"), framebuffer_size.x, framebuffer_size.y);
    glUniform2f(uniform("top_left"), top_left.x, top_left.y);
    glUniform1f(uniform("pixels_per_unit"), scale);
    glUniform4f(uniform("color"), color.r, color.g, color.b, color.a);
    glUniform1f(uniform("line_width"), static_cast<float>(swarm.line_width) * scale);
    glUniform1f(uniform("fill_opacity"), static_cast<float>(swarm.fill_opacity));
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(swarm.instances.size() * sizeof(ShapeInstance)),
                 swarm.instances.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(swarm.instances.size()));
}

} // namespace hitbox
