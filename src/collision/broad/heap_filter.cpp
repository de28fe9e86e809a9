#include "collision/broad/heap_filter.hpp"

#include <bit>

namespace hitbox {
namespace {

/// So many pairs, and so many more for each box, are all taken. They cost the solver a few tenths of a
/// second.
constexpr std::size_t affordable_pairs = 40'000;
constexpr std::size_t affordable_pairs_of_a_box = 8;

/// A body keeps at least about half this many of its pairs.
constexpr std::uint32_t most_neighbours = 32;

/// About one pair in this many is sampled. It is a prime, so that it falls in with no pattern of the indices.
constexpr std::uint32_t sampled_one_in = 1009;

/// Long, thin or fast bodies have many pairs too, but under one in this many of those intersect.
constexpr std::size_t intersecting_one_in = 8;

} // namespace

bool HeapFilter::find(std::size_t count, std::span<const Candidate> pairs, const HeapTests& tests) {
    masks_.clear();
    const std::size_t affordable = affordable_pairs + affordable_pairs_of_a_box * count;
    if (!tests.may_skip || pairs.size() <= affordable) {
        return false;
    }
    std::size_t skippable = 0;
    std::size_t sampled = 0;
    std::size_t intersecting = 0;
    masks_.resize(count); // Each box's number of neighbours, at first.
    for (const Candidate pair : pairs) {
        if (tests.may_skip(pair)) {
            ++skippable;
            ++masks_[pair.a];
            ++masks_[pair.b];
            if ((pair.a * 618 + pair.b) % sampled_one_in == 0) {
                ++sampled;
                intersecting += tests.intersect(pair) ? 1 : 0;
            }
        }
    }
    if (skippable <= affordable || intersecting * intersecting_one_in < sampled) {
        masks_.clear();
        return false;
    }
    for (std::uint32_t& mask : masks_) {
        mask = std::bit_ceil(mask / most_neighbours + 1) - 1;
    }
    return true;
}

} // namespace hitbox
