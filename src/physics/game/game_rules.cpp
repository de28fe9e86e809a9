#include "physics/game/game_rules.hpp"

#include "physics/queries.hpp"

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
    const double turns = std::floor((begun + seconds) / period + 1e-9); // Summed steps may fall a hair short.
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

/// Keeps the lists true, at a cost that follows the edits and not the size of the world.
void GameRules::take_in_edits(const World& world) {
    if (world.bodies.is_all_edited()) {
        for (std::vector<BodyId>* list : {&moving_, &platforms_, &players_, &reacting_, &served_}) {
            list->clear();
        }
    }
    for (const BodyId id : world.bodies.edits()) {
        const auto keep = [id](std::vector<BodyId>& list, bool belongs) {
            const auto place = std::ranges::lower_bound(list, id);
            if (const bool is_listed = place != list.end() && *place == id; is_listed && !belongs) {
                list.erase(place);
            } else if (belongs && !is_listed) {
                list.insert(place, id);
            }
        };
        const Body& body = world.bodies[id];
        keep(moving_, can_move(body));
        keep(platforms_, is_platform(body));
        keep(players_, is_player(body));
        keep(reacting_, body.on_hit != OnHit::none);
        keep(served_, is_dynamic(body) && world.starts[id].awaits_serve);
    }
}

void GameRules::before_step(World& world, StepReport& report) {
    take_in_edits(world);
    move_events_.report_slides(world, report);
    turned_.clear();
    for (const BodyId id : platforms_) {
        if (std::as_const(world).bodies[id].reverse_every > 0) {
            if (const std::optional<Motion> after = patrol(world.bodies[id], world.settings.timestep)) {
                turned_.emplace_back(id, *after);
            }
        }
    }
    start_ = time_of(world);
    input_ = input_of(world);
    is_new_input_ = has_new_input(world);
    plan_rides(world);
    for (const BodyId id : served_) {
        if (!players_.empty() && std::as_const(world).bodies[id].motion.awaits_serve) {
            world.bodies[id].motion.velocity = {};
        }
    }
}

void GameRules::plan_rides(World& world) {
    const BodyList& bodies = world.bodies;
    rides_.clear();
    shoves_.clear();
    for (const BodyId id : players_) {
        rides_.push_back({id, bodies[id].motion});
        world.bodies[id].motion.velocity = {};
        world.bodies[id].motion.spin = 0;
    }
    const auto add_pusher = [&](BodyId player, BodyId id) {
        if (!is_wall(player) && is_player(bodies[player]) &&
            can_block(filter_of(bodies[player]), filter_of(bodies[id]))) {
            std::ranges::lower_bound(rides_, player, {}, &Ride::player)
                ->pushers.push_back({id, anchor_pose(bodies[id])});
        }
    };
    for (const BodyId id : platforms_) {
        const Motion& motion = bodies[id].motion;
        if (players_.empty() || bodies[id].is_sensor || (motion.velocity == Vec2{} && motion.spin == 0)) {
            continue;
        }
        const Bounds box = collider_of(bodies[id]).bounds();
        const double rim = glm::length(size(box)) * std::abs(radians(motion.spin));
        const Bounds swept = grown(box, (glm::length(motion.velocity) + rim) * world.settings.timestep);
        for (const BodyId near : bodies_near(world, swept)) {
            if (is_player(bodies[near]) && overlaps(collider_of(bodies[near]).bounds(), swept)) {
                add_pusher(near, id);
            }
        }
    }
    // A loose body that pushed a player in the last step goes on doing so.
    for (const auto [a, b] : std::exchange(world.exceptions.pushing, {})) {
        add_pusher(a, b);
        add_pusher(b, a);
    }
    for (Ride& ride : rides_) {
        plan_ride(world, ride, heading_of(world, *bodies[ride.player].player, input_), shoves_);
        for (const Pusher& pusher : ride.pushers) {
            if (is_dynamic(bodies[pusher.body])) {
                world.exceptions.pushing.push_back(sorted_pair(ride.player, pusher.body));
            }
        }
    }
    std::ranges::sort(world.exceptions.pushing);
    for (const Ride& ride : rides_) {
        world.bodies[ride.player].motion.velocity = ride.velocity;
    }
}

void GameRules::apply_shoves(World& world, Stepper stepper) {
    std::erase_if(shoves_, [](const Shove& shove) { return shove.most_force == 0; });
    for (const Shove& shove : shoves_) {
        if (stepper == Stepper::solver) {
            shoving_joints_.push_back(add_joint(world, {.a = shove.body, .at = shove.point}));
            AttachedJoint& joint = world.joints.back();
            joint.type = JointType::motor;
            joint.motor = {shove.direction, shove.speed, shove.most_force};
        } else {
            const RigidState body = rigid_of(world, shove.body);
            const double wanted = (shove.speed - glm::dot(velocity_at(body, shove.point), shove.direction)) /
                                  inverse_effective_mass(body, {}, shove.point, shove.direction);
            const double impulse = std::clamp(wanted, 0.0, shove.most_force * world.settings.timestep);
            apply_impulse(world, shove.body, shove.direction * impulse, shove.point);
        }
    }
}

