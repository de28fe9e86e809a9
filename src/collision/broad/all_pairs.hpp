// All pairs, or brute force: test every box against every later one. There are n (n - 1) / 2 tests and
// nothing to prepare, so this is the fastest method for a few boxes and hopeless for many.
#pragma once

#include "collision/broad/search.hpp"

namespace hitbox {

struct AllPairs {
    static void find_pairs(BroadSearch& search);
    static void moved(const BroadSearch& /*search*/, std::uint32_t /*index*/) {}
    static void find_near(BroadSearch& search, const Bounds& box);
};

inline void AllPairs::find_pairs(BroadSearch& search) {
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

inline void AllPairs::find_near(BroadSearch& search, const Bounds& box) {
    for (std::uint32_t index = 0; index < search.boxes.size(); ++index) {
        if (box_test(box, search.boxes[index])) {
            search.near.add(index);
        }
    }
}

} // namespace hitbox
