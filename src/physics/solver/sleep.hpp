// Sleep. Bodies that hold each other fall asleep together, once all have been still for a while, and then
// cost next to nothing. They wake together when a moving body comes near or hits one, and everything wakes
// when the world is edited. Being woken for nothing does no harm: a still island is asleep again by the end
// of the same slice.
#pragma once

#include "physics/solver/stage.hpp"

namespace hitbox::solver {

class Sleep {
public:
    /// Marks the actors that were edited, and those that sleep on. Returns whether any can move.
    [[nodiscard]] static bool begin_slice(Stage& stage, World& world);

    /// Once the links are made.
    void wake_those_approached(Stage& stage);

    /// After the flight.
    void wake_those_hit(Stage& stage);

    /// With the world's bodies at the end of the slice.
    void end_slice(Stage& stage, World& world, double seconds);

private:
    std::vector<bool> marked_; ///< By island.
};

} // namespace hitbox::solver
