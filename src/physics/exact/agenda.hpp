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
    void clear() { heap_.clear(); }

    void add(const Table& table, BodyPair pair, double time, double urgency) {
        heap_.push_back({time, urgency, pair, turns_of(table, pair)});
        std::ranges::push_heap(heap_, is_later);
    }

    /// Takes out the soonest forecast that still holds.
    std::optional<Forecast> next(const Table& table) {
        while (!heap_.empty()) {
            std::ranges::pop_heap(heap_, is_later);
            const Forecast soonest = heap_.back();
            heap_.pop_back();
            if (soonest.turns == turns_of(table, soonest.pair)) {
                return soonest;
            }
        }
        return std::nullopt;
    }

private:
    static std::uint32_t turns_of(const Table& table, BodyPair pair) {
        return table.pucks[pair.a].turns + (is_wall(pair.b) ? 0 : table.pucks[pair.b].turns);
    }

    /// No two differ without an order, so it does not matter in what order the broad phase finds them.
    static constexpr auto is_later = [](const Forecast& x, const Forecast& y) {
        return x.time != y.time ? x.time > y.time : std::tie(y.urgency, x.pair) > std::tie(x.urgency, y.pair);
    };

    std::vector<Forecast> heap_;
};

} // namespace hitbox
