#include "explain/game/last_move.hpp"

#include "explain/words.hpp"
#include "physics/game/surroundings.hpp"
#include "physics/pair_rule.hpp"
#include "physics/simulation.hpp"
#include "physics/walls.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// What each `Mover` does with a wish that something is in the way of.
constexpr std::array mover_remarks{
    "If the wish overlaps anything, Undo takes all of it back, even the part that is free.",
    "Push out makes the whole move, and then leaves each tile by that tile's own shortest way.",
    "Axes moves along x and backs out of what it overlaps, and then does the same along y.",
    "Slide stops at the first hit, and keeps the part of the wish that lies along the surface.",
    "Your function says where the box ends up. A wish that it cuts short tells which side was hit."};

/// What each `OnHit` makes of a sensor.
constexpr std::array sensor_remarks{
    "It is a sensor, which reports a touch but never pushes.",
    "It is a sensor, so it did not push. The game answered the touch by removing it.",
    "It is a sensor, so it did not push. The game answered the touch by sending both back to their starts."};

std::string name_in(const Snapshot& snapshot, BodyId id) {
    return is_wall(id) ? std::string(wall_name(id, snapshot.units()))
                       : shortened(snapshot.appearances[id].name, 16);
}

Section verdict_on(const TracedMove& move, bool has_gravity) {
    const Sides sides = move.step.after.sides;
    if (sides.wall || sides.ceiling || (sides.floor && !has_gravity)) {
        return {.heading = sides.ceiling && has_gravity ? "Hit a ceiling" : "Hit a wall",
                .verdict = Ink::penetration};
    }
    if (has_gravity) {
        return {.heading = sides.floor ? "On a floor" : "In the air",
                .verdict = sides.floor ? Ink::good : Ink::a};
    }
    return {.heading = move.step.wish == Vec2{} ? "Standing still" : "Moving freely", .verdict = Ink::good};
}

/// The bodies that the player is inside, and that a rule lets it through.
void add_bodies_passed(Explanation& explanation, const Snapshot& snapshot, BodyId player) {
    for (BodyId id = 0; id < snapshot.world.bodies.size(); ++id) {
        if (id == player || !overlaps(snapshot.bounds(id), snapshot.bounds(player))) {
            continue;
        }
        if (const PairRule rule = pair_rule(snapshot.world, sorted_pair(id, player));
            (rule == PairRule::layers || rule == PairRule::one_way) &&
            intersects(snapshot.collider(id), snapshot.collider(player))) {
            explanation.push_back(
                {.heading = fmt::format("Passing through “{}”", name_in(snapshot, id)),
                 .remark = rule == PairRule::layers
                               ? "Their layers do not meet, so the game never tests these two."
                               : "It is one-way: solid only to a body that comes down on it from above."});
        }
    }
}

} // namespace

TracedMove move_to_explain(const Snapshot& snapshot, BodyId player) {
    std::vector<TracedMove> moves = snapshot.last_moves;
    if (std::ranges::count(moves, player, &TracedMove::id) == 0) {
        Simulation(snapshot.world).step(&moves);
    }
    return *std::ranges::find(moves, player, &TracedMove::id);
}

std::vector<MoveQuery> queries_to_show(const TracedMove& move, Vec2 up) {
    std::vector<MoveQuery> shown;
    for (MoveQuery query : move.queries) {
        const bool backs_out = query.kind == MoveQuery::Kind::back_out;
        if (backs_out && query.hit) { // To Axes, a slope is a wall: see `move_by_axes`.
            query.hit->side = side_of(direction_of(query.move), up);
        }
        if (!backs_out || query.move != Vec2{}) {
            shown.push_back(std::move(query));
        }
    }
    return shown;
}

std::vector<MoveHit> sides_met(const TracedMove& move, Vec2 up) {
    std::vector<MoveHit> met;
    for (const MoveQuery& query : queries_to_show(move, up)) {
        const auto is_same = [&](const MoveHit& one) {
            return one.body == query.hit->body && one.side == query.hit->side;
        };
        if (query.hit && std::ranges::none_of(met, is_same)) {
            met.push_back(*query.hit);
        }
    }
    return met;
}

Explanation why_it_moved(const Snapshot& snapshot, BodyId player, const Event* entered) {
    const Settings& settings = snapshot.world.settings;
    const TracedMove move = move_to_explain(snapshot, player);
    const Vec2 from = move.step.ride.position;
    const bool is_past = std::ranges::count(snapshot.last_moves, player, &TracedMove::id) > 0;
    Section sums{is_past ? "Its last move, in one timestep" : "Its next move, in one timestep"};
    if (glm::distance(from, move.start) > graze_depth) {
        sums.rows.push_back({"First carried by", length_text(from - move.start, settings.units)});
    }
    sums.rows.push_back({"Wished", in_violet(length_text(move.step.wish, settings.units))});
    sums.rows.push_back({"Got", length_text(move.step.after.position - from, settings.units)});
    const std::vector<MoveHit> met = sides_met(move, up_in(settings));
    for (const MoveHit& hit : met) {
        const bool stands = hit.side == Side::floor && move.step.after.sides.floor && settings.gravity.y != 0;
        sums.rows.push_back(
            {fmt::format(fmt::runtime(stands ? "Stands on “{}”" : "Hit “{}”"), name_in(snapshot, hit.body)),
             in_pink("normal " + vector_text(-hit.normal))});
    }
    Explanation explanation{verdict_on(move, settings.gravity.y != 0), sums};
    if (!met.empty() || has_own_mover(move.body)) {
        explanation.push_back(
            {.remark = mover_remarks.at(static_cast<std::size_t>(move.body.player->mover))});
    }
    add_bodies_passed(explanation, snapshot, player);
    if (entered != nullptr) {
        const BodyId sensor = entered->a == player ? entered->b : entered->a;
        explanation.push_back(
            {.heading = fmt::format("Entered “{}” at {:.2f} s", name_in(snapshot, sensor), entered->time),
             .remark = sensor_remarks.at(static_cast<std::size_t>(snapshot.body(sensor).on_hit))});
    }
    return explanation;
}

} // namespace hitbox
