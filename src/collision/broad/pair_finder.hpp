// The broad phase: which boxes overlap? All four methods give the same answer, at different costs.
//
//     PairFinder finder;
//     for (const auto [a, b] : finder.candidates(boxes, BroadPhase::automatic)) { ... }
#pragma once

#include "collision/broad/grid.hpp"
#include "collision/broad/heap_filter.hpp"
#include "collision/broad/search.hpp"
#include "collision/broad/sweep_and_prune.hpp"
#include "collision/broad/tree.hpp"

namespace hitbox {

/// Above this many boxes, `automatic` stands in for all pairs, which would take seconds.
inline constexpr std::size_t most_boxes_for_all_pairs = 10'000;

[[nodiscard]] constexpr bool can_run(BroadPhase method, std::size_t boxes) {
    return method != BroadPhase::all_pairs || boxes <= most_boxes_for_all_pairs;
}

/// The finder reuses its memory, but no search depends on the one before.
class PairFinder {
public:
    /// The pairs whose boxes overlap, sorted by a and then b. The list is valid until the next search. With
    /// `heap_tests`, most pairs within a heap are left out.
    std::span<const Candidate> candidates(std::span<const Bounds> boxes, BroadPhase method,
                                          const HeapTests& heap_tests = {});

    /// Skips the sorting of `candidates`, so the order depends on the method.
    std::span<const Candidate> unsorted_candidates(std::span<const Bounds> boxes, BroadPhase method,
                                                   const HeapTests& heap_tests = {});

    /// Changes one box of the last search, for `near` to find.
    void move(std::uint32_t index, const Bounds& box);

    /// The boxes that overlap `box`, in no fixed order. The list is valid until the next call.
    std::span<std::uint32_t> near(const Bounds& box);

    /// A hint that `near` will soon be asked about the surroundings of these boxes.
    void prefetch_near(std::span<const std::uint32_t> indices) const {
        if (counts_.method == BroadPhase::grid) {
            grid_.prefetch_near(search_, indices);
        }
    }

    // These describe the last search, for drawing. Only the structure of `counts().method` is up to date.
    [[nodiscard]] const BroadCounts& counts() const { return counts_; }
    [[nodiscard]] std::span<const Bounds> boxes() const { return search_.boxes; }
    [[nodiscard]] std::span<const Candidate> pairs() const { return search_.pairs.kept(); }
    [[nodiscard]] const HeapFilter& heaps() const { return heaps_; }
    [[nodiscard]] const SweepAndPrune& sweep_and_prune() const { return sweep_and_prune_; }
    [[nodiscard]] const UniformGrid& grid() const { return grid_; }
    [[nodiscard]] const AabbTree& tree() const { return tree_; }

private:
    BroadPhase prepare(BroadPhase method);
    void with_method(const auto& visit);
    void find_pairs(std::function<void()> when_full);
    void find_pairs_and_heaps(const HeapTests& tests);

    BroadSearch search_;
    BroadCounts counts_;
    SweepAndPrune sweep_and_prune_;
    UniformGrid grid_;
    AabbTree tree_;
    HeapFilter heaps_;
    std::vector<Candidate> spare_pairs_;
    std::vector<std::uint32_t> starts_;
};

} // namespace hitbox
