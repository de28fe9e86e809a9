#pragma once

#include "draw/draw_list.hpp"
#include "ui/frame_input.hpp"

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
    double scale = 1;        ///< Of the interface.
    bool presenting = false; ///< Full screen, and as large as on a slide.
};

/// Called between `ImGui::NewFrame` and `ImGui::Render`, so it issues the panels too.
using MakeFrame = std::function<Frame(const FrameInput&)>;

} // namespace hitbox
