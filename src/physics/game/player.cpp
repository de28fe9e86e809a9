#include "physics/game/player.hpp"

#include "physics/check_body.hpp"

#include <cmath>
#include <stdexcept>

namespace hitbox {
namespace {

/// How many entries of the input have begun, `steps` from now. Each begins with the step nearest its time.
std::size_t entries_begun(const World& world, int steps) {
    const double middle = time_of(world) + (steps + 0.5) * world.settings.timestep;
    return std::ranges::lower_bound(world.input, middle, {}, &PlayerInput::time) - world.input.begin();
}

MoveResult run_mover(const Player& player, const Surroundings& around, Vec2 from, Vec2 wish,
                     bool was_on_floor) {
    switch (player.mover) {
    case Mover::cancel:
        return move_or_cancel(around, from, wish);
    case Mover::push_out:
        return move_and_push_out(around, from, wish);
    case Mover::axes:
        return move_by_axes(around, from, wish);
    case Mover::mine:
        return move_as_answered(around, from, wish);
    case Mover::slide:
        break;
    }
    return move_and_slide(around, from, wish, was_on_floor, player.step_up);
}

/// If the body stands on one-way platforms alone, sinks it just too far for them to hold it.
bool drop_through(const Surroundings& around, Vec2& position) {
    const Vec2 nudge = -8 * graze_depth * around.up();
    const std::vector<MoveHit> floors = around.hits_on_each(position, 0, [&](BodyId) { return nudge; });
    const bool drops =
        around.has_gravity() && !floors.empty() && std::ranges::all_of(floors, [&](const MoveHit& hit) {
            return !is_wall(hit.body) && around.world().bodies[hit.body].one_way;
        });
    position += drops ? nudge : Vec2{};
    return drops;
}

} // namespace

PlayerInput input_of(const World& world) {
    const std::size_t begun = entries_begun(world, 0);
    return begun > 0 && !is_game_over(world) ? world.input[begun - 1] : PlayerInput{};
}

bool has_new_input(const World& world) { return entries_begun(world, 0) != entries_begun(world, -1); }

Vec2 heading_of(const World& world, const Player& player, const PlayerInput& input) {
    return Vec2{input.x, world.settings.gravity.y != 0 ? 0 : input.y} * player.speed;
}

PlayerStep step_player(Surroundings& around, const Ride& ride, const PlayerInput& input, bool is_new_input,
                       Trace<MoveQuery> trace) {
    const World& world = around.world();
    const Player& player = *world.bodies[ride.player].player;
    const double seconds = world.settings.timestep;
    const double gravity = world.settings.gravity.y;

    // 1. Platforms.
    PlayerStep step{.ride = end_ride(around, ride), .after = ride.start};
    Vec2& from = step.ride.position;
    Motion& motion = step.after;
    if (player.mover == Mover::slide) {
        put_out(around, step.ride);
    }

    // 2. The wish. Each entry of the input gives at most one jump, as soon as the player is on a floor.
    const bool rises = glm::dot(motion.velocity, around.up()) > 0;
    const bool on_floor = gravity != 0 &&
                          (motion.sides.floor || ride.floor || (!rises && around.ground_below(from, 0))) &&
                          !(input.drop && drop_through(around, from));
    motion.has_jumped = motion.has_jumped && !is_new_input;
    motion.velocity = heading_of(world, player, input) + Vec2{0, gravity != 0 ? motion.velocity.y : 0};
    if (input.jump && on_floor && !motion.has_jumped) {
        motion.velocity.y = player.jump * around.up().y;
        motion.has_jumped = true;
    }
    step.wish = (motion.velocity + Vec2{0, gravity * seconds / 2}) * seconds;
    motion.velocity.y += gravity * seconds;

    // 3. The move.
    around.begin_move(from, trace);
    step.move = run_mover(player, around, from, step.wish, on_floor);
    const Sides sides = motion.sides = step.move.sides;

    // 4. The velocity.
    const Vec2 moved = step.move.position - from;
    for (int axis = 0; axis < (gravity != 0 ? 1 : 2); ++axis) {
        motion.velocity[axis] = std::abs(moved[axis] - step.wish[axis]) > graze_depth ? moved[axis] / seconds
                                                                                      : motion.velocity[axis];
    }
    const bool is_stopped = (sides.floor || sides.wall || sides.ceiling) && moved == Vec2{};
    if (gravity != 0 &&
        (sides.floor || is_stopped || (sides.ceiling && glm::dot(motion.velocity, around.up()) > 0))) {
        motion.velocity.y = 0;
    }
    motion.position = step.move.position;
    motion.spin = 0;
    return step;
}

std::vector<MoveHit> hits_along(const Surroundings& around, Vec2 from, const MoveResult& move) {
    std::vector<MoveHit> met;
    const auto add = [&](MoveHit hit, double gone) {
        if (std::ranges::find(met, hit.body, &MoveHit::body) == met.end()) {
            hit.fraction = gone;
            met.push_back(hit);
        }
    };
    double gone = 0;
    for (std::size_t k = 0; k <= std::max(move.bends.size(), move.hits.size()); ++k) {
        const Vec2 leg = (k < move.bends.size() ? move.bends[k] : move.position) - from;
        for (const MoveHit& sensor : around.sensors_along(from, leg)) {
            add(sensor, gone + sensor.fraction * glm::length(leg));
        }
        from += leg;
        gone += glm::length(leg);
        if (k < move.hits.size()) {
            add(move.hits[k], gone);
        }
    }
    std::ranges::stable_sort(met, {}, &MoveHit::fraction);
    for (MoveHit& hit : met) {
        hit.fraction = gone > 0 ? hit.fraction / gone : 0;
    }
    return met;
}

Slide move_and_slide(World& world, BodyId id, Vec2 move, const Walking& walking) {
    check_id(world, id);
    check_body(world.bodies[id], id);
    if (!std::isfinite(glm::length(move)) || !is_walkable(walking.step_up, walking.max_slope)) {
        throw std::invalid_argument(
            "body " + std::to_string(id) +
            ": its move and step_up must be finite, step_up 0 or more, and max_slope from 0 to 89");
    }
    Motion& motion = world.bodies[id].motion;
    Surroundings around(world, id, glm::length(move), walking.max_slope);
    RideEnd start{motion.position};
    put_out(around, start);
    const bool on_floor = !(walking.drop && drop_through(around, start.position)) && motion.sides.floor;
    const MoveResult result = move_and_slide(around, start.position, move, on_floor, walking.step_up);
    Slide slide{result.sides, hits_along(around, start.position, result)};
    motion.position = result.position;
    motion.sides = result.sides;
    motion.has_slid = true;
    for (const MoveHit& hit : slide.hits) {
        if (const BodyPair pair = sorted_pair(id, hit.body);
            !std::ranges::binary_search(world.touching, pair)) {
            world.slide_hits.push_back({pair, hit.point, pair.a == id ? hit.normal : -hit.normal});
        }
    }
    return slide;
}

} // namespace hitbox
