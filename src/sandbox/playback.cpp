#include "sandbox/playback.hpp"

#include <chrono>
#include <map>
#include <ranges>
#include <utility>

namespace hitbox {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double hold_seconds = 1.8;
/// Stepping may take this much of a frame. Beyond that the clock slows, so that the window never freezes.
constexpr std::chrono::milliseconds frame_budget{25};

/// After a wait for a student's function, the run catches up by at most so many steps.
constexpr double most_owed_steps = 12;

/// The search for the next hit gives up after this many steps, or after this much real time.
constexpr int steps_to_search = 3600;
constexpr std::chrono::seconds search_budget{2};

struct Waypoint {
    double fraction = 0;
    Motion motion;
};

/// A stretch of a body's path between two waypoints, which are impacts or the ends of the step.
struct PathSegment {
    Waypoint from;
    Waypoint to;
    bool ends_in_impact = false;
};

Motion motion_at_impact(const Body& body, const RigidState& rigid, double angle) {
    return {rigid.center - rotate(rotation(angle), mass_spread(body.shape).center), angle, rigid.velocity,
            rigid.inverse_inertia > 0 ? degrees(rigid.spin) : body.motion.spin};
}

Motion along(const PathSegment& segment, double fraction) {
    const auto& [from, to, ends_in_impact] = segment;
    if (fraction >= to.fraction) {
        return to.motion;
    }
    const double share = (fraction - from.fraction) / (to.fraction - from.fraction);
    const auto blend = [&](auto Motion::* part) {
        return from.motion.*part + (to.motion.*part - from.motion.*part) * share;
    };
    return {blend(&Motion::position), blend(&Motion::angle), blend(&Motion::velocity), blend(&Motion::spin)};
}

/// How far through the step after `before` a time is, from 0 to exactly 1.
double fraction_at(const World& before, double time) {
    const double timestep = before.settings.timestep;
    const bool at_end = time >= static_cast<double>(before.steps + 1) * timestep - before.lost_time;
    return at_end ? 1 : std::clamp((time - time_of(before)) / timestep, 0.0, 1.0);
}

/// Interpolates the bodies within a step. A body goes straight from one impact to the next, so it is drawn at
/// the wall when it hits the wall. At the instant of an impact, it still has the velocity that it came with.
World between_steps(const World& before, const World& after, const StepReport& report, double fraction) {
    // Under `discrete`, or before a reset, bodies glide to where they are tested, so the hit is seen first.
    const bool discrete = !report.tested.empty();
    const auto whole_step = [&](BodyId id) {
        return PathSegment{{0, before.bodies[id].motion},
                           {1, discrete ? report.tested[id] : after.bodies[id].motion}};
    };
    std::map<BodyId, PathSegment> of_those_hit;
    const auto pass = [&](BodyId id, double at, const RigidState& arriving, const RigidState& leaving,
                          double angle) {
        if (is_wall(id) || !is_dynamic(before.bodies[id])) {
            return;
        }
        PathSegment& segment = of_those_hit.try_emplace(id, whole_step(id)).first->second;
        if (segment.ends_in_impact) {
            return;
        }
        if (at < fraction) {
            segment.from = {at, motion_at_impact(before.bodies[id], leaving, angle)};
        } else {
            segment = {segment.from, {at, motion_at_impact(before.bodies[id], arriving, angle)}, true};
        }
    };
    for (const Impact& impact : report.impacts) {
        if (!discrete && impact.kind != HitKind::soft) { // A soft hit's change of velocity is not sudden.
            const double at = fraction_at(before, impact.time);
            pass(impact.pair.a, at, impact.a_before, impact.a_after, impact.a_angle);
            pass(impact.pair.b, at, impact.b_before, impact.b_after, impact.b_angle);
        }
    }
    World between = before;
    for (BodyId id = 0; id < before.bodies.size(); ++id) {
        Motion& motion = between.bodies[id].motion;
        const auto hit = of_those_hit.find(id);
        const Motion moving = along(hit != of_those_hit.end() ? hit->second : whole_step(id), fraction);
        motion.position = moving.position;
        motion.angle = moving.angle;
        // Only a dynamic body changes its velocity within a step.
        if (is_dynamic(before.bodies[id])) {
            motion.velocity = moving.velocity;
            motion.spin = moving.spin;
        } else if (motion.since_reversal < after.bodies[id].motion.since_reversal) {
            motion.since_reversal += fraction * before.settings.timestep;
        }
    }
    between.exceptions = after.exceptions;
    return between;
}

} // namespace

Playback::Playback(World start) : world_(std::move(start)), history_(world_), log_(world_.steps) {
    step_ahead(true);
}

