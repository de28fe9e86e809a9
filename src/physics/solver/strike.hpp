// One hit: the impulse of impulse.hpp, and the two new paths that follow from it.
#pragma once

#include "physics/solver/facing.hpp"

namespace hitbox::solver {

/// Bounces two cores that meet at `time`, and reports it. If `jammed`, they do not rebound.
void strike(Stage& stage, Link& link, CoreIds cores, double time, bool jammed, Room& room);

} // namespace hitbox::solver
