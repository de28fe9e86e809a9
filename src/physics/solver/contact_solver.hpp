// The contact solver. It solves the resting contacts, island by island, and so gives each body its path:
//
//   1. Solve for velocities. A small island gets many iterations, and keeps its energy (small_island.hpp).
//      A large one gets three or four substeps of a few iterations each, and warm starting does the rest over
//      time.
//   2. Solve for positions (split impulses): push out any overlap that is left, with no change of velocity.
//   3. Give each body the straight path that takes it there.
//
// Every one of those solves is by sequential impulses: see ../sequential_impulses.hpp.
#pragma once

#include "physics/solver/small_island.hpp"

namespace hitbox::solver {

/// Substepping: in each substep add gravity, solve the contacts roughly, and move.
class LargeIslandSolver {
public:
    explicit LargeIslandSolver(const SolverBodies& bodies) : bodies_(bodies) {}

    /// Sets `motion` and each contact's impulses. Returns the iterations that it made.
    int solve(const Island& island, int iterations, IslandMotion& motion);

    /// Finds the shifts and turns that give each point no more than its `allowed`, with no friction.
    int push(IterationLimit limit, std::span<Velocity> pushes);

private:
    using Inertia = Velocity; ///< It has the same two parts, a linear and an angular one.

    [[nodiscard]] double warm_start(std::span<Velocity> velocities, Vec2 fall, Vec2 frame, bool is_rough);

    const SolverBodies& bodies_;
    WideImpulses solver_;
    std::vector<Inertia> inertias_; ///< Each member's mass, in both directions, and moment of inertia.
    std::vector<Velocity> free_;    ///< Each member's velocity after this substep, if it had no contacts.
    std::vector<Velocity> kicks_;   ///< What the contacts added to that in the last substep.
};

class ContactSolver {
public:
    ContactSolver(SolverBodies& bodies, NarrowPhase& narrow_phase)
        : bodies_(bodies), islands_(bodies), small_(bodies, narrow_phase), large_(bodies) {}

    /// Sets the path of every body that has a contact, and fills in the contacts. Returns the work that it
    /// did.
    std::int64_t solve(std::span<RestingContact> contacts, UnionFind& groups, Trace<SupportProblem> trace);

private:
    [[nodiscard]] static int iterations_for(const Island& island, std::size_t all_contacts);
    [[nodiscard]] double longest_push(BodyPair pair, double depth) const;
    int push_apart(const Island& island, bool is_small, int iterations);
    void set_paths(const Island& island, bool is_rough);

    SolverBodies& bodies_;
    IslandFinder islands_;
    SmallIslandSolver small_;
    LargeIslandSolver large_;
    IslandMotion motion_;
    std::vector<Velocity> pushes_;
};

} // namespace hitbox::solver
