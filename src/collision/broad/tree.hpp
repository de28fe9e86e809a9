// AABB tree, a bounding volume hierarchy: halve the boxes, put a box round each half, and repeat. If two
// groups' boxes miss each other, so does everything in them. Mixed sizes and long distances do no harm.
//
//     +-------------------------+              root
//     | +---------+  +--------+ |             /    |
//     | | [0] [1] |  | [2][3] | |            o     o
//     | +---------+  +--------+ |           / |   / |
//     +-------------------------+          0  1  2  3
#pragma once

#include "collision/broad/search.hpp"

namespace hitbox {

class AabbTree {
public:
    /// The root is node 0, and a node's first child is the node after it.
    struct Node {
        Bounds box;
        std::uint32_t parent = 0;
        std::uint32_t second_child = 0; ///< Zero for a leaf.
        std::uint32_t index = 0;        ///< In a leaf, the index of the box.
        std::uint32_t depth = 0;
    };

    /// Building and searching a tree takes about as long as this many box tests for each box.
    static constexpr std::uint64_t tests_worth_a_build = 100;

    void build(const BroadSearch& search);
    /// Builds the tree first.
    void find_pairs(BroadSearch& search);
    void moved(const BroadSearch& search, std::uint32_t index);
    void find_near(BroadSearch& search, const Bounds& box) const;

    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
    [[nodiscard]] std::uint32_t leaf_of(std::uint32_t index) const { return leaf_of_[index]; }

private:
    struct Item {
        Vec2 center{};
        std::uint32_t index = 0;
    };

    std::uint32_t build_node(const BroadSearch& search, std::span<Item> items, std::uint32_t parent);
    void pairs_between(BroadSearch& search, std::uint32_t one, std::uint32_t other) const;
    void near_under(BroadSearch& search, const Bounds& box, std::uint32_t node) const;

    std::vector<Item> items_;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> leaf_of_;
};

} // namespace hitbox
