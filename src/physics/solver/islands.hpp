// Islands. Bodies that are near each other, directly or through others, are a neighbourhood. Those of them
// that rest on or are joined to each other are an island, which is solved on its own. A wall, a static body
// or a kinematic one links nothing, since it passes nothing on.
//
// A crowded neighbourhood in which bodies lean on each other is a pile, and is all one island. So how a body
// is solved depends on the bodies near it, and on no others.
#pragma once

#include "physics/solver/resting_contacts.hpp"
#include "physics/union_find.hpp"

namespace hitbox::solver {

struct Island {
    std::vector<BodyId> members; ///< The first stands for all the scenery.
    std::span<GraphEdge> contacts;
    std::span<GraphEdge> joints;
    BodyId leader = 0;       ///< One of the members that can be pushed.
    bool is_held = false;    ///< By a contact or a joint with something that cannot be pushed.
    bool is_pressed = false; ///< Once solved: it is a pile that gravity or its own motion presses together.
};

class IslandFinder {
public:
    IslandFinder(SolverBodies& bodies, PairGraph& graph) : bodies_(bodies), graph_(graph) {}

    /// Finds the neighbourhoods of the awake bodies, and sets each body's `is_in_pile`.
    void find_piles();
    [[nodiscard]] UnionFind& neighbourhoods() { return neighbourhoods_; }

    /// Calls `visit(island)` for each island of these bodies, from their joints and contact `edges`.
    void for_each(std::span<const BodyId> ids, std::vector<GraphEdge>& edges, const auto& visit) {
        sort_into_islands(ids, edges);
        for (std::uint32_t begin = 0; const BodyId leader : leaders_) {
            const std::uint32_t end = std::exchange(counts_[leader], 0);
            visit(gather(leader, std::span(sorted_).subspan(begin, end - begin)));
            begin = end;
        }
    }

private:
    void sort_into_islands(std::span<const BodyId> ids, std::vector<GraphEdge>& edges);
    [[nodiscard]] Island& gather(BodyId leader, std::span<GraphEdge> edges);

    SolverBodies& bodies_;
    PairGraph& graph_;
    UnionFind neighbourhoods_;
    UnionFind islands_;
    Island island_;
    std::vector<GraphEdge> sorted_;
    std::vector<BodyId> leaders_;
    // Scratch numbers for each body, which are zero between uses.
    std::vector<std::uint32_t> counts_;
    std::vector<std::uint32_t> resting_counts_;
    std::vector<std::uint32_t> places_;
};

} // namespace hitbox::solver