void Playback::step_ahead(bool from_scratch) {
    has_player_ = false;
    std::size_t dynamic_bodies = 0;
    for (const Body& body : world_.bodies) {
        has_player_ = has_player_ || is_player(body);
        dynamic_bodies += is_dynamic(body) ? 1 : 0;
    }
    if (from_scratch || dragged_) {
        ahead_.edit() = world_;
    }
    if (dragged_) {
        ahead_.edit().bodies[*dragged_].is_static = true;
    }
    ahead_.record_impacts(dynamic_bodies <= most_bodies_with_impacts);
    next_moves_.clear();
    next_ = ahead_.step(&next_moves_);
    if (dragged_) {
        ahead_.edit().bodies[*dragged_] = world_.bodies[*dragged_];
    }
    log_.add(world_.steps, next_.events, next_.impacts);
    symptom_log_.add(world_, next_moves_);
    series_.arrive(world_, history_);
}

const BoxMove* Playback::unanswered() const {
    const auto found = std::ranges::find_if(next_moves_, &TracedMove::is_unanswered);
    return found != next_moves_.end() ? &found->boxes.move : nullptr;
}

void Playback::work_out_step_again() {
    log_.forget_from(world_.steps);
    symptom_log_.forget_from(world_.steps);
    step_ahead(true);
}

void Playback::take_step() {
    if (unanswered() != nullptr) {
        return;
    }
    fraction_ = hold_left_ = 0;
    begun_ = false;
    std::swap(last_moves_, next_moves_);
    const bool is_edited = history_.has_edit_at(world_.steps + 1);
    if (is_edited) {
        world_ = history_.nearest(world_.steps + 1);
    } else {
        world_ = ahead_.world(); // A copy into the memory that it already has.
    }
    if (dragged_) {
        history_.edited(world_); // A replay could not reproduce the drag.
    } else {
        history_.passed(world_);
    }
    step_ahead(is_edited);
}

void Playback::discard_future() {
    history_.edited(world_);
    series_.forget_from(world_.steps);
    work_out_step_again();
}

World Playback::shown() const {
    return begun_ ? between_steps(world_, ahead_.world(), next_, fraction_) : world_;
}

std::vector<TracedMove> Playback::last_moves() const {
    std::vector<TracedMove> moves = last_moves_;
    std::erase_if(moves, [this](const TracedMove& move) { return move.body != world_.bodies[move.id]; });
    return moves;
}

World Playback::world_if_cut_short() const {
    World world = shown();
    world.steps += begun_ ? 1 : 0;
    for (const Event& event : next_.events) {
        if (event.type != Event::Type::crush && fraction_at(world_, event.time) < fraction_) {
            const BodyPair pair{event.a, event.b};
            std::erase(world.touching, pair);
            if (event.type == Event::Type::begin) {
                world.touching.insert(std::ranges::lower_bound(world.touching, pair), pair);
            }
        }
    }
    return world;
}

bool Playback::is_still() const {
    const auto will_burst = [this](const AttachedJoint& joint) {
        return joint.burst && is_in_run(world_, joint);
    };
    return !is_holding() && !is_hurt(world_) && next_.events.empty() && world_.steps == last_step() &&
           world_.bodies == ahead_.world().bodies && std::ranges::none_of(world_.joints, will_burst) &&
           (world_.input.empty() || world_.input.back().time < time_of(world_));
}

bool Playback::has_reached(double time) const { return begun_ && fraction_at(world_, time) <= fraction_; }

std::span<const Event> Playback::events_reached() const {
    auto end =
        std::ranges::partition_point(next_.events, [this](const Event& e) { return has_reached(e.time); });
    // A bounce ends the contact in the instant that it began. A held hit has not ended yet.
    while (is_holding() && end != next_.events.begin() && (end - 1)->type == Event::Type::end) {
        --end;
    }
    return {next_.events.begin(), end};
}

std::size_t Playback::events_so_far() const {
    const std::size_t through_step = count_before(log_.events(), world_.steps + 1);
    return through_step - std::min(through_step, next_.events.size() - events_reached().size());
}

std::size_t Playback::impacts_so_far() const {
    const std::size_t through_step = count_before(log_.impacts(), world_.steps + 1);
    const std::size_t to_come =
        std::ranges::count_if(next_.impacts, [this](const Impact& hit) { return !has_reached(hit.time); });
    return through_step - std::min(through_step, to_come);
}

std::size_t Playback::hits() const { return log_.hits_before(world_.steps) + count_hits(events_reached()); }

std::optional<double> Playback::hit_ahead(bool with_walls) const {
    for (const Event& event : next_.events) {
        if (event.type == Event::Type::begin && (with_walls || !is_wall(event.b)) &&
            !has_reached(event.time)) {
            return fraction_at(world_, event.time);
        }
    }
    return std::nullopt;
}

