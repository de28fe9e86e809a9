#include "physics/solver/islands.hpp"

namespace hitbox::solver {

void IslandFinder::find_piles() {
    // A neighbourhood is a pile if some of its pairs rest, and it has more than this. Those count twice.
    constexpr std::uint32_t most_pairs = 48;
    // Concave bodies interlock, and are as slow to solve as several times as many convex ones.
    constexpr std::uint32_t weight_of_pieces = 4;
    const SolverMemory& memory = graph_.memory();
    neighbourhoods_.reset(bodies_.count(), memory.awake_bodies);
    counts_.resize(bodies_.count());
    places_.resize(bodies_.count() + 1);
    resting_counts_.resize(bodies_.count());
    const auto join = [&](BodyId a, BodyId b, std::uint32_t weight, bool rests) {
        if (is_dynamic(bodies_[a]) && is_dynamic(bodies_[b])) {
            neighbourhoods_.join(a, b);
            counts_[a] += weight;
            resting_counts_[a] += rests ? 1 : 0;
        }
    };
    for (const std::uint32_t index : memory.awake_pairs) {
        if (const NearPair& pair = memory.pairs[index]; pair.is_solid) {
            join(pair.ids.a, pair.ids.b, bodies_.has_pieces(pair.ids) ? weight_of_pieces : 1,
                 pair.stays_close);
        }
    }
    for (const BodyId id : memory.awake_bodies) {
        for_joints_of(bodies_.world(), id,
                      [&](const AttachedJoint& joint) { join(joint.bodies[0], joint.bodies[1], 1, false); });
    }
    for (const BodyId id : memory.awake_bodies) {
        counts_[neighbourhoods_.leader(id)] += std::exchange(counts_[id], 0);
        resting_counts_[neighbourhoods_.leader(id)] += std::exchange(resting_counts_[id], 0);
    }
    for (const BodyId id : memory.awake_bodies) {
        const BodyId leader = neighbourhoods_.leader(id);
        const std::uint32_t resting = resting_counts_[leader];
        bodies_[id].is_in_pile = resting > 0 && counts_[leader] + resting > most_pairs;
        if (bodies_[id].is_in_pile && bodies_[id].has_short_intervals) {
            bodies_.set_short_intervals(id, false);
        }
    }
    for (const BodyId id : memory.awake_bodies) {
        counts_[id] = resting_counts_[id] = 0;
    }
}

/// A counting sort, which keeps the order among equals. `counts_` gets the end of each leader's edges.
void IslandFinder::sort_into_islands(std::span<const BodyId> ids, std::vector<GraphEdge>& edges) {
    islands_.reset(bodies_.count(), ids);
    for (const BodyId id : ids) {
        islands_.join(id, bodies_[id].is_in_pile ? neighbourhoods_.leader(id) : id);
        for_joints_of(bodies_.world(), id, [&](const AttachedJoint& joint) {
            if (const auto [a, b] = joint.bodies;
                is_dynamic(bodies_[id]) && (id == a || !is_dynamic(bodies_[a]))) {
                edges.push_back(edge_of(bodies_, joint, a, b));
            }
        });
    }
    for (const GraphEdge& edge : edges) {
        if (!bodies_[edge.a].is_in_pile && is_dynamic(bodies_[edge.a]) && is_dynamic(bodies_[edge.b])) {
            islands_.join(edge.a, edge.b);
        }
    }
    const auto leader_of = [&](const GraphEdge& edge) {
        return islands_.leader(is_dynamic(bodies_[edge.a]) ? edge.a : edge.b);
    };
    leaders_.clear();
    for (const GraphEdge& edge : edges) {
        if (const BodyId leader = leader_of(edge); counts_[leader]++ == 0) {
            leaders_.push_back(leader);
        }
    }
    for (std::uint32_t total = 0; const BodyId leader : leaders_) {
        total += std::exchange(counts_[leader], total);
    }
    resize_with_room(sorted_, edges.size());
    for (const GraphEdge& edge : edges) {
        sorted_[counts_[leader_of(edge)]++] = edge;
    }
}

Island& IslandFinder::gather(BodyId leader, std::span<GraphEdge> edges) {
    const auto joints =
        std::ranges::partition_point(edges, [](const GraphEdge& edge) { return edge.pair != no_slot; });
    island_ = {std::move(island_.members), {edges.begin(), joints}, {joints, edges.end()}, leader};
    island_.members.assign(1, first_wall);
    for (GraphEdge& edge : edges) {
        for (std::uint32_t* id : {&edge.a, &edge.b}) {
            std::uint32_t& place = places_[bodies_.index(*id)];
            island_.is_held = island_.is_held || !is_dynamic(bodies_[*id]);
            if (place == 0 && bodies_[*id].role != Role::scenery) {
                place = static_cast<std::uint32_t>(island_.members.size());
                island_.members.push_back(*id);
            }
            *id = place;
        }
    }
    for (const BodyId id : island_.members) {
        places_[bodies_.index(id)] = 0;
    }
    return island_;
}

} // namespace hitbox::solver
