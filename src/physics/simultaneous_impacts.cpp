#include "physics/simultaneous_impacts.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox {
namespace {

/// An impact with no bounce may solve this many single contacts. A heavy box on a tower needs most of them.
constexpr int work_of_an_impact = 16'000;

} // namespace

int SimultaneousImpacts::resolve(ContactProblem& problem, std::span<const double> restitutions) {
    assert(!restitutions.empty() && restitutions.size() == problem.constraints.size());
    frictionless_ = problem;
    double fastest = 0;
    bool has_friction = false;
    for (ContactConstraint& contact : frictionless_.constraints) {
        for (const JacobianRow& point : contact.points) {
            fastest = std::max(fastest, closing_speed(problem.bodies[contact.a], problem.bodies[contact.b],
                                                      point, contact.normal));
        }
        has_friction = has_friction || contact.friction > 0;
        contact.friction = 0;
    }
    // An elastic impact keeps energy only as well as the compression is solved, so solve it to rounding.
    const bool bounces = std::ranges::max(restitutions) > 0;
    const int most = std::clamp(work_of_an_impact / static_cast<int>(restitutions.size()), 100, 2000);
    int iterations =
        solver_.solve(frictionless_, {bounces ? 2000 : most, (bounces ? 1e-14 : 1e-9) * fastest});
    restitution_.apply(frictionless_, problem.bodies, restitutions);

    problem.bodies.swap(frictionless_.bodies);
    for (std::size_t k = 0; k < problem.constraints.size(); ++k) {
        problem.constraints[k].preload = normal_impulse(frictionless_.constraints[k]);
    }
    if (has_friction || !problem.joints.empty()) {
        iterations += solver_.solve(problem, {most, 1e-9 * fastest});
    }
    for (std::size_t k = 0; k < problem.constraints.size(); ++k) {
        for (std::size_t i = 0; i < 2; ++i) {
            problem.constraints[k].points[i].impulse += frictionless_.constraints[k].points[i].impulse;
        }
    }
    for (std::size_t k = 0; k < problem.joints.size(); ++k) {
        problem.joints[k].impulse += frictionless_.joints[k].impulse;
    }
    return iterations;
}

void Restitution::apply(ContactProblem& problem, std::span<const RigidState> before,
                        std::span<const double> restitutions) {
    rebounds_ = problem.bodies;
    for (RigidState& change : rebounds_) {
        change.velocity = {};
        change.spin = 0;
    }
    // With one e for all, the rebound gives back e² of the energy that the compression stored. With unlike
    // ones, a light body between two heavy ones could get far more, so the rebound is scaled down to that.
    // A share s of the rebound gives back s × linear + s² × quadratic. Only changes of velocity and closing
    // speeds go into those, so a kinematic bat is no different from a wall.
    double most_elastic = 0;
    double stored = 0;
    double linear = 0;
    double quadratic = 0;
    for (std::size_t k = 0; k < restitutions.size(); ++k) {
        const ContactConstraint& contact = problem.constraints[k];
        most_elastic = std::max(most_elastic, restitutions[k]);
        for (const JacobianRow& point : contact.points) {
            apply_impulse(rebounds_[contact.a], rebounds_[contact.b], point, contact.normal,
                          restitutions[k] * point.impulse);
            const double unsolved =
                closing_speed(problem.bodies[contact.a], problem.bodies[contact.b], point, contact.normal) -
                point.allowed;
            stored += point.impulse * unsolved;
            linear -= restitutions[k] * point.impulse * unsolved;
        }
    }
    for (const JointRow& row : problem.joints) {
        apply_impulse(rebounds_[row.a], rebounds_[row.b], row, row.direction, most_elastic * row.impulse);
    }
    for (std::size_t k = 0; k < rebounds_.size(); ++k) {
        RigidState undone = before[k];
        undone.velocity -= problem.bodies[k].velocity;
        undone.spin -= problem.bodies[k].spin;
        stored += kinetic_energy(undone);
        quadratic += kinetic_energy(rebounds_[k]);
    }
    const double most = most_elastic * most_elastic * std::max(stored, 0.0);
    const double share = quadratic > 0 && linear + quadratic > most
                             ? (std::sqrt(linear * linear + 4 * quadratic * most) - linear) / (2 * quadratic)
                             : 1;

    for (std::size_t k = 0; k < rebounds_.size(); ++k) {
        problem.bodies[k].velocity += share * rebounds_[k].velocity;
        problem.bodies[k].spin += share * rebounds_[k].spin;
    }
    for (std::size_t k = 0; k < restitutions.size(); ++k) {
        for (JacobianRow& point : problem.constraints[k].points) {
            point.impulse *= 1 + share * restitutions[k];
        }
    }
}

} // namespace hitbox
