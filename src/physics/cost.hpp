// What a step cost. Nothing here is part of the world, or changes a run.
#pragma once

#include "collision/broad/search.hpp"

namespace hitbox {

struct StepCost {
    BroadCounts broad;      ///< Of the step's search among all the bodies.
    std::uint64_t hits = 0; ///< Candidates whose shapes did meet.
    /// Of the work that `exact` or `solver` allows a step. Unlike the times, it is the same on any machine.
    double share_of_budget = 0;
    double broad_seconds = 0;
    double narrow_seconds = 0;
    double response_seconds = 0;
};

class Stopwatch {
public:
    Stopwatch() { lap(); }

    /// Real seconds since the last lap, or since the watch was made.
    double lap();

private:
    std::int64_t nanoseconds_ = 0;
};

} // namespace hitbox
