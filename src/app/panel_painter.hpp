// Paints the triangles that Dear ImGui makes of the panels. ImGui's own backend reads OpenGL's state back in
// each frame, and in a browser every such read waits for the graphics process.
#pragma once

#include "render/gl.hpp"

#include <imgui.h>

#include <map>

namespace hitbox {

class PanelPainter {
public:
    /// What ImGui must be told of this painter.
    static constexpr ImGuiBackendFlags abilities =
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;

    explicit PanelPainter(const std::filesystem::path& shader_folder)
        : program_(load_program(shader_folder, "panel.vert", "panel.frag")) {}

    /// Call this after `Renderer::draw`, whose viewport and blending it uses.
    void paint(const ImDrawData& panels, int framebuffer_height);

private:
    void update(ImTextureData& texture);

    GlObject program_;
    GlObject layout_{glGenVertexArrays, glDeleteVertexArrays};
    GlObject vertex_buffer_{glGenBuffers, glDeleteBuffers};
    GlObject index_buffer_{glGenBuffers, glDeleteBuffers};
    std::map<ImTextureID, GlObject> textures_;
};

} // namespace hitbox
