// The stepper that takes everything: any shape, gravity, spin, friction and rest. Start reading here.
//
// Bodies meet in two ways. An impact is over in an instant. A resting contact lasts, and concerns every body
// in the stack. So a step is cut into short intervals, and each interval goes:
//
//   1. broad_phase.hpp        Find the pairs that may meet.
//   2. resting_contacts.hpp   Pick out the resting contacts among them.
//   3. contact_solver.hpp     Solve those together, by sequential impulses. That gives each body its path.
//   4. time_of_impact.hpp     Follow the paths, and resolve each impact at its own instant.
//   5. sleep.hpp              Stop working on what has come to rest.
#pragma once

#include "physics/step_report.hpp"

#include <memory>

namespace hitbox {

namespace solver {
class SolverPhases;
}

class SolverStepper {
public:
    SolverStepper();
    SolverStepper(const SolverStepper&) = delete;
    SolverStepper& operator=(const SolverStepper&) = delete;
    ~SolverStepper();

    /// Call it if anything but this stepper has changed the world, apart from how players and platforms move.
    void expect_edits();

    void step(World& world, StepReport& report);

private:
    /// Memory that steps reuse, and copies of the idle bodies. Nothing in it changes a result.
    std::unique_ptr<solver::SolverPhases> phases_;
};

} // namespace hitbox
