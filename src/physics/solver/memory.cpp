#include "physics/solver/memory.hpp"

#include <utility>

namespace hitbox::solver {

void SolverMemory::link(std::uint32_t index) {
    NearPair& pair = pairs[index];
    for (const BodyId id : {pair.ids.a, pair.ids.b}) {
        if (!is_wall(id)) {
            const std::uint32_t next = pair.next[end_of(pair, id)] =
                std::exchange(bodies[id].first_pair, index);
            if (next != no_slot) {
                pairs[next].previous[end_of(pairs[next], id)] = index;
            }
        }
    }
}

void SolverMemory::remove_pair(std::uint32_t index) {
    NearPair& pair = pairs[index];
    for (const BodyId id : {pair.ids.a, pair.ids.b}) {
        const std::uint32_t next = pair.next[end_of(pair, id)];
        const std::uint32_t previous = pair.previous[end_of(pair, id)];
        if (next != no_slot) {
            pairs[next].previous[end_of(pairs[next], id)] = previous;
        }
        if (!is_wall(id)) {
            (previous == no_slot ? bodies[id].first_pair
                                 : pairs[previous].next[end_of(pairs[previous], id)]) = next;
        }
    }
    drop_contacts(pair);
    pair = {};
    pairs.vacant.push_back(index);
}

void SolverMemory::drop_contacts(NearPair& pair) {
    for (; pair.first_contact != no_slot; pair.first_contact = contacts[pair.first_contact].next) {
        contacts.vacant.push_back(pair.first_contact);
    }
    pair.bears_load = pair.stays_close = false;
}

void SolverMemory::wake(BodyId id) {
    if (std::exchange(bodies[id].in_awake_list, true)) {
        return;
    }
    bodies[id].is_asleep = false;
    awake_bodies.push_back(id);
    for_pairs_of(id, [&](std::uint32_t index) {
        if (!pairs[index].in_awake_list) {
            pairs[index].in_awake_list = true;
            awake_pairs.push_back(index);
        }
    });
}

} // namespace hitbox::solver
