// Union-find: which bodies are joined, directly or through others? Each body points at one with a lower
// index in its group, and the lowest leads the group.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace hitbox {

class UnionFind {
public:
    /// Puts each body in a group of its own.
    void reset(std::size_t count) {
        parent_.resize(count);
        std::iota(parent_.begin(), parent_.end(), 0);
    }

    /// The same, if no bodies but these have been joined.
    void reset(std::size_t count, std::span<const std::uint32_t> joined) {
        parent_.resize(count);
        for (const std::uint32_t member : joined) {
            parent_[member] = member;
        }
    }

    [[nodiscard]] std::uint32_t leader(std::uint32_t member) {
        while (parent_[member] != member) {
            parent_[member] = parent_[parent_[member]]; // Halving the way keeps later searches short.
            member = parent_[member];
        }
        return member;
    }

    void join(std::uint32_t a, std::uint32_t b) {
        const std::uint32_t of_a = leader(a);
        const std::uint32_t of_b = leader(b);
        parent_[std::max(of_a, of_b)] = std::min(of_a, of_b);
    }

private:
    std::vector<std::uint32_t> parent_;
};

} // namespace hitbox
