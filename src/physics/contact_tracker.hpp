// Begin and end events. A stepper says when a pair touches and when it has parted, as often as it likes. The
// tracker gives an event only for a change, and never before the pair's last, so each pair's events
// alternate. Its work follows the changes alone, however many pairs go on touching.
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
    /// Starts from `world.touching`, which must stay as it is until `store`. Events go into `report`.
    void load(World& world, StepReport& report);
    /// Writes the pairs that touch now to `world.touching`.
    void store(World& world);

    [[nodiscard]] bool is_touching(BodyPair pair) const;

    /// Returns false, and gives no event, if the pair touches already. `time` is on the world's clock.
    bool begin(BodyPair pair, double time, const Meeting& meeting = {});
    /// Adds to the impulse of the pair's `begin`, if that was at `time`. Events must have come in time order.
    void add_impulse(BodyPair pair, double time, double impulse);
    /// Gives no event if the pair does not touch.
    void end(BodyPair pair, double time);
    /// One of the two has no room. The pair is crushed, unless one is a player that the other `may_push`.
    void crush(BodyPair pair, double time, bool may_push = true);

    /// A whole update, for a stepper that tests only at one instant: ends each of the world's contacts that
    /// is not in the sorted list `touching`, and then begins each new one.
    void set_touching(World& world, StepReport& report, std::span<const BodyPair> touching);

private:
    /// A pair that has had an event since `load`. These make a hash table, in which entry 0 ends every chain.
    struct ChangedPair {
        BodyPair pair;
        double time = -infinity; ///< Of its last event.
        std::uint32_t next = 0;
        std::uint32_t event = 0; ///< Where that event was put in the report.
        bool was_touching = false;
        bool is_touching = false;
    };

    [[nodiscard]] std::size_t bucket_of(BodyPair pair) const;
    /// The pair's entry, or 0.
    [[nodiscard]] std::uint32_t find(BodyPair pair) const;
    [[nodiscard]] ChangedPair& entry_of(BodyPair pair);
    /// Returns the new event, or null if the pair has not changed.
    Event* give(Event::Type type, BodyPair pair, double time);

    World* world_ = nullptr;
    StepReport* report_ = nullptr;
    std::vector<ChangedPair> entries_{1};
    std::vector<std::uint32_t> buckets_ = std::vector<std::uint32_t>(64); ///< A power of two of them.
    std::vector<BodyPair> toggled_;                                       ///< Scratch buffers for `store`.
    std::vector<BodyPair> stretch_;
};

} // namespace hitbox
