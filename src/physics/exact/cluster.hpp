// Hit by hit, time can stand still. It does so in two ways:
//
//     collapse   ->o o o<-    Each hit takes some speed away, and the next comes sooner: endlessly many in a
//                             finite time, after which the pucks move together.
//     jam        |o o o|      There is no room, so one hit leads straight to the next, for ever.
//
// Both have a plain outcome: no contact closes any more. A cluster goes there at once.
#pragma once

#include "collision/broad/pair_finder.hpp"
#include "physics/exact/squeeze.hpp"
#include "physics/exact/table.hpp"

namespace hitbox {

class Cluster {
public:
    /// Gathers the moving pucks that touch either of the pair, those that touch them, and so on.
    void gather(const Table& table, BodyPair pair, double time, PairFinder& finder);

    /// Whether the pair cannot part at all, however the other members make way.
    [[nodiscard]] bool is_jammed(BodyPair pair);

    /// Works out the outcome, for `velocity` and `link` to give.
    void settle(const Table& table);

    [[nodiscard]] std::span<const BodyId> members() const { return members_; }
    [[nodiscard]] std::span<const BodyPair> contacts() const { return contacts_; }
    [[nodiscard]] Vec2 velocity(BodyId id) const { return squeeze_.members[slot_of(id)].velocity; }
    [[nodiscard]] const Squeeze::Link& link(std::size_t contact) const { return squeeze_.links[contact]; }
    /// How many times a contact has been looked at since `gather` began.
    [[nodiscard]] std::size_t work() const { return work_; }

private:
    /// Slot 0 stands for everything that cannot move.
    [[nodiscard]] std::uint32_t slot_of(BodyId id) const { return is_wall(id) ? 0 : slots_[id]; }
    void admit(const Table& table, BodyId id);
    void try_contact(const Table& table, BodyPair pair, double time);

    std::vector<BodyId> members_;
    std::vector<BodyPair> contacts_;
    std::vector<std::uint32_t> slots_; ///< For each puck, its place among the squeeze's members.
    Squeeze squeeze_;
    std::size_t work_ = 0;
};

} // namespace hitbox
