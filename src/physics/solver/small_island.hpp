// How a small island gets through an interval: the implicit midpoint rule, which can never add energy.
//
//   1. Stop: take away any closing speed that the gaps have no room for. This is an impact with no bounce.
//   2. Support: find the steady forces that keep each gap from closing too far under gravity. A steady force
//      moves a body at the mean of its first and last velocities, so the gaps are held at that mean velocity.
//      A contact that stays shut then does no work.
//
// Each is one solve by sequential impulses. A contact point moves as a curved body rolls or rocks, so the
// second solve takes each contact as it will be half way through the interval. Taken as it is at the start,
// the body would run into the floor a little in every interval, and lose that speed in the next one's stop.
#pragma once

#include "physics/solver/inspect.hpp"
#include "physics/solver/wide_impulses.hpp"

namespace hitbox::solver {

/// What a solve says of each of an island's members.
struct IslandMotion {
    std::vector<Velocity> last;  ///< The velocity at the end of the interval.
    std::vector<Velocity> moves; ///< The shift and the turn over the interval.
};

class SmallIslandSolver {
public:
    SmallIslandSolver(const SolverBodies& bodies, NarrowPhase& narrow_phase)
        : bodies_(bodies), narrow_phase_(narrow_phase) {}

    /// Sets `motion` and each contact's impulses. Returns the iterations that it made.
    int solve(const Island& island, int iterations, IslandMotion& motion, Trace<SupportProblem> trace);

    /// Finds the shifts and turns that give each point no more than its `allowed`, with no friction.
    int push(const Island& island, IterationLimit limit, std::span<Velocity> pushes);

private:
    void set_up_stop(const Island& island);
    void set_up_support(const Island& island);
    void move_to_midpoint(RestingContact& contact, const RigidState& a, const RigidState& b);

    const SolverBodies& bodies_;
    NarrowPhase& narrow_phase_;
    ContactProblem problem_;
    SequentialImpulses solver_;
};

} // namespace hitbox::solver
