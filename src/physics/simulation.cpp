#include "physics/simulation.hpp"

#include "physics/discrete.hpp"

namespace hitbox {

Stepper stepper_for(const World& /*world*/) { return Stepper::discrete; }

std::optional<std::string> stepper_objection(const World& world) {
    const Stepper named = world.settings.stepper;
    if (named == Stepper::exact || named == Stepper::solver) {
        return "this version has only the `discrete` stepper; use `auto` or `discrete`";
    }
    return std::nullopt;
}

struct Simulation::Workspace {
    DiscreteStepper discrete;
};

Simulation::Simulation(World world) : world_(std::move(world)), workspace_(std::make_unique<Workspace>()) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

World& Simulation::edit() { return world_; }

Simulation::Subscription Simulation::subscribe(Listener listener) {
    listeners_.emplace(next_subscription_, std::move(listener));
    return next_subscription_++;
}

const StepReport& Simulation::step() {
    report_.events.clear();
    report_.impacts.clear();
    report_.tested.clear();
    workspace_->discrete.step(world_, report_);

    for (const Event& event : report_.events) {
        // A listener may subscribe or unsubscribe, itself included, so look each one up afresh.
        for (auto next = listeners_.begin(); next != listeners_.end();) {
            const auto [subscription, listener] = *next;
            listener(event);
            next = listeners_.upper_bound(subscription);
        }
    }
    return report_;
}

} // namespace hitbox
