#pragma once

#include "draw/draw_list.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

/// The canvas.
[[nodiscard]] DrawList picture_of(const Sandbox& sandbox);

} // namespace hitbox
