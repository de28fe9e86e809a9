// What is forecast to happen in the rest of the step, soonest first.
#pragma once

#include "physics/exact/table.hpp"

#include <span>
#include <tuple>
#include <utility>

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
        planned_.clear();
        added_.clear();
        has_started_ = false;
    }

    void add(const Table& table, BodyPair pair, double time, double urgency) {
        const Forecast forecast{time, urgency, pair, turns_of(table, pair)};
        if (!has_started_ || planned_.empty() || is_later(planned_.back(), forecast)) {
            planned_.push_back(forecast);
        } else {
            added_.push_back(forecast);
            std::ranges::push_heap(added_, is_later);
        }
    }

    /// Takes out the soonest forecast that still holds.
    std::optional<Forecast> next(const Table& table) {
        if (!std::exchange(has_started_, true)) {
            std::ranges::sort(planned_, is_later);
        }
        while (!planned_.empty() || !added_.empty()) {
            const bool as_planned =
                added_.empty() || (!planned_.empty() && is_later(added_[0], planned_.back()));
            if (!as_planned) {
                std::ranges::pop_heap(added_, is_later);
            }
            std::vector<Forecast>& from = as_planned ? planned_ : added_;
            const Forecast soonest = from.back();
            from.pop_back();
            if (soonest.turns == turns_of(table, soonest.pair)) {
                return soonest;
            }
        }
        return std::nullopt;
    }

    /// Most of the forecasts that are still to come. The soonest is last.
    [[nodiscard]] std::span<const Forecast> planned() const { return planned_; }

private:
    static std::uint32_t turns_of(const Table& table, BodyPair pair) {
        return table.pucks[pair.a].turns + (is_wall(pair.b) ? 0 : table.pucks[pair.b].turns);
    }

    /// No two differ without an order, so it does not matter in what order the broad phase finds them.
    static constexpr auto is_later = [](const Forecast& x, const Forecast& y) {
        return x.time != y.time ? x.time > y.time : std::tie(y.urgency, x.pair) > std::tie(x.urgency, y.pair);
    };

    // Most forecasts are made before the first `next`, and one sort is quicker than a heap.
    std::vector<Forecast> planned_;
    std::vector<Forecast> added_; ///< The rest, as a heap.
    bool has_started_ = false;
};

} // namespace hitbox
