#include "sandbox/playback.hpp"

#include "sandbox/between_steps.hpp"

#include <chrono>
#include <ranges>
#include <utility>

namespace hitbox {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double hold_seconds = 1.8;
/// Stepping gets this much of a frame. Past it the clock slows, rather than the window freezing.
constexpr std::chrono::milliseconds frame_budget{25};
/// In a larger crowd no single bounce can be seen, and noting each would slow the steps.
constexpr std::size_t most_with_impacts = 2000;

/// How far, and for how long, to look for the next hit.
constexpr int steps_to_search = 3600;
constexpr std::chrono::seconds search_budget{2};

} // namespace

Playback::Playback(World start) : world_(std::move(start)), history_(world_), record_(world_.steps) {
    look_ahead(true);
}

void Playback::look_ahead(bool from_scratch) {
    if (from_scratch || in_hand_) {
        ahead_.edit() = world_;
    }
    if (in_hand_) {
        ahead_.edit().bodies[*in_hand_].is_static = true;
    }
    ahead_.record_impacts(world_.bodies.size() <= most_with_impacts);
    next_ = ahead_.step();
    if (in_hand_) {
        ahead_.edit().bodies[*in_hand_] = world_.bodies[*in_hand_];
    }
    record_.add(world_.steps, next_.events, next_.impacts);
    series_.arrive(world_, history_);
}

void Playback::take_step() {
    fraction_ = hold_left_ = 0;
    begun_ = false;
    const World* edited = history_.edit_at(world_.steps + 1);
    world_ = edited != nullptr ? *edited : ahead_.world();
    if (in_hand_) {
        history_.edited(world_); // A replay has no hand in it.
    } else {
        history_.passed(world_);
    }
    look_ahead(edited != nullptr);
}

void Playback::start_afresh() {
    history_.edited(world_);
    record_.forget_from(world_.steps);
    series_.forget_from(world_.steps);
    look_ahead(true);
}

World Playback::shown() const {
    return begun_ ? between_steps(world_, ahead_.world(), next_, fraction_) : world_;
}

World Playback::settled() const {
    World world = shown();
    world.steps += begun_ ? 1 : 0;
    return world;
}

bool Playback::is_still() const {
    return !is_holding() && next_.events.empty() && world_.steps == last_step() &&
           world_.bodies == ahead_.world().bodies;
}

bool Playback::has_reached(double time) const { return begun_ && fraction_at(world_, time) <= fraction_; }

std::span<const Event> Playback::events_reached() const {
    auto end =
        std::ranges::partition_point(next_.events, [this](const Event& e) { return has_reached(e.time); });
    // A bounce ends the contact in the instant that it began. While the hit is held, that has yet to happen.
    while (is_holding() && end != next_.events.begin() && (end - 1)->type == Event::Type::end) {
        --end;
    }
    return {next_.events.begin(), end};
}

std::size_t Playback::events_so_far() const {
    const std::size_t through_step = count_before(record_.events(), world_.steps + 1);
    return through_step - std::min(through_step, next_.events.size() - events_reached().size());
}

std::size_t Playback::impacts_so_far() const {
    const std::size_t through_step = count_before(record_.impacts(), world_.steps + 1);
    const std::size_t to_come =
        std::ranges::count_if(next_.impacts, [this](const Impact& hit) { return !has_reached(hit.time); });
    return through_step - std::min(through_step, to_come);
}

std::size_t Playback::hits() const {
    return record_.hits_before(world_.steps) + count_hits(events_reached());
}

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

void Playback::advance(double seconds, double speed, bool hold_hits) {
    behind_ = false;
    if (is_holding()) {
        hold_left_ -= std::exchange(seconds, 0);
        if (is_holding()) {
            return;
        }
    }
    const auto deadline = Clock::now() + frame_budget;
    for (double wanted = fraction_ + seconds * speed / world_.settings.timestep; wanted > 0; wanted -= 1) {
        if (const auto hit = hold_hits && !in_hand_ ? hit_ahead(false) : std::nullopt;
            hit && *hit <= wanted) {
            hold_at(*hit);
            return;
        }
        if (wanted < 1) {
            fraction_ = wanted;
            begun_ = true;
            return;
        }
        take_step();
        behind_ = wanted >= 2 && Clock::now() > deadline;
        if (behind_) {
            return;
        }
    }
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
    in_hand_.reset();
    fraction_ = hold_left_ = 0;
    begun_ = false;
    if (const World& keyframe = history_.nearest(stop);
        stop < world_.steps || keyframe.steps > world_.steps) {
        world_ = keyframe;
        look_ahead(true);
    }
    while (world_.steps < stop) {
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
    if (const std::size_t next = count_before(record_.marks(), from + 1);
        !hit_ahead(true) && next < record_.marks().size()) {
        seek(record_.marks()[next].step);
    }
    const auto deadline = Clock::now() + search_budget;
    for (int searched = 0; !hit_ahead(true); ++searched) {
        if (searched == steps_to_search || is_still() || Clock::now() > deadline) {
            seek(end);
            start_afresh(); // The timeline need not show all that empty time.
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
    const std::size_t earlier = count_before(record_.marks(), world_.steps);
    if (earlier == 0 || record_.marks()[earlier - 1].step < history_.first_step()) {
        return false;
    }
    seek(record_.marks()[earlier - 1].step);
    return hold_before(infinity);
}

void Playback::edit(const std::function<void(World&)>& change) {
    change(world_);
    start_afresh();
}

void Playback::settle() {
    if (!begun_) {
        return;
    }
    // The step is cut short where the picture is, and the clock goes on to the next whole step.
    const std::vector<Event> events(events_reached().begin(), events_reached().end());
    std::erase_if(next_.impacts,
                  [this](const Impact& hit) { return fraction_at(world_, hit.time) >= fraction_; });
    record_.forget_from(world_.steps);
    record_.add(world_.steps, events, next_.impacts);
    world_ = settled();
    fraction_ = hold_left_ = 0;
    begun_ = false;
    start_afresh();
}

void Playback::hold_in_hand(std::optional<BodyId> id) {
    if (id != in_hand_) {
        in_hand_ = id;
        start_afresh();
    }
}

} // namespace hitbox
