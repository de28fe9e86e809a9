#include "collision/broad/sweep.hpp"

namespace hitbox {

const std::vector<Candidate>& Sweep::candidates(std::span<const Bounds> boxes) {
    sorted_.clear();
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        sorted_.push_back({boxes[i], i});
    }
    std::ranges::sort(sorted_, {}, [](const Entry& entry) { return entry.box.min.x; });

    found_.clear();
    for (auto first = sorted_.begin(); first != sorted_.end(); ++first) {
        for (auto next = first + 1; next != sorted_.end() && next->box.min.x <= first->box.max.x; ++next) {
            if (overlaps(first->box, next->box)) {
                found_.push_back({std::min(first->index, next->index), std::max(first->index, next->index)});
            }
        }
    }
    std::ranges::sort(found_);
    return found_;
}

} // namespace hitbox
