#include "physics/world.hpp"

#include "physics/detector.hpp"

#include <algorithm>

namespace hitbox {

World make_world(const Settings& settings, std::vector<Body> bodies) {
    World world{.settings = settings};
    for (Body& body : bodies) {
        add_body(world, std::move(body));
    }
    return world;
}

void add_body(World& world, Body body) {
    world.starts.push_back(body.motion);
    world.bodies.push_back(std::move(body));
}

void remove_body(World& world, BodyId id) {
    assert(id < world.bodies.size() && id < world.starts.size());
    world.bodies.erase(world.bodies.begin() + id);
    world.starts.erase(world.starts.begin() + id);
    std::erase_if(world.touching, [id](BodyPair pair) { return pair.a == id || pair.b == id; });
    for (BodyPair& pair : world.touching) {
        pair = {id_after_removing(id, pair.a), id_after_removing(id, pair.b)};
    }
    world.solver = {}; // Whatever stood on the body must wake, and cached impulses are stale.
}

void wake_all(World& world) {
    for (SleepState& rest : world.solver.sleep_states) {
        rest = {.hash = rest.hash};
    }
}

std::size_t bytes_of(const World& world) {
    const auto bytes = [](const auto& list) { return list.size() * sizeof(list[0]); };
    std::size_t sum = sizeof(World) + bytes(world.bodies) + bytes(world.starts) + bytes(world.touching) +
                      bytes(world.solver.cached_impulses) + bytes(world.solver.sleep_states);
    for (const Body& body : world.bodies) {
        if (const auto* set = std::get_if<PointSet>(&body.shape.form)) {
            sum += bytes(set->points);
        }
    }
    return sum;
}

double potential_energy(const World& world) {
    const Vec2 gravity = world.settings.gravity;
    if (gravity == Vec2{}) {
        return 0;
    }
    const Bounds room = world.settings.walls.value_or(Bounds{{}, {}});
    const Vec2 lowest{gravity.x > 0 ? room.max.x : room.min.x, gravity.y > 0 ? room.max.y : room.min.y};
    double sum = 0;
    for (const Body& body : world.bodies) {
        sum += body.is_static ? 0 : body.mass * glm::dot(gravity, lowest - center_of_mass(body));
    }
    return sum;
}

double kinetic_energy(const World& world) {
    double sum = 0;
    for (const Body& body : world.bodies) {
        sum += kinetic_energy(body);
    }
    return sum;
}

Vec2 momentum(const World& world) {
    Vec2 sum{};
    for (const Body& body : world.bodies) {
        sum += momentum(body);
    }
    return sum;
}

double max_penetration(const World& world) {
    Detector detector;
    double deepest = 0;
    for (const PairContact& found : detector.detect(world)) {
        deepest = std::max(deepest, -found.contact.distance);
    }
    return deepest;
}

std::optional<Vec2> center_of_mass(const World& world) {
    Vec2 weighted{};
    double mass = 0;
    for (const Body& body : world.bodies) {
        if (!body.is_static) {
            weighted += body.mass * center_of_mass(body);
            mass += body.mass;
        }
    }
    return mass > 0 ? std::optional(weighted / mass) : std::nullopt;
}

Readings readings_of(const World& world, std::optional<BodyPair> pair) {
    Readings readings{time_of(world), kinetic_energy(world), potential_energy(world), momentum(world),
                      center_of_mass(world)};
    if (pair) {
        const Body& a = world.bodies[pair->a];
        const Body& b = world.bodies[pair->b];
        readings.distance = collide({a.shape, pose_of(a)}, {b.shape, pose_of(b)}).distance;
    }
    return readings;
}

} // namespace hitbox
