#include "physics/solver/midpoint_rule.hpp"

#include "geometry/tolerances.hpp"

namespace hitbox::solver {
namespace {

/// Radians. A contact that turns by less than this in a frame needs no shorter intervals. A polygon that tips
/// over a corner is allowed more, since it will soon lose more energy than that when it lands.
constexpr double slight_turn = 1e-3;
constexpr double slight_tip = 0.02;

/// The radius of curvature of a core where its normal is `outward`: zero at a corner, and infinite on a face.
double surface_radius(const Core& core, Vec2 outward) {
    const auto is_outward = [&](Vec2 normal) {
        return length_squared(normal - outward) <= tolerance::flat * tolerance::flat;
    };
    return std::ranges::any_of(core.normals, is_outward) ? infinity : curvature_radius(core, outward);
}

/// How much of a gap may close. A row that bears a load keeps a gap of the size of the slop: that gap is the
/// small error of earlier intervals, and closing it again and again would waste energy.
double room_in(double gap, double force, double scale) {
    return std::max(gap - (force > 0 ? tuning::slop * scale : 0), 0.0);
}

} // namespace

ContactConstraint constraint_of(const GraphEdge& edge, const RestingContact& contact, double seconds) {
    const auto row = [&](const ContactRow& kept) {
        return JacobianRow{kept.lever_a, kept.lever_b, 0, kept.force * seconds};
    };
    return {edge.a,
            edge.b,
            contact.point_count,
            contact.normal,
            {row(contact.points[0]), row(contact.points[1])},
            row(contact.tangent),
            contact.friction};
}

Vec2 point_of(const RestingContact& contact, std::size_t point, bool from_a, Vec2 center) {
    const auto lever = from_a ? &ContactRow::lever_a : &ContactRow::lever_b;
    return center + contact.tangent.*lever * contact.normal -
           contact.points.at(point).*lever * perpendicular(contact.normal);
}

/// How a contact moves over its two surfaces.
struct MidpointRule::Rolling {
    double turning = 0; ///< Ω: how fast the normal turns.
    double along_a = 0; ///< How fast the contact point runs along a's surface.
    double along_b = 0;
    bool is_curved = false;
};

/// Near a contact each surface is an arc of some radius ρ. If the normal turns at the rate Ω, the contact
/// point runs along a's surface at ρ_a (Ω - ω_a), and along b's at -ρ_b (Ω - ω_b). Those two speeds differ by
/// the speed of the sliding, which gives Ω.
MidpointRule::Rolling MidpointRule::rolling_at(const GraphEdge& edge, const RigidState& a,
                                               const RigidState& b) {
    const RestingContact& contact = graph_.contact(edge.slot);
    const BodyPair pair = graph_[edge.pair].ids;
    if (contact.is_deep) {
        return {};
    }
    const PlacedCores placed = narrow_phase_.place({pair, contact.cores[0], contact.cores[1]},
                                                   bodies_[pair.a].start, bodies_[pair.b].start);
    const double radius_a = surface_radius(placed.a, contact.normal);
    const double radius_b = surface_radius(placed.b, -contact.normal);
    const double sliding = -closing_speed(a, b, JacobianRow{contact.tangent.lever_a, contact.tangent.lever_b},
                                          perpendicular(contact.normal));
    const bool a_is_smaller = is_wall(pair.b) || bodies_.proxy(pair.a).radius <= bodies_.proxy(pair.b).radius;

    // Where two faces meet, the contact points are taken to be corners of the smaller body.
    Rolling rolling{.is_curved = is_curved(placed.a) || is_curved(placed.b)};
    if (radius_b == infinity && (radius_a < infinity || a_is_smaller)) {
        rolling.turning = b.spin;
        rolling.along_a = radius_a < infinity ? radius_a * (b.spin - a.spin) : 0;
    } else if (radius_a == infinity) {
        rolling.turning = a.spin;
        rolling.along_a = sliding - (radius_b < infinity ? radius_b * (a.spin - b.spin) : 0);
    } else if (radius_a + radius_b > 0) {
        rolling.turning = (sliding + radius_a * a.spin + radius_b * b.spin) / (radius_a + radius_b);
        rolling.along_a = radius_a * (rolling.turning - a.spin);
    }
    rolling.along_b = rolling.along_a - sliding;
    return rolling;
}

bool MidpointRule::needs_short_intervals(const Island& island) {
    const auto is_short = [&](BodyId id) { return bodies_[id].has_short_intervals; };
    const auto turns = [&](const GraphEdge& edge) {
        const SolverBody& a = bodies_[island.members[edge.a]];
        const SolverBody& b = bodies_[island.members[edge.b]];
        const Rolling rolling = rolling_at(edge, a.path.rigid, b.path.rigid);
        const double turn =
            std::max<double>({std::abs(rolling.turning) * bodies_.frame().duration, a.turn, b.turn});
        return turn > (rolling.is_curved ? slight_turn : slight_tip);
    };
    return !island.joints.empty() || std::ranges::any_of(island.members, is_short) ||
           std::ranges::any_of(island.contacts, turns);
}

int MidpointRule::solve(Island& island, int iterations, std::span<MemberMotion> motions,
                        Trace<SupportProblem> trace) {
    const double seconds = bodies_.seconds(island.leader);
    double fastest = 0;
    problem_.bodies.clear();
    for (const BodyId id : island.members) {
        const RigidState& body = problem_.bodies.emplace_back(bodies_.rigid(id));
        fastest = std::max(fastest, top_speed(body, bodies_.proxy(id).radius));
    }
    const IterationLimit limit{iterations, 1e-6 * glm::length(bodies_.gravity()) * seconds + 1e-13 * fastest};
    const auto move_half_way = [&] {
        for (std::size_t k = 0; k < motions.size(); ++k) {
            const RigidState& body = problem_.bodies[k];
            const Displacement move = motions[k].move;
            motions[k] = {
                body.velocity,
                body.spin,
                {move.shift + body.velocity * (seconds / 2), move.turn + body.spin * (seconds / 2)}};
        }
    };

    const auto pair_of = [&](std::size_t k) { return graph_[island.contacts[k].pair].ids; };
    for (set_up_stop(island, seconds);
         const auto hopeless = crush_.hopeless_contact(problem_, bodies_, island.members, pair_of);
         set_up_stop(island, seconds)) {
        const std::uint32_t pair = island.contacts[*hopeless].pair;
        graph_.crush(graph_[pair], bodies_.frame().now);
        const auto gone = std::ranges::remove(island.contacts, pair, &GraphEdge::pair);
        island.contacts = island.contacts.first(island.contacts.size() - gone.size());
    }
    const auto solve_problem = [&] {
        if (crush_.is_torn()) { // Let the joints stretch.
            for (JointRow& row : problem_.joints) {
                row.softness += problem_.bodies[row.a].inverse_mass + problem_.bodies[row.b].inverse_mass;
            }
        }
        return solver_.solve(problem_, limit);
    };
    int made = solve_problem();
    move_half_way();

    set_up_support(island, motions, seconds);
    trace.add([&] {
        SupportProblem step{problem_, limit, {}, {}, seconds};
        for (const GraphEdge& edge : island.contacts) {
            const auto point = [&](std::size_t which) {
                const Vec2 center = problem_.bodies[edge.a != 0 ? edge.a : edge.b].center;
                return point_of(graph_.contact(edge.slot), which, edge.a != 0, center);
            };
            step.pairs.push_back(graph_[edge.pair].ids);
            step.points.push_back((point(0) + point(1)) / 2.0);
        }
        for (const GraphEdge& edge : island.joints) {
            step.joints.push_back(bodies_.world().joints[edge.slot]);
        }
        return step;
    });
    made += solve_problem();
    move_half_way();

    for (std::size_t k = 0; k < island.contacts.size(); ++k) {
        const ContactConstraint& solved = problem_.constraints[k];
        const auto kept = [&](const JacobianRow& row) {
            return ContactRow{row.lever_a, row.lever_b, row.impulse / seconds};
        };
        RestingContact& contact = graph_.contact(island.contacts[k].slot);
        contact.normal = solved.normal;
        contact.points = {kept(solved.points[0]), kept(solved.points[1])};
        contact.tangent = kept(solved.tangent);
        island.contacts[k].impulse += normal_impulse(solved);
    }
    auto row = problem_.joints.begin();
    for (const GraphEdge& edge : island.joints) {
        for (double& force : graph_.forces_of(edge.slot)) {
            force = row++->impulse / seconds;
        }
    }
    return made;
}

void MidpointRule::set_up_stop(const Island& island, double seconds) {
    problem_.constraints.clear();
    for (const GraphEdge& edge : island.contacts) {
        const RestingContact& contact = graph_.contact(edge.slot);
        ContactConstraint& stop = problem_.constraints.emplace_back(constraint_of(edge, contact, seconds));
        const RigidState& a = problem_.bodies[stop.a];
        const RigidState& b = problem_.bodies[stop.b];
        // A contact that friction held can be left with a trace of sliding, which its load stops here.
        const double grip = stop.friction * normal_impulse(stop);
        const double sliding = closing_speed(a, b, stop.tangent, perpendicular(stop.normal));
        if (std::abs(stop.tangent.impulse) < (1 - 1e-9) * grip &&
            std::abs(sliding) <= grip * coupling(a, b, stop.tangent, stop.tangent)) {
            stop.preload = normal_impulse(stop);
        }
        for (std::size_t i = 0; i < 2; ++i) {
            stop.points[i].allowed = room_in(contact.gaps[i], stop.points[i].impulse, edge.scale) / seconds;
            stop.points[i].impulse = 0;
        }
        stop.tangent.impulse = 0;
    }
    problem_.joints.clear();
    for (const GraphEdge& edge : island.joints) {
        const AttachedJoint& joint = bodies_.world().joints[edge.slot];
        for (JointRow& row : rows_of(bodies_, edge)) {
            const bool is_rope = joint.type == JointType::rope;
            row.allowed = is_rope ? room_in(row.allowed, joint.forces[0], edge.scale) / seconds : 0;
            if (!is_soft(joint.type) ||
                (joint.type == JointType::spring &&
                 is_too_stiff(joint, problem_.bodies[row.a], problem_.bodies[row.b], seconds))) {
                problem_.joints.push_back(row);
            }
        }
    }
}

/// The solve finds the last velocities. For the mean of the first and last closing speeds to be some m, the
/// last one is allowed to be 2 m minus the first. `motions` have taken the bodies half way.
void MidpointRule::set_up_support(const Island& island, std::span<const MemberMotion> motions,
                                  double seconds) {
    const double half = seconds / 2;
    for (std::size_t k = 0; k < island.contacts.size(); ++k) {
        GraphEdge& edge = island.contacts[k];
        const RestingContact& contact = graph_.contact(edge.slot);
        const BodyPair pair = graph_[edge.pair].ids;
        const RigidState& a = problem_.bodies[edge.a];
        const RigidState& b = problem_.bodies[edge.b];
        ContactConstraint& support = problem_.constraints[k];
        edge.impulse = normal_impulse(support);
        support = constraint_of(edge, contact, seconds);
        const double sliding = closing_speed(a, b, support.tangent, perpendicular(support.normal));

        // The arcs hold only near the point. Beyond that, the time-of-impact loop keeps the bodies apart.
        const bool is_shut = contact.least_gap() <= tuning::near * edge.scale;
        const auto [turning, along_a, along_b, is_curved] = rolling_at(edge, a, b);
        if (is_shut && std::abs(turning) * half <= 0.1 &&
            std::abs(along_a) * half <= 0.1 * bodies_.proxy(pair.a).radius &&
            (is_wall(pair.b) || std::abs(along_b) * half <= 0.1 * bodies_.proxy(pair.b).radius)) {
            support.tangent.lever_a -= (turning - a.spin) * contact.points[0].lever_a * half;
            support.tangent.lever_b -= (turning - b.spin) * contact.points[0].lever_b * half;
            for (JacobianRow& point : support.points) {
                point.lever_a += ((turning - a.spin) * contact.tangent.lever_a - along_a) * half;
                point.lever_b += ((turning - b.spin) * contact.tangent.lever_b - along_b) * half;
            }
            support.normal = direction_of(contact.normal + turning * half * perpendicular(contact.normal));
        }
        for (std::size_t i = 0; i < 2; ++i) {
            JacobianRow& point = support.points[i];
            const double room = room_in(contact.gaps[i], point.impulse, edge.scale);
            point.allowed = room / half - closing_speed(a, b, point, support.normal);
        }
        // Friction slows a slide evenly to a stop, and never turns it round.
        support.tangent.allowed =
            sliding - closing_speed(a, b, support.tangent, perpendicular(support.normal));
    }
    problem_.joints.clear();
    for (const GraphEdge& edge : island.joints) {
        const AttachedJoint& joint = bodies_.world().joints[edge.slot];
        const double gap = shares_a_point(joint.type) ? 0 : rows_of(bodies_, edge).rows[0].allowed;
        const RigidState& a = problem_.bodies[edge.a];
        const RigidState& b = problem_.bodies[edge.b];
        JointRows rows = rows_of(bodies_, edge, motions[edge.a].move, motions[edge.b].move);
        for (auto force = joint.forces.begin(); JointRow& row : rows) {
            row.impulse = *force++ * seconds;
            row.allowed =
                room_in(gap, row.impulse, edge.scale) / half - closing_speed(a, b, row, row.direction);
        }
        JointRow& first = rows.rows[0];
        const double closing = closing_speed(a, b, first, first.direction);
        const bool is_damped = is_too_stiff(joint, a, b, seconds);
        if (joint.type == JointType::motor) {
            drive(first, joint.motor, seconds);
        } else if (is_soft(joint.type)) {
            soften(first, joint, gap, closing, seconds, is_damped);
        }
        if (joint.type == JointType::bumper) {
            resist(rows.rows, joint, closing * (is_damped ? seconds : half) - gap, closing,
                   coupling(a, b, first, first), seconds);
        }
        problem_.joints.insert(problem_.joints.end(), rows.begin(), rows.end());
    }
    for (RigidState& body : problem_.bodies) {
        body.velocity += body.inverse_mass > 0 ? bodies_.gravity() * seconds : Vec2{};
    }
}

} // namespace hitbox::solver
