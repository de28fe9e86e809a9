// Sequential impulses (projected Gauss-Seidel): the contact solver at the heart of every game engine.
//
// Each contact must push just hard enough that its bodies close no faster than they may, and must never pull.
// For one contact that takes a single formula, j = u / K. But a push at one contact disturbs the others, so
// the contacts are solved in turn, over and over:
//
//   1. Warm start: apply the impulses that solved the last step. A stack at rest needs no more than that.
//   2. Iterate: give each contact the change of impulse that would be right if the contact were alone.
//   3. Clamp the contact's total impulse, and not the change. A later iteration can then take back what an
//      earlier one gave too much.
//   4. Stop when no contact needs a change.
//
// Contacts, friction and joints are all rows, and differ only in the bounds of that clamp.
// wide_impulses.hpp is the same algorithm on several contacts at a time, for piles.
#pragma once

#include "collision/broad/hot_path.hpp"
#include "collision/trace.hpp"
#include "physics/impulse.hpp"
#include "physics/joint_block.hpp"

#include <array>
#include <span>
#include <vector>

namespace hitbox {

/// One line along which two bodies push each other: a row of the constraint's Jacobian.
struct JacobianRow {
    double lever_a = 0; ///< r × direction, where r runs from a's centre of mass to the contact point.
    double lever_b = 0;
    double allowed = 0; ///< The speed at which the bodies may close along the line.
    double impulse = 0; ///< The total on b. It starts as the guess for warm starting, and ends as the answer.
};

/// A contact between two bodies, at one or two points.
struct ContactConstraint {
    std::uint32_t a = 0; ///< The bodies' places in `ContactProblem::bodies`.
    std::uint32_t b = 0;
    std::uint32_t point_count = 1;
    Vec2 normal{}; ///< From a toward b.
    std::array<JacobianRow, 2> points{};
    JacobianRow tangent; ///< Friction acts along the line through both points, so one row serves the two.
    double friction = 0; ///< μ
    double preload = 0;  ///< A normal impulse from outside this solve, on which friction may draw too.
};

/// One row of a joint: see joint.hpp.
struct JointRow : JacobianRow {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    Vec2 direction{};         ///< Zero for a row that holds an angle. Both of its levers are then 1.
    double least = -infinity; ///< The bounds of the impulse.
    double most = infinity;
    double softness = 0; ///< A spring gives way: each unit of impulse adds this to `allowed`.
};

struct ContactProblem {
    std::vector<RigidState> bodies;
    std::vector<ContactConstraint> constraints;
    std::vector<JointRow> joints{};
};

/// A constraint with no impulse and no friction. `a` and `b` are in the coordinates of the points.
[[nodiscard]] ContactConstraint make_constraint(const RigidState& a, const RigidState& b,
                                                const Manifold& points, Vec2 normal);

[[nodiscard]] inline double normal_impulse(const ContactConstraint& contact) {
    return contact.points[0].impulse + contact.points[1].impulse;
}

/// The speed u at which two bodies close along a row.
[[nodiscard]] inline double closing_speed(const RigidState& a, const RigidState& b, const JacobianRow& row,
                                          Vec2 direction) {
    return glm::dot(a.velocity - b.velocity, direction) + a.spin * row.lever_a - b.spin * row.lever_b;
}

/// How much an impulse of 1 along one row slows the closing along another, parallel row. For a row and
/// itself this is K, the inverse of the effective mass.
[[nodiscard]] inline double coupling(const RigidState& a, const RigidState& b, const JacobianRow& one,
                                     const JacobianRow& other) {
    return a.inverse_mass + b.inverse_mass + a.inverse_inertia * one.lever_a * other.lever_a +
           b.inverse_inertia * one.lever_b * other.lever_b;
}

/// Gives b an impulse along a row, and a the opposite one.
inline void apply_impulse(RigidState& a, RigidState& b, const JacobianRow& row, Vec2 direction,
                          double impulse) {
    a.velocity -= a.inverse_mass * impulse * direction;
    a.spin -= a.inverse_inertia * impulse * row.lever_a;
    b.velocity += b.inverse_mass * impulse * direction;
    b.spin += b.inverse_inertia * impulse * row.lever_b;
}

[[nodiscard]] inline bool is_bounded(const JointRow& row) {
    return row.least > -infinity || row.most < infinity;
}

/// How much faster a joint's bodies close along a row than they may.
[[nodiscard]] inline double excess_speed(const RigidState& a, const RigidState& b, const JointRow& row) {
    return closing_speed(a, b, row, row.direction) - row.allowed - row.softness * row.impulse;
}

/// Solves one row of a joint as if it were alone. Returns by how much its impulse changed.
double solve_row(RigidState& a, RigidState& b, JointRow& row);

/// A solve ends after this many iterations, or sooner if no speed changes by more than `tolerance`.
struct IterationLimit {
    int iterations = 1;
    double tolerance = 0;
    int plain_iterations = 20; ///< So many are made as the textbook has them. Later ones are accelerated.
};

/// How much one iteration had to change.
struct Residual {
    double worst_speed = 0; ///< The largest change of speed at any contact.
    double energy = 0;      ///< The sum of each change of impulse times its change of speed.
};

/// The problem as it stands after an iteration. Iteration 0 is the warm start.
struct ImpulseStep {
    int iteration = 0;
    ContactProblem state;
};

class SequentialImpulses {
public:
    /// Sets the impulses and changes the bodies' velocities to match. Returns the iterations that it made.
    int solve(ContactProblem& problem, IterationLimit limit, Trace<ImpulseStep> trace = {});

private:
    /// An impulse or a velocity after the last iteration, and how that iteration changed it.
    struct Unknown {
        double value = 0;
        double change = 0;
    };

    void accelerate(ContactProblem& problem, double share);

    std::vector<Unknown> unknowns_;
    JointBlock block_;
};

} // namespace hitbox
