// The broad phase: which boxes overlap? All four methods give the same answer, at different costs.
//
//     PairFinder finder;
//     for (const auto [a, b] : finder.candidates(boxes, BroadPhase::automatic)) { ... }
#pragma once

#include "collision/broad/grid.hpp"
#include "collision/broad/method.hpp"
#include "collision/broad/sweep.hpp"
#include "collision/broad/tree.hpp"

namespace hitbox {

/// All pairs would take seconds over a large crowd. Above this many boxes, `automatic` stands in for it.
inline constexpr std::size_t most_boxes_for_all_pairs = 10'000;

[[nodiscard]] constexpr bool can_run(BroadPhase method, std::size_t boxes) {
    return method != BroadPhase::all_pairs || boxes <= most_boxes_for_all_pairs;
}

/// Keeps memory between searches, and nothing else.
class PairFinder {
public:
    /// In order of a, then b. Valid until the next search.
    std::span<const Candidate> candidates(std::span<const Bounds> boxes, BroadPhase method);

    /// The same pairs a little sooner, in an order that depends on the method.
    std::span<const Candidate> unsorted_candidates(std::span<const Bounds> boxes, BroadPhase method);

    /// Changes one box of the last search, for `near` to find.
    void move(std::uint32_t index, const Bounds& box);

    /// The boxes that overlap this one, in an order that depends on the method. Valid until the next call.
    std::span<std::uint32_t> near(const Bounds& box);

    /// A hint that `near` will soon be asked about the surroundings of these boxes.
    void prefetch_near(std::span<const std::uint32_t> indices) const {
        if (counts_.method == BroadPhase::grid) {
            grid_.prefetch_near(search_, indices);
        }
    }

    // The last search, for drawing. Of the three structures, only that of `counts().method` is up to date.
    [[nodiscard]] const BroadCounts& counts() const { return counts_; }
    [[nodiscard]] std::span<const Bounds> boxes() const { return search_.boxes; }
    [[nodiscard]] std::span<const Candidate> pairs() const { return search_.pairs.kept(); }
    [[nodiscard]] const Sweep& sweep() const { return sweep_; }
    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const Tree& tree() const { return tree_; }

private:
    BroadPhase prepare(BroadPhase method);
    void with_method(const auto& visit);

    Search search_;
    BroadCounts counts_;
    Sweep sweep_;
    Grid grid_;
    Tree tree_;
    std::vector<Candidate> spare_pairs_;
    std::vector<std::uint32_t> starts_;
};

} // namespace hitbox
