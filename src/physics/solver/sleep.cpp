#include "physics/solver/sleep.hpp"

#include <utility>

namespace hitbox::solver {
namespace {

/// A body is still while it is slower than gravity would make it in this many seconds. So without gravity,
/// only a body that has stopped is still.
constexpr double still_time = 2e-4;

/// A still body's speed may change by what gravity gives in this many seconds. A pencil that has begun to
/// topple is slow too, but its speed keeps changing.
constexpr double steady_time = 1e-6;

/// Seconds for which every body of an island must have been still.
constexpr float sleep_after = 0.5;

std::uint64_t hash_of(const Body& body, const ShapeProxy& proxy) {
    const Motion& motion = body.motion;
    // A spinning AABB has another proxy in each interval, which is no edit.
    const Aabb* box = std::get_if<Aabb>(&body.shape.form);
    EditHash hash =
        box != nullptr ? EditHash().add(box->size).add(body.shape.offset) : EditHash(proxy.hash());
    hash.add(motion.position).add(motion.angle + body.shape.tilt).add(body.restitution).add(body.friction);
    // A kinematic body that turns back has not been edited.
    if (is_dynamic(body)) {
        hash.add(motion.velocity).add(motion.spin).add(body.mass);
    }
    std::uint64_t rules = std::uint64_t{body.ignores} << 8U | body.layer;
    for (const bool flag : {motion.removed, body.is_static, body.is_sensor, body.one_way, body.fixed_rotation,
                            body.on_hit != OnHit::none}) {
        rules = rules << 1U | static_cast<unsigned>(flag);
    }
    return hash.add(static_cast<double>(rules)).value();
}

std::uint64_t hash_of(const Settings& settings) {
    const Bounds walls = settings.walls.value_or(Bounds{});
    return EditHash().add(settings.gravity).add(walls.min).add(walls.max).value();
}

} // namespace

bool Sleep::begin_interval(World& world) {
    SolverMemory& memory = world.solver;
    if (memory.sleep_states.size() > world.bodies.size()) {
        memory = {};
    }
    memory.sleep_states.resize(world.bodies.size());
    bool edited = std::exchange(memory.settings_hash, hash_of(world.settings)) != hash_of(world.settings);
    for (BodyId id = 0; id < bodies_.count(); ++id) {
        const std::uint64_t hash = hash_of(world.bodies[id], bodies_.proxy(id));
        bodies_[id].edited = std::exchange(memory.sleep_states[id].hash, hash) != hash;
        edited = edited || bodies_[id].edited;
    }
    if (edited) {
        wake_all(world);
    }
    bool any_active = edited;
    for (BodyId id = 0; id < bodies_.count(); ++id) {
        SolverBody& body = bodies_[id];
        if (is_asleep(world, id)) {
            body.asleep = true;
            body.path.gravity = body.path.acceleration = {};
        }
        any_active = any_active || is_moving(body);
    }
    return any_active;
}

void Sleep::wake_those_approached(std::span<const CandidatePair> pairs) {
    stays_awake_.assign(bodies_.count(), false);
    for (const CandidatePair& pair : pairs) {
        const SolverBody& a = bodies_[pair.ids.a];
        const SolverBody& b = bodies_[pair.ids.b];
        if (pair.is_solid && ((a.asleep && is_moving(b)) || (b.asleep && is_moving(a)))) {
            stays_awake_[island_of(a.asleep ? pair.ids.a : pair.ids.b)] = true;
        }
    }
    for (BodyId id = 0; id < bodies_.count(); ++id) {
        SolverBody& body = bodies_[id];
        if (body.asleep && stays_awake_[island_of(id)]) {
            body.asleep = false;
            body.path.gravity = body.path.acceleration = bodies_.gravity();
        }
    }
}

void Sleep::wake_those_hit(UnionFind& groups) {
    stays_awake_.assign(bodies_.count(), false);
    for (BodyId id = 0; id < bodies_.count(); ++id) {
        if (bodies_[id].asleep && bodies_[id].impacts > 0) {
            stays_awake_[island_of(id)] = true;
        }
    }
    for (BodyId id = 0; id < bodies_.count(); ++id) {
        if (bodies_[id].asleep && stays_awake_[island_of(id)]) {
            bodies_[id].asleep = false;
            groups.join(id, island_of(id));
        }
    }
}

void Sleep::end_interval(World& world, UnionFind& groups, double seconds) {
    const double gravity = glm::length(bodies_.gravity());
    stays_awake_.assign(bodies_.count(), false);
    for (BodyId id = 0; id < bodies_.count(); ++id) {
        const SolverBody& body = bodies_[id];
        if (!is_active(body)) {
            continue;
        }
        SleepState& state = world.solver.sleep_states[id];
        const Motion& motion = world.bodies[id].motion;
        const double rim = std::max(bodies_.proxy(id).radius(), body.unit) * std::abs(radians(motion.spin));
        const double speed = glm::length(motion.velocity) + rim;
        const bool is_slow = speed <= gravity * still_time && body.travel <= gravity * still_time * seconds;
        // The speeds in a roughly solved island are too noisy to be steady.
        const bool is_steady =
            body.is_solved_roughly || std::abs(speed - state.still_speed) <= gravity * steady_time;
        if (is_slow && is_steady) {
            state.still_for = std::min(state.still_for + static_cast<float>(seconds), sleep_after);
        } else {
            state.still_for = 0;
            state.still_speed = static_cast<float>(speed);
        }
        if (state.still_for < sleep_after) {
            stays_awake_[groups.leader(id)] = true;
        }
    }
    for (BodyId id = 0; id < bodies_.count(); ++id) {
        if (is_active(bodies_[id])) {
            SleepState& state = world.solver.sleep_states[id];
            const BodyId leader = groups.leader(id);
            state.island = stays_awake_[leader] ? SleepState::awake : leader;
            if (!stays_awake_[leader]) {
                world.bodies[id].motion.velocity = {};
                world.bodies[id].motion.spin = 0;
                state.still_speed = 0;
            }
        }
        if (is_moving(bodies_[id])) {
            world.solver.sleep_states[id].hash = hash_of(world.bodies[id], bodies_.proxy(id));
        }
    }
}

} // namespace hitbox::solver
