#include "collision/broad/sweep_and_prune.hpp"

namespace hitbox {

void SweepAndPrune::find_pairs(BroadSearch& search) {
    sorted_.clear();
    widest_ = 0;
    for (std::uint32_t index = 0; index < search.boxes.size(); ++index) {
        sorted_.push_back({search.boxes[index], index});
        widest_ = std::max(widest_, size(search.boxes[index]).x);
    }
    std::ranges::sort(sorted_, {}, [](const Entry& entry) { return entry.box.min.x; });

    const std::span<const Entry> sorted = sorted_;
    rank_.resize(sorted.size());
    for (std::uint32_t rank = 0; rank < sorted.size(); ++rank) {
        const Entry first = sorted[rank];
        rank_[first.index] = rank;
        std::size_t next = rank + 1;
        for (; next < sorted.size() && sorted[next].box.min.x <= first.box.max.x; ++next) {
            if (box_test(first.box, sorted[next].box)) {
                search.pairs.add(candidate(first.index, sorted[next].index));
            }
        }
        search.box_tests += next - (rank + 1);
    }
}

void SweepAndPrune::moved(const BroadSearch& search, std::uint32_t index) {
    const Bounds& box = search.boxes[index];
    widest_ = std::max(widest_, size(box).x);

    // A box seldom moves far, so shuffle it along to its new place.
    std::uint32_t rank = rank_[index];
    const auto swap_with = [&](std::uint32_t other) {
        sorted_[rank] = sorted_[other];
        rank_[sorted_[rank].index] = rank;
        rank = other;
    };
    while (rank > 0 && sorted_[rank - 1].box.min.x > box.min.x) {
        swap_with(rank - 1);
    }
    while (rank + 1 < sorted_.size() && sorted_[rank + 1].box.min.x < box.min.x) {
        swap_with(rank + 1);
    }
    sorted_[rank] = {box, index};
    rank_[index] = rank;
}

void SweepAndPrune::find_near(BroadSearch& search, const Bounds& box) const {
    const auto too_far_left = [&](const Entry& entry) { return box.min.x - entry.box.min.x > widest_; };
    auto next = std::ranges::partition_point(sorted_, too_far_left);
    for (; next != sorted_.end() && next->box.min.x <= box.max.x; ++next) {
        if (box_test(box, next->box)) {
            search.near.add(next->index);
        }
    }
}

} // namespace hitbox
