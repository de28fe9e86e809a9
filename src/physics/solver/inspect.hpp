// What the `solver` stepper would do next, for the pictures that explain it. Nothing here changes a run.
#pragma once

#include "physics/sequential_impulses.hpp"

#include <optional>

namespace hitbox::solver {

/// The solve that finds an island's supporting forces (see midpoint_rule.hpp), as it stands before the
/// first iteration. The constraints' impulses are the last interval's, for warm starting.
struct SupportProblem {
    ContactProblem problem; ///< The bodies have the velocities that gravity alone would leave them with.
    IterationLimit limit;
    std::vector<BodyPair> pairs;         ///< One for each constraint.
    std::vector<Vec2> points;            ///< The middle of each contact.
    double seconds = 0;                  ///< The length of the interval.
    std::vector<AttachedJoint> joints{}; ///< In the order of their rows.
};

/// The problem, in the world's next interval, of an island of few contacts that either body is in. If the
/// solver has not run this world yet, a trial interval supplies the impulses for warm starting.
[[nodiscard]] std::optional<SupportProblem> support_problem(World world, std::array<BodyId, 2> bodies);

/// If two cores meet at an internal edge: the normal, from a toward b, that the solver acts on instead.
[[nodiscard]] std::optional<Vec2> surface_normal(World world, CoreIds cores);

/// Whether the solver has the pair in contact, at a `distance` that it does not try to close or open.
[[nodiscard]] bool is_resting(const World& world, BodyPair pair, double distance);

} // namespace hitbox::solver
