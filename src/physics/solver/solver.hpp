// The stepper that takes everything: any shape, gravity, spin, friction and rest. Start reading here.
//
// Bodies meet in two ways. A blow is over in an instant and concerns two bodies. A resting contact lasts, and
// concerns every body in the stack. So a step, or each 1/60 s slice of a long one, goes:
//
//   1. links.hpp    Find the pairs that may meet.
//   2. holds.hpp    Pick out the resting contacts among them.
//   3. resting.hpp  Solve those together. That gives each body its path through the slice.
//   4. flight.hpp   Follow the paths, and take the blows one at a time, each at its own moment.
//   5. energy.hpp   See that no energy has come from nowhere.
//   6. sleep.hpp    Stop working on what has come to rest.
#pragma once

#include "physics/step_report.hpp"

#include <memory>

namespace hitbox {

class SolverStepper {
public:
    SolverStepper();
    SolverStepper(const SolverStepper&) = delete;
    SolverStepper& operator=(const SolverStepper&) = delete;
    ~SolverStepper();

    void step(World& world, StepReport& report);

private:
    struct Parts; ///< Memory that steps reuse. Nothing in it changes a result.
    std::unique_ptr<Parts> parts_;
};

} // namespace hitbox
