// What is recorded as a run plays: a log of events, and a time series of readings.
#pragma once

#include "physics/history.hpp"
#include "physics/step_report.hpp"

#include <deque>

namespace hitbox {

/// An item of the log, with the number of steps that had been completed when it happened.
template <class Item>
struct LogEntry {
    std::int64_t step = 0;
    Item item;
};

/// How many of the entries, which are in order, come from steps before `step`.
template <class Item>
[[nodiscard]] std::size_t count_before(const std::deque<LogEntry<Item>>& entries, std::int64_t step) {
    return std::ranges::lower_bound(entries, step, {}, &LogEntry<Item>::step) - entries.begin();
}

/// Logs an item, and drops the oldest if there are then more than `most`.
template <class Item>
void add_entry(std::deque<LogEntry<Item>>& entries, std::int64_t step, const Item& item, std::size_t most) {
    entries.push_back({step, item});
    if (entries.size() > most) {
        entries.pop_front();
    }
}

/// A step in which bodies met.
struct HitMark {
    double time = 0; ///< The time of the step's first hit.
    std::size_t hits_before = 0;
};

/// What happened in each step, for the timeline and the list of events. The oldest entries are dropped.
class EventLog {
public:
    explicit EventLog(std::int64_t first_step = 0) : end_(first_step) {}

    /// Logs the step that starts at `step`, unless that step is already logged.
    void add(std::int64_t step, std::span<const Event> events, std::span<const Impact> impacts);
    void forget_from(std::int64_t step);

    /// The first step that is not logged yet.
    [[nodiscard]] std::int64_t end() const { return end_; }
    [[nodiscard]] std::size_t hits_before(std::int64_t step) const;
    [[nodiscard]] const std::deque<LogEntry<HitMark>>& marks() const { return marks_; }
    [[nodiscard]] const std::deque<LogEntry<Event>>& events() const { return events_; }
    [[nodiscard]] const std::deque<LogEntry<Impact>>& impacts() const { return impacts_; }

private:
    std::int64_t end_;
    std::size_t hits_ = 0;
    std::deque<LogEntry<HitMark>> marks_;
    std::deque<LogEntry<Event>> events_;
    std::deque<LogEntry<Impact>> impacts_;
};

[[nodiscard]] std::size_t count_hits(std::span<const Event> events);

struct BodySample {
    BodyId id = 0;
    RigidState state;
};

struct Sample {
    Readings readings;
    std::vector<BodySample> bodies; ///< There is one for every body, or in a crowd only for A and B.
    double mass = 0;                ///< Of all the bodies that the readings count.
    double spring_energy = 0;
};

/// Readings at each step near the present one, for the plots and the trails. They are only a cache: when
/// the pair changes or the timeline jumps, they are taken again from a replay.
class TimeSeries {
public:
    /// Starts or stops taking readings. `now` must be a world that the history can reach.
    void follow(bool on, std::optional<BodyPair> pair, const World& now, const History& history);
    /// Call whenever the present step has changed.
    void arrive(const World& now, const History& history);
    void forget_from(std::int64_t step);

    /// There is one sample for each step, with no gaps.
    [[nodiscard]] const std::deque<Sample>& samples() const { return samples_; }

private:
    void add(const World& world);

    bool on_ = false;
    std::optional<BodyPair> pair_;
    std::int64_t first_step_ = 0;
    std::deque<Sample> samples_;
};

} // namespace hitbox
