// The contact solver, with substeps and split impulses. Each island (island.hpp) is solved on its own:
//
//   1. In each substep: add gravity, solve the velocities (sequential_impulses.hpp), and move.
//   2. Push out whatever overlap is left.
//   3. Give each body the path that takes it there.
#pragma once

#include "physics/solver/island.hpp"
#include "physics/solver/sequential_impulses.hpp"

namespace hitbox::solver {

class ContactSolver {
public:
    /// Sets the path of every body that has a constraint, and each constraint's impulses and end gap.
    void solve(StepContext& context);

private:
    void run_substeps(StepContext& context, Island& island);
    [[nodiscard]] double warm_start(const Island& island);
    [[nodiscard]] bool accelerates_evenly(const StepContext& context, const Island& island);

    void set_paths(StepContext& context, const Island& island, bool evenly, bool lifts);

    IslandFinder islands_;
    ConjugateGradient accelerator_;

    // For each body of the island in hand.
    std::vector<Velocity> inertias_; ///< Mass, in both directions, and moment of inertia.
    std::vector<Velocity> speeds_;
    std::vector<Velocity> free_speeds_;     ///< The speeds after this substep if there were no contact.
    std::vector<Velocity> contact_changes_; ///< What the contacts added to the free speeds.
    std::vector<Velocity> moves_;
    std::vector<Velocity> even_moves_;
    std::vector<Velocity> pushes_;
};

} // namespace hitbox::solver
