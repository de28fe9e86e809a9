#include "physics/sequential_impulses.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox {
namespace {

void warm_start(ContactProblem& problem) {
    for (const ContactConstraint& contact : problem.constraints) {
        RigidState& a = problem.bodies[contact.a];
        RigidState& b = problem.bodies[contact.b];
        assert(a.inverse_mass + b.inverse_mass > 0);
        for (const JacobianRow& point : contact.points) {
            apply_impulse(a, b, point, contact.normal, point.impulse);
        }
        apply_impulse(a, b, contact.tangent, perpendicular(contact.normal), contact.tangent.impulse);
    }
    for (const JointRow& row : problem.joints) {
        apply_impulse(problem.bodies[row.a], problem.bodies[row.b], row, row.direction, row.impulse);
    }
}

/// How much faster the bodies close along a row than they may.
double excess_speed(const RigidState& a, const RigidState& b, const JacobianRow& row, Vec2 direction) {
    return closing_speed(a, b, row, direction) - row.allowed;
}

/// The total impulse that would take away a row's excess speed, if no other row changed: j = u / K.
double wanted_impulse(const RigidState& a, const RigidState& b, const JacobianRow& row, Vec2 direction) {
    const double effective_mass = 1 / coupling(a, b, row, row);
    return row.impulse + effective_mass * excess_speed(a, b, row, direction);
}

/// The same for the second of two points (a block solver). Solved one at a time, the points would rock a box
/// between them for many iterations. So solve both equations for the first point's change, keep that from
/// pulling, and see what it leaves for the second point.
double wanted_second_impulse(const RigidState& a, const RigidState& b, const ContactConstraint& contact) {
    const auto& [first, second] = contact.points;
    const double u1 = excess_speed(a, b, first, contact.normal);
    const double u2 = excess_speed(a, b, second, contact.normal);
    const double k11 = coupling(a, b, first, first);
    const double k12 = coupling(a, b, first, second);
    const double k22 = coupling(a, b, second, second);
    const double determinant = k11 * k22 - k12 * k12;
    // Two points that act almost alike cannot be told apart, and are solved one at a time after all.
    const double first_change =
        determinant > 1e-9 * k11 * k22 ? (k22 * u1 - k12 * u2) * (1 / determinant) : 0;
    return second.impulse + (u2 - k12 * std::max(first_change, -first.impulse)) * (1 / k22);
}

/// Makes `wanted` the row's impulse, as far as its bounds allow. Returns the size of the change.
double set_impulse(RigidState& a, RigidState& b, JacobianRow& row, Vec2 direction, double wanted,
                   Interval bounds) {
    const double total = std::clamp(wanted, bounds.min, bounds.max);
    const double change = total - row.impulse;
    apply_impulse(a, b, row, direction, change);
    row.impulse = total;
    return std::abs(change);
}

/// Solves one contact as if it were alone. Returns by how much its impulses changed.
double solve_contact(RigidState& a, RigidState& b, ContactConstraint& contact) {
    const Vec2 normal = contact.normal;
    auto& [first, second] = contact.points;
    double change = 0;

    constexpr Interval never_pulls{0, infinity};
    if (contact.point_count == 2) {
        change += set_impulse(a, b, second, normal, wanted_second_impulse(a, b, contact), never_pulls);
    }
    change += set_impulse(a, b, first, normal, wanted_impulse(a, b, first, normal), never_pulls);

    // Coulomb's law: friction stops the sliding, but with no more than μ times the push.
    if (contact.friction > 0) {
        const Vec2 along = perpendicular(normal);
        const double most = contact.friction * (normal_impulse(contact) + contact.preload);
        const double wanted = wanted_impulse(a, b, contact.tangent, along);
        change += set_impulse(a, b, contact.tangent, along, wanted, {-most, most});
    }
    return change;
}

/// One iteration: every joint and every contact, in turn.
Residual iterate(ContactProblem& problem, JointBlock& block) {
    Residual residual;
    block.solve(problem, residual);
    const auto solve_each = [&](auto& list, auto solve_one) {
        for (auto& item : list) {
            RigidState a = problem.bodies[item.a]; // Copies stay in the processor's registers.
            RigidState b = problem.bodies[item.b];
            const double change = solve_one(a, b, item);
            problem.bodies[item.a] = a;
            problem.bodies[item.b] = b;
            const double speed = change * (a.inverse_mass + b.inverse_mass);
            residual.worst_speed = std::max(residual.worst_speed, speed);
            residual.energy += change * speed;
        }
    };
    solve_each(problem.joints, [&](RigidState& a, RigidState& b, JointRow& row) {
        return block.is_empty() || is_bounded(row) ? solve_row(a, b, row) : 0;
    });
    solve_each(problem.constraints, [](auto&... parts) { return solve_contact(parts...); });
    return residual;
}

} // namespace

