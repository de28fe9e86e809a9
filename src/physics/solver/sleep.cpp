#include "physics/solver/sleep.hpp"

#include "physics/solver/shape_proxy.hpp"
#include "physics/solver/tuning.hpp"

#include <utility>

namespace hitbox::solver {
namespace {

std::uint64_t hash_of(const Body& body, const ShapeProxy& proxy) {
    const Motion& motion = body.motion;
    EditHash hash(proxy.hash());
    hash.add(motion.position).add(motion.angle).add(motion.velocity).add(motion.spin);
    return hash.add(body.is_static ? 0 : body.mass).add(body.restitution).add(body.friction).value();
}

std::uint64_t hash_of(const Settings& settings) {
    const Bounds walls = settings.walls.value_or(Bounds{});
    return EditHash().add(settings.gravity).add(walls.min).add(walls.max).value();
}

} // namespace

bool Sleep::begin_interval(StepContext& context, World& world) {
    SolverMemory& memory = world.solver;
    if (memory.sleep_states.size() > world.bodies.size()) {
        memory = {};
    }
    memory.sleep_states.resize(world.bodies.size());
    bool edited = memory.settings_hash != hash_of(world.settings);
    memory.settings_hash = hash_of(world.settings);
    for (BodyId id = 0; id < context.body_count; ++id) {
        const std::uint64_t hash = hash_of(world.bodies[id], context.proxy(id));
        context.bodies[id].edited = std::exchange(memory.sleep_states[id].hash, hash) != hash;
        edited = edited || context.bodies[id].edited;
    }
    if (edited) {
        wake_all(world);
    }
    bool any_active = edited;
    for (BodyId id = 0; id < context.body_count; ++id) {
        SolverBody& solver_body = context.bodies[id];
        if (is_asleep(world, id)) {
            solver_body.asleep = true;
            solver_body.path.acceleration = {};
        }
        any_active = any_active || is_active(solver_body);
    }
    return any_active;
}

void Sleep::wake_those_approached(StepContext& context) {
    marked_.assign(context.body_count, false);
    for (const CandidatePair& candidate : context.candidates) {
        const SolverBody& a = context.body(candidate.pair.a);
        const SolverBody& b = context.body(candidate.pair.b);
        if ((a.asleep && is_active(b)) || (b.asleep && is_active(a))) {
            marked_[context.world->solver.sleep_states[a.asleep ? candidate.pair.a : candidate.pair.b]
                        .island] = true;
        }
    }
    for (BodyId id = 0; id < context.body_count; ++id) {
        SolverBody& solver_body = context.bodies[id];
        if (solver_body.asleep && marked_[context.world->solver.sleep_states[id].island]) {
            solver_body.asleep = false;
            solver_body.path.acceleration = context.gravity();
        }
    }
}

void Sleep::wake_those_hit(StepContext& context) {
    const std::vector<SleepState>& sleep_states = context.world->solver.sleep_states;
    marked_.assign(context.body_count, false);
    for (BodyId id = 0; id < context.body_count; ++id) {
        if (context.bodies[id].asleep && context.bodies[id].hits > 0) {
            marked_[sleep_states[id].island] = true;
        }
    }
    for (BodyId id = 0; id < context.body_count; ++id) {
        if (context.bodies[id].asleep && marked_[sleep_states[id].island]) {
            context.bodies[id].asleep = false;
            context.bodies[id].grounded = context.gravity() != Vec2{};
            context.groups.join(id, sleep_states[id].island);
        }
    }
}

void Sleep::end_interval(StepContext& context, World& world, double seconds) {
    std::vector<SleepState>& sleep_states = world.solver.sleep_states;
    const double slow = glm::length(context.gravity()) * tuning::still_time;
    marked_.assign(context.body_count, false); // Here: whether it is too soon for the island to sleep.
    for (BodyId id = 0; id < context.body_count; ++id) {
        const SolverBody& solver_body = context.bodies[id];
        if (is_active(solver_body)) {
            const Motion& motion = world.bodies[id].motion;
            const double rim = std::max(context.proxy(id).radius(), 1.0) * std::abs(radians(motion.spin));
            const bool still =
                glm::length(motion.velocity) + rim <= slow && solver_body.travel <= slow * seconds;
            sleep_states[id].still_for =
                still
                    ? std::min(sleep_states[id].still_for + static_cast<float>(seconds), tuning::sleep_after)
                    : 0;
            if (sleep_states[id].still_for < tuning::sleep_after) {
                marked_[context.groups.leader(id)] = true;
            }
        }
    }
    for (BodyId id = 0; id < context.body_count; ++id) {
        if (is_active(context.bodies[id])) {
            const BodyId leader = context.groups.leader(id);
            sleep_states[id].island = marked_[leader] ? SleepState::awake : leader;
            if (!marked_[leader]) {
                world.bodies[id].motion.velocity = {};
                world.bodies[id].motion.spin = 0;
            }
            sleep_states[id].hash = hash_of(world.bodies[id], context.proxy(id));
        }
    }
}

} // namespace hitbox::solver
