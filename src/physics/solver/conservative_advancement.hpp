// The time of impact of two cores, by conservative advancement. It is the method of collision/cast/cast.hpp,
// for bodies that also fall and spin.
//
// Draw the line that parts the cores, and fix it to one of them, which then stays behind it for good. Each
// corner of the other core is a gap g from the line, closes on it at a speed u, and gains speed no faster
// than some c. So the corner cannot cross before the time s at which
//
//     g = u s + c s² / 2.
//
// Advance by the least such s, and test again. Near an impact u is exact, so a few tests give every digit.
#pragma once

#include "physics/solver/narrow_phase.hpp"

namespace hitbox::solver {

/// Two bodies' paths from one instant, and how two of their cores lie then.
struct CoresAtTime {
    Path a;
    Path b;
    PlacedCores placed;

    /// The greatest speed at which the outlines close, among the contact points.
    [[nodiscard]] double sinking_speed() const;
};

/// A sensor is met by any touch. Bodies that are in contact already may sink a little before they hit again.
enum class Meets : std::uint8_t { by_touching, by_hitting, again };

struct TimeOfImpact {
    double time = infinity; ///< From the start of the frame; infinite if the cores do not hit.
    bool hits = false; ///< If false, the search has only come as far as `time`, and must go on from there.
    int tests = 0;
};

/// With internal edges mended, and with the contact points whose gap is at most `scaled_reach`.
[[nodiscard]] CoresAtTime cores_at(NarrowPhase& narrow_phase, CoreIds cores, double time,
                                   double scaled_reach);

/// The first meeting from `time` until `end`.
[[nodiscard]] TimeOfImpact next_meeting(NarrowPhase& narrow_phase, CoreIds cores, Meets kind, double time,
                                        double end);

} // namespace hitbox::solver
