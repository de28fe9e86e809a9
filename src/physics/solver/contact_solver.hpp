// The contact solver. It solves the resting contacts and the joints, island by island, and so gives each body
// its path:
//
//   1. Solve for velocities. Most islands get many iterations, and keep their energy (midpoint_rule.hpp). A
//      pile gets many short substeps of one iteration each (pile_solver.hpp).
//   2. Report the bodies that this has stopped with no bounce, which the time-of-impact loop will never see.
//   3. Push out any overlap that is left, and mend the joints, with no change of velocity (split impulses).
//   4. Give each body the straight path that takes it there.
//
// Every one of those solves is by sequential impulses: see ../sequential_impulses.hpp.
#pragma once

#include "physics/solver/pile_solver.hpp"

namespace hitbox::solver {

class ContactSolver {
public:
    ContactSolver(SolverBodies& bodies, PairGraph& graph, NarrowPhase& narrow_phase)
        : bodies_(bodies), graph_(graph), midpoint_rule_(bodies, graph, narrow_phase), piles_(bodies, graph) {
    }

    /// Sets the paths of the island's members, and sums up their pairs. Returns the work that it did.
    std::int64_t solve(Island& island, Trace<SupportProblem> trace);

private:
    [[nodiscard]] double mass_ratio(const Island& island) const;
    void sort_from_the_top(const Island& island);
    [[nodiscard]] double move_gaps(const Island& island);
    [[nodiscard]] bool squeezes(const Island& island, std::uint32_t driver);
    void limit_speeds(const Island& island, std::uint32_t driver);
    void crush_pile(const Island& island, std::uint32_t driver);
    void report_landing(const Island& island, const GraphEdge& edge);
    int push_apart(const Island& island, double deepest, int iterations, bool with_contacts);
    void set_paths(const Island& island);

    SolverBodies& bodies_;
    PairGraph& graph_;
    MidpointRule midpoint_rule_;
    PileSolver piles_;
    std::vector<MemberMotion> motions_;
    ContactProblem push_;
    SequentialImpulses solver_;
};

} // namespace hitbox::solver
