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

    /// Marks the loaded bodies that were edited. Returns whether there is anything to do in this interval.
    [[nodiscard]] bool begin_interval(World& world);

    /// Wakes each island that has a pair with a moving body. Returns whether there was one.
    [[nodiscard]] bool wake_those_approached(World& world, std::span<const CandidatePair> pairs);

    /// Wakes the islands of the sleepers that were `hit`, and joins each one's groups.
    void wake_those_hit(World& world, std::span<const BodyId> hit, UnionFind& groups);

    /// Puts to sleep the groups that have been still for long enough. The world's bodies have moved by now.
    void end_interval(World& world, UnionFind& groups, double seconds);

private:
    [[nodiscard]] BodyId island_of(BodyId id) const { return bodies_.world().solver.sleep_states[id].island; }

    void wake_marked_islands(World& world, const auto& on_waking);
    void move_impulses(const World& world, std::vector<CachedImpulse>& from, std::vector<CachedImpulse>& to,
                       bool of_sleepers);

    SolverBodies& bodies_;
    std::vector<bool> stays_awake_;    ///< For each island, by its leader.
    std::vector<CachedImpulse> moved_; ///< A scratch buffer for `move_impulses`.
};

} // namespace hitbox::solver
