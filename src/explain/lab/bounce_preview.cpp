// The search for the hit that A and B would have next: see `BouncePreview`.
#include "explain/lab/response.hpp"

#include "physics/simulation.hpp"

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

std::optional<InspectedHit> search_ahead(World world, const Choice& choice) {
    const BodyPair pair = *pair_of(choice);
    if (!is_dynamic(world.bodies[pair.a]) && !is_dynamic(world.bodies[pair.b])) {
        return std::nullopt;
    }
    world.settings.response = Response::bounce;
    const Contact now = contact_in(world, pair);
    const std::size_t steps = std::min(most_steps_ahead, most_body_steps / world.bodies.size());
    Simulation trial(world);
    double spent = 0;
    for (std::size_t step = 0; step < steps && spent < budgets_to_spend; ++step) {
        const StepReport& report = trial.step();
        if (std::optional<InspectedHit> hit = hit_in_step(report, trial.world(), choice)) {
            return hit;
        }
        // Shapes that the user has dragged together may have parted by the next test. So show the
        // bounce that they would have where they are now.
        if (step == 0 && intersects(now) && !has_soft_surface(world, pair) &&
            pair_action(world, pair) == PairAction::bounce) {
            if (const Impact hit = bounce(world, pair, now); hit.normal_impulse > 0) {
                return inspect_hit(hit, std::span(&hit, 1), world, choice);
            }
        }
        spent += report.cost.share_of_budget;
    }
    return std::nullopt;
}

} // namespace

const std::optional<InspectedHit>& BouncePreview::next_hit(const World& world, const Choice& choice) {
    if (world.bodies.size() > most_body_steps) {
        *this = {};
    } else if (choice != choice_ || world != world_) {
        hit_ = search_ahead(world, choice);
        world_ = world;
        choice_ = choice;
    }
    return hit_;
}

} // namespace hitbox
