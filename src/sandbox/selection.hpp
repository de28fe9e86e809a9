// Which bodies are A and B.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

/// A and B are the last two bodies selected.
void select(Sandbox& sandbox, BodyId id);

/// If the selected body has left its partner and is in another body, that one becomes its partner.
void pair_with_what_it_touches(Sandbox& sandbox);

/// Call when a body has been removed: its place in the pair goes to the first body that is free.
void forget(Sandbox& sandbox, BodyId removed);

} // namespace hitbox
