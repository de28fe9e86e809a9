// The simultaneous solve: the impulses j ≥ 0 that leave no contact closing, for all contacts at once (a
// linear complementarity problem). Sequential impulses find them too, but only roughly where one body is a
// million times heavier than the next, and the `exact` stepper needs every digit.
//
// They are the impulses that leave the least kinetic energy. The energy is quadratic in the impulses, and its
// slope along each is minus the contact's closing speed, so projected conjugate gradients find the minimum:
//
//     1. Choose a direction: downhill, plus a share of the last direction.
//     2. Go to the lowest point that way, but stop any impulse at zero.
//     3. Repeat until no contact closes.
//
// Each iteration applies equal and opposite impulses and goes downhill. So even a solve that is cut short
// keeps momentum, and adds no energy.
#pragma once

#include "physics/sequential_impulses.hpp"

namespace hitbox {

class SimultaneousSolve {
public:
    struct Outcome {
        bool solved = false;
        std::size_t iterations = 0;
    };

    /// Changes the impulses and velocities until no contact closes more than `tolerance` px/s too fast. Each
    /// contact has one point and no friction, and the bodies do not spin.
    Outcome solve(ContactProblem& problem, double tolerance);

private:
    [[nodiscard]] double choose_direction(const ContactProblem& problem, double& last_steepness);
    [[nodiscard]] double line_search(const ContactProblem& problem);
    [[nodiscard]] bool descend(ContactProblem& problem);

    std::vector<double> slopes_;     ///< For each contact: the preconditioned downhill slope.
    std::vector<double> directions_; ///< For each contact.
    std::vector<Vec2> pushes_;       ///< For each body: the impulse that the directions add up to.
};

} // namespace hitbox
