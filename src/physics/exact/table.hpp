// The world as the `exact` stepper sees it: pucks on an air table. A puck is a box grown by a radius, so a
// circle has no box and a box has no radius. It is moved only when it is hit; until then, where it is at any
// time follows from where it was.
#pragma once

#include "physics/exact/tolerances.hpp"
#include "physics/world.hpp"

namespace hitbox {

/// How a puck's hits have gone in this step.
struct Rattle {
    std::uint32_t hits = 0;
    std::uint32_t patience = 16; ///< At this many hits, see whether they will ever end.
    float damping = 0;           ///< The sum of 1 - e over them.
};

/// Times are in seconds from the start of the step.
struct alignas(32) Puck {
    Vec2 center{}; ///< At the time `since`.
    Vec2 velocity{};
    Vec2 half{};
    double radius = 0;
    double since = 0;
    double inverse_mass = 0; ///< Zero if it is static.
    double restitution = 1;
    std::uint32_t turns = 0; ///< How often its path has changed. A forecast from before then is void.
    Rattle rattle;
};

struct Table {
    std::vector<Puck> pucks;
    std::optional<Bounds> walls;
};

/// For a world in which `obstacle_to_exact` finds nothing.
void set_table(Table& table, const World& world);

/// Puts the world's bodies where the pucks are at `time`.
void read_table(const Table& table, double time, World& world);

[[nodiscard]] inline Vec2 center_at(const Puck& puck, double time) {
    return puck.center + puck.velocity * (time - puck.since);
}

inline void change_velocity(Puck& puck, Vec2 velocity, double time) {
    puck.center = center_at(puck, time);
    puck.since = time;
    puck.velocity = velocity;
    ++puck.turns;
}

/// A box round all that the puck could touch between two times.
[[nodiscard]] inline Bounds path_of(const Puck& puck, double from, double to) {
    const Vec2 first = center_at(puck, from);
    const Vec2 last = center_at(puck, to);
    const Vec2 reach = puck.half + (puck.radius + tolerance::touch_at(first));
    return {glm::min(first, last) - reach, glm::max(first, last) + reach};
}

[[nodiscard]] inline bool can_move(const Table& table, BodyId id) {
    return !is_wall(id) && table.pucks[id].inverse_mass > 0;
}

} // namespace hitbox
