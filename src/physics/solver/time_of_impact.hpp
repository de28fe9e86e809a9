// The time-of-impact loop (continuous collision detection). Impacts are resolved one pair at a time and in
// the order that they happen, which keeps energy and passes momentum down a cradle.
//
//   1. For each candidate pair, find the next time of impact, and queue it.
//   2. Take the earliest, and bounce the two bodies.
//   3. Their paths have changed, so their queued impacts are stale. Search their pairs again.
//
// A resting contact needs no search until one of its bodies is hit.
#pragma once

#include "physics/solver/broad_phase.hpp"
#include "physics/solver/narrow_phase.hpp"

namespace hitbox::solver {

class TimeOfImpactLoop {
public:
    /// Returns the seconds of the interval that were covered: all, unless the budget ran out.
    [[nodiscard]] double run(StepContext& context, SweptBroadPhase& broad_phase);

    /// Ends the contacts whose bodies have parted by `time`.
    void end_contacts(StepContext& context, double time);

private:
    struct QueuedImpact {
        double time = 0;
        std::uint32_t candidate = 0;
        std::uint32_t core_a = 0;
        std::uint32_t core_b = 0;
        std::uint32_t hits_so_far =
            0; ///< The two bodies' impacts so far. If the sum has grown since, this event is stale.
        bool is_impact = false;

        auto operator<=>(const QueuedImpact&) const = default;
    };

    /// A run of hits on one body, with next to no time between them.
    struct ImpactBurst {
        double since = 0;
        std::uint32_t count = 0;
    };

    void predict(StepContext& context, std::uint32_t index, double time);
    void queue_next_impact(StepContext& context, std::uint32_t index, double time, bool calm);
    [[nodiscard]] bool is_given_up(const StepContext& context, BodyPair pair) const;
    [[nodiscard]] bool is_jammed(const StepContext& context, BodyPair pair, double time);

    std::vector<QueuedImpact> queue_;
    std::vector<ImpactBurst> bursts_;

    std::int64_t overlap_limit_ =
        0; ///< With less work left than this, deeply overlapped bodies take no more impacts from moving ones.
    ScratchBuffers scratch_;
};

} // namespace hitbox::solver
