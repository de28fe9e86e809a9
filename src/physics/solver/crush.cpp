#include "physics/solver/crush.hpp"

namespace hitbox::solver {

std::optional<std::size_t> CrushTest::hopeless_contact(const ContactProblem& problem,
                                                       const SolverBodies& bodies,
                                                       std::span<const BodyId> members,
                                                       const std::function<BodyPair(std::size_t)>& pair_of) {
    is_torn_ = false;
    // It takes one body that is driven, and another that cannot be pushed either.
    const auto is_driven = [&](BodyId id) { return bodies[id].role == Role::driven; };
    const auto is_on_scenery = [](const auto& row) { return row.a == 0 || row.b == 0; };
    const std::ptrdiff_t driven = std::ranges::count_if(members, is_driven);
    if (driven == 0 || (driven == 1 && std::ranges::none_of(problem.constraints, is_on_scenery) &&
                        std::ranges::none_of(problem.joints, is_on_scenery))) {
        return std::nullopt;
    }
    // Masses do not change whether there is room, and equal ones are the quickest to solve.
    trial_ = problem;
    double speed = 0;
    for (std::size_t k = 0; k < members.size(); ++k) {
        if (RigidState& body = trial_.bodies[k]; body.inverse_mass > 0) {
            body = {.inverse_mass = 1, .inverse_inertia = body.inverse_inertia / body.inverse_mass};
        } else {
            speed = std::max(speed, top_speed(body, bodies.proxy(members[k]).swing));
        }
    }
    for (JointRow& row : trial_.joints) {
        row.allowed = std::max(row.least < 0 ? 0 : row.allowed, 0.0);
    }
    constexpr int most_iterations = 500;
    // A wedge that is all but shut has room only for a body that shoots out.
    const auto shoots_out = [&](const RigidState& body) {
        return glm::length(body.velocity) > tuning::wedge_ratio * speed;
    };
    if (solver_.solve(trial_, {most_iterations, 1e-3 * speed}) < most_iterations &&
        std::ranges::none_of(trial_.bodies, shoots_out)) {
        return std::nullopt;
    }
    // A player gives way before a platform passes through anything.
    std::optional<std::size_t> worst;
    std::pair<bool, double> most{false, 0};
    for (std::size_t k = 0; k < trial_.constraints.size(); ++k) {
        const BodyPair pair = pair_of(k);
        const std::pair rank{bodies.is_player(pair.a) || bodies.is_player(pair.b),
                             normal_impulse(trial_.constraints[k])};
        if (rank.second > speed && (rank.first || bodies.has_role(pair, Role::driven)) && rank > most) {
            most = rank;
            worst = k;
        }
    }
    is_torn_ = !worst;
    return worst;
}

} // namespace hitbox::solver
