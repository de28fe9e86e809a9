#include "physics/solver/bursts.hpp"

namespace hitbox::solver {

AttachedJoint* BurstFinder::next(World& world, double until) {
    if (std::exchange(last_joint_, world.last_joint) == world.last_joint && soonest_ > until) {
        return nullptr;
    }
    soonest_ = infinity;
    AttachedJoint* first = nullptr;
    for (AttachedJoint& joint : world.joints) {
        if (joint.burst && !joint.has_burst) {
            soonest_ = std::min(soonest_, joint.burst->time); // A body that is out of the run may come back.
            const bool is_sooner = first == nullptr || joint.burst->time < first->burst->time;
            first = is_sooner && is_in_run(world, joint) ? &joint : first;
        }
    }
    return first;
}

void throw_apart(World& world, const AttachedJoint& weld, const SolverBodies& bodies, PairGraph& graph) {
    const BodyPair pair = sorted_pair(weld.bodies[0], weld.bodies[1]);
    const RigidState a = rigid_of(world, pair.a);
    const RigidState b = rigid_of(world, pair.b);
    const Vec2 normal = direction_of(b.center - a.center);

    const auto [ids, changes, energy] =
        response_to(bodies, pair, {}, normal, {2000, 1e-14 * (a.inverse_mass + b.inverse_mass)});
    // An impulse j adds j² times that energy. If joints hold both bodies, the burst can do nothing.
    const bool can_part = energy > 1e-12 * (a.inverse_mass + b.inverse_mass);
    const double impulse = can_part ? std::sqrt(weld.burst->energy / energy) : 0;
    for (std::size_t k = 0; k < ids.size(); ++k) {
        if (is_dynamic(bodies[ids[k]])) {
            Body& body = world.bodies.unnoticed(ids[k]);
            RigidState rigid = rigid_of(body);
            rigid.velocity += impulse * changes[k].velocity;
            rigid.spin += impulse * changes[k].spin;
            take_velocity(body, rigid);
        }
    }
    graph.report_impact({.point = (a.center + b.center) / 2.0,
                         .normal = normal,
                         .a_before = a,
                         .b_before = b,
                         .a_after = rigid_of(world, pair.a),
                         .b_after = rigid_of(world, pair.b),
                         .normal_impulse = impulse,
                         .kind = HitKind::burst},
                        pair, bodies[pair.a].path, bodies[pair.b].path);
}

} // namespace hitbox::solver
