// A body's shape, mass and surface belong to the scene, so changing them changes every later run too.
// Its motion belongs to the run: a change becomes the body's start only when it is made at the start, or
// under the `reset` response, where the start is what the user keeps seeing.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

/// Call when the selected body has been put down. Under `reset`, one left inside another keeps its old
/// start, or there would be nowhere to send it back to.
void keep_position_as_start(Sandbox& sandbox);

} // namespace hitbox
