// The swept broad phase: which bodies may meet in this interval?
//
// Each body has a box around everywhere that it can be, and two bodies whose boxes overlap are a candidate
// pair. An impact can send a body out of its box. Then the box grows, and new pairs are added.
//
// The awake bodies are paired afresh in each interval. The boxes of idle ones are kept, and each awake body
// looks for those near it. Two idle bodies make no pair, unless one is a sleeper that has been hit.
#pragma once

#include "collision/broad/pair_finder.hpp"
#include "collision/broad/standing_boxes.hpp"
#include "physics/solver/bodies.hpp"

namespace hitbox::solver {

inline constexpr std::uint32_t no_pair = 0xFFFF'FFFF;

/// Two bodies that may meet in this interval.
struct CandidatePair {
    BodyPair ids;
    std::uint32_t next_of_a = no_pair; ///< The pairs of each body form a linked list.
    std::uint32_t next_of_b = no_pair;
    std::uint32_t first_contact = 0; ///< The pair's run in the list of resting contacts.
    std::uint32_t contact_count = 0;
    double clearance = 0; ///< Cores with no resting contact are at least this far apart at the start.
    bool is_solid = true; ///< If false, the pair only gives events.
    bool touching = false;
    bool deeply_overlapped = false; ///< The bodies start inside each other, so they are only pushed apart.
};

class SweptBroadPhase {
public:
    explicit SweptBroadPhase(SolverBodies& bodies) : bodies_(bodies) {}

    /// Call it after each `SolverBodies::load`.
    void keep_idle_boxes();

    /// Lists the pairs in order of ids, and sets each body's `travel` and `turn`.
    void find_pairs();

    /// Call it when a body's path has changed. New pairs go at the end of the list.
    void follow(BodyId id);

    /// Call it before a body's first impact. If the body is asleep, this adds its pairs with other idle ones.
    void disturb(BodyId id);
    [[nodiscard]] std::span<const BodyId> disturbed_sleepers() const { return disturbed_; }

    [[nodiscard]] std::span<CandidatePair> pairs() { return pairs_; }
    [[nodiscard]] std::span<const CandidatePair> pairs() const { return pairs_; }
    [[nodiscard]] const BroadCounts& counts() const { return counts_; }

    /// Calls `visit(index)` for each pair of a body.
    void for_pairs_of(BodyId id, const auto& visit) const {
        for (std::uint32_t index = first_pairs_[id]; index != no_pair;) {
            visit(index);
            index = pairs_[index].ids.a == id ? pairs_[index].next_of_a : pairs_[index].next_of_b;
        }
    }

private:
    [[nodiscard]] Bounds swept_box(BodyId id);
    void set_box(BodyId id);
    void add_pair(BodyPair ids);
    void find_idle_near(const Bounds& box, const Bounds& old_box);

    SolverBodies& bodies_;
    std::vector<CandidatePair> pairs_;
    std::vector<std::uint32_t> first_pairs_;
    std::vector<Bounds> outlines_; ///< Each body's box at the start, measured from its centre of mass.
    std::vector<Bounds> boxes_;
    std::vector<Bounds> awake_boxes_; ///< By rank.
    PairFinder finder_;
    StandingBoxes idle_boxes_;
    std::vector<BodyId> near_;         ///< The bodies and walls that are near one box.
    std::vector<BodyPair> idle_pairs_; ///< The pairs of an awake body with an idle one or a wall.
    std::vector<BodyId> disturbed_;
    BroadCounts counts_;
};

} // namespace hitbox::solver
