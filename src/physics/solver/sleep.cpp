#include "physics/solver/sleep.hpp"

#include "physics/solver/stamp.hpp"
#include "physics/solver/tuning.hpp"

#include <utility>

namespace hitbox::solver {
namespace {

std::uint64_t stamp_of(const Body& body, const ShapeProxy& figure) {
    const Motion& motion = body.motion;
    Stamp stamp(figure.stamp());
    stamp.add(motion.position).add(motion.angle).add(motion.velocity).add(motion.spin);
    return stamp.add(body.is_static ? 0 : body.mass).add(body.restitution).add(body.friction).value();
}

std::uint64_t stamp_of(const Settings& settings) {
    const Bounds walls = settings.walls.value_or(Bounds{});
    return Stamp().add(settings.gravity).add(walls.min).add(walls.max).value();
}

} // namespace

bool Sleep::begin_slice(Stage& stage, World& world) {
    SolverMemory& memory = world.solver;
    if (memory.rests.size() > world.bodies.size()) {
        memory = {};
    }
    memory.rests.resize(world.bodies.size());
    bool edited = memory.settings_stamp != stamp_of(world.settings);
    memory.settings_stamp = stamp_of(world.settings);
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        const std::uint64_t stamp = stamp_of(world.bodies[id], stage.figure(id));
        stage.actors[id].edited = std::exchange(memory.rests[id].stamp, stamp) != stamp;
        edited = edited || stage.actors[id].edited;
    }
    if (edited) {
        wake_all(world);
    }
    bool any_active = edited;
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        Actor& actor = stage.actors[id];
        if (is_asleep(world, id)) {
            actor.asleep = true;
            actor.path.acceleration = {};
        }
        any_active = any_active || is_active(actor);
    }
    return any_active;
}

void Sleep::wake_those_approached(Stage& stage) {
    marked_.assign(stage.bodies(), false);
    for (const Link& link : stage.links) {
        const Actor& a = stage.actor(link.pair.a);
        const Actor& b = stage.actor(link.pair.b);
        if ((a.asleep && is_active(b)) || (b.asleep && is_active(a))) {
            marked_[stage.world->solver.rests[a.asleep ? link.pair.a : link.pair.b].island] = true;
        }
    }
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        Actor& actor = stage.actors[id];
        if (actor.asleep && marked_[stage.world->solver.rests[id].island]) {
            actor.asleep = false;
            actor.path.acceleration = stage.gravity();
        }
    }
}

void Sleep::wake_those_hit(Stage& stage) {
    const std::vector<Rest>& rests = stage.world->solver.rests;
    marked_.assign(stage.bodies(), false);
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        if (stage.actors[id].asleep && stage.actors[id].hits > 0) {
            marked_[rests[id].island] = true;
        }
    }
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        if (stage.actors[id].asleep && marked_[rests[id].island]) {
            stage.actors[id].asleep = false;
            stage.actors[id].grounded = stage.gravity() != Vec2{};
            stage.groups.join(id, rests[id].island);
        }
    }
}

void Sleep::end_slice(Stage& stage, World& world, double seconds) {
    std::vector<Rest>& rests = world.solver.rests;
    const double slow = glm::length(stage.gravity()) * tuning::still_time;
    marked_.assign(stage.bodies(), false); // Here: whether it is too soon for the island to sleep.
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        const Actor& actor = stage.actors[id];
        if (is_active(actor)) {
            const Motion& motion = world.bodies[id].motion;
            const double rim = std::max(stage.figure(id).radius(), 1.0) * std::abs(radians(motion.spin));
            const bool still = glm::length(motion.velocity) + rim <= slow && actor.travel <= slow * seconds;
            rests[id].still_for =
                still ? std::min(rests[id].still_for + static_cast<float>(seconds), tuning::sleep_after) : 0;
            if (rests[id].still_for < tuning::sleep_after) {
                marked_[stage.groups.leader(id)] = true;
            }
        }
    }
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        if (is_active(stage.actors[id])) {
            const BodyId leader = stage.groups.leader(id);
            rests[id].island = marked_[leader] ? Rest::awake : leader;
            if (!marked_[leader]) {
                world.bodies[id].motion.velocity = {};
                world.bodies[id].motion.spin = 0;
            }
            rests[id].stamp = stamp_of(world.bodies[id], stage.figure(id));
        }
    }
}

} // namespace hitbox::solver
