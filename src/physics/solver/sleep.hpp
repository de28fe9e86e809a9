// Sleep. Bodies that rest on each other fall asleep together, once all have been still for a while, and then
// cost next to nothing. They wake together when a moving body comes near or hits one, and everything wakes
// when the world is edited. Being woken for nothing does no harm: a still island is asleep again by the end
// of the same interval.
#pragma once

#include "physics/solver/islands.hpp"

namespace hitbox::solver {

class Sleep {
public:
    explicit Sleep(SolverBodies& bodies) : bodies_(bodies) {}

    /// Marks the bodies that were edited, and those that sleep on. Returns whether any body can move.
    [[nodiscard]] bool begin_interval(World& world);

    /// Wakes each island that has a pair with a moving body.
    void wake_those_approached(std::span<const CandidatePair> pairs);

    /// Wakes each island that has taken an impact, and joins its groups.
    void wake_those_hit(UnionFind& groups);

    /// Puts to sleep the groups that have been still for long enough. The world's bodies have moved by now.
    void end_interval(World& world, UnionFind& groups, double seconds);

private:
    [[nodiscard]] BodyId island_of(BodyId id) const { return bodies_.world().solver.sleep_states[id].island; }

    SolverBodies& bodies_;
    std::vector<bool> stays_awake_; ///< For each island, by its leader.
};

} // namespace hitbox::solver
