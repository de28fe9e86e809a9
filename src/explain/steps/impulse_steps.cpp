// The walkthrough of sequential impulses, on the bodies that rest together with A or B.
#include "explain/steps/walkthrough.hpp"
#include "explain/words.hpp"
#include "physics/solver/inspect.hpp"
#include "physics/walls.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

static_assert(ImpulseSwitches::most_iterations <= IterationLimit{}.plain_iterations);

enum ImpulseCodeLine : std::uint8_t { add_gravity, warm_start, each_iteration };

constexpr std::size_t most_listed_contacts = 3;

/// What one contact or joint has come to after an iteration.
struct ContactState {
    std::string name;
    Vec2 point{};
    Vec2 beside{};      ///< Level with the point, at the right of the upper body.
    Vec2 push{};        ///< The direction in which the contact pushes the upper of its bodies.
    double impulse = 0; ///< j
    double closing = 0; ///< u, less any speed at which the bodies may close a gap.
};

std::vector<ContactState> states_of(const Snapshot& snapshot, const solver::SupportProblem& island,
                                    const ContactProblem& problem, double rounding) {
    const auto name_of = [&](BodyId id) {
        return is_wall(id) ? std::string(wall_name(id, snapshot.units())) : snapshot.appearances[id].name;
    };
    std::vector<ContactState> states;
    for (std::size_t k = 0; k < problem.constraints.size(); ++k) {
        const ContactConstraint& contact = problem.constraints[k];
        const auto excess = [&](const JacobianRow& row) {
            return closing_speed(problem.bodies[contact.a], problem.bodies[contact.b], row, contact.normal) -
                   row.allowed;
        };
        const double closing =
            std::max(excess(contact.points[0]), excess(contact.points[contact.point_count - 1]));
        const auto [a, b] = island.pairs[k];
        const bool a_is_upper = glm::dot(contact.normal, snapshot.world.settings.gravity) >= 0;
        const BodyId upper = a_is_upper ? a : b;
        const Vec2 point = island.points[k];
        const double right = is_wall(upper) ? point.x : snapshot.bounds(upper).max.x;
        states.push_back({name_of(upper) + " on " + name_of(a_is_upper ? b : a),
                          point,
                          {right, point.y},
                          a_is_upper ? -contact.normal : contact.normal,
                          normal_impulse(contact),
                          std::abs(closing) > rounding ? closing : 0});
    }
    auto row = problem.joints.begin();
    for (const AttachedJoint& joint : island.joints) {
        constexpr std::array kinds{"pin", "rope", "spring", "weld", "shove", "bumper"};
        const BodyId held = joint.bodies[is_dynamic(snapshot.body(joint.bodies[0])) ? 0 : 1];
        Vec2 on_b{};
        double excess = 0;
        for (const auto end = row + static_cast<std::ptrdiff_t>(row_count(joint.type)); row != end; ++row) {
            const double speed = excess_speed(problem.bodies[row->a], problem.bodies[row->b], *row);
            const bool is_at_bound = speed > 0 ? row->impulse >= row->most : row->impulse <= row->least;
            on_b += row->impulse * row->direction;
            excess = std::max(excess, is_at_bound || row->direction == Vec2{} ? 0 : std::abs(speed));
        }
        const Vec2 point = ends_of(snapshot.world, joint)[held == joint.bodies[0] ? 0 : 1];
        states.push_back(
            {fmt::format("{} on {}", kinds.at(static_cast<std::size_t>(joint.type)), name_of(held)),
             point,
             {snapshot.bounds(held).max.x, point.y},
             direction_of(held == joint.bodies[0] ? -on_b : on_b),
             glm::length(on_b),
             excess > rounding ? excess : 0});
    }
    return states;
}

Text impulse_text(double impulse, Units units) { return in_violet("j = " + momentum_text(impulse, units)); }

Text closing_text(double closing, Units units) {
    return inked(closing > 0 ? Ink::penetration : Ink::good, "u = " + speed_text(closing, units));
}

/// Each arrow grows toward a dashed one, which is the impulse of the finished solve.
void draw_impulses(Sketch& sketch, std::span<const ContactState> states,
                   std::span<const ContactState> answer) {
    const double largest = std::ranges::max(answer, {}, &ContactState::impulse).impulse;
    const double scale = largest > 0 ? sketch.units(90) / largest : 0;
    for (std::size_t k = 0; k < states.size(); ++k) {
        const ContactState& state = states[k];
        sketch.arrow(state.point, state.point + scale * answer[k].impulse * state.push,
                     {Ink::muted, 1.5, 1, 4});
        if (scale * state.impulse > sketch.units(2)) {
            sketch.arrow(state.point, state.point + scale * state.impulse * state.push, {Ink::accent, 3});
        }
        sketch.dot(state.point, state.closing > 0 ? Ink::penetration : Ink::good);
        if (states.size() <= most_listed_contacts) {
            sketch.callout(impulse_text(state.impulse, sketch.camera().units) + "   " +
                               closing_text(state.closing, sketch.camera().units),
                           state.beside, {1, 0}, Ink::muted);
        }
    }
}

