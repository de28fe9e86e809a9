// The part of `ExactStepper` that looks ahead.
#include "collision/broad/hot_path.hpp"
#include "physics/exact/stepper.hpp"
#include "physics/walls.hpp"

namespace hitbox {
namespace {

constexpr std::size_t batch_of_pairs = 64;
constexpr std::size_t batch_of_hits = 16;
constexpr std::size_t pucks_that_fit_the_cache = 15'000;

double urgency_of(const Approach& approach) {
    return approach.corner_to_corner ? 0 : std::max(approach.closing_speed, 0.0);
}

} // namespace

void ExactStepper::forecast_all() {
    agenda_.clear();
    overlapping_.clear();
    paths_.resize(table_.pucks.size());
    std::ranges::transform(table_.pucks, paths_.begin(),
                           [this](const Puck& puck) { return path_of(puck, now_, end_); });
    const auto candidates = finder_.unsorted_candidates(paths_, world_->settings.broad_phase);
    report_->cost.broad = finder_.counts();
    report_->cost.broad_seconds += watch_.lap();

    // In batches, so that the pucks of each are fetched together and are still at hand for its forecasts.
    for (std::size_t first = 0; first < candidates.size(); first += batch_of_pairs) {
        const auto batch = candidates.subspan(first, std::min(batch_of_pairs, candidates.size() - first));
        for (const auto [a, b] : batch) {
            prefetch(&table_.pucks[a]);
            prefetch(&table_.pucks[b]);
        }
        for (const auto [a, b] : batch) {
            consider({a, b});
        }
        forecast_shortlist();
    }
    for (BodyId id = 0; id < paths_.size(); ++id) {
        consider_walls(id, paths_[id], id);
    }
    forecast_shortlist();
    report_->cost.narrow_seconds += watch_.lap();
}

/// `except` is left to the caller.
void ExactStepper::follow_new_path(BodyId id, BodyId except) {
    if (!can_move(table_, id)) {
        return;
    }
    const Bounds path = path_of(table_.pucks[id], now_, end_);
    finder_.move(id, path);
    const std::span<const BodyId> near = finder_.near(path);
    work_ += near.size();
    for (const BodyId other : near) {
        if (other != id && other != except) {
            consider({std::min(id, other), std::max(id, other)});
        }
    }
    consider_walls(id, path, except);
    forecast_shortlist();
}

inline void ExactStepper::consider(BodyPair pair) {
    const Encounter encounter = encounter_between(table_.pucks[pair.a], table_.pucks[pair.b], now_);
    shortlist_.offer(pair, !stays_clear(encounter, end_ - now_));
}

inline void ExactStepper::consider_walls(BodyId id, const Bounds& path, BodyId except) {
    if (table_.walls && shared(path, *table_.walls) != path) {
        for (const BodyId wall : all_walls) {
            shortlist_.offer({id, wall}, wall != except);
        }
    }
}

void ExactStepper::forecast_shortlist() {
    for (const BodyPair pair : shortlist_.kept()) {
        if (can_move(table_, pair.a) || can_move(table_, pair.b)) {
            forecast(pair);
        }
    }
    shortlist_.clear();
}

void ExactStepper::forecast(BodyPair pair) {
    Encounter encounter = encounter_of(table_, pair, now_);
    if (is_touching(encounter)) {
        forecast_contact(pair, encounter);
        return;
    }
    double wait = time_to_touch(encounter);
    if (now_ + wait > end_) {
        return;
    }
    encounter.offset += encounter.velocity * wait;
    const Approach approach = approach_of(encounter);
    if (approach.corner_to_corner) {
        // On a row of tiles, the flat of one is hit at the same instant, and rounding must not put it second.
        wait += encounter.touch / glm::length(encounter.velocity) / 2;
    }
    agenda_.add(table_, pair, std::min(now_ + wait, end_), urgency_of(approach));
}

/// Hits come in order of time, so each is somewhere else in memory. Send for the next several at once.
void ExactStepper::prefetch_upcoming() {
    const std::span<const Forecast> planned = agenda_.planned();
    if (table_.pucks.size() <= pucks_that_fit_the_cache || planned.size() > not_fetched_ ||
        planned.size() < batch_of_hits) {
        return;
    }
    std::array<BodyId, 2 * batch_of_hits> ids{};
    std::size_t count = 0;
    for (const Forecast& forecast : planned.last(batch_of_hits)) {
        for (const BodyId id :
             {forecast.pair.a, is_wall(forecast.pair.b) ? forecast.pair.a : forecast.pair.b}) {
            prefetch(&table_.pucks[id]);
            ids.at(count++) = id;
        }
    }
    finder_.prefetch_near(ids);
    not_fetched_ = planned.size() - batch_of_hits;
}

/// For two that touch now.
void ExactStepper::forecast_contact(BodyPair pair, const Encounter& encounter) {
    const Approach approach = approach_of(encounter);
    const bool overlaps = approach.gap < -encounter.touch;
    if (overlaps && work_ == 0) {
        overlapping_.push_back(pair);
    }
    const bool leaves = approach.closing_speed < 0 && !overlaps;
    const bool has_begun = touches_.contains(pair);
    if (approach.closing_speed > 0 || (!has_begun && !leaves)) {
        agenda_.add(table_, pair, now_, urgency_of(approach));
    } else if (has_begun) {
        const double stay = leaves ? 0 : std::max(passage(encounter, encounter.touch).max, 0.0);
        if (now_ + stay <= end_) {
            agenda_.add(table_, pair, now_ + stay, parting_urgency);
        }
    }
}

} // namespace hitbox