void GameRules::after_step(World& world, StepReport& report, std::vector<TracedMove>* moves) {
    for (; !shoving_joints_.empty(); shoving_joints_.pop_back()) {
        remove_joint(world, shoving_joints_.back());
    }
    for (const auto& [id, after] : turned_) {
        world.bodies[id].motion.velocity = after.velocity;
        world.bodies[id].motion.spin = after.spin;
    }
    if (!rides_.empty()) {
        move_players(world, report, moves);
    }
    apply_on_hit(world, report);
    carry_until_served(world);
    std::erase_if(world.exceptions.crushed,
                  [&](BodyPair pair) { return !std::ranges::binary_search(world.touching, pair); });
}

void GameRules::move_players(World& world, StepReport& report, std::vector<TracedMove>* moves) {
    const BodyList& bodies = world.bodies;
    // One that stands on another goes after it.
    std::ranges::stable_partition(
        rides_, [&](const Ride& ride) { return !ride.floor || !is_player(bodies[ride.floor->body]); });
    std::vector<BodyPair> still_pushing;
    move_events_.load(world, report, start_);
    for (const Ride& ride : rides_) {
        const Player& player = *bodies[ride.player].player;
        const double reach = (player.speed + std::abs(ride.start.velocity.y) + glm::length(ride.velocity)) *
                             world.settings.timestep;
        Surroundings around(world, ride.player, 2 * reach + player.step_up, player.max_slope);
        std::vector<MoveQuery> queries;
        const PlayerStep step = step_player(around, ride, input_, is_new_input_,
                                            moves != nullptr ? Trace(queries) : Trace<MoveQuery>{});
        BoxView boxes = moves != nullptr ? around.as_boxes(step.ride.position, step.wish) : BoxView{};
        move_events_.report(around, ride.player, step);
        world.bodies[ride.player].motion = step.after;
        if (!report.tested.empty()) {
            report.tested[ride.player] = step.after;
        }
        for (const MoveHit& hit : step.ride.pushes) {
            if (hit.side == Side::wall && is_dynamic(bodies[hit.body])) {
                still_pushing.push_back(sorted_pair(ride.player, hit.body));
            }
        }
        if (moves != nullptr) {
            const bool is_unanswered = player.mover == Mover::mine &&
                                       !(world.answers && world.answers->corners.contains(boxes.move));
            moves->push_back({ride.player, bodies[ride.player], ride.start.position, step, std::move(queries),
                              std::move(boxes), step.move.position + around.bounds().min, is_unanswered});
        }
    }
    move_events_.store(world, report);
    std::ranges::sort(still_pushing);
    world.exceptions.pushing = std::move(still_pushing);
}

void GameRules::apply_on_hit(World& world, StepReport& report) {
    const BodyList& bodies = world.bodies;
    // `discrete` makes the `reset` response itself, but joints need the solver.
    const bool resets_all = world.settings.response == Response::reset && !world.joints.empty();
    if (reacting_.empty() && !resets_all) {
        return;
    }
    const auto for_each_hit = [&](OnHit wanted, const auto& visit) {
        for (const Event& event : report.events) {
            if (event.type == Event::Type::begin && !is_wall(event.b)) {
                for (const auto& [id, other] : {std::pair{event.a, event.b}, std::pair{event.b, event.a}}) {
                    if (bodies[id].on_hit == wanted ||
                        (resets_all && wanted == OnHit::reset &&
                         pair_rule(world, {event.a, event.b}) == PairRule::response)) {
                        visit(id, other);
                    }
                }
            }
        }
    };
    std::vector<BodyId> gone; // The bodies that are no longer where the stepper left them.
    for_each_hit(OnHit::reset, [&](BodyId id, BodyId other) { gone.insert(gone.end(), {id, other}); });
    if (!gone.empty() && report.tested.empty()) {
        std::ranges::transform(bodies, std::back_inserter(report.tested), &Body::motion);
    }
    for (const BodyId id : gone) {
        world.bodies[id].motion = world.starts[id];
    }
    if (std::ranges::any_of(
            gone, [&](BodyId id) { return is_player(bodies[id]) || world.starts[id].awaits_serve; })) {
        ++world.lives_lost;
        world.life_lost_at = time_of(world);
    }
    // A floor that a body is reset on has not moved, so its other contacts go on.
    std::erase_if(gone, [&](BodyId id) { return bodies[id].is_static; });
    for_each_hit(OnHit::remove, [&](BodyId id, BodyId) {
        world.bodies[id].motion.removed = true;
        gone.push_back(id);
    });
    if (gone.empty()) {
        return;
    }
    std::ranges::sort(gone);
    tracker_.load(world, report);
    for (const BodyPair pair : world.touching) {
        if (std::ranges::binary_search(gone, pair.a) || std::ranges::binary_search(gone, pair.b)) {
            tracker_.end(pair, time_of(world));
        }
    }
    tracker_.store(world);
}

void GameRules::carry_until_served(World& world) const {
    const BodyList& bodies = world.bodies;
    for (const BodyId id : served_) {
        if (!players_.empty() && bodies[id].motion.awaits_serve && can_move(bodies[id])) {
            const BodyId server = players_.front();
            Motion& motion = world.bodies[id].motion;
            motion = world.starts[id];
            motion.position += bodies[server].motion.position - world.starts[server].position;
            motion.awaits_serve = !input_.jump;
        }
    }
}

} // namespace hitbox
