#include "collision/broad/all_pairs.hpp"

namespace hitbox {

void AllPairs::find_pairs(Search& search) {
    const std::span<const Bounds> boxes = search.boxes;
    for (std::uint32_t a = 0; a < boxes.size(); ++a) {
        search.box_tests += boxes.size() - (a + 1);
        for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
            if (box_test(boxes[a], boxes[b])) {
                search.pairs.add({a, b});
            }
        }
    }
}

void AllPairs::find_near(Search& search, const Bounds& box) {
    for (std::uint32_t index = 0; index < search.boxes.size(); ++index) {
        if (box_test(box, search.boxes[index])) {
            search.near.add(index);
        }
    }
}

} // namespace hitbox
