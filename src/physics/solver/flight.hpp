// Impacts, one pair at a time and in the order that they happen. That is what keeps energy, and what passes a
// blow down a cradle; solved all at once, the first ball would rebound.
//
//   1. For each link, find when its bodies next hit (approach.hpp), and queue that.
//   2. Take the earliest, and bounce the two (strike.hpp).
//   3. Their paths have changed, so whatever was queued for them is void. Look at their links again.
//
// Resting contacts need no looking at, until one of their bodies is hit.
#pragma once

#include "physics/solver/facing.hpp"
#include "physics/solver/links.hpp"

namespace hitbox::solver {

class Flight {
public:
    /// Returns how far into the slice it came: all of it, unless the budget ran out.
    [[nodiscard]] double run(Stage& stage, Linker& linker);

    /// Ends the contacts whose bodies have parted by `time`.
    void end_contacts(Stage& stage, double time);

private:
    struct Meeting {
        double time = 0;
        std::uint32_t link = 0;
        std::uint32_t core_a = 0;
        std::uint32_t core_b = 0;
        std::uint32_t hits_so_far = 0; ///< Of both bodies together. If that has grown, this is void.
        bool hits = false;

        auto operator<=>(const Meeting&) const = default;
    };

    /// A run of hits on one body, with next to no time between them.
    struct Burst {
        double since = 0;
        std::uint32_t count = 0;
    };

    void foresee(Stage& stage, std::uint32_t index, double time);
    void sweep(Stage& stage, std::uint32_t index, double time, bool calm);
    [[nodiscard]] bool is_given_up(const Stage& stage, BodyPair pair) const;
    [[nodiscard]] bool is_jammed(const Stage& stage, BodyPair pair, double time);

    std::vector<Meeting> queue_;
    std::vector<Burst> bursts_;

    std::int64_t patience_ = 0; ///< With less work left, tangled bodies take no more hits from moving ones.
    Room room_;
};

} // namespace hitbox::solver
