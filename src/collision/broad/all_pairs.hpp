// All pairs: test every box against every later one. That is n (n - 1) / 2 tests, and nothing to prepare, so
// it is the fastest way for a few boxes and hopeless for many.
#pragma once

#include "collision/broad/search.hpp"

namespace hitbox {

struct AllPairs {
    static void find_pairs(Search& search);
    static void moved(const Search& /*search*/, std::uint32_t /*index*/) {}
    static void find_near(Search& search, const Bounds& box);
};

} // namespace hitbox
