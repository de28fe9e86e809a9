#pragma once

#include "app/main_loop.hpp"
#include "render/renderer.hpp"

struct ImGuiContext;

namespace hitbox {

/// Owns the ImGui context, and paints a frame's canvas with the panels on top.
/// Needs the same current OpenGL context for its whole lifetime.
class Compositor {
public:
    Compositor();
    ~Compositor();
    Compositor(const Compositor&) = delete;
    Compositor(Compositor&&) = delete;
    Compositor& operator=(const Compositor&) = delete;
    Compositor& operator=(Compositor&&) = delete;

    /// Makes one frame, and paints it on the bound framebuffer.
    Frame draw(const MakeFrame& make_frame, const FrameInput& frame_input, glm::ivec2 pixels,
               double pixels_per_unit);

private:
    Renderer renderer_;
    ImGuiContext* earlier_context_;
};

} // namespace hitbox
