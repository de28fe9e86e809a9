#include "physics/solver/step_context.hpp"

namespace hitbox::solver {
namespace {

SolverBody solver_body_for(const Body& body, const ShapeProxy& proxy, Vec2 gravity) {
    const Motion& motion = body.motion;
    const MassSpread& spread = proxy.spread();
    SolverBody solver_body;
    solver_body.start.center =
        spread.center == Vec2{} ? motion.position : to_world(pose_of(body), spread.center);
    solver_body.start.rotation = proxy.swing() > 0 ? rotation(motion.angle) : Rotation{};
    RigidState& rigid = solver_body.path.rigid;
    rigid.center = solver_body.start.center;
    if (!body.is_static) {
        rigid.velocity = motion.velocity;
        rigid.inverse_mass = inverse_mass_of(body);
        if (proxy.turns()) {
            rigid.spin = radians(motion.spin);
            rigid.inverse_inertia = 1 / (body.mass * spread.gyration);
        }
        solver_body.path.acceleration = gravity;
        solver_body.path.turn_rate = rigid.spin;
        solver_body.start_energy = kinetic_energy(rigid);
    }
    return solver_body;
}

/// A crowd has few shapes. If its bodies share their proxies, those stay in the processor's cache.
void fit_proxy(StepContext& context, BodyId id) {
    constexpr BodyId farthest_back = 8;
    const Body& body = context.world->bodies[id];
    std::shared_ptr<ShapeProxy>& proxy = context.proxies[id];
    if (proxy && proxy->fits(body)) {
        return;
    }
    // A proxy of its own is fitted again in place, so a spinning AABB allocates nothing.
    if (proxy.use_count() != 1) {
        for (BodyId back = 1; back <= std::min(id, farthest_back); ++back) {
            if (context.proxies[id - back]->fits(body)) {
                proxy = context.proxies[id - back];
                return;
            }
        }
        proxy = std::make_shared<ShapeProxy>();
    }
    proxy->fit(body);
}

} // namespace

void load_context(StepContext& context, const World& world) {
    const std::size_t count = world.bodies.size();
    context.world = &world;
    context.body_count = static_cast<std::uint32_t>(count);
    context.proxies.resize(count + 1);
    context.bodies.resize(count + 1);
    for (BodyId id = 0; id < count; ++id) {
        fit_proxy(context, id);
        context.bodies[id] = solver_body_for(world.bodies[id], *context.proxies[id], world.settings.gravity);
    }
    context.proxies.back() = context.wall_proxy;
    context.bodies.back() = {};
    context.candidates.clear();
    context.constraints.clear();
    context.groups.reset(count);
}

Transform placement_of(const StepContext& context, BodyId id, const Path& path) {
    const Rotation start = context.body(id).start.rotation;
    if (path.turned == 0 || context.proxy(id).swing() == 0) {
        return {path.rigid.center, start};
    }
    const Vec2 axis = rotate(rotation(degrees(path.turned)), {start.cos, start.sin});
    return {path.rigid.center, {axis.x, axis.y}};
}

void join(StepContext& context, BodyPair pair) {
    SolverBody& a = context.body(pair.a);
    SolverBody& b = context.body(pair.b);
    if (is_fixed(a) || is_fixed(b)) {
        a.grounded = b.grounded = true;
    } else {
        context.groups.join(pair.a, pair.b);
    }
}

void set_touching(StepContext& context, CandidatePair& candidate, bool touching, double time) {
    if (candidate.touching != touching) {
        candidate.touching = touching;
        if (touching) {
            context.tracker.begin(candidate.pair, context.start_time + time);
        } else {
            context.tracker.end(candidate.pair, context.start_time + time);
        }
    }
}

void report_impact(StepContext& context, Impact impact, BodyPair pair, const Path& a, const Path& b) {
    if (!context.report->records_impacts) {
        return;
    }
    const auto angle = [&](BodyId id, const Path& path) {
        return is_wall(id) ? 0 : context.world->bodies[id].motion.angle + degrees(path.turned);
    };
    impact.time = context.start_time + a.time;
    impact.pair = pair;
    impact.a_angle = angle(pair.a, a);
    impact.b_angle = angle(pair.b, b);
    insert_by_time(context.report->impacts, impact);
}

} // namespace hitbox::solver
