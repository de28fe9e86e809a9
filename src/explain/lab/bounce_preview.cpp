// The search for the hit that A and B would have next: see `BouncePreview`.
#include "explain/lab/response.hpp"

namespace hitbox {
namespace {

constexpr std::size_t most_steps_ahead = 900;
constexpr std::size_t most_body_steps = 30'000; ///< The more bodies there are, the fewer steps are tried.
constexpr double budgets_to_spend = 0.2;        ///< See `StepCost::share_of_budget`.

Contact contact_in(const World& world, BodyPair pair) {
    const Body& a = world.bodies[pair.a];
    const Body& b = world.bodies[pair.b];
    return collide({a.shape, pose_of(a)}, {b.shape, pose_of(b)});
}

bool has_soft_surface(const World& world, BodyPair pair) {
    return is_soft(world.bodies[pair.a]) || is_soft(world.bodies[pair.b]);
}

/// The pair's hit in the step that led to `after`, if they had one.
std::optional<InspectedHit> hit_in_step(const StepReport& report, const World& after, const Choice& choice) {
    const BodyPair pair = *pair_of(choice);
    if (const auto found = std::ranges::find(report.impacts, pair, &Impact::pair);
        found != report.impacts.end()) {
        return inspect_hit(*found, report.impacts, after, choice);
    }
    const auto begins = [&](const Event& event) {
        return event.type == Event::Type::begin && BodyPair{event.a, event.b} == pair;
    };
    if (std::ranges::none_of(report.events, begins) || pair_action(after, pair) != PairAction::bounce ||
        has_soft_surface(after, pair)) {
        return std::nullopt;
    }
    // The two met with no impulse. That is worth showing if another hit in the step had turned one away.
    Contact contact = contact_in(after, pair);
    if (contact.points.empty()) {
        contact.points.add({(contact.on_a + contact.on_b) / 2.0, contact.distance});
    }
    std::vector<Impact> impacts = report.impacts;
    impacts.push_back(bounce(after, pair, contact));
    InspectedHit hit = inspect_hit(impacts.back(), impacts, after, choice);
    return hit.impact.normal_impulse == 0 && hit.of_step.size() > 1 ? std::optional(std::move(hit))
                                                                    : std::nullopt;
}

std::optional<InspectedHit> hit_in_place(const World& world, const Choice& choice, const Contact& contact) {
    const BodyPair pair = *pair_of(choice);
    if (has_soft_surface(world, pair) || pair_action(world, pair) != PairAction::bounce) {
        return std::nullopt;
    }
    const Impact hit = bounce(world, pair, contact);
    return hit.normal_impulse > 0 ? std::optional(inspect_hit(hit, std::span(&hit, 1), world, choice))
                                  : std::nullopt;
}

World bouncing(World world) {
    world.settings.response = Response::bounce;
    return world;
}

/// Whether a frame's worth of steps, and no edit, leads from one world to the other.
bool plays_on_to(const World& from, const World& to) {
    constexpr std::int64_t most_steps_a_frame = 16;
    if (to.steps <= from.steps || to.steps > from.steps + most_steps_a_frame) {
        return false;
    }
    Simulation simulation(bouncing(from));
    while (simulation.world().steps < to.steps) {
        simulation.step();
    }
    return simulation.world() == bouncing(to);
}

} // namespace

const std::optional<InspectedHit>& BouncePreview::next_hit(const World& world, const Choice& choice) {
    const BodyPair pair = *pair_of(choice);
    if (world.bodies.size() > most_body_steps ||
        (!is_dynamic(world.bodies[pair.a]) && !is_dynamic(world.bodies[pair.b]))) {
        choice_ = {};
        hit_.reset();
    } else if (choice != choice_ || world != world_) {
        const Contact now = contact_in(world, pair);
        if (choice != choice_ || intersects(now) || trial_.world().steps <= world.steps ||
            !plays_on_to(world_, world)) {
            trial_ = Simulation(bouncing(world));
            hit_.reset();
        }
        world_ = world;
        choice_ = choice;
        search_on(now);
    }
    return hit_;
}

void BouncePreview::search_on(const Contact& now) {
    const auto steps =
        static_cast<std::int64_t>(std::min(most_steps_ahead, most_body_steps / world_.bodies.size()));
    for (double spent = 0;
         !hit_ && trial_.world().steps < world_.steps + steps && spent < budgets_to_spend;) {
        const StepReport& report = trial_.step();
        hit_ = hit_in_step(report, trial_.world(), choice_);
        spent += report.cost.share_of_budget;
        // Shapes that the user has dragged together may have parted by the next test. So show the
        // bounce that they would have where they are now.
        if (!hit_ && trial_.world().steps == world_.steps + 1 && intersects(now)) {
            hit_ = hit_in_place(bouncing(world_), choice_, now);
        }
    }
}

} // namespace hitbox
