#pragma once

#include "app/frame.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

/// Makes frames of the sandbox and its panels, for the window or for `render --ui`.
[[nodiscard]] MakeFrame frames_of(Sandbox& sandbox);

} // namespace hitbox
