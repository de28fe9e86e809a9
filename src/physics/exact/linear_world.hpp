// The world as the `exact` stepper sees it. Every body moves in a straight line, without turning, from one
// impact to the next. Every shape is a box grown by a radius: a circle has no box, and a box has no radius.
// A body's position is stored only at an impact, and is worked out for any later time.
#pragma once

#include "physics/exact/tolerances.hpp"
#include "physics/pair_rule.hpp"

namespace hitbox {

/// Counts a body's impacts in this step, to notice a series that would never end.
struct ImpactTally {
    std::uint32_t impacts = 0;
    std::uint32_t next_check = 16; ///< At this many impacts, check for a collapse or a jam.
    float damping = 0;             ///< The sum of 1 - e over the impacts.
};

/// Times are in seconds from the start of the step. The path comes first, and fills one cache line.
struct alignas(64) LinearBody {
    Vec2 center{}; ///< The centre at the time `since`.
    Vec2 velocity{};
    Vec2 half{};
    double radius = 0;
    double since = 0;
    double inverse_mass = 0; ///< Zero for a body that is not dynamic.
    double restitution = 1;
    std::uint32_t version = 0; ///< Rises with each change of velocity, which makes older predictions stale.
    ImpactTally tally;
    CollisionFilter filter;
};

struct LinearWorld {
    std::vector<LinearBody> bodies;
    const World* source = nullptr;

    [[nodiscard]] const std::optional<Bounds>& walls() const { return source->settings.walls; }
};

/// `obstacle_to_exact` must find nothing in the world, and the world must outlive `linear`'s use.
void load_bodies(LinearWorld& linear, const World& world);

/// Writes the bodies' motion at `time` back to the world. It leaves `linear` just as `load_bodies` would,
/// which spares the next step a second pass over a crowd that does not fit in the processor's cache.
void store_bodies(LinearWorld& linear, double time, World& world);

[[nodiscard]] inline Vec2 center_at(const LinearBody& body, double time) {
    return body.center + body.velocity * (time - body.since);
}

inline void change_velocity(LinearBody& body, Vec2 velocity, double time) {
    assert(time >= body.since);
    body.center = center_at(body, time);
    body.since = time;
    body.velocity = velocity;
    ++body.version;
}

/// A box round all that the body could touch between two times.
[[nodiscard]] inline Bounds swept_bounds(const LinearBody& body, double from, double to) {
    const Vec2 first = center_at(body, from);
    const Vec2 last = center_at(body, to);
    const Vec2 reach = body.half + (body.radius + tolerance::touch_at(first));
    return {glm::min(first, last) - reach, glm::max(first, last) + reach};
}

[[nodiscard]] inline bool can_be_pushed(const LinearWorld& linear, BodyId id) {
    return !is_wall(id) && linear.bodies[id].inverse_mass > 0;
}

/// Whether the two touch at `time`, and one is a one-way platform that lets the other through.
[[nodiscard]] bool passes_through(const LinearWorld& linear, BodyPair pair, double time);

[[nodiscard]] inline PairAction pair_action(const LinearWorld& linear, BodyPair pair, double time) {
    const bool is_one_way =
        !is_wall(pair.b) && (linear.bodies[pair.a].filter.one_way || linear.bodies[pair.b].filter.one_way);
    return is_one_way && passes_through(linear, pair, time)
               ? PairAction::ignore
               : pair_action(*linear.source, pair, [&linear](BodyId id) { return linear.bodies[id].filter; });
}

/// Something that would take a body off its straight line, or turn it.
struct Obstacle {
    std::string_view fact; ///< Such as "there is gravity".
    std::string_view cure;
    std::optional<BodyId> body;
    std::optional<BodyId> other{}; ///< A second body that it takes.
};

/// The first thing in the world, apart from its response, that the `exact` stepper cannot take.
[[nodiscard]] std::optional<Obstacle> obstacle_to_exact(const World& world);

/// Whether `exact` is still ruled out, going by the settings and the obstacle's own bodies alone.
[[nodiscard]] bool still_stands(const Obstacle& obstacle, const World& world);

} // namespace hitbox