double solve_row(RigidState& a, RigidState& b, JointRow& row) {
    const double k = (a.inverse_mass + b.inverse_mass) * length_squared(row.direction) +
                     a.inverse_inertia * row.lever_a * row.lever_a +
                     b.inverse_inertia * row.lever_b * row.lever_b;
    // No impulse can change the angle between two bodies that cannot turn.
    const double wanted = k > 0 ? row.impulse + excess_speed(a, b, row) / (k + row.softness) : 0;
    return set_impulse(a, b, row, row.direction, wanted, {row.least, row.most});
}

int SequentialImpulses::solve(ContactProblem& problem, IterationLimit limit, Trace<ImpulseStep> trace) {
    warm_start(problem);
    block_.factor(problem);
    trace.add([&] { return ImpulseStep{0, problem}; });
    Residual before;
    for (int iteration = 1;; ++iteration) {
        const Residual residual = iterate(problem, block_);
        trace.add([&] { return ImpulseStep{iteration, problem}; });
        if (iteration >= limit.iterations || residual.worst_speed <= limit.tolerance) {
            return iteration;
        }
        if (iteration >= limit.plain_iterations) {
            // Fletcher and Reeves's share. If the residual has not fallen, the search starts afresh.
            accelerate(problem, residual.energy < before.energy ? residual.energy / before.energy : 0);
            // The first call only notes the values, so the second knows of no change yet.
            before = iteration > limit.plain_iterations ? residual : Residual{};
        }
    }
}

/// Nonlinear conjugate gradients. One iteration passes on only a thousandth of a box's weight through a box
/// that is a thousand times lighter. Iteration after iteration then changes the impulses in the same
/// direction. So go on in that direction, by a `share` that says how slowly the solve is converging.
void SequentialImpulses::accelerate(ContactProblem& problem, double share) {
    resize_with_room(unknowns_,
                     3 * (problem.constraints.size() + problem.bodies.size()) + problem.joints.size());
    auto advance = [share, last = unknowns_.begin()](double& value) mutable {
        if (share > 0) {
            value += share * last->change;
        }
        *last = {value, value - last->value};
        ++last;
    };
    for (ContactConstraint& contact : problem.constraints) {
        advance(contact.points[0].impulse);
        advance(contact.points[1].impulse);
        advance(contact.tangent.impulse);
    }
    for (JointRow& row : problem.joints) {
        advance(row.impulse);
    }
    // The velocities depend linearly on the impulses, so they move on in the same way.
    for (RigidState& body : problem.bodies) {
        advance(body.velocity.x);
        advance(body.velocity.y);
        advance(body.spin);
    }
}

ContactConstraint make_constraint(const RigidState& a, const RigidState& b, const Manifold& points,
                                  Vec2 normal) {
    assert(!points.empty());
    const auto row = [&](const ContactPoint& point, Vec2 direction) {
        return JacobianRow{cross(point.position - a.center, direction),
                           cross(point.position - b.center, direction)};
    };
    const ContactPoint& first = points[0];
    const ContactPoint& last = points[points.size() - 1];
    return {.point_count = static_cast<std::uint32_t>(points.size()),
            .normal = normal,
            .points = {row(first, normal), row(last, normal)},
            .tangent = row(points.deepest(), perpendicular(normal))};
}

} // namespace hitbox
