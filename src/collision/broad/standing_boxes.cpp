#include "collision/broad/standing_boxes.hpp"

namespace hitbox {

void StandingBoxes::resize(std::uint32_t count) {
    for (std::uint32_t id = count; id < slots_.size(); ++id) {
        take_out(id);
    }
    slots_.resize(count, none);
}

void StandingBoxes::put(std::uint32_t id, const Bounds& box) {
    if (slots_[id] != none && search_.boxes[slots_[id]] == box) {
        return;
    }
    take_out(id);
    slots_[id] = static_cast<std::uint32_t>(ids_.size());
    ids_.push_back(id);
    search_.boxes.push_back(box);
}

void StandingBoxes::vacate(std::uint32_t id) {
    ids_[slots_[id]] = none;
    slots_[id] = none;
    if (2 * ++vacant_ > ids_.size()) {
        rebuild();
    }
}

void StandingBoxes::rebuild() {
    in_tree_ = 0;
    for (std::size_t slot = 0; slot < ids_.size(); ++slot) {
        if (const std::uint32_t id = ids_[slot]; id != none) {
            search_.boxes[in_tree_] = search_.boxes[slot];
            ids_[in_tree_] = id;
            slots_[id] = in_tree_++;
        }
    }
    search_.boxes.resize(in_tree_);
    ids_.resize(in_tree_);
    vacant_ = 0;
    tests_of_waiting_ = 0;
    tree_.build(search_);
}

std::uint64_t StandingBoxes::find_near(const Bounds& box, std::vector<std::uint32_t>& found) {
    tests_of_waiting_ += ids_.size() - in_tree_;
    if (tests_of_waiting_ > AabbTree::tests_worth_a_build * ids_.size()) {
        rebuild();
    }
    search_.near.clear();
    search_.box_tests = ids_.size() - in_tree_;
    tree_.find_near(search_, box);
    for (std::uint32_t slot = in_tree_; slot < ids_.size(); ++slot) {
        search_.near.offer(slot, box_test(box, search_.boxes[slot]));
    }
    for (const std::uint32_t slot : search_.near.kept()) {
        if (ids_[slot] != none) {
            found.push_back(ids_[slot]);
        }
    }
    return search_.box_tests;
}

} // namespace hitbox
