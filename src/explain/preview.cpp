#include "explain/preview.hpp"

#include "physics/simulation.hpp"

namespace hitbox {
namespace {

constexpr int steps_to_look_ahead = 900;
constexpr double budgets_to_spend = 0.2; ///< See `StepCost::share_of_budget`.

std::optional<Impact> first_impact(const World& two) {
    if (two.bodies[0].is_static && two.bodies[1].is_static) {
        return std::nullopt;
    }
    const Contact now =
        collide({two.bodies[0].shape, pose_of(two.bodies[0])}, {two.bodies[1].shape, pose_of(two.bodies[1])});
    if (intersects(now)) {
        if (const Impact hit = bounce(two, {0, 1}, now); hit.normal_impulse > 0) {
            return hit;
        }
    }
    Simulation trial(two);
    double spent = 0;
    for (int step = 0; step < steps_to_look_ahead && spent < budgets_to_spend; ++step) {
        const StepReport& report = trial.step();
        for (const Impact& hit : report.impacts) {
            if (!is_wall(hit.pair.b)) {
                return hit;
            }
        }
        spent += report.cost.share_of_budget;
    }
    return std::nullopt;
}

} // namespace

const std::optional<Impact>& BouncePreview::next_impact(const World& world, const Choice& choice) {
    World two = make_world(world.settings, {world.bodies[*choice.a], world.bodies[*choice.b]});
    two.settings.response = Response::bounce;
    two.steps = world.steps;
    if (two.steps != two_.steps || two.settings != two_.settings || two.bodies != two_.bodies) {
        impact_ = first_impact(two);
        two_ = std::move(two);
    }
    return impact_;
}

} // namespace hitbox
