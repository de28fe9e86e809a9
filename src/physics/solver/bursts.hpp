// A weld that bursts. Its two bodies get equal and opposite impulses, along the line of their centres of
// mass, of just the size that adds the burst's energy. A frame ends at the burst's very time.
#pragma once

#include "physics/solver/joint_rows.hpp"

namespace hitbox::solver {

class BurstFinder {
public:
    /// The weld that will burst first. It may be null if none does by the time `until`.
    [[nodiscard]] AttachedJoint* next(World& world, double until);

private:
    // The joints need no new search until one is added, or the soonest burst draws near.
    JointHandle last_joint_ = JointHandle::none;
    double soonest_ = -infinity;
};

/// Changes the velocities in the world, for a weld that has burst as this frame begins, and reports that.
void throw_apart(World& world, const AttachedJoint& weld, const SolverBodies& bodies, PairGraph& graph);

} // namespace hitbox::solver
