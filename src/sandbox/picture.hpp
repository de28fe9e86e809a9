#pragma once

#include "draw/draw_list.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

/// The canvas: the scene, and the second view if there is one.
[[nodiscard]] DrawList picture_of(const Sandbox& sandbox);

} // namespace hitbox
