#include "physics/game/move_events.hpp"

#include "physics/walls.hpp"

namespace hitbox {
namespace {

constexpr auto pair_of = &std::pair<BodyPair, double>::first;

bool touch_now(const World& world, BodyPair pair) {
    const Collider a = collider_of(world.bodies[pair.a]);
    const std::optional<Bounds>& walls = world.settings.walls;
    return is_wall(pair.b) ? walls && wall_distance(a.bounds(), *walls, pair.b) <= graze_depth
                           : intersects(a, collider_of(world.bodies[pair.b]));
}

} // namespace

void MoveEvents::report_slides(World& world, StepReport& report) {
    const BodyList& bodies = world.bodies;
    tracker_.load(world, report);
    for (const auto& [pair, point, normal] : world.slide_hits) {
        if (!bodies[pair.a].motion.removed && (is_wall(pair.b) || !bodies[pair.b].motion.removed) &&
            tracker_.begin(pair, time_of(world), {point, normal}) && !touch_now(world, pair)) {
            tracker_.end(pair, time_of(world));
        }
    }
    world.slide_hits.clear();
    tracker_.store(world);
}

void MoveEvents::load(World& world, StepReport& report, double step_start) {
    tracker_.load(world, report);
    times_ = {step_start, time_of(world)};
    ended_.clear();
    lasting_.clear();
    for (const Event& event : report.events) {
        if (event.type == Event::Type::end) {
            ended_.push_back({{event.a, event.b}, event.time});
        }
    }
    std::ranges::sort(ended_);
}

void MoveEvents::begin(BodyId player, const MoveHit& hit, double time) {
    const BodyPair pair = sorted_pair(player, hit.body);
    const auto ends = std::ranges::equal_range(ended_, pair, {}, pair_of);
    tracker_.begin(pair, std::clamp(time, ends.empty() ? times_.min : ends.back().second, times_.max),
                   {hit.point, pair.a == player ? hit.normal : -hit.normal});
}

void MoveEvents::report(const Surroundings& around, BodyId player, const PlayerStep& step) {
    for (const MoveHit& hit : step.ride.pushes) {
        begin(player, hit, times_.max);
    }
    for (const MoveHit& hit : hits_along(around, step.ride.position, step.move)) {
        begin(player, hit, glm::mix(times_.min, times_.max, hit.fraction));
    }
    // A contact with something solid ends only at a wider gap than it begins at, so that it cannot flicker.
    const double parted = std::min(size(around.bounds()).x, size(around.bounds()).y) / 100 + 4 * graze_depth;
    around.for_gaps(step.after.position, parted, [&](const MoveHit& near, bool is_solid) {
        const BodyPair pair = sorted_pair(player, near.body);
        const bool has_ended = std::ranges::binary_search(ended_, pair, {}, pair_of);
        const bool is_one_way = !is_wall(near.body) && around.world().bodies[near.body].one_way;
        const bool has_met = has_ended || tracker_.is_touching(pair);
        if (-near.depth > (has_met && is_solid ? parted : 2 * graze_depth)) {
            tracker_.end(pair, times_.max);
        } else if (has_met || !is_one_way ||
                   (near.side == Side::floor && step.after.sides.floor && near.depth <= 2 * graze_depth)) {
            begin(player, near, times_.max);
            if (has_ended) {
                lasting_.push_back(pair);
            }
        }
    });
    for (const BodyId crusher : step.ride.crushers) {
        tracker_.crush(sorted_pair(player, crusher), times_.max, false);
    }
}

/// The stepper saw a crate leave the player that shoves it, say. The player has followed, so that was no end.
void MoveEvents::store(World& world, StepReport& report) {
    tracker_.store(world);
    std::ranges::sort(lasting_);
    std::vector<bool> has_ended(lasting_.size());
    std::erase_if(report.events, [&](const Event& event) {
        const auto found = std::ranges::lower_bound(lasting_, BodyPair{event.a, event.b});
        if (found == lasting_.end() || *found != BodyPair{event.a, event.b} ||
            event.type == Event::Type::crush) {
            return false;
        }
        auto ended = has_ended[found - lasting_.begin()];
        return static_cast<bool>(ended = ended || event.type == Event::Type::end);
    });
}

} // namespace hitbox
