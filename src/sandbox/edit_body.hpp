// A body's shape, mass and surface belong to the scene, so changing them changes every later run too.
// Its motion belongs to the run: a change becomes the body's start only when it is made at the start, or
// under the `reset` response, where the start is what the user keeps seeing.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

/// Call when the selected body has been put down. One left inside another in mid-run keeps its old start,
/// so that Restart undoes the overlap.
void keep_position_as_start(Sandbox& sandbox);

} // namespace hitbox
