// How an island that is no pile gets through an interval: the implicit midpoint rule, which never adds
// energy.
//
//   1. Stop: take away any closing speed that the gaps have no room for. This is an impact with no bounce.
//   2. Support: find the steady forces that keep each gap from closing too far under gravity. A steady force
//      moves a body at the mean of its first and last velocities, so the gaps are held at that mean velocity.
//      A contact that stays shut then does no work.
//
// Each is one solve by sequential impulses. A contact point moves as a curved body rolls or rocks, so the
// second solve takes each contact as it will be half way through the interval. Taken as it is at the start,
// the body would run into the floor a little in every interval, and lose that speed in the next one's stop.
// The same goes for a joint that swings.
#pragma once

#include "physics/solver/crush.hpp"
#include "physics/solver/inspect.hpp"
#include "physics/solver/joint_rows.hpp"

namespace hitbox::solver {

/// What a solve says of one of an island's members.
struct MemberMotion {
    Vec2 velocity{}; ///< These two are at the end of the interval.
    double spin = 0;
    Displacement move;
};

/// The contact with the impulses of its last forces over `seconds`.
[[nodiscard]] ContactConstraint constraint_of(const GraphEdge& edge, const RestingContact& contact,
                                              double seconds);

/// Where one of a contact's points is, worked back from its levers on one of its bodies.
[[nodiscard]] Vec2 point_of(const RestingContact& contact, std::size_t point, bool from_a, Vec2 center);

class MidpointRule {
public:
    MidpointRule(const SolverBodies& bodies, PairGraph& graph, NarrowPhase& narrow_phase)
        : bodies_(bodies), graph_(graph), narrow_phase_(narrow_phase) {}

    /// Whether a contact or a joint would turn too far in a whole frame.
    [[nodiscard]] bool needs_short_intervals(const Island& island);

    /// Sets `motions`, and the forces of the contacts and joints. Returns the iterations that it made.
    /// A contact that is crushed leaves the island.
    int solve(Island& island, int iterations, std::span<MemberMotion> motions, Trace<SupportProblem> trace);

private:
    struct Rolling;

    void set_up_stop(const Island& island, double seconds);
    void set_up_support(const Island& island, std::span<const MemberMotion> motions, double seconds);
    [[nodiscard]] Rolling rolling_at(const GraphEdge& edge, const RigidState& a, const RigidState& b);

    const SolverBodies& bodies_;
    PairGraph& graph_;
    NarrowPhase& narrow_phase_;
    CrushTest crush_;
    ContactProblem problem_;
    SequentialImpulses solver_;
};

} // namespace hitbox::solver
