#include "physics/detector.hpp"

#include "geometry/tolerances.hpp"
#include "physics/walls.hpp"

namespace hitbox {

const std::vector<PairContact>& Detector::detect(const World& world, BroadPhase method) {
    colliders_.resize(world.bodies.size());
    boxes_.resize(world.bodies.size());
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        colliders_[id].place(world.bodies[id].shape, pose_of(world.bodies[id]));
        boxes_[id] = grown(colliders_[id].bounds(), tolerance::touch);
    }

    Stopwatch watch;
    const std::span<const Candidate> candidates = finder_.candidates(boxes_, method);
    cost_ = {.broad = finder_.counts(), .broad_seconds = watch.lap()};

    // Taking each body's candidates and then its walls keeps the contacts sorted by pair.
    contacts_.clear();
    auto next = candidates.begin();
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        for (; next != candidates.end() && next->a == id; ++next) {
            test_pair(world, {id, next->b});
        }
        if (const auto& walls = world.settings.walls;
            walls && !is_inside_walls(boxes_[id], grown(*walls, -1))) {
            test_walls(world, id);
        }
    }
    cost_.narrow_seconds = watch.lap();
    return contacts_;
}

void Detector::test_pair(const World& world, BodyPair pair) {
    const Collider& a = colliders_[pair.a];
    const Collider& b = colliders_[pair.b];
    // A map's box holds every body in the level, and its nearest tile may be far away.
    const bool has_map = a.tiles() != nullptr || b.tiles() != nullptr;
    if (pair_action(world, pair) == PairAction::ignore || (has_map && !intersects(a, b))) {
        return;
    }
    if (const Contact contact = collide(a, b); intersects(contact)) {
        contacts_.push_back({pair, contact});
        ++cost_.hits;
    }
}

void Detector::test_walls(const World& world, BodyId id) {
    const Bounds& walls = *world.settings.walls;
    for (const BodyId wall : all_walls) {
        if (pair_action(world, {id, wall}) != PairAction::ignore &&
            wall_gap(colliders_[id].bounds(), walls, wall) <= 0) {
            contacts_.push_back({{id, wall}, wall_contact(colliders_[id], walls, wall)});
        }
    }
}

Contact Detector::retest(const World& world, BodyPair pair) const {
    assert(colliders_.size() == world.bodies.size());
    return is_wall(pair.b) ? wall_contact(colliders_[pair.a], *world.settings.walls, pair.b)
                           : collide(colliders_[pair.a], colliders_[pair.b]);
}

void Detector::move(World& world, BodyId id, Vec2 offset) {
    world.bodies[id].motion.position += offset;
    colliders_[id].move_by(offset);
}

} // namespace hitbox
