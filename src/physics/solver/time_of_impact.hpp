// The time-of-impact loop (continuous collision detection). It takes the impacts in the order that they
// happen, which keeps energy, passes a hit down Newton's cradle, and stops tunnelling. Only bodies that are
// being pushed out of an overlap can miss an impact.
//
//   1. For each pair, find when its bodies next hit (conservative_advancement.hpp), and queue that event.
//   2. Take the earliest event, and those of the same instant that share its bodies, and resolve them
//   (impacts.hpp).
//   3. Those bodies' paths have changed, so whatever was queued for them is void. Search their pairs again.
//
// A pair that only gives events, such as one with a sensor, is searched for its first touch in the same way.
//
// Resting contacts are searched too, since they only hold the points that were near at the start. That is
// what stops a thin body's far end as it topples. A pile skips the search where little can go wrong.
#pragma once

#include "physics/solver/impacts.hpp"

namespace hitbox::solver {

class TimeOfImpactLoop {
public:
    TimeOfImpactLoop(SolverBodies& bodies, PairGraph& graph, NarrowPhase& narrow_phase)
        : bodies_(bodies), graph_(graph), narrow_phase_(narrow_phase),
          resolver_(bodies, graph, narrow_phase) {}

    void begin_frame();

    /// Call it for a pair whenever one of its bodies has a new path.
    void queue_next_impact(std::uint32_t index, double time);

    /// Takes the events up to `end`, or until `work()` passes `most_work`. Returns the time that it reached.
    [[nodiscard]] double run_until(double end, std::int64_t most_work);

    /// Call it for a pair at the end of either body's interval. It ends the contact if the two have parted.
    void close_interval(NearPair& pair, double time);

    /// So far in this frame.
    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    /// It is void unless its time is still the pair's `due`.
    struct ImpactEvent {
        double time = 0;
        BodyPair ids; ///< These settle a tie, since the slot depends on other bodies.
        std::uint32_t pair = 0;

        auto operator<=>(const ImpactEvent&) const = default;
    };

    void take_instant(std::uint32_t first, double time);
    void search(std::uint32_t index, double time, bool skips_resting);
    [[nodiscard]] bool is_given_up(BodyPair pair) const;
    [[nodiscard]] bool stays_inside(std::uint32_t index, double time);
    void queue_event(std::uint32_t index, double time);
    void begin_touch(NearPair& pair, double time);

    SolverBodies& bodies_;
    PairGraph& graph_;
    NarrowPhase& narrow_phase_;
    ImpactResolver resolver_;

    std::vector<ImpactEvent> queue_; ///< A heap, with the earliest event on top.
    std::vector<std::uint32_t> due_; ///< The pairs of one instant.
    std::int64_t work_ = 0;
};

} // namespace hitbox::solver
