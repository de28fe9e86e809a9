// The four ways to find which boxes overlap, and what a search cost.
#pragma once

#include <cstdint>

namespace hitbox {

enum class BroadPhase : std::uint8_t { automatic, all_pairs, sweep, grid, tree };

struct BroadCounts {
    BroadPhase method = BroadPhase::all_pairs; ///< The one that ran, so never `automatic`.
    std::uint64_t possible_pairs = 0;          ///< n (n - 1) / 2
    std::uint64_t box_tests = 0;
    std::uint64_t candidates = 0; ///< Pairs whose boxes overlap.
};

} // namespace hitbox
