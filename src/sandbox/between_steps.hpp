// Where the bodies are part way through a step. A body goes straight from one bounce to the next, so it is
// drawn at the wall when it hits the wall, and not on a short cut across the corner.
//
//     before ---> impact ---> impact ---> after
#pragma once

#include "physics/step_report.hpp"

namespace hitbox {

/// How far through the step from `before` this time is: from 0 to exactly 1.
[[nodiscard]] double fraction_at(const World& before, double time);

/// At the instant of an impact, its bodies still have the velocities that they came with.
[[nodiscard]] World between_steps(const World& before, const World& after, const StepReport& report,
                                  double fraction);

} // namespace hitbox
