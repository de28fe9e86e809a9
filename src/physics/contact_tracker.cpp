#include "physics/contact_tracker.hpp"

#include <algorithm>
#include <utility>

namespace hitbox {

void ContactTracker::load(const World& world, StepReport& report) {
    assert(std::ranges::is_sorted(world.touching));
    report_ = &report;
    first_free_ = last_passed_ = 0;
    entries_.assign(1, {});
    // A program that has shortened `world.bodies` itself leaves pairs of missing bodies, which must still
    // end.
    const std::size_t named = world.touching.empty() ? 0 : world.touching.back().a + 1;
    first_entries_.assign(std::max(world.bodies.size(), named), 0);
    for (std::size_t k = world.touching.size(); k-- > 0;) {
        const BodyPair pair = world.touching[k];
        entries_.push_back({pair.b, std::exchange(first_entries_[pair.a], entries_.size())});
    }
}

void ContactTracker::store(World& world) const {
    world.touching.clear();
    for (BodyId a = 0; a < first_entries_.size(); ++a) {
        for (std::uint32_t entry = first_entries_[a]; entry != 0; entry = entries_[entry].next) {
            world.touching.push_back({a, entries_[entry].b});
        }
    }
}

std::uint32_t& ContactTracker::find(BodyPair pair) {
    assert(pair.a < pair.b && pair.a < first_entries_.size());
    // Going on from the last search makes a run of sorted pairs cost one pass over the list.
    if (std::exchange(last_a_, pair.a) != pair.a || entries_[last_passed_].b >= pair.b) {
        last_passed_ = 0;
    }
    std::uint32_t* place = last_passed_ == 0 ? &first_entries_[pair.a] : &entries_[last_passed_].next;
    while (entries_[*place].b < pair.b) {
        last_passed_ = *place;
        place = &entries_[last_passed_].next;
    }
    return *place;
}

bool ContactTracker::begin(BodyPair pair, double time, const Meeting& meeting) {
    if (first_free_ == 0) {
        first_free_ = static_cast<std::uint32_t>(entries_.size());
        entries_.emplace_back();
    }
    std::uint32_t& place = find(pair);
    if (entries_[place].b == pair.b) {
        return false;
    }
    const std::uint32_t entry = std::exchange(first_free_, entries_[first_free_].next);
    entries_[entry] = {pair.b, std::exchange(place, entry),
                       static_cast<std::uint32_t>(report_->events.size())};
    insert_by_time(report_->events, {time, Event::Type::begin, pair.a, pair.b, meeting.point, meeting.normal,
                                     meeting.impulse});
    return true;
}

void ContactTracker::add_impulse(BodyPair pair, double time, double impulse) {
    const PairEntry& entry = entries_[find(pair)];
    if (entry.b == pair.b && entry.event != no_event && report_->events[entry.event].time == time) {
        report_->events[entry.event].impulse += impulse;
    }
}

void ContactTracker::end(BodyPair pair, double time) {
    if (std::uint32_t& place = find(pair); entries_[place].b == pair.b) {
        const std::uint32_t entry = std::exchange(place, entries_[place].next);
        entries_[entry].next = std::exchange(first_free_, entry);
        insert_by_time(report_->events, {time, Event::Type::end, pair.a, pair.b});
    }
}

void ContactTracker::set_touching(World& world, StepReport& report, std::span<const BodyPair> touching) {
    assert(std::ranges::is_sorted(touching));
    const auto for_each_missing = [](std::span<const BodyPair> pairs, std::span<const BodyPair> from,
                                     const auto& visit) {
        auto other = from.begin();
        for (const BodyPair pair : pairs) {
            other = std::find_if(other, from.end(), [pair](BodyPair later) { return later >= pair; });
            if (other == from.end() || *other != pair) {
                visit(pair);
            }
        }
    };
    load(world, report);
    for_each_missing(world.touching, touching, [&](BodyPair pair) { end(pair, time_of(world)); });
    for_each_missing(touching, world.touching, [&](BodyPair pair) { begin(pair, time_of(world)); });
    store(world);
}

} // namespace hitbox
