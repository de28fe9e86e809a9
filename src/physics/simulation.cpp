#include "physics/simulation.hpp"

#include "physics/discrete.hpp"
#include "physics/exact/linear_world.hpp"
#include "physics/exact/stepper.hpp"
#include "physics/solver/solver.hpp"

namespace hitbox {

Stepper stepper_for(const World& world) {
    const Stepper named = world.settings.stepper;
    if (named == Stepper::discrete || world.settings.response != Response::bounce) {
        return Stepper::discrete;
    }
    return named == Stepper::solver || obstacle_to_exact(world) ? Stepper::solver : Stepper::exact;
}

std::string stepper_reason(const World& world) {
    const Stepper named = world.settings.stepper;
    const Stepper running = stepper_for(world);
    if (running == Stepper::discrete) {
        return std::string("Each timestep moves every body, and only then looks for overlaps.") +
               (running == named ? "" : " The other methods need the Bounce response.");
    }
    if (running == Stepper::exact) {
        return std::string("Each impact is worked out at the very moment that it happens.") +
               (running == named
                    ? ""
                    : " That is possible for circles and unturned boxes with no gravity or friction.");
    }
    const auto obstacle = running == named ? std::nullopt : obstacle_to_exact(world);
    return "The solver handles any shape, and lets bodies rest on each other." +
           (obstacle ? " The exact method cannot be used, because " + std::string(obstacle->fact) + "." : "");
}

std::optional<std::string> stepper_objection(const World& world) {
    const Stepper named = world.settings.stepper;
    if (named == Stepper::automatic || named == stepper_for(world)) {
        return std::nullopt;
    }
    const auto obstacle = obstacle_to_exact(world);
    if (world.settings.response != Response::bounce || !obstacle) {
        return std::string(named == Stepper::exact ? "`exact`" : "`solver`") +
               " only bounces; set the response to `bounce`, or use `auto` or `discrete`";
    }
    const std::string place = obstacle->body ? " (bodies[" + std::to_string(*obstacle->body) + "])" : "";
    return "`exact` cannot run this scene, because " + std::string(obstacle->fact) + place + "; " +
           std::string(obstacle->cure) + ", or use `auto` or `solver`";
}

struct Simulation::Workspace {
    DiscreteStepper discrete;
    ExactStepper exact;
    SolverStepper solver;
};

Simulation::Simulation(World world) : world_(std::move(world)), workspace_(std::make_unique<Workspace>()) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

World& Simulation::edit() { return world_; }

Simulation::Subscription Simulation::subscribe(Listener listener) {
    listeners_.emplace(next_subscription_, std::make_shared<const Listener>(std::move(listener)));
    return next_subscription_++;
}

const StepReport& Simulation::step() {
    assert(world_.settings.timestep > 0);
    report_.events.clear();
    report_.impacts.clear();
    report_.tested.clear();
    report_.lost_time = 0;
    report_.cost = {};
    const Stepper stepper = stepper_for(world_);
    if (stepper != Stepper::solver) {
        world_.solver = {}; // Only the solver has sleep and cached impulses.
    }
    if (stepper == Stepper::solver) {
        workspace_->solver.step(world_, report_);
    } else if (stepper == Stepper::exact) {
        workspace_->exact.step(world_, report_);
    } else {
        workspace_->discrete.step(world_, report_);
    }

    assert(std::ranges::is_sorted(report_.events, {}, &Event::time));

    for (const Event& event : report_.events) {
        // A listener may subscribe or unsubscribe, itself included, so look each one up afresh.
        for (auto next = listeners_.begin(); next != listeners_.end();) {
            const auto [subscription, listener] = *next;
            (*listener)(event);
            next = listeners_.upper_bound(subscription);
        }
    }
    return report_;
}

} // namespace hitbox
