// What is forecast to happen in the rest of the step, soonest first.
#pragma once

#include "physics/exact/table.hpp"

#include <tuple>

namespace hitbox {

struct Forecast {
    double time = 0;
    /// At one instant, the hardest hit goes first: that is how a blow runs down a row of touching balls. Mere
    /// touches follow at zero, and partings last, so that a pair that is hit again does not end and begin.
    double urgency = 0;
    BodyPair pair;
    std::uint32_t turns = 0; ///< The two pucks' `turns` together, when it was made.
};

inline constexpr double parting_urgency = -1;

class Agenda {
public:
    void clear() {
        later_.clear();
        at_once_.clear();
        now_ = 0;
    }

    void add(const Table& table, BodyPair pair, double time, double urgency) {
        std::vector<Forecast>& heap = time == now_ ? at_once_ : later_;
        heap.push_back({time, urgency, pair, turns_of(table, pair)});
        std::ranges::push_heap(heap, is_later);
    }

    /// Takes out the soonest forecast that still holds.
    std::optional<Forecast> next(const Table& table) {
        while (!later_.empty() || !at_once_.empty()) {
            const bool waits = at_once_.empty() || (!later_.empty() && is_later(at_once_[0], later_[0]));
            std::vector<Forecast>& heap = waits ? later_ : at_once_;
            std::ranges::pop_heap(heap, is_later);
            const Forecast soonest = heap.back();
            heap.pop_back();
            if (waits && !later_.empty()) {
                prefetch(table, later_[0].pair.a);
                prefetch(table, later_[0].pair.b);
            }
            if (soonest.turns == turns_of(table, soonest.pair)) {
                now_ = soonest.time;
                return soonest;
            }
        }
        return std::nullopt;
    }

private:
    /// In a large crowd, the next hit is anywhere in memory. Send for its pucks while this one is dealt with.
    static void prefetch(const Table& table, BodyId id) {
        if (!is_wall(id)) {
            __builtin_prefetch(&table.pucks[id].center);
            __builtin_prefetch(&table.pucks[id].turns);
        }
    }

    static std::uint32_t turns_of(const Table& table, BodyPair pair) {
        return table.pucks[pair.a].turns + (is_wall(pair.b) ? 0 : table.pucks[pair.b].turns);
    }

    /// No two differ without an order, so it does not matter in what order the broad phase finds them.
    static constexpr auto is_later = [](const Forecast& x, const Forecast& y) {
        return x.time != y.time ? x.time > y.time : std::tie(y.urgency, x.pair) > std::tie(x.urgency, y.pair);
    };

    // Two heaps. Most hits are followed at once by a parting, which need not climb through all the others.
    std::vector<Forecast> later_;
    std::vector<Forecast> at_once_;
    double now_ = 0;
};

} // namespace hitbox
