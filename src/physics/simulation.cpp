#include "physics/simulation.hpp"

#include "physics/check_body.hpp"
#include "physics/discrete.hpp"
#include "physics/exact/linear_world.hpp"
#include "physics/exact/stepper.hpp"
#include "physics/game/game_rules.hpp"
#include "physics/solver/solver.hpp"

namespace hitbox {
namespace {

/// The event with `no_body` in place of a body that has been removed.
Event with_present_ids(const World& world, Event event) {
    const auto present = [&](BodyId id, BodyHandle handle) {
        return handle == BodyHandle::none ? id : find_body(world, handle).value_or(no_body);
    };
    event.a = present(event.a, event.handle_a);
    event.b = present(event.b, event.handle_b);
    return event;
}

/// The `exact` stepper looks at every body in each step, so it is slow in a level that is nearly all scenery.
bool is_large_level(const World& world, std::size_t standing) {
    return standing > 1000 && standing > 10 * (world.bodies.size() - standing);
}

bool is_sticky_or_soft(const Body& body) { return body.is_sticky || is_soft(body); }

/// `standing` bodies cannot move. `has_obstacle()` says whether something rules out `exact`.
Stepper choose_stepper(const World& world, std::size_t standing, const auto& has_obstacle) {
    const Stepper named = world.settings.stepper;
    if (world.joints.empty() &&
        (world.settings.response != Response::bounce ||
         (named == Stepper::discrete && std::ranges::none_of(world.bodies, is_sticky_or_soft)))) {
        return Stepper::discrete;
    }
    const bool prefers_solver =
        named == Stepper::solver || (named != Stepper::exact && is_large_level(world, standing));
    return prefers_solver || has_obstacle() ? Stepper::solver : Stepper::exact;
}

} // namespace

Stepper stepper_for(const World& world) {
    return choose_stepper(world, world.bodies.size() - std::ranges::count_if(world.bodies, can_move),
                          [&] { return obstacle_to_exact(world).has_value(); });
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
    if (!world.joints.empty()) {
        return "only `solver` can run joints; use `auto` or `solver`";
    }
    if (named == Stepper::discrete) {
        return "only `solver` can run a sticky or a soft body; use `auto` or `solver`";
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
    Stepper stepper = Stepper::automatic; ///< The choice for the last step.
    std::optional<Obstacle> obstacle;     ///< What last ruled out `exact`.
};

Simulation::Simulation(World world) : world_(std::move(world)), workspace_(std::make_unique<Workspace>()) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

World& Simulation::edit() {
    is_edited_ = true;
    return world_;
}

Simulation::Subscription Simulation::subscribe(Listener listener) {
    listeners_.emplace(next_subscription_, std::make_shared<const Listener>(std::move(listener)));
    return next_subscription_++;
}

const StepReport& Simulation::step(std::vector<TracedMove>* moves) {
    check_world(world_);
    adopt_edits(world_);
    report_.events.clear();
    report_.impacts.clear();
    report_.tested.clear();
    report_.lost_time = 0;
    report_.cost = {};

    workspace_->rules.before_step(world_, report_);
    run_stepper();
    workspace_->rules.after_step(world_, report_, moves);

    name_bodies_in_events();
    assert(std::ranges::is_sorted(report_.events, {}, &Event::time));
    tell_listeners();
    return report_;
}

void Simulation::run_stepper() {
    Workspace& work = *workspace_;
    const Stepper last = work.stepper;
    if (std::exchange(is_edited_, false) || !world_.bodies.edits().empty()) {
        // Looking for an obstacle takes every body, so first see whether the last one still stands.
        work.stepper = choose_stepper(world_, world_.bodies.size() - work.rules.moving_count(), [&] {
            if (!work.obstacle || !still_stands(*work.obstacle, world_)) {
                work.obstacle = obstacle_to_exact(world_);
            }
            return work.obstacle.has_value();
        });
    }
    work.rules.apply_shoves(world_, work.stepper);
    if (work.stepper == Stepper::solver) {
        work.solver.step(world_, report_);
        return;
    }
    world_.solver = {}; // Only the solver has sleep and lasting contacts.
    if (work.stepper == Stepper::exact) {
        work.exact.step(world_, report_,
                        last == Stepper::exact && world_.bodies.edits().empty() &&
                            !world_.bodies.is_all_edited());
    } else {
        work.discrete.step(world_, report_);
    }
    world_.bodies.forget_edits();
}

/// Gives each event its handles. The bodies that were removed before this step have now ended their contacts,
/// so their ids are free.
void Simulation::name_bodies_in_events() {
    const auto handle = [this](BodyId id) {
        return is_wall(id) ? BodyHandle::none : world_.slots[id].handle;
    };
    for (Event& event : report_.events) {
        event.handle_a = handle(event.a);
        event.handle_b = handle(event.b);
        if (!world_.leaving.empty()) {
            event = with_present_ids(world_, event);
        }
    }
    world_.free_ids.insert(world_.free_ids.end(), world_.leaving.begin(), world_.leaving.end());
    world_.leaving.clear();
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
