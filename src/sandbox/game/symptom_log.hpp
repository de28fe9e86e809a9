// The wrong moves of a run, for the timeline's red ticks, and the ghost that shows the right ones.
//
// The ghost sets out from where the player is at a wrong move. From then on it takes the same keys through
// the same world, with a mover that is right, until the player has gone without a symptom for a while.
#pragma once

#include "physics/game/player.hpp"
#include "physics/game/symptoms.hpp"
#include "sandbox/recording.hpp"

#include <map>

namespace hitbox {

/// Any mover is judged, as far as its move was one of an upright box among upright boxes.
[[nodiscard]] std::optional<Finding> finding_of(const TracedMove& move, Units units);

struct Ghost {
    BodyId player = 0;
    Mover mover = Mover::axes;
    Motion motion;
};

/// The world with the ghost in its player's place.
[[nodiscard]] World world_of(const Ghost& ghost, World world);

class SymptomLog {
public:
    /// Judges the moves of the step that starts from `before`, unless that step is already logged.
    void add(const World& before, std::span<const TracedMove> moves);
    void forget_from(std::int64_t step);

    [[nodiscard]] const std::deque<LogEntry<Symptom>>& symptoms() const { return symptoms_; }
    /// Each entry has the ghost as its step left it.
    [[nodiscard]] const std::deque<LogEntry<Ghost>>& ghosts() const { return ghosts_; }
    /// Whether the step has the run's first symptom of some kind.
    [[nodiscard]] bool is_first_of_kind(std::int64_t step) const;

private:
    std::int64_t end_ = 0;
    std::deque<LogEntry<Symptom>> symptoms_;
    std::deque<LogEntry<Ghost>> ghosts_;
    std::map<Symptom, std::int64_t> first_steps_;
};

} // namespace hitbox
