#include "physics/detector.hpp"

#include "geometry/tolerances.hpp"
#include "physics/game/one_way.hpp"
#include "physics/heap_tests.hpp"
#include "physics/walls.hpp"

namespace hitbox {
namespace {

Bounds with_margin(const Bounds& box) { return grown(box, tolerance::touch); }

} // namespace

void Detector::load(const World& world) {
    bounds_.resize(world.bodies.size());
    colliders_.resize(world.bodies.size());
    is_placed_.assign(world.bodies.size(), false);
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        const Body& body = world.bodies[id];
        const auto* circle = std::get_if<Circle>(&body.shape.form);
        bounds_[id] = circle != nullptr && body.shape.offset == Vec2{}
                          ? around(body.motion.position, Vec2{circle->radius})
                          : collider(world, id).bounds();
    }
}

const Collider& Detector::collider(const World& world, BodyId id) {
    if (!is_placed_[id]) {
        colliders_[id].place(world.bodies[id].shape, pose_of(world.bodies[id]));
        is_placed_[id] = true;
    }
    return colliders_[id];
}

const std::vector<PairContact>& Detector::search(const World& world, BroadPhase method) {
    boxes_.resize(bounds_.size());
    std::ranges::transform(bounds_, boxes_.begin(), with_margin);
    Stopwatch watch;
    const std::span<const Candidate> candidates = finder_.candidates(
        boxes_, method, heap_tests([&](BodyId id) -> const Body& { return world.bodies[id]; }));
    cost_ = {.broad = finder_.counts(), .broad_seconds = watch.lap()};

    // Taking each body's candidates and then its walls keeps the contacts sorted by pair.
    contacts_.clear();
    auto next = candidates.begin();
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        for (; next != candidates.end() && next->a == id; ++next) {
            test_pair(world, {id, next->b}, contacts_);
        }
        test_walls(world, id, contacts_);
    }
    cost_.hits =
        std::ranges::count_if(contacts_, [](const PairContact& hit) { return !is_wall(hit.pair.b); });
    cost_.narrow_seconds = watch.lap();
    return contacts_;
}

std::vector<PairContact> Detector::search_within(const World& world, const Bounds& region) {
    std::vector<BodyId> ids;
    std::vector<Bounds> boxes;
    std::vector<PairContact> found;
    for (BodyId id = 0; id < bounds_.size(); ++id) {
        if (const Bounds box = with_margin(bounds_[id]); overlaps(box, region)) {
            ids.push_back(id);
            boxes.push_back(box);
            test_walls(world, id, found);
        }
    }
    PairFinder finder;
    const HeapTests tests =
        heap_tests([&](std::uint32_t index) -> const Body& { return world.bodies[ids[index]]; });
    for (const auto [a, b] : finder.unsorted_candidates(boxes, BroadPhase::automatic, tests)) {
        test_pair(world, {ids[a], ids[b]}, found);
    }
    std::ranges::sort(found, {}, &PairContact::pair);
    return found;
}

void Detector::test_pair(const World& world, BodyPair pair, std::vector<PairContact>& found) {
    if (pair_action(world, pair) == PairAction::ignore) {
        return;
    }
    const Collider& a = collider(world, pair.a);
    const Collider& b = collider(world, pair.b);
    // A map's box holds every body in the level, and its nearest tile may be far away.
    if ((a.tiles() != nullptr || b.tiles() != nullptr) && !intersects(a, b)) {
        return;
    }
    if (const Contact contact = collide(a, b);
        intersects(contact) && !passes_through(world, pair, a, b, contact)) {
        found.push_back({pair, contact});
    }
}

void Detector::test_walls(const World& world, BodyId id, std::vector<PairContact>& found) {
    const std::optional<Bounds>& walls = world.settings.walls;
    if (!walls || contains(grown(*walls, -1), bounds_[id])) {
        return;
    }
    for (const BodyId wall : all_walls) {
        if (pair_action(world, {id, wall}) != PairAction::ignore &&
            wall_gap(bounds_[id], *walls, wall) <= 0) {
            found.push_back({{id, wall}, wall_contact(collider(world, id), *walls, wall)});
        }
    }
}

Contact Detector::retest(const World& world, BodyPair pair) const {
    assert(is_placed_[pair.a] && (is_wall(pair.b) || is_placed_[pair.b]));
    return is_wall(pair.b) ? wall_contact(colliders_[pair.a], *world.settings.walls, pair.b)
                           : collide(colliders_[pair.a], colliders_[pair.b]);
}

void Detector::move(World& world, BodyId id, Vec2 offset) {
    world.bodies[id].motion.position += offset;
    colliders_[id].move_by(offset);
}

} // namespace hitbox
