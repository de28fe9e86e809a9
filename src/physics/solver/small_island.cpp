#include "physics/solver/small_island.hpp"

#include "geometry/tolerances.hpp"

namespace hitbox::solver {
namespace {

/// How much of a point's gap may close. A point that bears a load keeps a gap of the size of the slop: that
/// gap is the small error of earlier intervals, and closing it again and again would waste energy.
double room_at(const RestingContact& contact, std::size_t point) {
    const bool is_loaded = contact.constraint.points[point].impulse > 0;
    return std::max(contact.gap[point] - (is_loaded ? tuning::slop * contact.unit : 0), 0.0);
}

/// The radius of curvature of a core where its normal is `outward`: zero at a corner, and infinite on a face.
double surface_radius(const Core& core, Vec2 outward) {
    const auto is_outward = [&](Vec2 normal) { return glm::distance(normal, outward) <= tolerance::flat; };
    return std::ranges::any_of(core.normals, is_outward) ? infinity : curvature_radius(core, outward);
}

/// Where a contact is, worked back from its levers on a body that moves.
Vec2 middle_of(const ContactConstraint& contact, const ContactProblem& problem) {
    const auto lever = contact.a != 0 ? &JacobianRow::lever_a : &JacobianRow::lever_b;
    const double across = (contact.points[0].*lever + contact.points[1].*lever) / 2;
    return problem.bodies[contact.a != 0 ? contact.a : contact.b].center +
           contact.tangent.*lever * contact.normal - across * perpendicular(contact.normal);
}

} // namespace

int SmallIslandSolver::solve(const Island& island, int iterations, IslandMotion& motion,
                             Trace<SupportProblem> trace) {
    const double seconds = bodies_.interval().duration;
    double fastest = 0;
    for (std::size_t k = 1; k < island.members.size(); ++k) {
        const double rim = std::abs(island.bodies[k].spin) * bodies_.proxy(island.members[k]).radius();
        fastest = std::max(fastest, glm::length(island.bodies[k].velocity) + rim);
    }
    const IterationLimit limit{iterations, 1e-6 * glm::length(bodies_.gravity()) * seconds + 1e-13 * fastest};

    set_up_stop(island);
    int made = solver_.solve(problem_, limit);
    for (std::size_t k = 0; k < island.members.size(); ++k) {
        motion.moves[k] = {problem_.bodies[k].velocity * (seconds / 2),
                           problem_.bodies[k].spin * (seconds / 2)};
    }

    set_up_support(island);
    trace.add([&] {
        SupportProblem step{problem_, limit, {}, {}, seconds};
        for (const RestingContact* contact : island.contacts) {
            step.pairs.push_back(contact->cores.bodies);
            step.points.push_back(middle_of(contact->constraint, problem_));
        }
        return step;
    });
    made += solver_.solve(problem_, limit);
    for (std::size_t k = 0; k < island.members.size(); ++k) {
        motion.last[k] = {problem_.bodies[k].velocity, problem_.bodies[k].spin};
        motion.moves[k].linear += motion.last[k].linear * (seconds / 2);
        motion.moves[k].angular += motion.last[k].angular * (seconds / 2);
    }
    for (std::size_t k = 0; k < island.contacts.size(); ++k) {
        island.contacts[k]->constraint = problem_.constraints[k];
        island.contacts[k]->total_impulse += normal_impulse(problem_.constraints[k]);
    }
    return made;
}

void SmallIslandSolver::set_up_stop(const Island& island) {
    problem_.bodies = island.bodies;
    problem_.constraints.clear();
    for (const RestingContact* contact : island.contacts) {
        ContactConstraint& stop = problem_.constraints.emplace_back(contact->constraint);
        const RigidState& a = island.bodies[stop.a];
        const RigidState& b = island.bodies[stop.b];
        // A contact that friction held can be left with a trace of sliding, which its load stops here.
        const double grip = stop.friction * normal_impulse(stop);
        const double sliding = closing_speed(a, b, stop.tangent, perpendicular(stop.normal));
        if (std::abs(stop.tangent.impulse) < (1 - 1e-9) * grip &&
            std::abs(sliding) <= grip * coupling(a, b, stop.tangent, stop.tangent)) {
            stop.preload = normal_impulse(stop);
        }
        for (std::size_t i = 0; i < 2; ++i) {
            stop.points[i].allowed = room_at(*contact, i) / bodies_.interval().duration;
            stop.points[i].impulse = 0;
        }
        stop.tangent.impulse = 0;
    }
}

/// The solve finds the last velocities. For the mean of the first and last closing speeds to be some m, the
/// last one is allowed to be 2 m minus the first.
void SmallIslandSolver::set_up_support(const Island& island) {
    const double seconds = bodies_.interval().duration;
    for (std::size_t k = 0; k < island.contacts.size(); ++k) {
        RestingContact& contact = *island.contacts[k];
        ContactConstraint& support = problem_.constraints[k];
        const RigidState& a = problem_.bodies[support.a];
        const RigidState& b = problem_.bodies[support.b];
        contact.total_impulse = normal_impulse(support);
        move_to_midpoint(contact, a, b);
        support = contact.constraint;
        for (std::size_t i = 0; i < 2; ++i) {
            JacobianRow& point = support.points[i];
            point.allowed = 2 * room_at(contact, i) / seconds - closing_speed(a, b, point, support.normal);
        }
        support.tangent.allowed = -closing_speed(a, b, support.tangent, perpendicular(support.normal));
    }
    for (RigidState& body : std::span(problem_.bodies).subspan(1)) {
        body.velocity += body.inverse_mass > 0 ? bodies_.gravity() * seconds : Vec2{};
    }
}

/// Near a contact each surface is an arc of some radius ρ. If the normal turns at the rate Ω, the contact
/// point runs along a's surface at ρ_a (Ω - ω_a), and along b's at -ρ_b (Ω - ω_b). Those two speeds differ by
/// the speed of the sliding, which gives Ω.
void SmallIslandSolver::move_to_midpoint(RestingContact& contact, const RigidState& a, const RigidState& b) {
    ContactConstraint& constraint = contact.constraint;
    const auto [id_a, id_b] = contact.cores.bodies;
    if (contact.is_deep || std::min(contact.gap[0], contact.gap[1]) > tuning::near * contact.unit) {
        return;
    }
    const PlacedCores placed = narrow_phase_.place(contact.cores, bodies_[id_a].start, bodies_[id_b].start);
    const double radius_a = surface_radius(placed.a, constraint.normal);
    const double radius_b = surface_radius(placed.b, -constraint.normal);
    const double sliding = -closing_speed(a, b, constraint.tangent, perpendicular(constraint.normal));
    const double size_a = bodies_.proxy(id_a).radius();
    const double size_b = is_wall(id_b) ? infinity : bodies_.proxy(id_b).radius();

    // Where two faces meet, the contact points are taken to be corners of the smaller body.
    double turning = 0; // Ω
    double along_a = 0;
    if (radius_b == infinity && (radius_a < infinity || size_a <= size_b)) {
        turning = b.spin;
        along_a = radius_a < infinity ? radius_a * (turning - a.spin) : 0;
    } else if (radius_a == infinity) {
        turning = a.spin;
        along_a = sliding - (radius_b < infinity ? radius_b * (turning - b.spin) : 0);
    } else if (radius_a + radius_b > 0) {
        turning = (sliding + radius_a * a.spin + radius_b * b.spin) / (radius_a + radius_b);
        along_a = radius_a * (turning - a.spin);
    }
    const double along_b = along_a - sliding;

    // The arcs hold only near the point. Beyond that, the time-of-impact loop keeps the bodies apart.
    const double half = bodies_.interval().duration / 2;
    if (std::abs(turning) * half > 0.1 || std::abs(along_a) * half > 0.1 * size_a ||
        std::abs(along_b) * half > 0.1 * size_b) {
        return;
    }
    const JacobianRow tangent = constraint.tangent;
    constraint.tangent.lever_a -= (turning - a.spin) * constraint.points[0].lever_a * half;
    constraint.tangent.lever_b -= (turning - b.spin) * constraint.points[0].lever_b * half;
    for (JacobianRow& point : constraint.points) {
        point.lever_a += ((turning - a.spin) * tangent.lever_a - along_a) * half;
        point.lever_b += ((turning - b.spin) * tangent.lever_b - along_b) * half;
    }
    constraint.normal = direction_of(constraint.normal + turning * half * perpendicular(constraint.normal));
}

int SmallIslandSolver::push(const Island& island, IterationLimit limit, std::span<Velocity> pushes) {
    for (RigidState& body : problem_.bodies) {
        body.velocity = {};
        body.spin = 0;
    }
    for (std::size_t k = 0; k < island.contacts.size(); ++k) {
        ContactConstraint& constraint = problem_.constraints[k];
        constraint = island.contacts[k]->constraint;
        constraint.points[0].impulse = constraint.points[1].impulse = constraint.tangent.impulse = 0;
        constraint.friction = 0;
    }
    const int made = solver_.solve(problem_, limit);
    for (std::size_t k = 0; k < pushes.size(); ++k) {
        pushes[k] = {problem_.bodies[k].velocity, problem_.bodies[k].spin};
    }
    return made;
}

} // namespace hitbox::solver
