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
    /// Every intersecting pair that is not ignored, walls included, sorted. The list is valid until the next
    /// call.
    const std::vector<PairContact>& detect(const World& world) {
        return detect(world, world.settings.broad_phase);
    }
    const std::vector<PairContact>& detect(const World& world, BroadPhase method);

    /// Tests one pair again, after `move`.
    [[nodiscard]] Contact retest(const World& world, BodyPair pair) const;

    /// Moves a body and its collider together.
    void move(World& world, BodyId id, Vec2 offset);

    // What the last `detect` saw, found and cost.
    [[nodiscard]] const std::vector<Collider>& colliders() const { return colliders_; }
    [[nodiscard]] const PairFinder& finder() const { return finder_; }
    [[nodiscard]] const std::vector<PairContact>& contacts() const { return contacts_; }
    [[nodiscard]] const StepCost& cost() const { return cost_; }

private:
    void test_pair(const World& world, BodyPair pair);
    void test_walls(const World& world, BodyId id);

    std::vector<Collider> colliders_;
    std::vector<Bounds> boxes_;
    PairFinder finder_;
    std::vector<PairContact> contacts_;
    StepCost cost_;
};

} // namespace hitbox
