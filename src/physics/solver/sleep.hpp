// Sleep. Bodies that rest on each other fall asleep together, once all have been still for a while, and then
// cost next to nothing. They wake together when a moving body comes near or hits one, and everything wakes
// when the world is edited. Being woken for nothing does no harm: a still island is asleep again by the end
// of the same interval.
#pragma once

#include "physics/solver/step_context.hpp"

namespace hitbox::solver {

class Sleep {
public:
    /// Marks the bodies that were edited, and those that sleep on. Returns whether any can move.
    [[nodiscard]] static bool begin_interval(StepContext& context, World& world);

    /// Wakes each island that a moving body is near. Call this after the broad phase.
    void wake_those_approached(StepContext& context);

    /// Wakes each island that was hit. Call this after the time-of-impact loop.
    void wake_those_hit(StepContext& context);

    /// Puts still islands to sleep. Call this with the world's bodies at the end of the interval.
    void end_interval(StepContext& context, World& world, double seconds);

private:
    std::vector<bool> marked_; ///< One flag for each island.
};

} // namespace hitbox::solver
