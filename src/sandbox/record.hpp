// What happened in each step of a run, for the timeline and the log. It keeps only so much of each kind.
#pragma once

#include "physics/step_report.hpp"

#include <deque>

namespace hitbox {

/// `step` is that of the world before it happened.
template <class Item>
struct Noted {
    std::int64_t step = 0;
    Item item;
};

/// How many of the entries, which are in order, come from steps before `step`.
template <class Item>
[[nodiscard]] std::size_t count_before(const std::deque<Noted<Item>>& entries, std::int64_t step) {
    return std::ranges::lower_bound(entries, step, {}, &Noted<Item>::step) - entries.begin();
}

/// A step in which bodies met.
struct HitMark {
    double time = 0; ///< Of its first hit.
    std::size_t hits_before = 0;
};

class Record {
public:
    explicit Record(std::int64_t first_step = 0) : end_(first_step) {}

    /// Notes the step from `step`, unless that is already known.
    void add(std::int64_t step, std::span<const Event> events, std::span<const Impact> impacts);
    void forget_from(std::int64_t step);

    /// The first step that is not known.
    [[nodiscard]] std::int64_t end() const { return end_; }
    [[nodiscard]] std::size_t hits_before(std::int64_t step) const;
    [[nodiscard]] const std::deque<Noted<HitMark>>& marks() const { return marks_; }
    [[nodiscard]] const std::deque<Noted<Event>>& events() const { return events_; }
    [[nodiscard]] const std::deque<Noted<Impact>>& impacts() const { return impacts_; }

private:
    std::int64_t end_;
    std::size_t hits_ = 0;
    std::deque<Noted<HitMark>> marks_;
    std::deque<Noted<Event>> events_;
    std::deque<Noted<Impact>> impacts_;
};

[[nodiscard]] std::size_t count_hits(std::span<const Event> events);

} // namespace hitbox
