// What the `solver` stepper carries from one step to the next: a graph, whose nodes are the bodies and whose
// edges are the pairs that are near each other. It is part of the world, so a copy replays bit for bit.
//
// A step goes through the two `awake` lists and no others. Entries join those at the end, and never change
// places, so the order of any two is the same whatever else the world holds. No result depends on a slot.
#pragma once

#include "collision/broad/hot_path.hpp"
#include "physics/squeeze.hpp"

#include <array>
#include <vector>

namespace hitbox::solver {

inline constexpr std::uint32_t no_slot = 0xFFFF'FFFF;

/// A `JacobianRow` of ../sequential_impulses.hpp, with the steady force along it in the last interval.
struct ContactRow {
    double lever_a = 0;
    double lever_b = 0;
    double force = 0;

    bool operator==(const ContactRow&) const = default;
};

/// Where one convex core of each of two bodies rest on each other: see resting_contacts.hpp.
struct RestingContact {
    Vec2 normal{};
    std::array<ContactRow, 2> points{}; ///< In order along the tangent.
    ContactRow tangent;
    std::array<double, 2> gaps{}; ///< At each point.
    double friction = 0;
    std::array<std::uint32_t, 2> cores{};
    std::uint32_t next = no_slot; ///< The pair's contacts form a list, in order of cores.
    std::uint8_t point_count = 1;
    bool is_deep = false;  ///< The contact acts through the centres, since levers hold only for small turns.
    bool suffices = false; ///< The cores need no time of impact until one of the bodies is hit.

    [[nodiscard]] double least_gap() const { return std::min(gaps[0], gaps[1]); }
    [[nodiscard]] bool bears_load() const { return points[0].force + points[1].force > 0; }

    bool operator==(const RestingContact&) const = default;
};

/// Two bodies whose fat boxes overlap, or that still touch.
struct NearPair {
    BodyPair ids;
    std::array<std::uint32_t, 2> next{no_slot, no_slot}; ///< In the list of a's pairs, and in that of b's.
    std::array<std::uint32_t, 2> previous{no_slot, no_slot};
    double clearance = -infinity; ///< Cores with no resting contact are at least this far apart.
    double recycle_for = 0;       ///< The contacts are kept until the bodies have moved this far.
    double due = infinity;        ///< When the pair's next event is, from the start of the frame.
    std::uint32_t first_contact = no_slot;
    bool in_awake_list : 1 = false; ///< `SolverMemory::awake_pairs`
    bool is_ignored : 1 = false;
    bool hits_when_due : 1 = false; ///< If not, the search for its next impact must go on from there.
    bool is_solid : 1 = false;      ///< A pair that is neither ignored nor solid only gives events.
    bool is_soft : 1 = false;       ///< It is not solid, but bumpers push it apart.
    bool is_sticky : 1 = false;
    bool touching : 1 = false;
    bool deeply_overlapped : 1 = false; ///< They start inside each other, so they are only pushed apart.
    // These three sum up the contacts, once they are solved.
    bool bears_load : 1 = false;
    bool stays_close : 1 = false; ///< At least one is too close for the pair to have parted.
    bool contacts_suffice : 1 = false;

    bool operator==(const NearPair&) const = default;
};

/// Which of a pair's two entries is for this body.
[[nodiscard]] inline std::size_t end_of(const NearPair& pair, BodyId id) { return pair.ids.a == id ? 0 : 1; }
[[nodiscard]] inline BodyId other_of(const NearPair& pair, BodyId id) {
    return pair.ids.a == id ? pair.ids.b : pair.ids.a;
}

struct BodyMemory {
    Bounds box;             ///< The fat box: it holds the body's path, with room to spare.
    std::uint64_t hash = 0; ///< Of the body as the solver left it, to tell an edit from a mere look.
    std::uint32_t first_pair = no_slot;
    float still_for = 0;         ///< s
    float still_speed = 0;       ///< Its speed when it became still, which shows whether it is speeding up.
    std::uint32_t heap_mask = 0; ///< See collision/broad/heap_filter.hpp.
    bool in_awake_list = false;  ///< `SolverMemory::awake_bodies`
    bool is_asleep = false;      ///< It is dynamic, and at rest. Scenery is neither awake nor asleep.

    bool operator==(const BodyMemory&) const = default;
};

/// One convex core of each of two bodies.
struct CoreIds {
    BodyPair bodies;
    std::uint32_t core_a = 0;
    std::uint32_t core_b = 0;
};

struct SolverMemory {
    std::vector<BodyMemory> bodies; ///< One for each body that the solver has seen.
    Pool<NearPair> pairs;
    Pool<RestingContact> contacts;
    std::vector<BodyId> awake_bodies;       ///< Those that move, or have just been edited.
    std::vector<std::uint32_t> awake_pairs; ///< The pairs of those.
    std::vector<Squeeze> squeezes;          ///< In order of pair.
    std::uint64_t settings_hash = 0;

    /// Calls `visit(index)` for each pair of a body. It may remove that pair.
    void for_pairs_of(BodyId id, const auto& visit) const {
        for (std::uint32_t index = bodies[id].first_pair; index != no_slot;) {
            const std::uint32_t next = pairs[index].next[end_of(pairs[index], id)];
            visit(index);
            index = next;
        }
    }

    /// The resting contact of two cores, or null. `slot` starts at their pair's `first_contact`, and moves
    /// on. So one pass serves all the cores, if they are asked for in order.
    [[nodiscard]] const RestingContact* find_contact(CoreIds cores, std::uint32_t& slot) const {
        const std::array wanted{cores.core_a, cores.core_b};
        while (slot != no_slot && contacts[slot].cores < wanted) {
            slot = contacts[slot].next;
        }
        return slot != no_slot && contacts[slot].cores == wanted ? &contacts[slot] : nullptr;
    }

    /// Puts a pair at the head of its bodies' lists. A wall has no list.
    void link(std::uint32_t index);
    /// Takes it out of those lists, and frees its slot and its contacts'.
    void remove_pair(std::uint32_t index);
    void drop_contacts(NearPair& pair);
    /// Puts a body and its pairs in the awake lists, unless it is there.
    void wake(BodyId id);

    bool operator==(const SolverMemory&) const = default;
};

} // namespace hitbox::solver
