#include "render/batch.hpp"

#include <cstddef>

namespace hitbox {
namespace {

/// Bounds the memory that a crowded picture takes.
constexpr std::size_t most_vertices = 1 << 15;

} // namespace

Batch::Batch(const std::filesystem::path& shader_folder)
    : shape_program_(load_program(shader_folder, "canvas.vert", "shape.frag")),
      image_program_(load_program(shader_folder, "canvas.vert", "image.frag")),
      instance_program_(load_program(shader_folder, "instance.vert", "instance.frag")) {
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.id());
    describe_input(0, 2, GL_FLOAT, offsetof(Vertex, position), sizeof(Vertex));
    describe_input(1, 4, GL_FLOAT, offsetof(Vertex, color), sizeof(Vertex));
    describe_input(2, 1, GL_UNSIGNED_BYTE, offsetof(Vertex, pattern), sizeof(Vertex));
    describe_input(3, 1, GL_FLOAT, offsetof(Vertex, width), sizeof(Vertex));
    describe_input(4, 4, GL_FLOAT, offsetof(Vertex, segment), sizeof(Vertex));
    describe_input(5, 4, GL_FLOAT, offsetof(Vertex, neighbors), sizeof(Vertex));
    describe_input(6, 3, GL_FLOAT, offsetof(Vertex, depths), sizeof(Vertex));
    describe_input(7, 2, GL_FLOAT, offsetof(Vertex, uv), sizeof(Vertex));

    glBindVertexArray(instance_layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer_.id());
    describe_input(0, 2, GL_FLOAT, offsetof(ShapeInstance, center), sizeof(ShapeInstance));
    describe_input(1, 2, GL_FLOAT, offsetof(ShapeInstance, half_size), sizeof(ShapeInstance));
    describe_input(2, 2, GL_FLOAT, offsetof(ShapeInstance, rotation), sizeof(ShapeInstance));
    describe_input(3, 1, GL_FLOAT, offsetof(ShapeInstance, radius), sizeof(ShapeInstance));
    for (GLuint input = 0; input < 4; ++input) {
        glVertexAttribDivisor(input, 1); // The input advances once for each instance, not each corner.
    }
}

void Batch::begin(glm::vec2 framebuffer_size, glm::vec2 top_left, double pixels_per_unit) {
    pixels_per_unit_ = static_cast<float>(pixels_per_unit);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    // A program ignores a uniform that it does not have.
    for (const GLuint program : {shape_program_.id(), image_program_.id(), instance_program_.id()}) {
        glUseProgram(program);
        glUniform2f(glGetUniformLocation(program, "framebuffer_size"), framebuffer_size.x,
                    framebuffer_size.y);
        glUniform2f(glGetUniformLocation(program, "top_left"), top_left.x, top_left.y);
        glUniform1f(glGetUniformLocation(program, "pixels_per_unit"), pixels_per_unit_);
    }
}

void Batch::add(std::span<const Vertex> outline, GLuint texture) {
    if (texture != texture_ || vertices_.size() > most_vertices) {
        flush();
        texture_ = texture;
    }
    const auto first = static_cast<GLuint>(vertices_.size());
    vertices_.insert(vertices_.end(), outline.begin(), outline.end());
    for (GLuint i = 2; i < outline.size(); ++i) {
        indices_.insert(indices_.end(), {first, first + i - 1, first + i});
    }
}

void Batch::add(const InstancedShapes& shapes, glm::vec4 color) {
    flush();
    const auto uniform = [this](const char* name) {
        return glGetUniformLocation(instance_program_.id(), name);
    };
    glUseProgram(instance_program_.id());
    glUniform4f(uniform("color"), color.r, color.g, color.b, color.a);
    glUniform1f(uniform("line_width"), static_cast<float>(shapes.line_width) * pixels_per_unit_);
    glUniform1f(uniform("fill_opacity"), static_cast<float>(shapes.fill_opacity));
    glBindVertexArray(instance_layout_.id());
    upload(GL_ARRAY_BUFFER, instance_buffer_, shapes.instances);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(shapes.instances.size()));
}

void Batch::flush() {
    if (indices_.empty()) {
        return;
    }
    glUseProgram(texture_ == no_texture ? shape_program_.id() : image_program_.id());
    glBindVertexArray(layout_.id());
    glBindTexture(GL_TEXTURE_2D, texture_);
    upload(GL_ARRAY_BUFFER, vertex_buffer_, vertices_);
    upload(GL_ELEMENT_ARRAY_BUFFER, index_buffer_, indices_);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices_.size()), GL_UNSIGNED_INT, nullptr);
    vertices_.clear();
    indices_.clear();
}

} // namespace hitbox
