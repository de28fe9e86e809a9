// Heaps. When 3,000 bodies lie on one spot, all of their 4.5 million pairs overlap, which is more than any
// step can take. So the bodies of a heap are dealt into groups, and each is paired only with its own group:
//
//     index   0 1 2 3 4 5 6 7 8 9      A body's group is the last bits of its index. The more others
//     group   0 1 2 3 0 1 2 3 0 1      it overlaps, the more bits count.
//
// Each group pushes itself apart. That thins the heap, so the next search has fewer groups, until there is
// one.
#pragma once

#include "collision/broad/search.hpp"

#include <functional>
#include <span>

namespace hitbox {

/// What only the caller knows of a pair. The tests are made only when there are very many pairs.
struct HeapTests {
    /// Whether both bodies can be pushed, and the pair is not ignored.
    std::function<bool(Candidate)> may_skip;
    /// Whether the shapes meet, and not just their boxes.
    std::function<bool(Candidate)> intersect;
};

class HeapFilter {
public:
    /// Finds the heaps among `count` boxes, whatever the order of `pairs`. Returns whether there are any.
    /// With no tests there are none.
    bool find(std::size_t count, std::span<const Candidate> pairs, const HeapTests& tests);

    /// Whether the two are in a heap, and in different groups.
    [[nodiscard]] bool skips(Candidate pair) const {
        return !masks_.empty() && ((pair.a ^ pair.b) & masks_[pair.a] & masks_[pair.b]) != 0;
    }

    /// How many groups there are where this box lies. Its own is its index modulo that.
    [[nodiscard]] std::uint32_t groups_at(std::uint32_t index) const {
        return masks_.empty() ? 1 : masks_[index] + 1;
    }

private:
    std::vector<std::uint32_t> masks_; ///< The bits that give each box's group. Empty if there is no heap.
};

} // namespace hitbox
