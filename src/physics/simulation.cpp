#include "physics/simulation.hpp"

#include "physics/check_body.hpp"
#include "physics/discrete.hpp"
#include "physics/exact/linear_world.hpp"
#include "physics/exact/stepper.hpp"
#include "physics/game/game_rules.hpp"
#include "physics/solver/solver.hpp"

namespace hitbox {
namespace {

/// The event with the ids that its bodies have now, after any removals.
Event with_present_ids(const World& world, Event event) {
    const auto present = [&](BodyId id, BodyHandle handle) {
        const bool is_same =
            handle == BodyHandle::none || (id < world.handles.size() && world.handles[id] == handle);
        return is_same ? id : find_body(world, handle).value_or(no_body);
    };
    event.a = present(event.a, event.handle_a);
    event.b = present(event.b, event.handle_b);
    return event;
}

} // namespace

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
    GameRules rules;
    Stepper stepper = Stepper::automatic; ///< The choice after the last edit.
};

Simulation::Simulation(World world) : world_(std::move(world)), workspace_(std::make_unique<Workspace>()) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

World& Simulation::edit() {
    is_checked_ = false;
    return world_;
}

Simulation::Subscription Simulation::subscribe(Listener listener) {
    listeners_.emplace(next_subscription_, std::make_shared<const Listener>(std::move(listener)));
    return next_subscription_++;
}

const StepReport& Simulation::step() {
    const bool is_as_left = is_checked_ && !workspace_->rules.has_rules();
    if (!is_checked_) {
        check_world(world_);
        workspace_->rules.look_for_rules(world_);
        workspace_->solver.expect_edits();
        workspace_->stepper = stepper_for(world_);
        is_checked_ = true;
    }
    adopt_edits(world_);
    report_.events.clear();
    report_.impacts.clear();
    report_.tested.clear();
    report_.lost_time = 0;
    report_.cost = {};
    const double start = time_of(world_);

    workspace_->rules.before_step(world_);
    run_stepper(is_as_left);
    if (workspace_->rules.after_step(world_, report_)) {
        workspace_->solver.expect_edits();
    }

    name_bodies_in_events(start);
    assert(std::ranges::is_sorted(report_.events, {}, &Event::time));
    tell_listeners();
    return report_;
}

void Simulation::run_stepper(bool is_as_left) {
    // The choice looks at every body, and only an edit or a game's rules can change it.
    const Stepper stepper = workspace_->rules.has_rules() ? stepper_for(world_) : workspace_->stepper;
    if (stepper != Stepper::solver) {
        workspace_->solver.expect_edits();
        world_.solver = {}; // Only the solver has sleep and cached impulses.
    }
    if (stepper == Stepper::solver) {
        workspace_->solver.step(world_, report_);
    } else if (stepper == Stepper::exact) {
        workspace_->exact.step(world_, report_, is_as_left);
    } else {
        workspace_->discrete.step(world_, report_);
    }
}

/// Gives each event its handles, and puts the ends of removed bodies' contacts first, at `start`.
void Simulation::name_bodies_in_events(double start) {
    const auto handle = [this](BodyId id) {
        return id < world_.handles.size() ? world_.handles[id] : BodyHandle::none;
    };
    for (Event& event : report_.events) {
        event.handle_a = handle(event.a);
        event.handle_b = handle(event.b);
    }
    std::vector<Event> ends;
    for (const auto& [handles, wall] : std::exchange(world_.broken_contacts, {})) {
        const Event end{.time = start,
                        .type = Event::Type::end,
                        .a = no_body,
                        .b = wall,
                        .handle_a = handles.first,
                        .handle_b = handles.second};
        ends.push_back(with_present_ids(world_, end));
    }
    report_.events.insert(report_.events.begin(), ends.begin(), ends.end());
}

void Simulation::tell_listeners() {
    for (std::size_t k = 0; k < report_.events.size() && !listeners_.empty(); ++k) {
        const Event event = report_.events[k];
        const std::tuple contact{event.handle_a, event.handle_b,
                                 event.handle_b == BodyHandle::none ? event.b : no_body};
        if (const Event now = with_present_ids(world_, event);
            event.type == Event::Type::begin && (now.a == no_body || now.b == no_body)) {
            unheard_.insert(contact);
            continue;
        }
        if (event.type == Event::Type::end && unheard_.erase(contact) > 0) {
            continue;
        }
        // A listener may subscribe or unsubscribe, itself included, so look each one up afresh.
        for (auto next = listeners_.begin(); next != listeners_.end();) {
            const auto [subscription, listener] = *next;
            (*listener)(with_present_ids(world_, event));
            next = listeners_.upper_bound(subscription);
        }
    }
}

} // namespace hitbox
