// What the `solver` stepper carries from one step to the next. It is part of the world, so that a saved
// world replays bit for bit.
#pragma once

#include "physics/body.hpp"

#include <array>
#include <vector>

namespace hitbox {

/// One convex core of each of two bodies.
struct CoreIds {
    BodyPair bodies;
    std::uint32_t core_a = 0;
    std::uint32_t core_b = 0;

    auto operator<=>(const CoreIds&) const = default;
};

/// The impulses that a resting contact took in each second, in kg·px/s², kept for warm starting.
struct CachedImpulse {
    CoreIds cores;
    std::array<double, 2> normal{}; ///< At each contact point.
    double friction = 0;

    bool operator==(const CachedImpulse&) const = default;
};

struct SleepState {
    static constexpr BodyId awake = 0xFFFF'FFFF;

    std::uint64_t hash = 0; ///< A hash of the body as the solver left it, which gives away any edit.
    float still_for = 0;    ///< s
    float still_speed = 0;  ///< The body's speed when it became still, which shows whether it is speeding up.
    BodyId island = awake;  ///< Bodies that fell asleep together share a number, and wake together.

    bool operator==(const SleepState&) const = default;
};

struct SolverMemory {
    std::vector<CachedImpulse> cached_impulses; ///< In order of `cores`.
    /// Those of the contacts of sleepers, which then wake without sagging. In order of `cores`.
    std::vector<CachedImpulse> sleeping_impulses;
    std::vector<SleepState> sleep_states; ///< One for each body that the solver has stepped.
    std::uint64_t settings_hash = 0;

    bool operator==(const SolverMemory&) const = default;
};

} // namespace hitbox
