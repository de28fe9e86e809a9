// Sort and sweep: with the boxes in order of their left edges, each need only be tested against those that
// start before it ends.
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

class Sweep {
public:
    /// In order of a, then b. Valid until the next call.
    const std::vector<Candidate>& candidates(std::span<const Bounds> boxes);

private:
    struct Entry {
        Bounds box;
        std::uint32_t index = 0;
    };
    std::vector<Entry> sorted_;
    std::vector<Candidate> found_;
};

} // namespace hitbox
