#include "physics/contact_tracker.hpp"

#include <algorithm>
#include <utility>

namespace hitbox {

void ContactTracker::load(World& world, StepReport& report) {
    world_ = &world;
    report_ = &report;
    for (const ChangedPair& entry : entries_) {
        buckets_[bucket_of(entry.pair)] = 0;
    }
    entries_.resize(1);
}

/// Only the stretch from the first change to the last is rewritten. The rest may be thousands of sleepers.
void ContactTracker::store(World& world) {
    toggled_.clear();
    for (const ChangedPair& entry : entries_) {
        if (entry.is_touching != entry.was_touching) {
            toggled_.push_back(entry.pair);
        }
    }
    if (toggled_.empty()) {
        return;
    }
    std::ranges::sort(toggled_);
    std::vector<BodyPair>& touching = world.touching;
    const auto first = std::ranges::lower_bound(touching, toggled_.front());
    const auto last = std::ranges::upper_bound(touching, toggled_.back());
    stretch_.clear();
    std::set_symmetric_difference(first, last, toggled_.begin(), toggled_.end(),
                                  std::back_inserter(stretch_));
    const auto overflow = stretch_.begin() + std::min(last - first, std::ssize(stretch_));
    const auto rewritten = std::copy(stretch_.begin(), overflow, first);
    touching.insert(touching.erase(rewritten, last), overflow, stretch_.end());
}

std::size_t ContactTracker::bucket_of(BodyPair pair) const {
    const std::uint64_t mixed = (std::uint64_t{pair.a} << 20U ^ pair.b) * 0x9E37'79B9'7F4A'7C15;
    return static_cast<std::size_t>(mixed >> 32U) & (buckets_.size() - 1);
}

std::uint32_t ContactTracker::find(BodyPair pair) const {
    assert(pair.a < pair.b);
    std::uint32_t entry = buckets_[bucket_of(pair)];
    while (entry != 0 && entries_[entry].pair != pair) {
        entry = entries_[entry].next;
    }
    return entry;
}

bool ContactTracker::is_touching(BodyPair pair) const {
    const std::uint32_t entry = find(pair);
    return entry != 0 ? entries_[entry].is_touching : std::ranges::binary_search(world_->touching, pair);
}

ContactTracker::ChangedPair& ContactTracker::entry_of(BodyPair pair) {
    if (const std::uint32_t entry = find(pair); entry != 0) {
        return entries_[entry];
    }
    const bool touches = std::ranges::binary_search(world_->touching, pair);
    entries_.push_back({.pair = pair, .was_touching = touches, .is_touching = touches});
    auto unchained = static_cast<std::uint32_t>(entries_.size() - 1);
    if (2 * entries_.size() > buckets_.size()) {
        buckets_.assign(4 * buckets_.size(), 0);
        unchained = 1;
    }
    for (; unchained < entries_.size(); ++unchained) {
        entries_[unchained].next = std::exchange(buckets_[bucket_of(entries_[unchained].pair)], unchained);
    }
    return entries_.back();
}

Event* ContactTracker::give(Event::Type type, BodyPair pair, double time) {
    ChangedPair& entry = entry_of(pair);
    const bool begins = type == Event::Type::begin;
    if (std::exchange(entry.is_touching, begins) == begins) {
        return nullptr;
    }
    entry.time = std::max(time, entry.time);
    entry.event = static_cast<std::uint32_t>(report_->events.size());
    return &*report_->events.emplace(place_by_time(report_->events, entry.time), entry.time, type, pair.a,
                                     pair.b);
}

bool ContactTracker::begin(BodyPair pair, double time, const Meeting& meeting) {
    Event* const event = give(Event::Type::begin, pair, time);
    if (event != nullptr) {
        event->point = meeting.point;
        event->normal = meeting.normal;
        event->impulse = meeting.impulse;
    }
    return event != nullptr;
}

void ContactTracker::add_impulse(BodyPair pair, double time, double impulse) {
    if (const ChangedPair& entry = entries_[find(pair)]; entry.is_touching && entry.time == time) {
        report_->events[entry.event].impulse += impulse;
    }
}

void ContactTracker::end(BodyPair pair, double time) { give(Event::Type::end, pair, time); }

void ContactTracker::crush(BodyPair pair, double time, bool may_push) {
    begin(pair, time);
    const BodyList& bodies = world_->bodies;
    const bool pushes = may_push && (is_player(bodies[pair.a]) || is_player(bodies[pair.b]));
    std::vector<BodyPair>& list = pushes ? world_->exceptions.pushing : world_->exceptions.crushed;
    list.insert(std::ranges::upper_bound(list, pair), pair);
    if (!pushes) {
        ChangedPair& entry = entry_of(pair);
        entry.time = std::max(time, entry.time);
        insert_by_time(report_->events, {entry.time, Event::Type::crush, pair.a, pair.b});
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
