#include "physics/exact/simultaneous_solve.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox {
namespace {

double excess_speed(const ContactProblem& problem, const ContactConstraint& contact) {
    return glm::dot(problem.bodies[contact.a].velocity - problem.bodies[contact.b].velocity, contact.normal) -
           contact.points[0].allowed;
}

} // namespace

SimultaneousSolve::Outcome SimultaneousSolve::solve(ContactProblem& problem, double tolerance) {
    slopes_.assign(problem.constraints.size(), 0);
    directions_.assign(problem.constraints.size(), 0);
    // A change travels one contact in each iteration, so a row needs about as many iterations as it has
    // contacts. A heap has so many contacts that it gets fewer.
    constexpr std::size_t most_work = 4'500'000;
    const std::size_t contacts = problem.constraints.size();
    const std::size_t most_iterations =
        std::min({100 + 4 * contacts, std::size_t{2100}, 10 + most_work / (contacts + 1)});
    double steepness = 0;
    for (std::size_t iterations = 0; iterations < most_iterations; ++iterations) {
        const bool fresh = steepness == 0;
        if (choose_direction(problem, steepness) <= tolerance) {
            return {true, iterations};
        }
        if (!descend(problem)) {
            if (fresh) {
                return {false, iterations};
            }
            steepness = 0;
        }
    }
    return {false, most_iterations};
}

/// Turns each contact's direction downhill, keeping some of the last (Polak-Ribière). Returns the largest
/// error.
double SimultaneousSolve::choose_direction(const ContactProblem& problem, double& last_steepness) {
    double worst = 0;
    double steepness = 0;
    double shared_with_last = 0;
    for (std::size_t k = 0; k < slopes_.size(); ++k) {
        const ContactConstraint& contact = problem.constraints[k];
        assert(normal_impulse(contact) >= 0);
        // A contact cannot pull, so one that parts with no impulse has no error.
        const double excess = excess_speed(problem, contact);
        const double error = normal_impulse(contact) > 0 ? excess : std::max(excess, 0.0);
        shared_with_last += error * slopes_[k];
        slopes_[k] =
            error / (problem.bodies[contact.a].inverse_mass + problem.bodies[contact.b].inverse_mass);
        steepness += error * slopes_[k];
        worst = std::max(worst, std::abs(error));
    }
    const double keep =
        last_steepness > 0 ? std::max((steepness - shared_with_last) / last_steepness, 0.0) : 0;
    last_steepness = steepness;
    for (std::size_t k = 0; k < slopes_.size(); ++k) {
        directions_[k] = slopes_[k] + keep * directions_[k];
        if (normal_impulse(problem.constraints[k]) == 0) {
            directions_[k] = std::max(directions_[k], 0.0);
        }
    }
    return worst;
}

/// The multiple of the directions that reaches the least energy. Also fills `pushes_`.
double SimultaneousSolve::line_search(const ContactProblem& problem) {
    pushes_.assign(problem.bodies.size(), {});
    double descent = 0;
    for (std::size_t k = 0; k < directions_.size(); ++k) {
        const ContactConstraint& contact = problem.constraints[k];
        pushes_[contact.a] -= directions_[k] * contact.normal;
        pushes_[contact.b] += directions_[k] * contact.normal;
        descent += directions_[k] * excess_speed(problem, contact);
    }
    double curvature = 0;
    for (std::size_t k = 0; k < pushes_.size(); ++k) {
        curvature += problem.bodies[k].inverse_mass * length_squared(pushes_[k]);
    }
    return curvature > 0 ? descent / curvature : 0;
}

/// Changes the impulses along their directions. Returns false if that way is not downhill.
bool SimultaneousSolve::descend(ContactProblem& problem) {
    const auto impulse = [&](std::size_t k) -> double& { return problem.constraints[k].points[0].impulse; };
    double distance = line_search(problem);
    bool would_pull = false;
    for (std::size_t k = 0; k < directions_.size(); ++k) {
        would_pull = would_pull || impulse(k) + distance * directions_[k] < 0;
    }
    if (distance > 0 && would_pull) {
        for (std::size_t k = 0; k < directions_.size(); ++k) {
            directions_[k] = std::max(distance * directions_[k], -impulse(k));
        }
        distance = std::min(line_search(problem), 1.0);
    }
    if (distance <= 0 || !std::isfinite(distance)) {
        return false;
    }
    for (std::size_t k = 0; k < directions_.size(); ++k) {
        impulse(k) += distance * directions_[k];
    }
    for (std::size_t k = 0; k < pushes_.size(); ++k) {
        problem.bodies[k].velocity += distance * problem.bodies[k].inverse_mass * pushes_[k];
    }
    return true;
}

} // namespace hitbox
