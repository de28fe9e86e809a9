// An island is a group of moving bodies that rest on each other, directly or through others. A wall, a
// static body or a kinematic one joins no two islands, since it passes nothing on. Each island is solved on
// its own.
#pragma once

#include "physics/solver/resting_contacts.hpp"
#include "physics/union_find.hpp"

namespace hitbox::solver {

/// The contacts' constraints name their bodies by their places in `members`.
struct Island {
    std::vector<BodyId> members;    ///< The first stands for all the scenery.
    std::vector<RigidState> bodies; ///< Each member at the start of the interval.
    /// From the top down, so that one iteration carries a load all the way to the floor.
    std::vector<RestingContact*> contacts;

    /// Contact `k`, for a loop that takes them in order.
    [[nodiscard]] RestingContact& next_contact(std::size_t k) const {
        prefetch(contacts[std::min(k + prefetch_distance, contacts.size() - 1)]);
        return *contacts[k];
    }
};

class IslandFinder {
public:
    explicit IslandFinder(const SolverBodies& bodies) : bodies_(bodies) {}

    /// Joins the groups of all bodies that rest on each other, and calls `visit(island)` for each island.
    void for_each(std::span<RestingContact> contacts, UnionFind& groups, const auto& visit) {
        sort_into_islands(contacts, groups);
        std::uint32_t begin = 0;
        for (const std::uint32_t end : ends_) {
            if (end > begin) {
                visit(gather(std::span(edges_).subspan(begin, end - begin)));
            }
            begin = end;
        }
    }

private:
    /// A contact, as an edge of the graph whose nodes are the bodies.
    struct ContactEdge {
        RestingContact* contact = nullptr;
        std::uint32_t a = 0; ///< A body's id, or for all the scenery the number of bodies.
        std::uint32_t b = 0;
    };

    void sort_into_islands(std::span<RestingContact> contacts, UnionFind& groups);
    void sort_by(std::uint32_t key_count, const auto& key_of_body);
    [[nodiscard]] const Island& gather(std::span<const ContactEdge> edges);

    const SolverBodies& bodies_;
    Island island_;
    std::vector<ContactEdge> edges_;
    std::vector<ContactEdge> sorted_edges_;
    std::vector<double> depths_;        ///< How far each body is along gravity.
    std::vector<std::uint32_t> keys_;   ///< Each body's key for sorting.
    std::vector<std::uint32_t> ends_;   ///< Where the edges of each key end.
    std::vector<std::uint32_t> places_; ///< Each body's place among the members of its island.
};

} // namespace hitbox::solver
