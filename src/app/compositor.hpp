#pragma once

#include "app/panel_painter.hpp"
#include "render/renderer.hpp"
#include "ui/interface.hpp"

#include <functional>
#include <string>

namespace hitbox {

/// What the window shows under its panels, and what it should do next.
struct Frame {
    DrawList canvas;
    Vec2 canvas_at{};       ///< The canvas's top left corner, in ImGui's units.
    bool animating = false; ///< Whether the next frame may differ from this one, even with no input.
    bool quit = false;
    std::string title;
    double scale = 1;           ///< How much the interface is magnified.
    bool presenting = false;    ///< The window is full screen, with text as large as on a slide.
    bool watches_files = false; ///< A file may change, so a frame is due now and then even with no input.
};

/// Called between `ImGui::NewFrame` and `ImGui::Render`, so it issues the panels too.
using MakeFrame = std::function<Frame(const FrameInput&)>;

/// Owns the ImGui context, and paints a frame's canvas with the panels on top.
/// Needs the same current OpenGL context for its whole lifetime.
class Compositor {
public:
    Compositor();
    ~Compositor();
    Compositor(const Compositor&) = delete;
    Compositor& operator=(const Compositor&) = delete;

    /// Makes one frame, and paints it on the bound framebuffer.
    Frame draw(const MakeFrame& make_frame, const FrameInput& frame_input, glm::ivec2 pixels,
               double pixels_per_unit);

private:
    Renderer renderer_;
    PanelPainter panel_painter_;
};

} // namespace hitbox
