// What the four broad phases have in common. Each works on a `Search`, and can do three things:
//
//     find_pairs   every two boxes that overlap, once each, in any order
//     moved        take note that one box has changed since then
//     find_near    every box that overlaps a given one, once each, in any order
#pragma once

#include "collision/broad/sieve.hpp"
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

/// `a && b`, with no branch between the two.
[[nodiscard]] inline bool both(bool a, bool b) {
    return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0;
}

/// `overlaps`, with no branch, and with x and y side by side in one register.
[[nodiscard]] inline bool box_test(const Bounds& a, const Bounds& b) {
    using Both = double __attribute__((vector_size(16)));
    const auto xy = [](Vec2 point) { return Both{point.x, point.y}; };
    const auto meets = (xy(a.min) <= xy(b.max)) & (xy(b.min) <= xy(a.max));
    return (meets[0] & meets[1]) != 0;
}

struct Search {
    std::vector<Bounds> boxes;
    Sieve<Candidate> pairs;      ///< What `find_pairs` adds to.
    Sieve<std::uint32_t> near;   ///< What `find_near` adds to.
    std::uint64_t box_tests = 0; ///< Made by `find_pairs`.
};

} // namespace hitbox
