// The stepper that takes everything: any shape, gravity, spin, friction and rest. Start reading here.
//
// Bodies meet in two ways. An impact is over in an instant and concerns two bodies. A resting contact lasts,
// and concerns every body in the stack. So a step, or each 1/60 s interval of a long one, goes:
//
//   1. broad_phase.hpp          Find the pairs that may meet.
//   2. contact_constraints.hpp  Make a constraint for each resting contact.
//   3. contact_solver.hpp       Solve the constraints by sequential impulses. That gives each body its path.
//   4. time_of_impact.hpp       Follow the paths, and resolve the impacts one at a time, in order.
//   5. solver.cpp               Take back any energy that has come from nowhere.
//   6. sleep.hpp                Stop working on what has come to rest.
#pragma once

#include "physics/step_report.hpp"

#include <memory>

namespace hitbox {

namespace solver {
struct SolverPhases;
}

class SolverStepper {
public:
    SolverStepper();
    SolverStepper(const SolverStepper&) = delete;
    SolverStepper& operator=(const SolverStepper&) = delete;
    ~SolverStepper();

    void step(World& world, StepReport& report);

private:
    std::unique_ptr<solver::SolverPhases>
        parts_; ///< Memory that steps reuse. Nothing in it changes a result.
};

} // namespace hitbox
