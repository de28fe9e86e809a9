// Times the four broad phases on larger and larger crowds, a little at a time, for a plot.
//
//     BroadRace race;
//     race.advance(0.02);                        // in each frame
//     for (const auto& times : race.results()) { ... }
#pragma once

#include "collision/broad/pair_finder.hpp"

#include <array>

namespace hitbox {

class BroadRace {
public:
    /// One method's results: an entry in each list for each crowd that it has searched.
    struct MethodTimes {
        BroadPhase method = BroadPhase::all_pairs;
        std::vector<double> counts;
        std::vector<double> milliseconds; ///< The quickest of several searches.
        std::vector<double> box_tests;
        bool dropped_out = false;
    };

    /// The crowds grow from 10 to `most_bodies`. A method drops out when its next search is likely to take
    /// over `too_long` seconds.
    explicit BroadRace(std::uint32_t most_bodies = 100'000, double too_long = 0.08)
        : most_bodies_(most_bodies), too_long_(too_long) {}

    /// Starts new searches until `seconds` have passed, or the race is over.
    void advance(double seconds);

    [[nodiscard]] bool is_over() const { return is_over_; }
    /// From 0 to 1.
    [[nodiscard]] double progress() const;
    [[nodiscard]] std::span<const MethodTimes> results() const { return results_; }

private:
    void start_round();
    void search_once(MethodTimes& times);

    /// The searches so far of one method in one crowd.
    struct SearchTimes {
        int searches = 0;
        double total = 0;
        double best = infinity;
    };

    std::uint32_t most_bodies_;
    double too_long_;
    std::array<MethodTimes, 4> results_{
        {{BroadPhase::all_pairs}, {BroadPhase::sweep}, {BroadPhase::grid}, {BroadPhase::tree}}};
    std::size_t next_method_ = results_.size(); ///< An index into `results_`; past the end between rounds.
    int rounds_ = 0;
    SearchTimes current_;
    bool is_over_ = false;
    std::vector<Bounds> boxes_;
    PairFinder finder_;
};

} // namespace hitbox
