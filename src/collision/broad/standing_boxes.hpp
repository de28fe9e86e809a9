// Boxes that stand still for many searches, such as a level's scenery. They are kept in an AABB tree, so a
// search costs the logarithm of their number.
//
// Building the tree for each new box would be slow. So a new box waits in a list, which every search goes
// through, and the tree is built again once that has cost as much as building does.
#pragma once

#include "collision/broad/tree.hpp"

namespace hitbox {

class StandingBoxes {
public:
    /// Makes room for the ids below `count`, and takes out any others.
    void resize(std::uint32_t count);

    /// Gives an id this box, in place of any that it had.
    void put(std::uint32_t id, const Bounds& box);
    void take_out(std::uint32_t id) {
        if (slots_[id] != none) {
            vacate(id);
        }
    }

    /// Adds the ids whose boxes overlap `box` to `found`, in no fixed order. Returns how many tests it made.
    std::uint64_t find_near(const Bounds& box, std::vector<std::uint32_t>& found);

    [[nodiscard]] bool empty() const { return ids_.size() == vacant_; }

private:
    static constexpr std::uint32_t none = 0xFFFF'FFFF;

    void vacate(std::uint32_t id);
    void rebuild();

    BroadSearch search_;               ///< A box for each slot: first the tree's, then those that wait.
    std::vector<std::uint32_t> ids_;   ///< Each slot's id, or `none` if its box has been taken out.
    std::vector<std::uint32_t> slots_; ///< Each id's slot, or `none`.
    AabbTree tree_;
    std::uint32_t in_tree_ = 0;
    std::size_t vacant_ = 0;
    std::uint64_t tests_of_waiting_ = 0; ///< Since the tree was built.
};

} // namespace hitbox
