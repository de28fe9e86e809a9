// The time-of-impact loop (continuous collision detection). It takes the impacts in the order that they
// happen, which keeps energy, passes a hit down Newton's cradle, and stops tunnelling. Only bodies that are
// being pushed out of an overlap can miss an impact.
//
//   1. For each pair, find when its bodies next hit (conservative_advancement.hpp), and queue that event.
//   2. Take the earliest event, and any others of the same instant, and resolve them (impacts.hpp).
//   3. Those bodies' paths have changed, so whatever was queued for them is void. Search their pairs again.
//
// A pair that only gives events, such as one with a sensor, is searched for its first touch in the same way.
//
// Resting contacts are searched too, since they only hold the points that were near at the start. That is
// what stops a thin body's far end as it topples. A large pile skips the search where little can go wrong.
#pragma once

#include "physics/solver/impacts.hpp"

namespace hitbox::solver {

class TimeOfImpactLoop {
public:
    TimeOfImpactLoop(SolverBodies& bodies, SweptBroadPhase& broad_phase, NarrowPhase& narrow_phase,
                     PairReporter& reporter)
        : bodies_(bodies), broad_phase_(broad_phase), narrow_phase_(narrow_phase), reporter_(reporter),
          advancement_(bodies, narrow_phase), resolver_(bodies, broad_phase, narrow_phase, reporter) {}

    /// Takes the bodies through the interval, and ends the contacts of those that have parted. Returns the
    /// seconds that it covered: the whole interval, unless `work_left` ran out.
    [[nodiscard]] double run(std::span<const RestingContact> contacts, UnionFind& groups,
                             std::int64_t& work_left);

private:
    struct ImpactEvent {
        double time = 0;
        std::uint32_t pair = 0;
        std::uint32_t impacts_so_far = 0; ///< Of both bodies together. If that has grown, the event is void.
        bool hits = false;                ///< If false, the search for the impact must go on from `time`.

        auto operator<=>(const ImpactEvent&) const = default;
    };

    [[nodiscard]] double take_events(UnionFind& groups, std::int64_t most_work);
    [[nodiscard]] std::optional<ImpactEvent> pop_event(double until);
    void queue_next_impact(std::uint32_t index, double time);
    void search(std::uint32_t index, double time, bool trusts_contacts);
    [[nodiscard]] bool is_given_up(BodyPair pair) const;
    [[nodiscard]] std::span<const RestingContact> contacts_of(const CandidatePair& pair) const {
        return contacts_.subspan(pair.first_contact, pair.contact_count);
    }
    void begin_touch(CandidatePair& pair, double time);
    void end_contacts(double time);

    SolverBodies& bodies_;
    SweptBroadPhase& broad_phase_;
    NarrowPhase& narrow_phase_;
    PairReporter& reporter_;
    ConservativeAdvancement advancement_;
    ImpactResolver resolver_;

    std::span<const RestingContact> contacts_;
    std::vector<ImpactEvent> queue_; ///< A heap, with the earliest event on top.
    std::vector<std::uint32_t> due_; ///< The pairs of one instant.
    std::int64_t work_ = 0;          ///< So far in this interval.
    bool has_heap_ = false;          ///< Some bodies start the interval deep inside each other.
};

} // namespace hitbox::solver
