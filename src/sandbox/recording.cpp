#include "sandbox/recording.hpp"

namespace hitbox {
namespace {

// With these limits the log stays under 10 MB.
constexpr std::size_t most_marks = 100'000;
constexpr std::size_t most_events = 50'000;
constexpr std::size_t most_impacts = 10'000;

constexpr std::size_t most_samples = 18'000; // This is five minutes at the usual timestep, in under 20 MB.
constexpr std::size_t most_followed = 20;

/// How many steps can be replayed without a noticeable wait.
std::int64_t steps_to_catch_up(const World& world) {
    return std::min<std::int64_t>(1200, 60'000 / (std::ssize(world.bodies) + 1));
}

} // namespace

std::size_t count_hits(std::span<const Event> events) {
    return std::ranges::count(events, Event::Type::begin, &Event::type);
}

void EventLog::add(std::int64_t step, std::span<const Event> events, std::span<const Impact> impacts) {
    if (step < end_) {
        return;
    }
    end_ = step + 1;
    if (const auto hit = std::ranges::find(events, Event::Type::begin, &Event::type); hit != events.end()) {
        add_entry(marks_, step, HitMark{hit->time, hits_}, most_marks);
        hits_ += count_hits(events);
    }
    for (const Event& event : events.last(std::min(events.size(), most_events))) {
        add_entry(events_, step, event, most_events);
    }
    for (const Impact& impact : impacts.last(std::min(impacts.size(), most_impacts))) {
        add_entry(impacts_, step, impact, most_impacts);
    }
}

void EventLog::forget_from(std::int64_t step) {
    hits_ = hits_before(step);
    end_ = std::min(end_, step);
    marks_.resize(count_before(marks_, step));
    events_.resize(count_before(events_, step));
    impacts_.resize(count_before(impacts_, step));
}

std::size_t EventLog::hits_before(std::int64_t step) const {
    const std::size_t next = count_before(marks_, step);
    return next < marks_.size() ? marks_[next].item.hits_before : hits_;
}

void TimeSeries::follow(bool on, std::optional<BodyPair> pair, const World& now, const History& history) {
    if (on != on_ || pair != pair_) {
        on_ = on;
        pair_ = pair;
        samples_.clear();
        arrive(now, history);
    }
}

void TimeSeries::arrive(const World& now, const History& history) {
    const std::int64_t end = first_step_ + std::ssize(samples_);
    if (!on_ || (now.steps >= first_step_ && now.steps < end)) {
        return;
    }
    if (samples_.empty() || now.steps != end) {
        samples_.clear();
        first_step_ = std::max(history.first_step(), now.steps - steps_to_catch_up(now));
        if (first_step_ < now.steps) {
            history.replay(first_step_, now.steps - 1, [this](const World& world) { add(world); });
        }
    }
    add(now);
}

void TimeSeries::forget_from(std::int64_t step) {
    samples_.resize(
        static_cast<std::size_t>(std::clamp<std::int64_t>(step - first_step_, 0, std::ssize(samples_))));
}

void TimeSeries::add(const World& world) {
    Sample& sample = samples_.emplace_back(
        Sample{.readings = readings_of(world, pair_), .spring_energy = spring_energy(world)});
    for (const Body& body : world.bodies) {
        sample.mass += is_dynamic(body) ? body.mass : 0;
    }
    const auto follow_body = [&](BodyId id) { sample.bodies.push_back({id, rigid_of(world.bodies[id])}); };
    if (world.bodies.size() <= most_followed) {
        for (BodyId id = 0; id < world.bodies.size(); ++id) {
            follow_body(id);
        }
    } else if (pair_) {
        follow_body(pair_->a);
        follow_body(pair_->b);
    }
    if (samples_.size() > most_samples) {
        samples_.pop_front();
        ++first_step_;
    }
}

} // namespace hitbox
