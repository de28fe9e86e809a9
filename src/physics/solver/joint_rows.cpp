#include "physics/solver/joint_rows.hpp"

#include <map>

namespace hitbox::solver {
namespace {

struct PlacedAnchor {
    Vec2 point{};
    Vec2 arm{};       ///< From the body's centre of mass.
    double angle = 0; ///< The body's, in radians.
};

PlacedAnchor placed_anchor(const SolverBodies& bodies, const AttachedJoint& joint, std::size_t end,
                           const Displacement& move) {
    const BodyId id = joint.bodies.at(end);
    const Vec2 anchor = joint.anchors.at(end);
    if (is_wall(id)) {
        return {anchor};
    }
    const SolverBody& body = bodies[id];
    const Pose first = anchor_pose(bodies.world().bodies[id]);
    const double turned = body.turned_before + body.path.turned + move.turn;
    const Vec2 first_arm = first.position - body.first_center + rotate(rotation(first.angle), anchor);
    if (joint.type == JointType::bumper) { // A contact stays under a body that rolls.
        return {body.path.rigid.center + move.shift + first_arm + turned * perpendicular(first_arm),
                first_arm};
    }
    const Vec2 arm = rotate(rotation(degrees(turned)), first_arm);
    return {body.path.rigid.center + move.shift + arm, arm, radians(first.angle) + turned};
}

} // namespace

JointRows rows_of(const SolverBodies& bodies, const GraphEdge& edge, const Displacement& of_a,
                  const Displacement& of_b) {
    const AttachedJoint& joint = bodies.world().joints[edge.slot];
    const PlacedAnchor a = placed_anchor(bodies, joint, 0, of_a);
    const PlacedAnchor b = placed_anchor(bodies, joint, 1, of_b);
    const auto row = [&](Vec2 direction, double gap) {
        return JointRow{{cross(a.arm, direction), cross(b.arm, direction), gap}, edge.a, edge.b, direction};
    };
    const Vec2 apart = b.point - a.point;
    if (joint.type == JointType::motor) {
        return {{row(-joint.motor.direction, 0)}, 1};
    }
    if (joint.type == JointType::bumper) {
        const Vec2 normal = joint.bumper.normal;
        JointRow spring = row(normal, joint.length + glm::dot(apart, normal));
        spring.least = 0;
        return {{spring, row(normal, 0), row(perpendicular(normal), 0)}, 3};
    }
    if (shares_a_point(joint.type)) {
        const JointRow angle{{1, 1, b.angle - a.angle - radians(joint.angle)}, edge.a, edge.b};
        return {{row({1, 0}, apart.x), row({0, 1}, apart.y), angle}, row_count(joint.type)};
    }
    JointRow along = row(-direction_of(apart), joint.length - glm::length(apart));
    along.least = joint.type == JointType::rope ? 0 : -infinity;
    return {{along}, 1};
}

void find_rigid_rows(const SolverBodies& bodies, const std::vector<BodyId>& members,
                     const std::function<std::uint32_t(BodyId)>& place_of, std::vector<JointRow>& rows) {
    rows.clear();
    for (std::uint32_t k = 0; k < members.size(); ++k) {
        const BodyId id = members[k];
        if (!is_dynamic(bodies[id])) {
            continue;
        }
        for_joints_of(bodies.world(), id, [&](const AttachedJoint& joint) {
            const auto [a, b] = joint.bodies;
            const BodyId other = a == id ? b : a;
            // The earlier of a joint's two members adds its rows.
            if (is_soft(joint.type) || (place_of(other) < k && is_dynamic(bodies[other]))) {
                return;
            }
            const GraphEdge edge = edge_of(bodies, joint, place_of(a), place_of(b));
            for (JointRow& row : rows_of(bodies, edge)) {
                const double gap = std::exchange(row.allowed, 0);
                if (joint.type != JointType::rope || gap <= tuning::near * edge.scale) {
                    rows.push_back(row);
                }
            }
        });
    }
}

ImpulseResponse response_to(const SolverBodies& bodies, BodyPair pair, const JacobianRow& row, Vec2 direction,
                            IterationLimit limit) {
    std::vector<BodyId> ids;
    std::map<BodyId, std::uint32_t> places;
    ContactProblem problem;
    const auto place_of = [&](BodyId id) {
        if (places.try_emplace(id, static_cast<std::uint32_t>(ids.size())).second) {
            const RigidState& body = bodies.rigid(id);
            ids.push_back(id);
            problem.bodies.push_back({body.center, {}, 0, body.inverse_mass, body.inverse_inertia});
        }
        return places[id];
    };
    place_of(pair.a);
    place_of(pair.b);
    find_rigid_rows(bodies, ids, place_of, problem.joints);
    apply_impulse(problem.bodies[0], problem.bodies[1], row, direction, 1);
    SequentialImpulses().solve(problem, limit);
    double energy = 0;
    for (const RigidState& body : problem.bodies) {
        energy += kinetic_energy(body);
    }
    return {std::move(ids), std::move(problem.bodies), energy};
}

void drive(JointRow& row, const Motor& motor, double seconds) {
    row.allowed = -motor.speed;
    row.least = 0;
    row.most = motor.most_force * seconds;
}

// The pull is F = k (−gap + u h / 2) + c u, with u the mean closing speed. Solve j = F h for the last one.
void soften(JointRow& row, const AttachedJoint& spring, double gap, double first_closing, double seconds,
            bool is_damped) {
    const double damping = spring.type == JointType::spring ? spring.damping : 0;
    const double resistance = std::max(spring.stiffness * seconds / (is_damped ? 1 : 2) + damping, 1e-100);
    row.softness = 2 / (resistance * seconds);
    row.allowed = 2 * spring.stiffness * gap / resistance - first_closing;
}

// The damper goes by a mean of the first and last speeds. A strong one would overshoot by the even mean, so
// the stronger it is, the more the last speed counts.
void resist(std::span<JointRow, 3> rows, const AttachedJoint& joint, double depth, double first_closing,
            double inverse_mass, double seconds) {
    JointRow& damper = rows[1];
    JointRow& friction = rows[2];
    const double push = joint.stiffness * std::max(depth, 0.0) * seconds;
    const double parting = std::min(first_closing, 0.0);
    const double strength = joint.damping * seconds * inverse_mass;
    const double share_of_last = (1 + strength) / (2 + strength);
    damper.softness = joint.damping > 0 ? 1 / (joint.damping * seconds * share_of_last) : 0;
    damper.allowed = -parting * (1 - share_of_last) / share_of_last;
    damper.least = joint.damping > 0 ? -push : 0;
    damper.most = friction.allowed = 0;
    friction.most = joint.bumper.friction * std::max(push + joint.damping * parting * seconds, 0.0);
    friction.least = -friction.most;
}

bool is_too_stiff(const AttachedJoint& spring, const RigidState& a, const RigidState& b, double seconds) {
    return spring.stiffness * (a.inverse_mass + b.inverse_mass) * seconds * seconds > 4;
}

} // namespace hitbox::solver
