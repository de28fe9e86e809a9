// Runs a world against the wall clock. The world only ever takes whole steps of its own timestep, whatever
// the frame rate; the picture is drawn part way between this step and the next, which is worked out early.
//
//     world_ ----------- shown ------------> ahead_
//            <- fraction_ ->
#pragma once

#include "physics/simulation.hpp"

#include <deque>

namespace hitbox {

class Playback {
public:
    Playback() : Playback(World{}) {}
    explicit Playback(World start);

    /// The world after the last whole step.
    [[nodiscard]] const World& world() const { return world_; }
    /// The world as it should be drawn: between steps, or held at a hit.
    [[nodiscard]] World shown() const;
    [[nodiscard]] double time() const {
        return time_of(world_) + std::max(fraction_, settled_at_) * world_.settings.timestep;
    }
    [[nodiscard]] bool at_start() const { return time() == 0; }
    /// Whether the picture is of a hit as the test found it, before the response.
    [[nodiscard]] bool is_holding() const { return !held_.empty(); }
    /// Whether nothing would move, however long it played.
    [[nodiscard]] bool is_still() const;
    /// Whether the last `advance` ran out of time, so that the clock is slower than asked.
    [[nodiscard]] bool is_behind() const { return behind_; }
    /// The latest events, oldest first.
    [[nodiscard]] const std::deque<Event>& log() const { return log_; }
    /// The latest bounces between two bodies, oldest first.
    [[nodiscard]] const std::deque<Impact>& impacts() const { return impacts_; }
    /// How much of the log the picture has reached.
    [[nodiscard]] std::size_t events_so_far() const;
    [[nodiscard]] std::size_t hits() const { return hits_; }
    [[nodiscard]] std::optional<BodyId> in_hand() const { return in_hand_; }

    /// Lets `seconds` of real time pass. With `hold_hits`, the picture stops for a moment at each hit.
    void advance(double seconds, double speed, bool hold_hits);
    /// Ends a hold, or else finishes one step.
    void step(bool hold_hits);

    /// Changes the world. `change` must be fit to apply twice: a held picture gets it too.
    void edit(const std::function<void(World&)>& change);
    /// Makes the picture the truth, so that an edit starts from what the user sees.
    void settle();
    void remove(BodyId id);
    /// While a body is in the user's hand, nothing in the world moves it.
    void hold_in_hand(std::optional<BodyId> id);

private:
    void look_ahead(bool from_scratch);
    void take_step(bool hold_hits);

    World world_;
    Simulation ahead_;
    StepReport next_; ///< What the step to `ahead_` has to tell.
    double fraction_ = 0;
    double settled_at_ = 0; ///< The fraction that `settle` took up, so that the clock does not jump back.
    std::vector<Motion> held_;
    double hold_left_ = 0;
    std::optional<BodyId> in_hand_;
    bool behind_ = false;
    std::deque<Event> log_;
    std::deque<Impact> impacts_;
    std::size_t hits_ = 0;
};

} // namespace hitbox
