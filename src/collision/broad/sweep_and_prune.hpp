// Sweep and prune, or sort and sweep: sort the boxes by their left edges, and test each box only against the
// boxes that start before it ends.
//
//     0 |-------|                 0 is tested against 1 and 2,
//     1    |--|                   1 against nothing,
//     2        |------|           and 2 against nothing: 3 starts too late.
//     3                  |---|
#pragma once

#include "collision/broad/search.hpp"

namespace hitbox {

class SweepAndPrune {
public:
    struct Entry {
        Bounds box; ///< The box's interval runs from `min.x` to `max.x`.
        std::uint32_t index = 0;
    };

    void find_pairs(BroadSearch& search);
    void moved(const BroadSearch& search, std::uint32_t index);
    void find_near(BroadSearch& search, const Bounds& box) const;

    [[nodiscard]] std::span<const Entry> sorted() const { return sorted_; }

private:
    std::vector<Entry> sorted_;
    std::vector<std::uint32_t> rank_; ///< Where each box is in `sorted_`.
    double widest_ = 0;
};

} // namespace hitbox