void Playback::hold_at(double fraction) {
    fraction_ = fraction;
    begun_ = true;
    hold_left_ = hold_seconds;
}

bool Playback::advance(double seconds, double speed, bool hold_hits) {
    behind_ = false;
    if (is_holding()) {
        hold_left_ -= std::exchange(seconds, 0);
        if (is_holding()) {
            return false;
        }
    }
    const auto deadline = Clock::now() + frame_budget;
    const double steps = std::exchange(owed_steps_, 0) + seconds * speed / world_.settings.timestep;
    for (double wanted = fraction_ + steps; wanted > 0 && !behind_; wanted -= 1) {
        if (unanswered() != nullptr) {
            owed_steps_ = std::min(wanted - fraction_, most_owed_steps);
            break;
        }
        if (const auto hit = hold_hits && !dragged_ ? hit_ahead(false) : std::nullopt;
            hit && *hit <= wanted) {
            hold_at(*hit);
            break;
        }
        if (wanted < 1) {
            fraction_ = wanted;
            begun_ = true;
            break;
        }
        take_step();
        if (symptom_log_.is_first_of_kind(world_.steps - 1)) {
            return true;
        }
        behind_ = wanted >= 2 && Clock::now() > deadline;
    }
    return false;
}

void Playback::step(bool hold_hits) {
    if (const std::optional<double> hit = hold_hits ? hit_ahead(false) : std::nullopt) {
        hold_at(*hit);
    } else {
        take_step();
    }
}

void Playback::seek(std::int64_t step, bool hold_hits) {
    const std::int64_t stop = std::max(hold_hits ? step - 1 : step, history_.first_step());
    dragged_.reset();
    fraction_ = hold_left_ = owed_steps_ = 0;
    begun_ = false;
    // A player's last move is known only by making it.
    if (const std::int64_t keyframe = history_.nearest_step(has_player_ ? stop - 1 : stop);
        stop < world_.steps || keyframe > world_.steps) {
        world_ = history_.nearest(keyframe);
        last_moves_.clear();
        step_ahead(true);
    }
    while (world_.steps < stop && unanswered() == nullptr) {
        take_step();
    }
    if (stop < step && hit_ahead(false) == 1) {
        hold_at(1);
    } else if (stop < step) {
        take_step();
    }
}

bool Playback::go_to_next_hit() {
    const std::int64_t from = world_.steps;
    const std::int64_t end = last_step();
    if (const std::size_t next = count_before(log_.marks(), from + 1);
        !hit_ahead(true) && next < log_.marks().size()) {
        seek(log_.marks()[next].step);
    }
    const auto deadline = Clock::now() + search_budget;
    for (int searched = 0; !hit_ahead(true); ++searched) {
        if (searched == steps_to_search || is_still() || unanswered() != nullptr || Clock::now() > deadline) {
            seek(end);
            discard_future(); // The timeline need not show the steps that were searched in vain.
            seek(from);
            return false;
        }
        take_step();
    }
    hold_at(*hit_ahead(true));
    return true;
}

bool Playback::go_to_previous_hit() {
    const auto hold_before = [this](double limit) {
        for (const Event& event : std::views::reverse(next_.events)) {
            if (event.type == Event::Type::begin && fraction_at(world_, event.time) < limit) {
                hold_at(fraction_at(world_, event.time));
                return true;
            }
        }
        return false;
    };
    if (hold_before(fraction_)) {
        return true;
    }
    const std::size_t earlier = count_before(log_.marks(), world_.steps);
    if (earlier == 0 || log_.marks()[earlier - 1].step < history_.first_step()) {
        return false;
    }
    seek(log_.marks()[earlier - 1].step);
    return hold_before(infinity);
}

void Playback::edit(const std::function<void(World&)>& change) {
    change(world_);
    discard_future();
}

void Playback::cut_step_short() {
    if (!begun_) {
        return;
    }
    // The step is cut short where the picture is, and the clock goes on to the next whole step.
    // A hit of this very moment has had no response yet, so the next step finds it again.
    World world = world_if_cut_short();
    const auto is_to_come = [this](const auto& item) { return fraction_at(world_, item.time) >= fraction_; };
    std::erase_if(next_.events, is_to_come);
    std::erase_if(next_.impacts, is_to_come);
    log_.forget_from(world_.steps);
    log_.add(world_.steps, next_.events, next_.impacts);
    world_ = std::move(world);
    fraction_ = hold_left_ = 0;
    begun_ = false;
    discard_future();
}

void Playback::set_dragged(std::optional<BodyId> id) {
    if (id != dragged_) {
        dragged_ = id;
        discard_future();
    }
}

} // namespace hitbox
