// When do two cores next hit? This is cast.hpp's conservative advancement, for bodies that also fall and
// spin.
//
// Draw the line that parts the cores, and fix it to one of them, which then stays behind it for good. Each
// corner of the other is a gap g from the line, closes on it at a speed u, and gains speed no faster than
// some c. So it cannot cross before the time s at which
//
//     g = u s + c s² / 2.
//
// Advance by the least such s, and look again. Near a hit u is exact, so a few looks give every digit.
#pragma once

#include "physics/solver/facing.hpp"

namespace hitbox::solver {

/// Two bodies' paths from one moment, and how two of their cores lie then.
struct Moment {
    Path a;
    Path b;
    Facing facing;
};

/// With seams mended, and contact points only if the cores have met.
[[nodiscard]] Moment moment_at(const Stage& stage, CoreIds cores, double time, Room& room);

struct Approach {
    double time = infinity; ///< From the start of the slice; infinite if they do not hit.
    bool hits = false;      ///< If not, the search has only come this far, and must go on from there.
    int looks = 0;
};

/// The first hit from `time` until `end`. Bodies that are `in_contact` may sink a little without one.
[[nodiscard]] Approach next_hit(const Stage& stage, CoreIds cores, bool in_contact, double time, double end,
                                Room& room);

} // namespace hitbox::solver
