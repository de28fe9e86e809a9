#include "physics/broad_race.hpp"

#include "physics/crowd.hpp"
#include "physics/step_report.hpp"

#include <cmath>

namespace hitbox {
namespace {

constexpr double rounds_for_ten_times_the_bodies = 4;
constexpr int least_searches = 2; ///< The first search also allocates memory.
constexpr double least_seconds = 0.002;

} // namespace

void BroadRace::advance(double seconds) {
    Stopwatch watch;
    while (!is_over_ && seconds >= 0) {
        if (next_method_ == results_.size()) {
            start_round();
        } else if (MethodTimes& times = results_.at(next_method_); times.dropped_out) {
            ++next_method_;
        } else {
            search_once(times);
        }
        seconds -= watch.lap();
    }
}

double BroadRace::progress() const {
    return is_over_ ? 1 : std::log(static_cast<double>(boxes_.size()) + 1) / std::log(2.0 * most_bodies_ + 2);
}

void BroadRace::start_round() {
    if (boxes_.size() == most_bodies_ || std::ranges::all_of(results_, &MethodTimes::dropped_out)) {
        is_over_ = true;
        boxes_ = std::vector<Bounds>();
        finder_ = {};
        return;
    }
    const double count = std::round(10 * std::pow(10, rounds_++ / rounds_for_ten_times_the_bodies));
    const Crowd crowd{.count = static_cast<std::uint32_t>(std::min<double>(count, most_bodies_))};
    const std::vector<Vec2> places = *crowd_places(crowd, walls_for(crowd));
    boxes_.clear();
    for (const Vec2 place : places) {
        boxes_.push_back(around(place, Vec2{crowd.size / 2}));
    }
    next_method_ = 0;
}

void BroadRace::search_once(MethodTimes& times) {
    if (!can_run(times.method, boxes_.size())) {
        times.dropped_out = true;
        return;
    }
    Stopwatch watch;
    finder_.candidates(boxes_, times.method);
    const double seconds = watch.lap();
    current_ = {current_.searches + 1, current_.total + seconds, std::min(current_.best, seconds)};
    if (current_.searches >= least_searches && current_.total >= least_seconds) {
        times.counts.push_back(static_cast<double>(boxes_.size()));
        times.milliseconds.push_back(current_.best * 1e3);
        const auto tests = static_cast<double>(finder_.counts().box_tests);
        const double growth = times.box_tests.empty() ? 1 : tests / times.box_tests.back();
        times.box_tests.push_back(tests);
        times.dropped_out = current_.best * growth > too_long_ && boxes_.size() < most_bodies_;
        current_ = {};
        ++next_method_;
    }
}

} // namespace hitbox
