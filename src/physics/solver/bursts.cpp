#include "physics/solver/bursts.hpp"

namespace hitbox::solver {
namespace {

/// The bodies that an impulse on the weld's two moves, at rest, and the rows of the joints that pass it on.
struct JoinedBodies {
    std::vector<BodyId> ids;
    ContactProblem problem;
};

JoinedBodies joined_to(const AttachedJoint& weld, const SolverBodies& bodies) {
    JoinedBodies joined;
    const auto place_of = [&](BodyId id) {
        const auto place = static_cast<std::uint32_t>(std::ranges::find(joined.ids, id) - joined.ids.begin());
        if (place == joined.ids.size()) {
            const RigidState& body = bodies.rigid(id);
            joined.ids.push_back(id);
            joined.problem.bodies.push_back({body.center, {}, 0, body.inverse_mass, body.inverse_inertia});
        }
        return place;
    };
    std::ranges::for_each(weld.bodies, place_of);
    for (std::size_t k = 0; k < joined.ids.size(); ++k) {
        const BodyId id = joined.ids[k];
        for_joints_of(bodies.world(), is_dynamic(bodies[id]) ? id : no_body, [&](const AttachedJoint& joint) {
            if (is_soft(joint.type)) {
                return;
            }
            const auto [a, b] = joint.bodies;
            const std::array places{place_of(a), place_of(b)};
            const GraphEdge edge = edge_of(bodies, joint, places[0], places[1]);
            for (JointRow& row : rows_of(bodies, edge)) {
                const bool is_slack =
                    joint.type == JointType::rope && row.allowed > tuning::near * edge.scale;
                row.allowed = 0;
                if (!is_slack && (id == a || !is_dynamic(bodies[a]))) {
                    joined.problem.joints.push_back(row);
                }
            }
        });
    }
    return joined;
}

} // namespace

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

    // First find what an impulse of 1 would do.
    auto [ids, response] = joined_to(weld, bodies);
    const std::size_t place_of_a = ids[0] == pair.a ? 0 : 1;
    apply_impulse(response.bodies[place_of_a], response.bodies[1 - place_of_a], {}, normal, 1);
    SequentialImpulses().solve(response, {2000, 1e-14 * (a.inverse_mass + b.inverse_mass)});
    double energy = 0;
    for (const RigidState& change : response.bodies) {
        energy += kinetic_energy(change);
    }
    // An impulse j adds j² times that energy. If joints hold both bodies, the burst can do nothing.
    const bool can_part = energy > 1e-12 * (a.inverse_mass + b.inverse_mass);
    const double impulse = can_part ? std::sqrt(weld.burst->energy / energy) : 0;
    for (std::size_t k = 0; k < ids.size(); ++k) {
        if (is_dynamic(bodies[ids[k]])) {
            Body& body = world.bodies.unnoticed(ids[k]);
            RigidState rigid = rigid_of(body);
            rigid.velocity += impulse * response.bodies[k].velocity;
            rigid.spin += impulse * response.bodies[k].spin;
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
