#include "physics/exact/cluster.hpp"

#include "physics/exact/encounter.hpp"
#include "physics/walls.hpp"

namespace hitbox {

void Cluster::admit(const Table& table, BodyId id) {
    if (can_move(table, id) && slots_[id] == 0) {
        members_.push_back(id);
        slots_[id] = static_cast<std::uint32_t>(members_.size());
    }
}

void Cluster::try_contact(const Table& table, BodyPair pair, double time) {
    ++work_;
    const Approach approach = approach_of(encounter_of(table, pair, time));
    if (approach.gap <= tolerance::cluster) {
        admit(table, pair.a);
        admit(table, pair.b);
        contacts_.push_back(pair);
        squeeze_.links.push_back({.a = slot_of(pair.a), .b = slot_of(pair.b), .normal = approach.normal});
    }
}

void Cluster::gather(const Table& table, BodyPair pair, double time, PairFinder& finder) {
    for (const BodyId id : members_) {
        slots_[id] = 0;
    }
    slots_.resize(table.pucks.size());
    members_.clear();
    contacts_.clear();
    squeeze_.links.clear();
    work_ = 0;

    admit(table, pair.a);
    admit(table, pair.b);
    for (std::size_t next = 0; next < members_.size();) {
        const BodyId id = members_[next++];
        const auto near = finder.near(grown(path_of(table.pucks[id], time, time), tolerance::cluster));
        std::ranges::sort(near);
        for (const BodyId other : near) {
            // An earlier member has tried this one already.
            if (slots_[other] == 0 || slots_[other] > slots_[id]) {
                try_contact(table, {std::min(id, other), std::max(id, other)}, time);
            }
        }
        if (table.walls) {
            for (const BodyId wall : all_walls) {
                try_contact(table, {id, wall}, time);
            }
        }
    }
}

/// A trial with pucks of 1 kg at rest: can any impulses make the pair part at 1 px/s?
bool Cluster::is_jammed(BodyPair pair) {
    const auto is_anchor = [](const Squeeze::Link& link) { return link.a == 0 || link.b == 0; };
    if (std::ranges::none_of(squeeze_.links, is_anchor)) {
        return false; // A free cluster can always spread out.
    }
    squeeze_.members.assign(members_.size() + 1, {.inverse_mass = 1});
    squeeze_.members[0].inverse_mass = 0;
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
        squeeze_.links[i].parting = contacts_[i] == pair ? 1 : 0;
    }
    const SqueezeOutcome outcome = solve(squeeze_, 1e-6);
    work_ += outcome.moves * contacts_.size();
    return !outcome.solved;
}

void Cluster::settle(const Table& table) {
    double slack = infinity;
    squeeze_.members.assign(1, {});
    for (const BodyId id : members_) {
        const Puck& puck = table.pucks[id];
        squeeze_.members.push_back({.velocity = puck.velocity, .inverse_mass = puck.inverse_mass});
        slack = std::min(slack, tolerance::creep_at(puck.velocity, {}) / 10);
    }
    for (Squeeze::Link& link : squeeze_.links) {
        link = {.a = link.a, .b = link.b, .normal = link.normal};
    }
    work_ += solve(squeeze_, slack).moves * contacts_.size();
}

} // namespace hitbox
