// Turns frames into pixels with no window on screen. main_loop.hpp shows the same frames in a window.
#pragma once

#include "app/frame.hpp"

namespace hitbox {

/// Needs no display. Throws `std::runtime_error`, with the cure, if the machine has no OpenGL 3.3.
[[nodiscard]] Bitmap paint(const DrawList& list, double pixels_per_unit = 1);

/// The whole window, panels included, once its layout has settled. No time passes. Throws as `paint` does.
/// `set_up` is called once, in a new ImGui context, to load the font and the style.
[[nodiscard]] Bitmap paint_window(Vec2 size, const std::function<void()>& set_up,
                                  const MakeFrame& make_frame);

} // namespace hitbox
