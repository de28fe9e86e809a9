#pragma once

#include "collision/broad/pair_finder.hpp"
#include "collision/contact.hpp"
#include "physics/step_report.hpp"
#include "physics/world.hpp"

namespace hitbox {

struct PairContact {
    BodyPair pair;
    Contact contact;
};

/// Discrete collision detection for a whole world: a broad phase over the bodies' boxes, and then the narrow
/// phase for each candidate pair.
class Detector {
public:
    /// Every intersecting pair that is not ignored, walls included, sorted. It is valid until the next call.
    const std::vector<PairContact>& detect(const World& world) {
        return detect(world, world.settings.broad_phase);
    }
    const std::vector<PairContact>& detect(const World& world, BroadPhase method) {
        load(world);
        return search(world, method);
    }

    /// The first half of `detect`, which finds each body's box. Every call below takes the same world.
    void load(const World& world);
    /// The second half of `detect`.
    const std::vector<PairContact>& search(const World& world, BroadPhase method);
    /// The contacts of just those bodies whose boxes overlap `region`. What `search` found stays as it is.
    [[nodiscard]] std::vector<PairContact> search_within(const World& world, const Bounds& region);

    /// One for each body.
    [[nodiscard]] std::span<const Bounds> bounds() const { return bounds_; }
    /// Most discs of a crowd need no more than their boxes, so a collider is placed only when it is needed.
    [[nodiscard]] const Collider& collider(const World& world, BodyId id);

    /// Tests one pair again, after `move`.
    [[nodiscard]] Contact retest(const World& world, BodyPair pair) const;

    /// Moves a body that has a contact, and its collider with it.
    void move(World& world, BodyId id, Vec2 offset);

    // What the last `search` saw, found and cost.
    [[nodiscard]] const PairFinder& finder() const { return finder_; }
    [[nodiscard]] const std::vector<PairContact>& contacts() const { return contacts_; }
    [[nodiscard]] const StepCost& cost() const { return cost_; }

private:
    void test_pair(const World& world, BodyPair pair, std::vector<PairContact>& found);
    void test_walls(const World& world, BodyId id, std::vector<PairContact>& found);

    std::vector<Bounds> bounds_;
    std::vector<Collider> colliders_;
    std::vector<bool> is_placed_;
    std::vector<Bounds> boxes_; ///< The bounds with a margin, for shapes that only just touch.
    PairFinder finder_;
    std::vector<PairContact> contacts_;
    StepCost cost_;
};

} // namespace hitbox
