#include "collision/broad/heap_filter.hpp"

#include <bit>

namespace hitbox {

std::uint32_t HeapSample::mask(std::size_t least) const {
    // One sample may be the one stick that lies across all the others.
    const bool is_heap =
        neighbours_ > least && intersecting_ >= std::max(sampled_ / 8, std::min(sampled_, 2U));
    return is_heap ? static_cast<std::uint32_t>(std::bit_ceil(neighbours_ / neighbours_in_a_group + 1) - 1)
                   : 0;
}

void HeapFilter::clear() {
    samples_.clear();
    masks_.clear();
}

void HeapFilter::count(std::span<const Bounds> boxes, std::span<const Candidate> pairs,
                       const HeapTests& tests) {
    may_skip_ = tests.may_skip;
    samples_.resize(boxes.size());
    const auto size_of = [&](std::uint32_t index) { return size(boxes[index]).x + size(boxes[index]).y; };
    for (const Candidate pair : pairs) {
        if (!may_skip_(pair)) {
            continue;
        }
        for (const auto& [own, other] : {pair, Candidate{pair.b, pair.a}}) {
            if (crowds(size_of(other), size_of(own))) {
                samples_[own].add(pair, [&] { return tests.intersect(pair); });
            }
        }
    }
}

void HeapFilter::deal_groups() {
    // A heap that has begun to spread still has too many pairs, so here its bodies need fewer neighbours.
    std::ranges::transform(samples_, std::back_inserter(masks_),
                           [](const HeapSample& sample) { return sample.mask(neighbours_in_a_group); });
}

} // namespace hitbox
