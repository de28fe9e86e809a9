#include "physics/solver/sleep.hpp"

#include <utility>

namespace hitbox::solver {
namespace {

/// A body is still while it is slower than gravity would make it in this many seconds.
constexpr double still_time = 2e-4;

/// A still body's speed may change by what gravity gives in this many seconds. A pencil that has begun to
/// topple is slow too, but its speed keeps changing.
constexpr double steady_time = 1e-6;

/// Scales. Without gravity, a body is still once drag will stop it within this distance.
constexpr double still_distance = 1e-3;

/// Seconds for which every body of a neighbourhood must have been still.
constexpr float sleep_after = 0.5;

void watch_stillness(const SolverBodies& bodies, BodyId id, BodyMemory& kept, double seconds) {
    const Body& body = bodies.world().bodies[id];
    const SolverBody& copy = bodies[id];
    const ShapeProxy& proxy = bodies.proxy(id);
    const double gravity = glm::length(bodies.gravity());
    const double slow = gravity > 0 ? gravity * still_time : body.drag * still_distance * bodies.scale(id);
    const double rim = std::max(proxy.radius, bodies.scale(id)) * std::abs(radians(body.motion.spin));
    const double speed = glm::length(body.motion.velocity) + rim;
    // The speeds in a pile are too noisy to be steady, and drag slows a body steadily.
    const bool is_steady =
        copy.is_in_pile || gravity == 0 || std::abs(speed - kept.still_speed) <= gravity * steady_time;
    if (speed <= slow && copy.travel <= slow * bodies.seconds(id) && is_steady && kept.heap_mask == 0) {
        kept.still_for = std::min(kept.still_for + static_cast<float>(seconds), sleep_after);
    } else {
        kept.still_for = 0;
        kept.still_speed = static_cast<float>(speed);
    }
}

} // namespace

void take_in_edits(World& world, SolverBodies& bodies, PairGraph& graph) {
    SolverMemory& memory = world.solver;
    const bool is_all_new =
        std::exchange(memory.settings_hash, hash_of(world.settings)) != hash_of(world.settings);
    for (auto id = static_cast<BodyId>(is_all_new ? 0 : memory.bodies.size()); id < bodies.count(); ++id) {
        world.bodies.note_edit(id);
    }
    memory.bodies.resize(bodies.count());
    world.bodies.update_tree();
    for (const BodyId id : world.bodies.edits()) {
        bodies.load_properties(id);
        bodies.load_motion(id);
        BodyMemory& kept = memory.bodies[id];
        const std::uint64_t hash = hash_of(bodies.world().bodies[id], bodies.proxy(id).hash);
        bodies[id].edited = std::exchange(kept.hash, hash) != hash || is_all_new;
        if (bodies[id].edited || bodies[id].role == Role::driven) {
            memory.wake(id);
            kept.still_for = 0;
        }
        // The tree may have been built afresh, or have moved the body since.
        if (!is_empty(kept.box) && !bodies.filter(id).removed) {
            world.bodies.reserve_room(id, kept.box);
        }
        graph.reload_touching(id);
    }
    world.bodies.forget_edits();
}

void store_and_sleep(World& world, SolverBodies& bodies, UnionFind& neighbourhoods, double time) {
    SolverMemory& memory = world.solver;
    for (const BodyId id : memory.awake_bodies) {
        bodies[id].leads_restless = false;
    }
    for (const BodyId id : memory.awake_bodies) {
        bodies[id].edited = false;
        if (!follows_path(bodies[id])) {
            continue;
        }
        Body& body = world.bodies.unnoticed(id);
        bodies.store(id, time, body);
        memory.bodies[id].hash = hash_of(body, bodies.proxy(id).hash);
        if (bodies[id].role == Role::free) {
            watch_stillness(bodies, id, memory.bodies[id], time);
        }
        if (bodies[id].role == Role::driven || memory.bodies[id].still_for < sleep_after) {
            bodies[neighbourhoods.leader(id)].leads_restless = true;
        }
    }
    const auto comes_to_rest = [&](BodyId id) {
        if (bodies[neighbourhoods.leader(id)].leads_restless) {
            return false;
        }
        BodyMemory& kept = memory.bodies[id];
        kept.in_awake_list = false;
        if (bodies[id].role == Role::free) {
            Body& body = world.bodies.unnoticed(id);
            body.motion.velocity = {};
            body.motion.spin = kept.still_speed = 0;
            kept.is_asleep = true;
            kept.hash = hash_of(body, bodies.proxy(id).hash);
        }
        bodies.load_motion(id);
        return true;
    };
    if (std::erase_if(memory.awake_bodies, comes_to_rest) > 0) {
        std::erase_if(memory.awake_pairs, [&](std::uint32_t index) {
            NearPair& pair = memory.pairs[index];
            pair.in_awake_list = memory.bodies[pair.ids.a].in_awake_list ||
                                 (!is_wall(pair.ids.b) && memory.bodies[pair.ids.b].in_awake_list);
            return !pair.in_awake_list;
        });
    }
}

} // namespace hitbox::solver
