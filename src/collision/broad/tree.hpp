// AABB tree: split the boxes into two halves, put a box round each half, and split again. If the boxes round
// two groups miss each other, so does everything in them. It minds neither sizes nor distances.
//
//     +-------------------------+              root
//     | +---------+  +--------+ |             /    |
//     | | [0] [1] |  | [2][3] | |            o     o
//     | +---------+  +--------+ |           / |   / |
//     +-------------------------+          0  1  2  3
#pragma once

#include "collision/broad/search.hpp"

namespace hitbox {

class Tree {
public:
    /// The root is node 0, and a node's first child is the node after it.
    struct Node {
        Bounds box;
        std::uint32_t parent = 0;
        std::uint32_t second_child = 0; ///< Zero for a leaf.
        std::uint32_t index = 0;        ///< Of a leaf's box.
        std::uint32_t depth = 0;
    };

    void find_pairs(Search& search);
    void moved(const Search& search, std::uint32_t index);
    void find_near(Search& search, const Bounds& box) const;

    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
    [[nodiscard]] std::uint32_t leaf_of(std::uint32_t index) const { return leaf_of_[index]; }

private:
    struct Item {
        Vec2 center{};
        std::uint32_t index = 0;
    };

    std::uint32_t build(const Search& search, std::span<Item> items, std::uint32_t parent);
    void pairs_between(Search& search, std::uint32_t one, std::uint32_t other) const;
    void near_under(Search& search, const Bounds& box, std::uint32_t node) const;

    std::vector<Item> items_;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> leaf_of_;
};

} // namespace hitbox
