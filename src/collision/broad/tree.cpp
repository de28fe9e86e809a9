#include "collision/broad/tree.hpp"

// Each split halves the boxes, so no recursion here goes deeper than twice log2 of their number.
// NOLINTBEGIN(misc-no-recursion)
namespace hitbox {
namespace {

bool is_leaf(const AabbTree::Node& node) { return node.second_child == 0; }

double half_perimeter(const AabbTree::Node& node) { return size(node.box).x + size(node.box).y; }

} // namespace

void AabbTree::build(const BroadSearch& search) {
    items_.clear();
    for (std::uint32_t index = 0; index < search.boxes.size(); ++index) {
        items_.push_back({center(search.boxes[index]), index});
    }
    nodes_.clear();
    leaf_of_.resize(items_.size());
    if (!items_.empty()) {
        build_node(search, items_, 0);
    }
}

void AabbTree::find_pairs(BroadSearch& search) {
    build(search);
    // Any two boxes part ways at exactly one node.
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
        if (!is_leaf(nodes_[node])) {
            pairs_between(search, node + 1, nodes_[node].second_child);
        }
    }
}

std::uint32_t AabbTree::build_node(const BroadSearch& search, std::span<Item> items, std::uint32_t parent) {
    const auto node = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back({.parent = parent, .depth = node == 0 ? 0 : nodes_[parent].depth + 1});
    if (items.size() == 1) {
        const std::uint32_t index = items[0].index;
        nodes_[node].box = search.boxes[index];
        nodes_[node].index = index;
        leaf_of_[index] = node;
        return node;
    }
    Bounds spread;
    for (const Item& item : items) {
        spread = merged(spread, {item.center, item.center});
    }
    const int axis = size(spread).x >= size(spread).y ? 0 : 1;
    const std::size_t half = items.size() / 2;
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const Item& item) { return axis == 0 ? item.center.x : item.center.y; });

    const std::uint32_t first = build_node(search, items.first(half), node);
    const std::uint32_t second = build_node(search, items.subspan(half), node);
    nodes_[node].box = merged(nodes_[first].box, nodes_[second].box);
    nodes_[node].second_child = second;
    return node;
}

void AabbTree::pairs_between(BroadSearch& search, std::uint32_t one, std::uint32_t other) const {
    const Node& a = nodes_[one];
    const Node& b = nodes_[other];
    ++search.box_tests;
    if (!box_test(a.box, b.box)) {
        return;
    }
    if (is_leaf(a) && is_leaf(b)) {
        search.pairs.add(candidate(a.index, b.index));
    } else if (is_leaf(b) || (!is_leaf(a) && half_perimeter(a) > half_perimeter(b))) {
        pairs_between(search, one + 1, other);
        pairs_between(search, a.second_child, other);
    } else {
        pairs_between(search, one, other + 1);
        pairs_between(search, one, b.second_child);
    }
}

void AabbTree::moved(const BroadSearch& search, std::uint32_t index) {
    std::uint32_t node = leaf_of_[index];
    nodes_[node].box = search.boxes[index];
    while (node != 0) {
        node = nodes_[node].parent;
        const Bounds wider = merged(nodes_[node].box, search.boxes[index]);
        if (wider == nodes_[node].box) {
            return;
        }
        nodes_[node].box = wider;
    }
}

void AabbTree::find_near(BroadSearch& search, const Bounds& box) const {
    if (!nodes_.empty()) {
        near_under(search, box, 0);
    }
}

void AabbTree::near_under(BroadSearch& search, const Bounds& box, std::uint32_t node) const {
    ++search.box_tests;
    if (!box_test(nodes_[node].box, box)) {
        return;
    }
    if (is_leaf(nodes_[node])) {
        search.near.add(nodes_[node].index);
    } else {
        near_under(search, box, node + 1);
        near_under(search, box, nodes_[node].second_child);
    }
}

} // namespace hitbox
// NOLINTEND(misc-no-recursion)
