#include "physics/game/game_rules.hpp"

#include "physics/game/pair_exceptions.hpp"

#include <cmath>

namespace hitbox {
namespace {

/// Winds a patrolling body's clock on. If the body turns back within the step, it gets the mean velocity that
/// takes it to the right place, and the motion that it has after the step is returned.
std::optional<Motion> patrol(Body& body, double seconds) {
    if (!is_platform(body) || body.reverse_every == 0) {
        return std::nullopt;
    }
    Motion& motion = body.motion;
    const double period = body.reverse_every;
    const double begun = std::min(motion.since_reversal, period);
    const double turns =
        std::floor((begun + seconds) / period + 1e-9); // A sum of steps may fall a hair short.
    motion.since_reversal = std::max(begun + seconds - turns * period, 0.0);
    if (turns == 0) {
        return std::nullopt;
    }
    const bool is_back = std::fmod(turns, 2) == 1;
    const double progress = (is_back ? period - motion.since_reversal : motion.since_reversal) - begun;
    Motion after = motion;
    after.velocity *= is_back ? -1 : 1;
    after.spin *= is_back ? -1 : 1;
    motion.velocity *= progress / seconds;
    motion.spin *= progress / seconds;
    return after;
}

} // namespace

void GameRules::look_for_rules(const World& world) {
    has_rules_ = std::ranges::any_of(world.bodies, [](const Body& body) {
        return body.is_kinematic || body.one_way || body.on_hit != OnHit::none || body.player;
    });
}

void GameRules::before_step(World& world) {
    turned_.clear();
    planned_.clear();
    if (!has_rules_) {
        world.exceptions = {};
        return;
    }
    const double seconds = world.settings.timestep;
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        if (const std::optional<Motion> after = patrol(world.bodies[id], seconds)) {
            turned_.emplace_back(id, *after);
        }
    }
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        if (is_player(world.bodies[id])) {
            planned_.emplace_back(id, plan_player_step(world, id).after);
        }
    }
    for (const auto& [id, after] : planned_) {
        Motion& motion = world.bodies[id].motion;
        motion.velocity = (after.position - motion.position) / seconds;
        motion.spin = 0;
    }
    decide_exceptions(world, colliders_);
}

bool GameRules::after_step(World& world, StepReport& report) {
    if (!has_rules_) {
        return false;
    }
    for (const auto& [id, after] : turned_) {
        world.bodies[id].motion.velocity = after.velocity;
        world.bodies[id].motion.spin = after.spin;
    }
    for (const auto& [id, after] : planned_) {
        world.bodies[id].motion = after;
    }
    return apply_on_hit(world, report);
}

bool GameRules::apply_on_hit(World& world, StepReport& report) {
    const auto for_each_hit = [&](OnHit wanted, const auto& visit) {
        for (const Event& event : report.events) {
            if (event.type == Event::Type::begin && !is_wall(event.b)) {
                for (const auto& [id, other] : {std::pair{event.a, event.b}, std::pair{event.b, event.a}}) {
                    if (world.bodies[id].on_hit == wanted) {
                        visit(id, other);
                    }
                }
            }
        }
    };
    std::vector<BodyId> gone; // The bodies that are no longer where the stepper left them.
    for_each_hit(OnHit::reset, [&](BodyId id, BodyId other) { gone.insert(gone.end(), {id, other}); });
    if (!gone.empty() && report.tested.empty()) {
        std::ranges::transform(world.bodies, std::back_inserter(report.tested), &Body::motion);
    }
    for (const BodyId id : gone) {
        world.bodies[id].motion = world.starts[id];
    }
    const bool any_reset = !gone.empty();
    // A floor that a body is reset on has not moved, so its other contacts go on.
    std::erase_if(gone, [&](BodyId id) { return world.bodies[id].is_static; });
    for_each_hit(OnHit::remove, [&](BodyId id, BodyId) {
        world.bodies[id].motion.removed = true;
        gone.push_back(id);
    });
    if (gone.empty()) {
        return any_reset;
    }
    std::ranges::sort(gone);
    tracker_.load(world, report);
    for (const BodyPair pair : world.touching) {
        if (std::ranges::binary_search(gone, pair.a) || std::ranges::binary_search(gone, pair.b)) {
            tracker_.end(pair, time_of(world));
        }
    }
    tracker_.store(world);
    return true;
}

PlayerStep preview_player_step(World world, BodyId id, Trace<MoveQuery> trace) {
    for (Body& body : world.bodies) {
        patrol(body, world.settings.timestep);
    }
    return plan_player_step(world, id, trace);
}

} // namespace hitbox
