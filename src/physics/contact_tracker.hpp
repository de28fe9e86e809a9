// Begin and end events. A stepper says when a pair touches and when it has parted, as often as it likes. The
// tracker gives an event only for a change, so each pair's events alternate.
//
//     tracker.load(world, report);
//     tracker.begin(pair, time);      // or `end`, or `set_touching`
//     tracker.store(world);
#pragma once

#include "physics/step_report.hpp"

#include <span>

namespace hitbox {

/// Where and how hard a pair meets.
struct Meeting {
    Vec2 point{};
    Vec2 normal{};
    double impulse = 0;
};

class ContactTracker {
public:
    /// Starts from `world.touching`. Events go into `report`, in order of time.
    void load(const World& world, StepReport& report);
    /// Writes the pairs that touch now to `world.touching`.
    void store(World& world) const;

    [[nodiscard]] bool is_touching(BodyPair pair) { return entries_[find(pair)].b == pair.b; }

    /// Returns false, and gives no event, if the pair touches already. `time` is on the world's clock.
    bool begin(BodyPair pair, double time, const Meeting& meeting = {});
    /// Adds to the impulse of the pair's `begin`, if that was at `time`. Events must have come in order of
    /// time.
    void add_impulse(BodyPair pair, double time, double impulse);
    /// Gives no event if the pair does not touch.
    void end(BodyPair pair, double time);

    /// A whole update, for a stepper that tests only at one instant: ends each of the world's contacts that
    /// is not in the sorted list `touching`, and then begins each new one.
    void set_touching(World& world, StepReport& report, std::span<const BodyPair> touching);

private:
    static constexpr std::uint32_t no_event = 0xFFFF'FFFF;

    /// The pairs of each body a form a linked list, in order of b. Entry 0 ends every list.
    struct PairEntry {
        BodyId b = 0xFFFF'FFFF; ///< In entry 0, above the b of every pair.
        std::uint32_t next = 0;
        std::uint32_t event = no_event; ///< The place of the `begin` in the report.
    };

    /// The place in a's list that points at the pair's entry, or at where that entry would go.
    [[nodiscard]] std::uint32_t& find(BodyPair pair);

    StepReport* report_ = nullptr;
    std::vector<PairEntry> entries_;
    std::vector<std::uint32_t> first_entries_; ///< One for each body.
    std::uint32_t first_free_ = 0;             ///< Heads the list of unused entries.
    BodyId last_a_ = 0;                        ///< The list that `find` searched last.
    std::uint32_t last_passed_ = 0;            ///< The last entry that the search passed, or 0.
};

} // namespace hitbox
