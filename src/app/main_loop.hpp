// The loop that shows one frame after another in the window.
#pragma once

#include "draw/draw_list.hpp"
#include "sandbox/preferences.hpp"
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

/// Opens the window, and shows frames until one asks to quit or a `DeferredTermination` is requested.
/// `set_up` is called once, in a new ImGui context, to load the font and the style. It returns the size to
/// open at, and the loop returns the size that the user left.
/// Throws `std::runtime_error`, with the cure, if there is no display or no OpenGL 3.3.
WindowSize run_main_loop(const std::function<WindowSize()>& set_up, const MakeFrame& make_frame);

} // namespace hitbox
