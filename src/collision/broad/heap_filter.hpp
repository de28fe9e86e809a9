// Heaps. When 3,000 bodies lie on one spot, all of their 4.5 million pairs overlap, which is more than any
// step can take. So the bodies of a heap are dealt into groups, and each is paired only with its own group:
//
//     index   0 1 2 3 4 5 6 7 8 9      A body's group is the last bits of its index. The more others
//     group   0 1 2 3 0 1 2 3 0 1      it overlaps, the more bits count.
//
// Each group pushes itself apart. That thins the heap, so the next search has fewer groups, until there is
// one. Each body decides from its own neighbours, and the pairs that are left out are counted for the user.
#pragma once

#include "collision/broad/search.hpp"

#include <functional>
#include <span>

namespace hitbox {

/// A body with more neighbours than this may be in a heap. It then keeps those of its group: from half of
/// `neighbours_in_a_group` up to that.
inline constexpr std::size_t neighbours_of_a_heap = 256;
inline constexpr std::size_t neighbours_in_a_group = 32;

/// Whether a neighbour of one size counts toward the heap of a body of another. A target that is full of
/// bullets is in no heap, and keeps all of its pairs.
[[nodiscard]] inline bool crowds(double size_of_neighbour, double size) {
    return 3 * size_of_neighbour >= size;
}

/// `mask` has the bits that count for both.
[[nodiscard]] inline bool in_other_groups(Candidate pair, std::uint32_t mask) {
    return ((pair.a ^ pair.b) & mask) != 0;
}

/// Counts one body's neighbours, and tests a few. Long, thin or fast bodies have many neighbours too, but
/// intersect hardly any.
class HeapSample {
public:
    void add(Candidate pair, const auto& intersect) {
        // A prime falls in with no pattern of the indices, and the order of the calls does not matter.
        constexpr std::uint32_t sampled_one_in = 61;
        ++neighbours_;
        if ((pair.a + pair.b) % sampled_one_in == 0) {
            ++sampled_;
            intersecting_ += intersect() ? 1 : 0;
        }
    }

    /// The bits of an index that give the body's group: none, unless it has more than `least` neighbours.
    [[nodiscard]] std::uint32_t mask(std::size_t least) const;

private:
    std::uint32_t neighbours_ = 0;
    std::uint32_t sampled_ = 0;
    std::uint32_t intersecting_ = 0;
};

/// What only the caller knows of a pair. The tests are made only when there are very many pairs.
struct HeapTests {
    /// Whether both bodies can be pushed, and would push each other.
    std::function<bool(Candidate)> may_skip;
    /// Whether the shapes meet, and not just their boxes.
    std::function<bool(Candidate)> intersect;
};

class HeapFilter {
public:
    /// Fewer pairs than the smallest heap has, and a few more for each box, are not worth looking through.
    [[nodiscard]] static bool is_worth_counting(std::uint64_t pairs, std::size_t boxes) {
        return pairs > neighbours_of_a_heap * neighbours_of_a_heap / 2 + 8 * boxes;
    }

    void clear();
    /// Takes a search's pairs, in any order and in any number of batches.
    void count(std::span<const Bounds> boxes, std::span<const Candidate> pairs, const HeapTests& tests);
    /// Call this after the last batch.
    void deal_groups();

    /// Whether the two are in a heap, and in different groups. The last tests must still be valid.
    [[nodiscard]] bool skips(Candidate pair) const {
        return !masks_.empty() && in_other_groups(pair, masks_[pair.a] & masks_[pair.b]) && may_skip_(pair);
    }

    /// How many groups there are where this box lies. Its own is its index modulo that.
    [[nodiscard]] std::uint32_t groups_at(std::uint32_t index) const {
        return masks_.empty() ? 1 : masks_[index] + 1;
    }

private:
    std::vector<HeapSample> samples_;
    std::vector<std::uint32_t> masks_; ///< The bits that give each box's group. Empty if there is no heap.
    std::function<bool(Candidate)> may_skip_;
};

} // namespace hitbox
