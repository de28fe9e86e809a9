// The event queue of an event-driven simulation: the contacts that are predicted to begin or end in the rest
// of the step, soonest first. A prediction is never removed when a body changes course. Instead it carries
// the bodies' versions, and is skipped if they have changed (lazy invalidation).
#pragma once

#include "collision/broad/counting_sort.hpp"
#include "collision/broad/hot_path.hpp"
#include "physics/exact/linear_world.hpp"

#include <span>
#include <tuple>
#include <utility>

namespace hitbox {

struct PredictedEvent {
    double time = 0;
    BodyPair pair;
    std::uint32_t version = 0; ///< The sum of the two bodies' versions at the prediction.
    /// The ends of one instant come after its contacts, so that a pair that is hit again does not end and
    /// begin.
    bool is_end = false;
};

class EventQueue {
public:
    void clear() {
        sorted_.clear();
        heap_.clear();
        has_started_ = false;
    }

    void add(const LinearWorld& linear, BodyPair pair, double time, bool is_end = false) {
        const PredictedEvent event{time, pair, version_of(linear, pair), is_end};
        if (!has_started_ || sorted_.empty() || is_later(sorted_.back(), event)) {
            sorted_.push_back(event);
        } else {
            heap_.push_back(event);
            std::ranges::push_heap(heap_, is_later);
        }
    }

    /// Takes out the soonest event that is not stale, if `is_wanted` accepts it.
    std::optional<PredictedEvent> next(const LinearWorld& linear, const auto& is_wanted) {
        if (!std::exchange(has_started_, true)) {
            sort_first_events();
        }
        while (!sorted_.empty() || !heap_.empty()) {
            const bool from_sorted =
                heap_.empty() || (!sorted_.empty() && is_later(heap_[0], sorted_.back()));
            if (!is_wanted(from_sorted ? sorted_.back() : heap_[0])) {
                break;
            }
            if (!from_sorted) {
                std::ranges::pop_heap(heap_, is_later);
            }
            std::vector<PredictedEvent>& from = from_sorted ? sorted_ : heap_;
            const PredictedEvent soonest = from.back();
            from.pop_back();
            if (soonest.version == version_of(linear, soonest.pair)) {
                return soonest;
            }
        }
        return std::nullopt;
    }

    /// Most of the events that are still to come, with the soonest last.
    [[nodiscard]] std::span<const PredictedEvent> sorted() const { return sorted_; }

private:
    static std::uint32_t version_of(const LinearWorld& linear, BodyPair pair) {
        return linear.bodies[pair.a].version + (is_wall(pair.b) ? 0 : linear.bodies[pair.b].version);
    }

    /// The order is total, so the order in which the broad phase finds the pairs does not matter.
    static constexpr auto is_later = [](const PredictedEvent& x, const PredictedEvent& y) {
        return x.time != y.time ? x.time > y.time : std::tie(x.is_end, x.pair) > std::tie(y.is_end, y.pair);
    };

    /// A bucket sort. The times are spread evenly through the step, so most buckets get one event or none.
    void sort_first_events() {
        const double latest = sorted_.empty() ? 0 : std::ranges::max(sorted_, {}, &PredictedEvent::time).time;
        const auto bucket_of = [&, count = static_cast<double>(sorted_.size())](const PredictedEvent& event) {
            return latest > 0 ? static_cast<std::size_t>((1 - event.time / latest) * count) : 0;
        };
        resize_with_room(starts_, sorted_.size() + 2);
        resize_with_room(spare_, sorted_.size());
        counting_sort<PredictedEvent>(sorted_, spare_, starts_, bucket_of);
        for (std::size_t bucket = 0; bucket + 1 < starts_.size(); ++bucket) {
            if (const std::size_t count = starts_[bucket + 1] - starts_[bucket]; count > 1) {
                std::ranges::sort(std::span(spare_).subspan(starts_[bucket], count), is_later);
            }
        }
        std::ranges::copy(spare_, sorted_.begin());
    }

    // Most events are predicted before the first `next`, and one sort is quicker than a heap.
    std::vector<PredictedEvent> sorted_;
    std::vector<PredictedEvent> heap_; ///< The events that were added later.
    bool has_started_ = false;
    std::vector<PredictedEvent> spare_;
    std::vector<std::uint32_t> starts_; ///< Where each bucket starts in `spare_`.
};

} // namespace hitbox
