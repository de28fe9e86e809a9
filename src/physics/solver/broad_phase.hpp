// The swept broad phase: which bodies may meet in this interval?
//
// Each body has a box around everywhere that it can be, and two bodies whose boxes overlap are a candidate
// pair. An impact can send a body out of its box. Then the box grows, and new pairs are added.
#pragma once

#include "collision/broad/pair_finder.hpp"
#include "physics/contact_tracker.hpp"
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

    /// Lists the pairs in order of ids, and sets each body's `travel` and `turn`.
    void find_pairs();

    /// Call it when a body's path has changed. New pairs go at the end of the list.
    void follow(BodyId id);

    [[nodiscard]] std::span<CandidatePair> pairs() { return pairs_; }
    [[nodiscard]] std::span<const CandidatePair> pairs() const { return pairs_; }
    [[nodiscard]] const BroadCounts& counts() const { return finder_.counts(); }

    /// Calls `visit(index)` for each pair of a body.
    void for_pairs_of(BodyId id, const auto& visit) const {
        for (std::uint32_t index = first_pairs_[id]; index != no_pair;) {
            visit(index);
            index = pairs_[index].ids.a == id ? pairs_[index].next_of_a : pairs_[index].next_of_b;
        }
    }

private:
    [[nodiscard]] Bounds swept_box(BodyId id);
    void add_pair(BodyPair ids);
    void add_walls(BodyId id, const Bounds& box, const Bounds& old_box);

    SolverBodies& bodies_;
    std::vector<CandidatePair> pairs_;
    std::vector<std::uint32_t> first_pairs_;
    std::vector<Bounds> outlines_; ///< Each body's box at the start, measured from its centre of mass.
    std::vector<Bounds> boxes_;
    PairFinder finder_;
};

/// Tells the step's report what happens to the pairs. Times are from the start of the interval.
class PairReporter {
public:
    explicit PairReporter(const SolverBodies& bodies) : bodies_(bodies) {}

    /// Marks the pairs that touch already, and ends any contact whose bodies have been moved apart.
    void load(std::span<CandidatePair> pairs, StepReport& report);
    void store(World& world) const { tracker_.store(world); }

    // Each of these gives its event, unless the pair is in that state already.
    void begin(CandidatePair& pair, double time, const Meeting& meeting);
    void end(CandidatePair& pair, double time);

    /// Fills in the time, the pair and the angles from the bodies' paths at the impact, and reports it.
    void add_impact(Impact impact, BodyPair pair, const Path& a, const Path& b);

private:
    const SolverBodies& bodies_;
    StepReport* report_ = nullptr;
    ContactTracker tracker_;
};

} // namespace hitbox::solver
