#include "physics/world.hpp"

#include "physics/check_body.hpp"
#include "physics/detector.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace hitbox {

World make_world(const Settings& settings, std::vector<Body> bodies) {
    World world{.settings = settings};
    world.bodies.reserve(bodies.size());
    world.starts.reserve(bodies.size());
    for (Body& body : bodies) {
        add_body(world, std::move(body));
    }
    return world;
}

BodyHandle add_body(World& world, Body body) {
    check_body(body, world.bodies.size());
    world.bodies.push_back(std::move(body));
    adopt_edits(world);
    return world.handles.back();
}

void remove_body(World& world, BodyId id) {
    check_id(world, id);
    adopt_edits(world);
    const auto has_it = [id](BodyPair pair) { return pair.a == id || pair.b == id; };
    const auto handle = [&](BodyId one) {
        return one < world.handles.size() ? world.handles[one] : BodyHandle::none;
    };
    for (const BodyPair pair : world.touching) {
        if (has_it(pair)) {
            world.broken_contacts.push_back(
                {{handle(pair.a), handle(pair.b)}, is_wall(pair.b) ? pair.b : no_body});
        }
    }
    world.bodies.erase(world.bodies.begin() + id);
    world.starts.erase(world.starts.begin() + id);
    world.handles.erase(world.handles.begin() + id);
    for (std::vector<BodyPair>* pairs :
         {&world.touching, &world.exceptions.landing, &world.exceptions.crushed}) {
        std::erase_if(*pairs, has_it);
        for (BodyPair& pair : *pairs) {
            pair = {id_after_removing(id, pair.a), id_after_removing(id, pair.b)};
        }
    }
    world.solver = {}; // Whatever stood on the body must wake, and cached impulses are stale.
}

void remove_body(World& world, BodyHandle handle) { remove_body(world, id_of(world, handle)); }

BodyHandle handle_of(const World& world, BodyId id) {
    check_id(world, id);
    if (id >= world.handles.size()) {
        throw std::out_of_range("body " + std::to_string(id) +
                                " has no handle yet; add bodies with add_body");
    }
    return world.handles[id];
}

std::optional<BodyId> find_body(const World& world, BodyHandle handle) {
    const auto found = std::ranges::lower_bound(world.handles, handle);
    const auto id = static_cast<BodyId>(found - world.handles.begin());
    return found != world.handles.end() && *found == handle && id < world.bodies.size() ? std::optional(id)
                                                                                        : std::nullopt;
}

BodyId id_of(const World& world, BodyHandle handle) {
    if (const std::optional<BodyId> id = find_body(world, handle)) {
        return *id;
    }
    throw std::out_of_range(
        "the handle names no body: it is a wall's, or its body has been removed; ask find_body first");
}

void apply_impulse(World& world, BodyId id, Vec2 impulse, std::optional<Vec2> point) {
    check_id(world, id);
    Body body = world.bodies[id];
    RigidState rigid = rigid_of(body);
    apply_impulse(rigid, impulse, point.value_or(rigid.center));
    take_velocity(body, rigid);
    check_body(body, id);
    world.bodies[id] = std::move(body);
}

void adopt_edits(World& world) {
    if (world.clock_timestep != world.settings.timestep) {
        const double now = time_of(world);
        world.clock_timestep = world.settings.timestep;
        world.lost_time = static_cast<double>(world.steps) * world.clock_timestep - now;
    }
    while (world.starts.size() < world.bodies.size()) {
        world.starts.push_back(world.bodies[world.starts.size()].motion);
    }
    while (world.handles.size() < world.bodies.size()) {
        world.last_handle = BodyHandle{static_cast<std::uint64_t>(world.last_handle) + 1};
        world.handles.push_back(world.last_handle);
    }
    world.starts.resize(world.bodies.size());
    world.handles.resize(world.bodies.size());
}

void wake_all(World& world) {
    for (SleepState& rest : world.solver.sleep_states) {
        rest = {.hash = rest.hash};
    }
}

std::size_t bytes_of(const World& world) {
    const auto bytes = [](const auto& list) { return list.size() * sizeof(list[0]); };
    std::size_t sum = sizeof(World) + bytes(world.bodies) + bytes(world.starts) + bytes(world.touching) +
                      bytes(world.handles) + bytes(world.input) + bytes(world.solver.cached_impulses) +
                      bytes(world.solver.sleeping_impulses) + bytes(world.solver.sleep_states);
    for (const Body& body : world.bodies) {
        if (const auto* set = std::get_if<PointSet>(&body.shape.form)) {
            sum += bytes(set->points);
        } else if (const auto* compound = std::get_if<CompoundShape>(&body.shape.form)) {
            sum += bytes(compound->parts);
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
        sum += is_dynamic(body) ? body.mass * glm::dot(gravity, lowest - center_of_mass(body)) : 0;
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
        if (pair_rule(world, found.pair) != PairRule::sensor) {
            deepest = std::max(deepest, -found.contact.distance);
        }
    }
    return deepest;
}

std::optional<Vec2> center_of_mass(const World& world) {
    Vec2 weighted{};
    double mass = 0;
    for (const Body& body : world.bodies) {
        if (is_dynamic(body)) {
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
