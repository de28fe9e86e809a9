#include "physics/solver/islands.hpp"

namespace hitbox::solver {

/// A counting sort, which keeps the order among equals. A contact has the lesser key of its moving bodies.
void IslandFinder::sort_by(std::uint32_t key_count, const auto& key_of_body) {
    keys_.resize(bodies_.count() + 1);
    keys_.back() = key_count;
    for (const BodyId id : bodies_.awake()) {
        keys_[id] = bodies_.is_pushable(id) ? key_of_body(id) : key_count;
    }
    const auto key = [&](const ContactEdge& edge) { return std::min(keys_[edge.a], keys_[edge.b]); };
    ends_.assign(key_count, 0);
    for (const ContactEdge& edge : edges_) {
        ++ends_[key(edge)];
    }
    std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
    resize_with_room(sorted_edges_, edges_.size());
    for (const ContactEdge& edge : edges_) {
        sorted_edges_[ends_[key(edge)]++] = edge;
    }
    edges_.swap(sorted_edges_);
}

void IslandFinder::sort_into_islands(std::span<RestingContact> contacts, UnionFind& groups) {
    edges_.clear();
    ends_.clear();
    if (contacts.empty()) {
        return;
    }
    // A body in a pile has about three contacts, so the lists need not grow as it falls in.
    for (std::vector<ContactEdge>* list : {&edges_, &sorted_edges_}) {
        list->reserve(4 * bodies_.awake().size());
    }
    depths_.resize(bodies_.count());
    for (const BodyId id : bodies_.awake()) {
        depths_[id] = glm::dot(bodies_[id].start.center, bodies_.gravity());
    }
    const auto node_of = [&](BodyId id) {
        return bodies_.is_pushable(id) || bodies_[id].is_driven ? id : bodies_.count();
    };
    Interval depths;
    for (std::size_t k = 0; k < contacts.size(); ++k) {
        prefetch(&contacts[std::min(k + 2 * prefetch_distance, contacts.size() - 1)].cores);
        const auto [a, b] = contacts[k].cores.bodies;
        edges_.push_back({&contacts[k], node_of(a), node_of(b)});
        if (bodies_.is_pushable(a) && bodies_.is_pushable(b)) {
            groups.join(a, b);
            depths = {std::min(depths.min, depths_[a]), std::max(depths.max, depths_[a])};
        }
    }
    if (depths.max > depths.min) {
        constexpr std::uint32_t layers = 256;
        sort_by(layers, [&](BodyId id) {
            const double share = (depths_[id] - depths.min) / (depths.max - depths.min);
            return static_cast<std::uint32_t>(std::clamp(share, 0.0, 1.0) * (layers - 1));
        });
    }
    sort_by(static_cast<std::uint32_t>(bodies_.awake().size()),
            [&](BodyId id) { return bodies_.rank(groups.leader(id)); });
    places_.resize(bodies_.count() + 1);
}

const Island& IslandFinder::gather(std::span<const ContactEdge> edges) {
    island_.members.assign(1, first_wall);
    island_.contacts.clear();
    const auto place_of = [&](BodyId id) {
        // A driven body may be in several islands, so each of its contacts gets a copy of it.
        if (id != bodies_.count() && (places_[id] == 0 || !bodies_.is_pushable(id))) {
            places_[id] = static_cast<std::uint32_t>(island_.members.size());
            island_.members.push_back(id);
        }
        return places_[id];
    };
    for (std::size_t k = 0; k < edges.size(); ++k) {
        prefetch(&edges[std::min(k + 2 * prefetch_distance, edges.size() - 1)].contact->constraint.a);
        const auto& [contact, a, b] = edges[k];
        contact->constraint.a = place_of(a);
        contact->constraint.b = place_of(b);
        island_.contacts.push_back(contact);
    }
    resize_with_room(island_.bodies, island_.members.size());
    for (std::size_t k = 0; k < island_.members.size(); ++k) {
        places_[bodies_.index(island_.members[k])] = 0;
        island_.bodies[k] = bodies_[island_.members[k]].path.rigid;
    }
    return island_;
}

} // namespace hitbox::solver
