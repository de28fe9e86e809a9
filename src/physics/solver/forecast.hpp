// How will two cores lie when they meet? Bodies that pass each other face another way by then, if they meet
// at all, so a hold that looks ahead is made from this and not from how they lie now.
#pragma once

#include "physics/solver/facing.hpp"

namespace hitbox::solver {

/// In coordinates whose (0, 0) is the centre of mass of a, at `time`.
struct Forecast {
    Touch touch; ///< With no points, if the cores stay out of reach or only meet at a seam.
    RigidState a;
    RigidState b;
    double start_gap = 0;
    double time = 0; ///< Zero, unless they are apart now and meet in this slice.
};

[[nodiscard]] Forecast forecast(const Stage& stage, CoreIds cores, double reach, Room& room);

/// How long until the first point closes its gap, at today's speeds.
[[nodiscard]] double time_to_close(const Forecast& seen);

} // namespace hitbox::solver
