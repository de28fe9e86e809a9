#include "physics/solver/contact_solver.hpp"

namespace hitbox::solver {
namespace {

/// An island with more contacts than this is solved as a pile, even before its bodies lean on each other.
constexpr std::size_t most_contacts = 256;

/// The iterations × rows that one solve may spend if the masses are equal. It is also the most iterations.
constexpr double work_of_a_solve = 4000;
constexpr double least_iterations = 50;

} // namespace

std::int64_t ContactSolver::solve(Island& island, Trace<SupportProblem> trace) {
    resize_with_room(motions_, island.members.size());
    std::ranges::fill(motions_, MemberMotion{});
    const bool is_pile =
        island.contacts.size() > most_contacts || (bodies_[island.leader].is_in_pile && !trace.is_on());
    // Unlike masses take more work, by the root of their ratio.
    const double effort = std::min(std::sqrt(mass_ratio(island)), 32.0);
    if (bodies_.frame().now == 0) {
        const bool is_short = !is_pile && (effort > 8 || midpoint_rule_.needs_short_intervals(island));
        for (const BodyId id : island.members) {
            if (bodies_[id].has_short_intervals != is_short && is_dynamic(bodies_[id])) {
                bodies_.set_short_intervals(id, is_short);
            }
        }
    }
    const auto rows = static_cast<double>(island.contacts.size() + island.joints.size());
    const auto iterations =
        static_cast<int>(std::clamp(work_of_a_solve * effort / rows, least_iterations, work_of_a_solve));
    int made = 0;
    if (is_pile) {
        made = piles_.solve(island, effort, motions_);
    } else {
        sort_from_the_top(island);
        made = midpoint_rule_.solve(island, iterations, motions_, trace);
    }
    const double deepest = move_gaps(island);
    for (std::uint32_t driver = 1; island.is_pressed && driver < island.members.size(); ++driver) {
        if (bodies_[island.members[driver]].role == Role::driven && squeezes(island, driver)) {
            limit_speeds(island, driver);
            if (deepest > tuning::deep) {
                crush_pile(island, driver);
            }
        }
    }
    const bool pushes = deepest > (island.is_pressed ? tuning::eased : 1.01 * tuning::slop);
    if (pushes || !island.joints.empty()) {
        // A deeper overlap gets more iterations: one for each 0.12 scales.
        const int most =
            (is_pile ? 4 : std::min(2 * iterations, 200)) + static_cast<int>(std::min(deepest / 0.12, 20.0));
        made += push_apart(island, deepest, most, pushes || !is_pile);
    }
    set_paths(island);
    return made * static_cast<std::int64_t>(rows);
}

double ContactSolver::mass_ratio(const Island& island) const {
    Interval range;
    for (const BodyId id : island.members) {
        if (const double inverse = bodies_.rigid(id).inverse_mass; inverse > 0) {
            range = {std::min(range.min, inverse), std::max(range.max, inverse)};
        }
    }
    return range.max / range.min;
}

/// One iteration then carries a load all the way to the floor.
void ContactSolver::sort_from_the_top(const Island& island) {
    std::ranges::sort(island.contacts, {}, [&](const GraphEdge& edge) {
        const auto depth = [&](std::uint32_t place) {
            const SolverBody& body = bodies_[island.members[place]];
            return is_dynamic(body) ? glm::dot(body.start.center, bodies_.gravity()) : infinity;
        };
        const auto [upper, lower] = std::minmax({depth(edge.a), depth(edge.b)});
        return std::tuple{upper, lower, graph_[edge.pair].ids, graph_.contact(edge.slot).cores};
    });
}

/// Takes each contact's gaps to the end of the interval. Returns the deepest overlap then, in scales.
double ContactSolver::move_gaps(const Island& island) {
    double deepest = 0;
    for (const GraphEdge& edge : island.contacts) {
        RestingContact& contact = graph_.contact(edge.slot);
        NearPair& pair = graph_[edge.pair];
        const Displacement& a = motions_[edge.a].move;
        const Displacement& b = motions_[edge.b].move;
        const double straight = glm::dot(a.shift - b.shift, contact.normal);
        const auto gap_at = [&](std::size_t i) {
            return contact.gaps[i] -
                   (straight + a.turn * contact.points[i].lever_a - b.turn * contact.points[i].lever_b);
        };
        const std::array gaps{gap_at(0), gap_at(1)};
        const double least = std::min(gaps[0], gaps[1]);
        const double scale = edge.scale;
        if (!pair.touching && least <= (edge.impulse > 0 ? tuning::near : tuning::met) * scale) {
            report_landing(island, edge);
        }
        contact.suffices &= least > std::min(contact.least_gap(), 0.0) - tuning::deep * scale;
        pair.recycle_for = contact.suffices ? pair.recycle_for : 0;
        contact.gaps = gaps;
        pair.contacts_suffice = pair.contacts_suffice && contact.suffices;
        pair.stays_close = pair.stays_close || least <= tuning::parted * scale;
        pair.bears_load = pair.bears_load || contact.bears_load();
        deepest = least < -deepest * scale ? -least / scale : deepest;
    }
    return deepest;
}

/// A pile is too large for the trial of crush.hpp. It is squeezed if a kinematic body presses on it, and
/// whatever else holds it pushes back nearly as hard.
bool ContactSolver::squeezes(const Island& island, std::uint32_t driver) {
    Vec2 own{};
    Vec2 others{};
    for (const GraphEdge& edge : island.contacts) {
        const BodyPair ids = graph_[edge.pair].ids;
        const double sign = is_dynamic(bodies_[ids.a]) ? (is_dynamic(bodies_[ids.b]) ? 0 : -1) : 1;
        (edge.a == driver || edge.b == driver ? own : others) +=
            graph_.contact(edge.slot).normal * (sign * edge.impulse);
    }
    return glm::dot(own, bodies_.rigid(island.members[driver]).velocity) > 0 &&
           -glm::dot(others, own) >= length_squared(own) / 2;
}

/// A wedge that is all but shut would shoot a body out at any speed. The body still gets out of the way, but
/// keeps only a speed that the press, or a fall, or a faster neighbour could well have given it.
void ContactSolver::limit_speeds(const Island& island, std::uint32_t driver) {
    double most = tuning::wedge_ratio * glm::length(bodies_.rigid(island.members[driver]).velocity);
    const double fall = glm::length(bodies_.gravity()) * bodies_.seconds(island.leader);
    for (const BodyId id : island.members) {
        most = std::max(most, glm::length(bodies_.rigid(id).velocity) + fall);
    }
    for (MemberMotion& motion : motions_) {
        motion.velocity *= most / std::max(most, glm::length(motion.velocity));
    }
}

/// A squeezed pile that has sunk has no room. It lets go of the forces that would throw it apart.
void ContactSolver::crush_pile(const Island& island, std::uint32_t driver) {
    for (const GraphEdge& edge : island.contacts) {
        RestingContact& contact = graph_.contact(edge.slot);
        contact.points[0].force = contact.points[1].force = contact.tangent.force = 0;
        if ((edge.a == driver || edge.b == driver) && contact.least_gap() < -tuning::deep * edge.scale) {
            graph_.crush(graph_[edge.pair], bodies_.frame().now);
        }
    }
}

/// The bodies still have their paths of free flight, and the contact its first gaps.
void ContactSolver::report_landing(const Island& island, const GraphEdge& edge) {
    const RestingContact& contact = graph_.contact(edge.slot);
    NearPair& pair = graph_[edge.pair];
    const ContactConstraint rows = constraint_of(edge, contact, 0);
    double delay = bodies_.seconds(island.leader);
    for (std::size_t i = 0; i < contact.point_count; ++i) {
        const double closing = closing_speed(bodies_.rigid(pair.ids.a), bodies_.rigid(pair.ids.b),
                                             rows.points.at(i), contact.normal);
        const double gap = contact.gaps.at(i) - tuning::met * bodies_.scale(pair.ids);
        delay = gap <= 0 ? 0 : (closing * delay > gap ? gap / closing : delay);
    }
    const auto path_then = [&](BodyId id) {
        const double time = bodies_.frame().now + delay;
        return bodies_[id].is_in_pile ? coasting(bodies_[id].path, time) : at_time(bodies_[id].path, time);
    };
    const Path a = path_then(pair.ids.a);
    const Path b = path_then(pair.ids.b);
    Manifold points;
    for (std::size_t i = 0; i < contact.point_count; ++i) {
        points.add({point_of(contact, i, true, a.rigid.center)});
    }
    const Vec2 point = point_of_impact(a.rigid, b.rigid, points, contact.normal);
    Impact impact = bounce(a.rigid, b.rigid, point, contact.normal, {0, contact.friction});
    // The pair's own formula gives the least impulse that it takes. A stack behind one body adds more.
    impact.normal_impulse = edge.impulse > 0 ? std::max(impact.normal_impulse, edge.impulse) : 0;
    graph_.begin_contact(pair, a.time, {point, contact.normal, impact.normal_impulse});
    if (edge.impulse > 0 && impact.closing_speed > bodies_.least_bounce(pair.ids, contact.normal)) {
        for (const auto& [after, place] : {std::pair{&impact.a_after, edge.a}, {&impact.b_after, edge.b}}) {
            after->velocity = motions_[place].velocity;
            after->spin = motions_[place].spin;
        }
        impact.simultaneous = true;
        graph_.report_impact(impact, pair.ids, a, b);
    }
}

/// Finds the speeds that would undo each fault within the interval, with no friction, and moves the bodies by
/// those without giving them any. Returns the iterations that it made.
int ContactSolver::push_apart(const Island& island, double deepest, int iterations, bool with_contacts) {
    const double seconds = bodies_.seconds(island.leader);
    double needed = 0;
    double least_scale = infinity;
    // How much of a fault is mended in this interval. What a spinning AABB has grown into goes at once.
    const auto longest_push = [&](BodyPair pair, double depth) {
        least_scale = std::min(least_scale, bodies_.scale(pair));
        return std::max(bodies_.push_length(pair), tuning::push_share * depth) * seconds /
                   tuning::longest_frame +
               bodies_[pair.a].growth + bodies_[pair.b].growth;
    };
    bool is_needed = with_contacts && deepest > 1.01 * tuning::slop;
    push_.joints.clear();
    for (const GraphEdge& edge : island.joints) {
        const AttachedJoint& joint = bodies_.world().joints[edge.slot];
        const BodyPair pair{joint.bodies[0], joint.bodies[1]};
        for (JointRow& row : rows_of(bodies_, edge, motions_[edge.a].move, motions_[edge.b].move)) {
            // An angle counts by how far it moves the rim of the larger body.
            const double arm = row.direction != Vec2{}
                                   ? 1
                                   : std::max(bodies_.proxy(pair.a).radius, bodies_.proxy(pair.b).radius);
            const double fault =
                arm * (joint.type == JointType::rope ? std::max(-row.allowed, 0.0) : std::abs(row.allowed));
            if (!is_soft(joint.type)) {
                const double mended = std::min(fault, 8 * longest_push(pair, fault));
                row.allowed *= (fault > 0 ? mended / fault : 1) / seconds;
                // A taut chain could be shortened only by a wild move sideways, so each row gives a little.
                row.softness =
                    0.01 * (bodies_.rigid(pair.a).inverse_mass + bodies_.rigid(pair.b).inverse_mass);
                push_.joints.push_back(row);
                needed += mended;
                is_needed = is_needed || fault > tuning::slop * bodies_.scale(pair);
            }
        }
    }
    if (!is_needed) {
        return 0;
    }
    push_.constraints.clear();
    for (const GraphEdge& edge : island.contacts.first(with_contacts ? island.contacts.size() : 0)) {
        const RestingContact& contact = graph_.contact(edge.slot);
        const BodyPair pair = graph_[edge.pair].ids;
        const double slop = (island.is_pressed ? tuning::deep : tuning::slop) * bodies_.scale(pair);
        const double depth = -contact.least_gap();
        const double most = longest_push(pair, depth);
        ContactConstraint& constraint = push_.constraints.emplace_back(constraint_of(edge, contact, 0));
        constraint.friction = 0;
        for (std::size_t i = 0; i < 2; ++i) {
            constraint.points[i].allowed = std::max(contact.gaps[i] + slop, -most) / seconds;
        }
        // A pile is packed tight, so a long push would take a body into one that it has no contact with yet.
        const double need = std::clamp(depth - slop, 0.0, most);
        needed = island.is_pressed ? std::max(needed, need / 2) : needed + need;
        graph_[edge.pair].recycle_for = 0;
    }
    // Levers hold only for small turns. A box that is squeezed between two discs of a heap would be turned
    // far past the point that frees it, and back again in the next frame. So there it is taken as harder to
    // turn.
    const double ease_of_turning = island.contacts.size() > most_contacts ? 0.1 : 1;
    push_.bodies.clear();
    for (const BodyId id : island.members) {
        const RigidState& body = bodies_.rigid(id);
        push_.bodies.push_back(
            {.inverse_mass = body.inverse_mass, .inverse_inertia = ease_of_turning * body.inverse_inertia});
    }
    const int made =
        solver_.solve(push_, {iterations, 0.01 * tuning::slop * least_scale / seconds,
                              island.contacts.size() > most_contacts && !island.is_pressed ? 0 : 20});

    // A body that is squeezed from both sides may have only a very long way out.
    double fastest = 0;
    for (std::size_t k = 1; k < motions_.size(); ++k) {
        fastest = std::max(fastest, top_speed(push_.bodies[k], bodies_.proxy(island.members[k]).swing));
    }
    const double duration = seconds * std::min(1.0, 4 * needed / std::max(fastest * seconds, needed));
    for (std::size_t k = 1; k < motions_.size(); ++k) {
        const Vec2 shift = push_.bodies[k].velocity * duration;
        motions_[k].move.shift += shift;
        motions_[k].move.turn += push_.bodies[k].spin * duration;
        SolverBody& body = bodies_[island.members[k]];
        body.is_pushed_out = body.is_pushed_out || glm::length(shift) > tuning::slop * body.scale;
    }
    return made;
}

void ContactSolver::set_paths(const Island& island) {
    const double seconds = bodies_.seconds(island.leader);
    const double per_second = 1 / seconds;
    for (std::size_t k = 1; k < island.members.size(); ++k) {
        if (SolverBody& body = bodies_[island.members[k]]; is_dynamic(body)) {
            Path& path = body.path;
            path.rigid.velocity = motions_[k].velocity - path.gravity * seconds;
            path.rigid.spin = motions_[k].spin;
            path.acceleration = {};
            path.drift = motions_[k].move.shift * per_second - path.rigid.velocity;
            path.turn_rate = motions_[k].move.turn * per_second;
        }
    }
}

} // namespace hitbox::solver