std::string opening(const solver::SupportProblem& island, const Settings& settings, bool warm_starts) {
    return fmt::format(
        "In the next {} ms, gravity adds {} to each body. Each contact needs an impulse j "
        "that brings its closing speed u to zero. {}{}",
        number(1000 * island.seconds),
        speed_text(glm::length(settings.gravity) * island.seconds, settings.units),
        island.joints.empty()
            ? ""
            : "A joint is solved in the same way, and its u is how fast it would come apart. ",
        warm_starts ? "A resting stack needs the same impulses in every timestep, so a warm start begins "
                      "with the ones that held it last time."
                    : "Every j starts at zero.");
}

std::string comment_on(int iteration, bool is_last, double worst, int needed, Units units) {
    if (is_last && worst <= 0) {
        return fmt::format("After iteration {}, no contact is closing, so the solver stops.", iteration);
    }
    if (is_last) {
        constexpr int plain = IterationLimit{}.plain_iterations;
        return fmt::format(
            "Stopped after iteration {}, the bodies would still sink into each other at up to {}. "
            "Hitbox goes on until no contact closes, which here takes {} iterations.{}",
            iteration, speed_text(worst, units), needed,
            needed > plain ? fmt::format(" It takes longer strides after the first {}.", plain) : "");
    }
    if (worst <= 0) {
        return fmt::format(
            "Iteration {} has stopped every contact. One more will check that nothing changes.", iteration);
    }
    return iteration == 1
               ? "Iteration 1 stops each contact in turn, from the top down. It multiplies u by the "
                 "effective mass, which is how heavy the two bodies feel there. But stopping a lower body "
                 "makes the one above it close again."
               : fmt::format("Iteration {} goes round the contacts again. The solid arrows grow toward the "
                             "dashed ones, which are the impulses that the stack needs.",
                             iteration);
}

} // namespace

Walkthrough impulse_steps(const Snapshot& snapshot, ImpulseSwitches switches) {
    Walkthrough walk{"Sequential impulses",
                     {"add gravity to each velocity", "warm start: apply each old j",
                      "each iteration, each contact:", "  j += u × effective mass", "  j = max(j, 0)",
                      "  apply the change of j"}};
    const std::optional<solver::SupportProblem> island =
        solver::support_problem(snapshot.world, {*snapshot.choice.a, *snapshot.choice.b});
    if (!island) {
        walk.steps.push_back({"A contact solver holds up bodies that rest on each other, and neither A nor B "
                              "rests on anything in a small stack now. Try the scene “Three boxes”."});
        return walk;
    }
    const Units units = snapshot.units();
    ContactProblem problem = island->problem;
    if (!switches.warm_start) {
        for (ContactConstraint& contact : problem.constraints) {
            contact.points[0].impulse = contact.points[1].impulse = contact.tangent.impulse = 0;
        }
        for (JointRow& row : problem.joints) {
            row.impulse = 0;
        }
    }
    ContactProblem solved = problem;
    const int needed = SequentialImpulses().solve(solved, island->limit);
    const double rounding = 100 * island->limit.tolerance;
    const std::vector<ContactState> answer = states_of(snapshot, *island, solved, rounding);

    std::vector<ImpulseStep> traced;
    SequentialImpulses().solve(problem, {switches.iterations, island->limit.tolerance}, Trace(traced));
    for (const auto& [iteration, state] : traced) {
        const std::vector<ContactState> states = states_of(snapshot, *island, state, rounding);
        const double worst = std::ranges::max(states, {}, &ContactState::closing).closing;
        WalkthroughStep step{
            .sentence = iteration == 0 ? opening(*island, snapshot.world.settings, switches.warm_start)
                                       : comment_on(iteration, iteration == traced.back().iteration, worst,
                                                    needed, units),
            .line = iteration > 0 ? each_iteration : (switches.warm_start ? warm_start : add_gravity),
            .on_scene = [states, answer](Sketch& sketch) { draw_impulses(sketch, states, answer); }};
        for (const ContactState& contact :
             std::span(states).first(std::min(states.size(), most_listed_contacts))) {
            step.formula.push_back({contact.name, impulse_text(contact.impulse, units)});
            step.formula.push_back({"   closing speed", closing_text(contact.closing, units)});
        }
        if (states.size() > most_listed_contacts) {
            step.formula.push_back(
                {fmt::format("Worst of all {} contacts", states.size()), closing_text(worst, units)});
        }
        walk.steps.push_back(std::move(step));
    }
    return walk;
}

} // namespace hitbox
