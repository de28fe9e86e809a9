// Runs a world against the wall clock, forward and back. The world only ever takes whole steps of its own
// timestep, whatever the frame rate; the picture is drawn part way between this step and the next, which is
// worked out early. So a hit can be shown before its response, and an edit made there changes the response.
//
//     world_ ----------- shown ------------> ahead_
//            <- fraction_ ->
#pragma once

#include "physics/game/player.hpp"
#include "physics/simulation.hpp"
#include "sandbox/game/symptom_log.hpp"
#include "sandbox/recording.hpp"

namespace hitbox {

/// Impacts are logged for up to this many dynamic bodies. In a larger crowd no single bounce can be seen.
inline constexpr std::size_t most_bodies_with_impacts = 2000;

/// For so long after a life is lost, the picture shows it.
inline constexpr double hurt_seconds = 1;
[[nodiscard]] inline bool is_hurt(const World& world) {
    return time_of(world) - world.life_lost_at < hurt_seconds;
}

class Playback {
public:
    Playback() : Playback(World{}) {}
    explicit Playback(World start);

    /// The world after the last whole step.
    [[nodiscard]] const World& world() const { return world_; }
    /// The world as it should be drawn: between steps, or held at a hit.
    [[nodiscard]] World shown() const;
    /// The world that `cut_step_short` would leave.
    [[nodiscard]] World world_if_cut_short() const;
    [[nodiscard]] double time() const { return time_of(world_) + fraction_ * world_.settings.timestep; }
    [[nodiscard]] bool at_start() const { return time() == 0; }
    [[nodiscard]] bool is_between_steps() const { return begun_; }
    /// Whether the picture is of a hit as the stepper found it, before the response.
    [[nodiscard]] bool is_holding() const { return hold_left_ > 0; }
    [[nodiscard]] bool has_player() const { return has_player_; }
    /// The moves of the last step, without those of players that have been edited or sent back since.
    [[nodiscard]] std::vector<TracedMove> last_moves() const;
    /// The move that a student's function has yet to answer, or null. Until then the run cannot go on.
    [[nodiscard]] const BoxMove* unanswered() const;
    /// Whether nothing would move, however long it played.
    [[nodiscard]] bool is_still() const;
    [[nodiscard]] bool records_impacts() const { return next_.records_impacts; }
    /// Whether the steps take so much work that the clock is slower than asked.
    [[nodiscard]] bool is_behind() const { return behind_ || next_.lost_time > 0; }
    [[nodiscard]] const StepCost& cost() const { return next_.cost; }
    [[nodiscard]] std::optional<BodyId> dragged() const { return dragged_; }

    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const EventLog& log() const { return log_; }
    [[nodiscard]] const SymptomLog& symptom_log() const { return symptom_log_; }
    [[nodiscard]] const TimeSeries& series() const { return series_; }
    /// The farthest step that the run has reached.
    [[nodiscard]] std::int64_t last_step() const { return log_.end() - 1; }
    // These count the entries of the log, and the hits, up to the moment on screen.
    [[nodiscard]] std::size_t events_so_far() const;
    [[nodiscard]] std::size_t impacts_so_far() const;
    [[nodiscard]] std::size_t hits() const;

    /// Lets `seconds` of real time pass. With `hold_hits`, the picture stops for a moment at each hit.
    /// Returns true if it has ended early, on a move that is the first to show its symptom.
    bool advance(double seconds, double speed, bool hold_hits);
    /// Call when the world's answers have gained the one that was lacking.
    void work_out_step_again();
    /// Finishes one step; with `hold_hits`, only as far as its next hit.
    void step(bool hold_hits);
    /// With `hold_hits`, a hit at that very moment is shown before its response.
    void seek(std::int64_t step, bool hold_hits = false);
    /// These two hold the picture on a hit, walls included, and return whether there was one.
    bool go_to_next_hit();
    bool go_to_previous_hit();

    /// Changes the world, and forgets all later steps. The number of bodies must stay the same.
    void edit(const std::function<void(World&)>& change);
    /// Ends the step at the moment on screen, so that an edit starts from what the user sees.
    void cut_step_short();
    /// Names the body that the user is dragging, if any. The simulation treats that body as static.
    void set_dragged(std::optional<BodyId> id);
    /// Starts or stops the time series, and names the pair whose distance it records.
    void follow(bool on, std::optional<BodyPair> pair) { series_.follow(on, pair, world_, history_); }

private:
    void step_ahead(bool from_scratch);
    void take_step();
    void discard_future();
    void hold_at(double fraction);
    [[nodiscard]] bool has_reached(double time) const;
    [[nodiscard]] std::span<const Event> events_reached() const;
    [[nodiscard]] std::optional<double> hit_ahead(bool with_walls) const;

    World world_;
    Simulation ahead_;
    StepReport next_; ///< The events and impacts of the step from `world_` to `ahead_`.
    std::vector<TracedMove> last_moves_;
    std::vector<TracedMove> next_moves_;
    double fraction_ = 0;
    bool begun_ = false; ///< Whether the picture has entered the step. A hit can be at a fraction of 0.
    double hold_left_ = 0;
    double owed_steps_ = 0; ///< The time that has passed while an answer was awaited.
    std::optional<BodyId> dragged_;
    bool behind_ = false;
    bool has_player_ = false; ///< It is asked many times a frame, and a crowd is slow to search.
    History history_;
    EventLog log_;
    SymptomLog symptom_log_;
    TimeSeries series_;
};

} // namespace hitbox
