#pragma once

#include "app/frame.hpp"

namespace hitbox {

/// Opens the window, and shows frames until the user closes it or a frame asks to quit.
/// `set_up` is called once, in a new ImGui context, to load the font and the style.
/// Throws `std::runtime_error`, with the cure, if there is no display or no OpenGL 3.3.
void run_main_loop(const std::function<void()>& set_up, const MakeFrame& make_frame);

} // namespace hitbox
