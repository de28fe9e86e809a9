#pragma once

#include "draw/draw_list.hpp"
#include "explain/working.hpp"

namespace hitbox {

/// The words to print under a figure, as a picture that is as tall as they need.
[[nodiscard]] DrawList caption_of(const Working& working, double width, Theme theme);

} // namespace hitbox
