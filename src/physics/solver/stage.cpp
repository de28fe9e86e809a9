#include "physics/solver/stage.hpp"

namespace hitbox::solver {
namespace {

Actor actor_for(const Body& body, const ShapeProxy& figure, Vec2 gravity) {
    const Motion& motion = body.motion;
    const MassSpread& spread = figure.spread();
    Actor actor;
    actor.start.center = spread.center == Vec2{} ? motion.position : to_world(pose_of(body), spread.center);
    actor.start.rotation = figure.swing() > 0 ? rotation(motion.angle) : Rotation{};
    RigidState& rigid = actor.path.rigid;
    rigid.center = actor.start.center;
    if (!body.is_static) {
        rigid.velocity = motion.velocity;
        rigid.inverse_mass = inverse_mass_of(body);
        if (figure.turns()) {
            rigid.spin = radians(motion.spin);
            rigid.inverse_inertia = 1 / (body.mass * spread.gyration);
        }
        actor.path.acceleration = gravity;
        actor.path.turn_rate = rigid.spin;
        actor.start_energy = kinetic_energy(rigid);
    }
    return actor;
}

/// A crowd has few shapes. If its bodies share their figures, those stay in the processor's cache.
void fit_figure(Stage& stage, BodyId id) {
    constexpr BodyId farthest_back = 8;
    const Body& body = stage.world->bodies[id];
    std::shared_ptr<ShapeProxy>& figure = stage.figures[id];
    if (figure && figure->fits(body)) {
        return;
    }
    // A figure of its own is fitted again in place, so a spinning AABB allocates nothing.
    if (figure.use_count() != 1) {
        for (BodyId back = 1; back <= std::min(id, farthest_back); ++back) {
            if (stage.figures[id - back]->fits(body)) {
                figure = stage.figures[id - back];
                return;
            }
        }
        figure = std::make_shared<ShapeProxy>();
    }
    figure->fit(body);
}

} // namespace

void set_stage(Stage& stage, const World& world) {
    const std::size_t count = world.bodies.size();
    stage.world = &world;
    stage.body_count = static_cast<std::uint32_t>(count);
    stage.figures.resize(count + 1);
    stage.actors.resize(count + 1);
    for (BodyId id = 0; id < count; ++id) {
        fit_figure(stage, id);
        stage.actors[id] = actor_for(world.bodies[id], *stage.figures[id], world.settings.gravity);
    }
    stage.figures.back() = stage.wall_figure;
    stage.actors.back() = {};
    stage.links.clear();
    stage.holds.clear();
    stage.groups.reset(count);
}

Transform placement_of(const Stage& stage, BodyId id, const Path& path) {
    const Rotation start = stage.actor(id).start.rotation;
    if (path.turned == 0 || stage.figure(id).swing() == 0) {
        return {path.rigid.center, start};
    }
    const Vec2 axis = rotate(rotation(degrees(path.turned)), {start.cos, start.sin});
    return {path.rigid.center, {axis.x, axis.y}};
}

void join(Stage& stage, BodyPair pair) {
    Actor& a = stage.actor(pair.a);
    Actor& b = stage.actor(pair.b);
    if (is_fixed(a) || is_fixed(b)) {
        a.grounded = b.grounded = true;
    } else {
        stage.groups.join(pair.a, pair.b);
    }
}

void set_touching(Stage& stage, Link& link, bool touching, double time) {
    if (link.touching != touching) {
        link.touching = touching;
        if (touching) {
            stage.tracker.begin(link.pair, stage.start_time + time);
        } else {
            stage.tracker.end(link.pair, stage.start_time + time);
        }
    }
}

void report_impact(Stage& stage, Impact impact, BodyPair pair, const Path& a, const Path& b) {
    if (!stage.report->records_impacts) {
        return;
    }
    const auto angle = [&](BodyId id, const Path& path) {
        return is_wall(id) ? 0 : stage.world->bodies[id].motion.angle + degrees(path.turned);
    };
    impact.time = stage.start_time + a.time;
    impact.pair = pair;
    impact.a_angle = angle(pair.a, a);
    impact.b_angle = angle(pair.b, b);
    insert_by_time(stage.report->impacts, impact);
}

} // namespace hitbox::solver
