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

void let_fall(SolverBody& body, Vec2 gravity) { body.path.gravity = body.path.acceleration = gravity; }

} // namespace

bool Sleep::begin_interval(World& world) {
    SolverMemory& memory = world.solver;
    bool edited = std::exchange(memory.settings_hash, hash_of(world.settings)) != hash_of(world.settings);
    for (const BodyId id : bodies_.loaded()) {
        if (!bodies_.has_loaded_all() && bodies_.is_pushable(id)) {
            continue; // Only a game's rules have run since the last interval.
        }
        const std::uint64_t hash = hash_of(world.bodies[id], bodies_.proxy(id));
        bodies_[id].edited = std::exchange(memory.sleep_states[id].hash, hash) != hash;
        edited = edited || bodies_[id].edited;
    }
    if (edited) {
        for (const BodyId id : bodies_.movable()) {
            if (bodies_[id].asleep) {
                let_fall(bodies_[id], bodies_.gravity());
            }
        }
        wake_all(world);
        bodies_.list_awake();
    }
    if (bodies_.awake().size() == bodies_.movable().size()) {
        move_impulses(world, memory.sleeping_impulses, memory.cached_impulses, false);
    }
    return edited || std::ranges::any_of(bodies_.awake(), [&](BodyId id) { return is_moving(bodies_[id]); });
}

bool Sleep::wake_those_approached(World& world, std::span<const CandidatePair> pairs) {
    if (bodies_.awake().size() == bodies_.movable().size()) {
        return false;
    }
    stays_awake_.assign(bodies_.count(), false);
    bool any = false;
    for (const CandidatePair& pair : pairs) {
        const SolverBody& a = bodies_[pair.ids.a];
        const SolverBody& b = bodies_[pair.ids.b];
        if (pair.is_solid && ((a.asleep && is_moving(b)) || (b.asleep && is_moving(a)))) {
            stays_awake_[island_of(a.asleep ? pair.ids.a : pair.ids.b)] = true;
            any = true;
        }
    }
    if (any) {
        wake_marked_islands(world, [&](BodyId id) { let_fall(bodies_[id], bodies_.gravity()); });
    }
    return any;
}

void Sleep::wake_those_hit(World& world, std::span<const BodyId> hit, UnionFind& groups) {
    if (hit.empty()) {
        return;
    }
    stays_awake_.assign(bodies_.count(), false);
    for (const BodyId id : hit) {
        stays_awake_[island_of(id)] = true;
    }
    wake_marked_islands(world, [&](BodyId id) { groups.join(id, island_of(id)); });
}

/// Each body keeps the time for which it has been still.
void Sleep::wake_marked_islands(World& world, const auto& on_waking) {
    for (const BodyId id : bodies_.movable()) {
        if (is_asleep(world, id) && stays_awake_[island_of(id)]) {
            on_waking(id);
            world.solver.sleep_states[id].island = SleepState::awake;
        }
    }
    bodies_.list_awake();
    move_impulses(world, world.solver.sleeping_impulses, world.solver.cached_impulses, false);
}

/// Moves the impulses of the contacts that have a sleeper, or of those that have none. Both lists stay in
/// order.
void Sleep::move_impulses(const World& world, std::vector<CachedImpulse>& from,
                          std::vector<CachedImpulse>& to, bool of_sleepers) {
    moved_.clear();
    std::erase_if(from, [&](const CachedImpulse& cached) {
        const auto [a, b] = cached.cores.bodies;
        const bool moves = (is_asleep(world, a) || is_asleep(world, b)) == of_sleepers;
        if (moves) {
            moved_.push_back(cached);
        }
        return moves;
    });
    // Merging from the back needs no third list.
    std::size_t old = to.size();
    to.resize(old + moved_.size());
    for (; !moved_.empty(); moved_.pop_back()) {
        for (; old > 0 && moved_.back().cores < to[old - 1].cores; --old) {
            to[old - 1 + moved_.size()] = to[old - 1];
        }
        to[old + moved_.size() - 1] = moved_.back();
    }
}

void Sleep::end_interval(World& world, UnionFind& groups, double seconds) {
    const double gravity = glm::length(bodies_.gravity());
    stays_awake_.assign(bodies_.count(), false);
    for (const BodyId id : bodies_.awake()) {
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
    bool any_fell_asleep = false;
    for (const BodyId id : bodies_.awake()) {
        if (is_active(bodies_[id])) {
            SleepState& state = world.solver.sleep_states[id];
            const BodyId leader = groups.leader(id);
            state.island = stays_awake_[leader] ? SleepState::awake : leader;
            if (!stays_awake_[leader]) {
                world.bodies[id].motion.velocity = {};
                world.bodies[id].motion.spin = 0;
                state.still_speed = 0;
                any_fell_asleep = true;
            }
        }
        if (is_moving(bodies_[id])) {
            world.solver.sleep_states[id].hash = hash_of(world.bodies[id], bodies_.proxy(id));
        }
    }
    if (any_fell_asleep) {
        move_impulses(world, world.solver.cached_impulses, world.solver.sleeping_impulses, true);
    }
}

} // namespace hitbox::solver
