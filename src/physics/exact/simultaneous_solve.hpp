// The simultaneous solve. When impacts are resolved one pair at a time, time can stand still in two ways:
//
//     inelastic collapse   ->o o o<-    The impacts come ever sooner: endlessly many in a finite time.
//     jam                  |o o o|      There is no room, so each impact leads straight to the next.
//
// Both end in a state in which no contact closes. The solve finds the impulses j ≥ 0 that give that state,
// for all contacts at once (a linear complementarity problem). They are the impulses that leave the least
// kinetic energy. The energy is quadratic in the impulses, and its slope along each is minus the contact's
// closing speed, so projected conjugate gradients find the minimum:
//
//     1. Choose a direction: downhill, plus a share of the last direction.
//     2. Go to the lowest point that way, but stop any impulse at zero.
//     3. Repeat until no contact closes.
//
// Each iteration applies equal and opposite impulses and goes downhill. So even a solve that is cut short
// keeps momentum, and adds no energy.
#pragma once

#include "collision/broad/pair_finder.hpp"
#include "physics/exact/linear_world.hpp"

namespace hitbox {

struct SystemBody {
    Vec2 velocity{};
    double inverse_mass = 0;
    Vec2 push{}; ///< Scratch: the impulse that the contacts' directions add up to.
};

struct SystemContact {
    std::uint32_t a = 0; ///< Indices into `members`.
    std::uint32_t b = 0;
    Vec2 normal{};
    double parting = 0; ///< The least speed at which the two must part.
    double impulse = 0; ///< The solved impulse along the normal.
    double slope = 0;   ///< Scratch: the preconditioned downhill slope.
    double direction = 0;
};

struct ContactSystem {
    std::vector<SystemBody> members;
    std::vector<SystemContact> contacts;
};

/// A group of bodies that touch, directly or through others, as a `ContactSystem`.
class ContactCluster {
public:
    /// Gathers the moving bodies that touch either of the pair, the bodies that touch those, and so on.
    void gather(const LinearWorld& linear, BodyPair pair, double time, PairFinder& finder);

    /// Whether the pair cannot part at all, however the other members make way.
    [[nodiscard]] bool is_jammed(BodyPair pair);

    /// Finds the velocities at which no contact closes. `velocity` and `contact` then give the result.
    void settle(const LinearWorld& linear);

    [[nodiscard]] std::span<const BodyId> members() const { return members_; }
    [[nodiscard]] std::span<const BodyPair> contacts() const { return contacts_; }
    [[nodiscard]] Vec2 velocity(BodyId id) const { return system_.members[slot_of(id)].velocity; }
    [[nodiscard]] const SystemContact& contact(std::size_t index) const { return system_.contacts[index]; }
    /// How many times a contact has been tested or solved since `gather` began.
    [[nodiscard]] std::size_t work() const { return work_; }

private:
    /// Slot 0 stands for everything that cannot move.
    [[nodiscard]] std::uint32_t slot_of(BodyId id) const { return is_wall(id) ? 0 : slots_[id]; }
    void admit(const LinearWorld& linear, BodyId id);
    void try_contact(const LinearWorld& linear, BodyPair pair, double time);

    std::vector<BodyId> members_;
    std::vector<BodyPair> contacts_;
    std::vector<std::uint32_t> slots_; ///< Each body's index among the system's members.
    ContactSystem system_;
    std::size_t work_ = 0;
};

} // namespace hitbox
