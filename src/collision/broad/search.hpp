// What the four broad phases have in common. Each works on a `Search`, and can do three things:
//
//     find_pairs   every two boxes that overlap, once each, in any order
//     moved        take note that one box has changed since then
//     find_near    every box that overlaps a given one, once each, in any order
#pragma once

#include "geometry/bounds.hpp"

#include <compare>
#include <cstdint>
#include <vector>

namespace hitbox {

/// Two boxes that overlap, by index, with a < b. The shapes inside them may still be apart.
struct Candidate {
    std::uint32_t a = 0;
    std::uint32_t b = 0;

    auto operator<=>(const Candidate&) const = default;
};

[[nodiscard]] inline Candidate candidate(std::uint32_t one, std::uint32_t other) {
    return {std::min(one, other), std::max(one, other)};
}

/// `overlaps` as 1 or 0. It always looks at both axes, which in a crowd is quicker than stopping at the first
/// that fails: the processor cannot guess which that will be.
[[nodiscard]] inline unsigned overlap_count(const Bounds& a, const Bounds& b) {
    return static_cast<unsigned>(std::max(a.min.x, b.min.x) <= std::min(a.max.x, b.max.x)) &
           static_cast<unsigned>(std::max(a.min.y, b.min.y) <= std::min(a.max.y, b.max.y));
}

struct Search {
    std::vector<Bounds> boxes;
    std::vector<Candidate> pairs;    ///< What `find_pairs` adds to.
    std::vector<std::uint32_t> near; ///< What `find_near` adds to.
    std::uint64_t box_tests = 0;     ///< Made by `find_pairs`.
};

} // namespace hitbox
