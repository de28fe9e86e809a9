// Runs a world against the wall clock, forward and back. The world only ever takes whole steps of its own
// timestep, whatever the frame rate; the picture is drawn part way between this step and the next, which is
// worked out early. So a hit can be shown before its response, and an edit made there changes the response.
//
//     world_ ----------- shown ------------> ahead_
//            <- fraction_ ->
#pragma once

#include "physics/simulation.hpp"
#include "sandbox/record.hpp"
#include "sandbox/series.hpp"

namespace hitbox {

class Playback {
public:
    Playback() : Playback(World{}) {}
    explicit Playback(World start);

    /// The world after the last whole step.
    [[nodiscard]] const World& world() const { return world_; }
    /// The world as it should be drawn: between steps, or held at a hit.
    [[nodiscard]] World shown() const;
    /// The world that `settle` would leave.
    [[nodiscard]] World settled() const;
    [[nodiscard]] double time() const { return time_of(world_) + fraction_ * world_.settings.timestep; }
    [[nodiscard]] bool at_start() const { return time() == 0; }
    [[nodiscard]] bool is_between_steps() const { return begun_; }
    /// Whether the picture is of a hit as the stepper found it, before the response.
    [[nodiscard]] bool is_holding() const { return hold_left_ > 0; }
    /// Whether nothing would move, however long it played.
    [[nodiscard]] bool is_still() const;
    /// Whether the steps take so much work that the clock is slower than asked.
    [[nodiscard]] bool is_behind() const { return behind_ || next_.lost_time > 0; }
    [[nodiscard]] const StepCost& cost() const { return next_.cost; }
    [[nodiscard]] std::optional<BodyId> in_hand() const { return in_hand_; }

    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const Record& record() const { return record_; }
    [[nodiscard]] const Series& series() const { return series_; }
    /// The farthest step that the run has reached.
    [[nodiscard]] std::int64_t last_step() const { return record_.end() - 1; }
    // How much of the record the picture has reached.
    [[nodiscard]] std::size_t events_so_far() const;
    [[nodiscard]] std::size_t impacts_so_far() const;
    [[nodiscard]] std::size_t hits() const;

    /// Lets `seconds` of real time pass. With `hold_hits`, the picture stops for a moment at each hit.
    void advance(double seconds, double speed, bool hold_hits);
    /// Finishes one step; with `hold_hits`, only as far as its next hit.
    void step(bool hold_hits);
    /// With `hold_hits`, a hit at that very moment is shown before its response.
    void seek(std::int64_t step, bool hold_hits = false);
    /// Each holds the picture on a hit, walls included, and says whether it found one.
    bool go_to_next_hit();
    bool go_to_previous_hit();

    /// Changes the world, and forgets what came after. The number of bodies must stay the same.
    void edit(const std::function<void(World&)>& change);
    /// Makes the picture the truth, so that an edit starts from what the user sees.
    void settle();
    /// While a body is in the user's hand, nothing in the world moves it.
    void hold_in_hand(std::optional<BodyId> id);
    /// See `Series::follow`.
    void follow(bool on, std::optional<BodyPair> pair) { series_.follow(on, pair, world_, history_); }

private:
    void look_ahead(bool from_scratch);
    void take_step();
    void start_afresh();
    void hold_at(double fraction);
    [[nodiscard]] bool has_reached(double time) const;
    [[nodiscard]] std::span<const Event> events_reached() const;
    [[nodiscard]] std::optional<double> hit_ahead(bool with_walls) const;

    World world_;
    Simulation ahead_;
    StepReport next_; ///< What the step to `ahead_` has to tell.
    double fraction_ = 0;
    bool begun_ = false; ///< Whether the picture has entered the step. A hit can be at a fraction of 0.
    double hold_left_ = 0;
    std::optional<BodyId> in_hand_;
    bool behind_ = false;
    History history_;
    Record record_;
    Series series_;
};

} // namespace hitbox
