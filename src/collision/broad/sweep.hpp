// Sort and sweep: with the boxes in order of their left edges, each need only be tested against those that
// start before it ends.
//
//     0 |-------|                 0 is tested against 1 and 2,
//     1    |--|                   1 against nothing,
//     2        |------|           and 2 against nothing: 3 starts too late.
//     3                  |---|
#pragma once

#include "collision/broad/search.hpp"

namespace hitbox {

class Sweep {
public:
    struct Entry {
        Bounds box; ///< Its interval runs from `min.x` to `max.x`.
        std::uint32_t index = 0;
    };

    void find_pairs(Search& search);
    void moved(const Search& search, std::uint32_t index);
    void find_near(Search& search, const Bounds& box) const;

    [[nodiscard]] std::span<const Entry> sorted() const { return sorted_; }

private:
    std::vector<Entry> sorted_;
    std::vector<std::uint32_t> rank_; ///< Where each box is in `sorted_`.
    double widest_ = 0;
};

} // namespace hitbox
