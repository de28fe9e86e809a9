#include "physics/detector.hpp"

#include "geometry/tolerances.hpp"
#include "physics/walls.hpp"

namespace hitbox {

const std::vector<PairContact>& Detector::detect(const World& world, BroadPhase method) {
    colliders_.resize(world.bodies.size());
    boxes_.clear();
    contacts_.clear();
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        const Body& body = world.bodies[id];
        colliders_[id].place(body.shape, pose_of(body));
        boxes_.push_back(grown(colliders_[id].bounds(), tolerance::touch));
        for (const BodyId wall : all_walls) {
            const auto& walls = world.settings.walls;
            if (walls && !body.is_static && wall_gap(colliders_[id].bounds(), *walls, wall) <= 0) {
                contacts_.push_back({{id, wall}, wall_contact(colliders_[id], *walls, wall)});
            }
        }
    }

    Stopwatch watch;
    const std::span<const Candidate> candidates = finder_.candidates(boxes_, method);
    cost_ = {.broad = finder_.counts(), .broad_seconds = watch.lap()};

    for (const auto [a, b] : candidates) {
        if (world.bodies[a].is_static && world.bodies[b].is_static) {
            continue;
        }
        if (const Contact contact = collide(colliders_[a], colliders_[b]); intersects(contact)) {
            contacts_.push_back({{a, b}, contact});
            ++cost_.hits;
        }
    }
    cost_.narrow_seconds = watch.lap();
    std::ranges::sort(contacts_, {}, &PairContact::pair);
    return contacts_;
}

Contact Detector::retest(const World& world, BodyPair pair) const {
    return is_wall(pair.b) ? wall_contact(colliders_[pair.a], *world.settings.walls, pair.b)
                           : collide(colliders_[pair.a], colliders_[pair.b]);
}

void Detector::move(World& world, BodyId id, Vec2 offset) {
    world.bodies[id].motion.position += offset;
    colliders_[id].move_by(offset);
}

} // namespace hitbox
