#pragma once

#include "collision/broad/pair_finder.hpp"
#include "collision/contact.hpp"
#include "physics/cost.hpp"
#include "physics/world.hpp"

namespace hitbox {

struct PairContact {
    BodyPair pair;
    Contact contact;
};

/// Finds everything that intersects in a world: boxes first, which is cheap, then the shapes inside them.
class Detector {
public:
    /// In order of pair, walls included. Two static bodies are not tested. Valid until the next call.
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
