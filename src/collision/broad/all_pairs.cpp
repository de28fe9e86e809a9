#include "collision/broad/all_pairs.hpp"

namespace hitbox {

void AllPairs::find_pairs(Search& search) {
    const std::span<const Bounds> boxes = search.boxes;
    for (std::uint32_t a = 0; a < boxes.size(); ++a) {
        search.box_tests += boxes.size() - (a + 1);
        for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
            if (overlap_count(boxes[a], boxes[b]) != 0) {
                search.pairs.push_back({a, b});
            }
        }
    }
}

void AllPairs::find_near(Search& search, const Bounds& box) {
    for (std::uint32_t index = 0; index < search.boxes.size(); ++index) {
        if (overlap_count(box, search.boxes[index]) != 0) {
            search.near.push_back(index);
        }
    }
}

} // namespace hitbox
