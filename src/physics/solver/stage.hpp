// The working copy of a world during one slice of a step. All of it is rebuilt from the world each time.
#pragma once

#include "physics/contact_tracker.hpp"
#include "physics/solver/groups.hpp"
#include "physics/solver/path.hpp"
#include "physics/solver/shape_proxy.hpp"

#include <memory>

namespace hitbox::solver {

inline constexpr std::uint32_t no_link = 0xFFFF'FFFF;

/// A body on the stage.
struct Actor {
    Path path;
    Transform start;
    double start_energy = 0; ///< Kinetic.
    double lift = 0;         ///< Potential energy that it may gain, by being pushed out of an overlap.
    double travel = 0;       ///< px: no point of its outline moves farther in this slice.
    double turn = 0;         ///< Radians that its outline turns in this slice. A circle's never does.
    std::uint32_t first_link = no_link;
    std::uint32_t hits = 0; ///< So far in this slice.
    bool asleep = false;
    bool crowded = false;  ///< Its island is too large to be solved to the end.
    bool tangled = false;  ///< It was put deep inside another moving body.
    bool edited = false;   ///< Since the last step.
    bool loaded = false;   ///< It bore a load in the last slice.
    bool leaning = false;  ///< It is loaded, or next to a body that is.
    bool grounded = false; ///< It has pressed on a wall or a static body in this slice.
};

[[nodiscard]] inline bool is_fixed(const Actor& actor) { return actor.path.rigid.inverse_mass == 0; }
[[nodiscard]] inline bool is_active(const Actor& actor) { return !is_fixed(actor) && !actor.asleep; }

/// Two bodies that may meet in this slice.
struct Link {
    BodyPair pair;
    std::uint32_t next_of_a = no_link; ///< The links of each body form a list.
    std::uint32_t next_of_b = no_link;
    std::uint32_t first_hold = 0;
    std::uint32_t hold_count = 0;
    double clearance = 0; ///< px: cores that no hold joins are at least this far apart at the start.
    bool touching = false;
    bool tangled = false; ///< Its bodies are, with each other. They are only pushed apart.
};

/// A resting contact between two cores: one or two points, in order along perpendicular(normal).
struct Hold {
    Load load; ///< The first guess, and later the answer.
    Vec2 normal{};
    std::array<double, 2> gap{};
    std::array<double, 2> lever_a{}; ///< r × n, for each point.
    std::array<double, 2> lever_b{};
    double grip_a = 0; ///< r × t, for friction.
    double grip_b = 0;
    double friction = 0;
    double end_gap = 0; ///< The least, at the end of the slice.
    double impulse = 0; ///< Along the normal, over the whole slice.

    std::uint8_t count = 0;
    bool is_new = false; ///< It bore no load in the last slice.
    bool trusted = true; ///< If so, no sweep is needed until one of the bodies is hit.
};

struct Stage {
    const World* world = nullptr;
    StepReport* report = nullptr;
    double start_time = 0; ///< On the world's clock.
    double duration = 0;
    std::uint32_t body_count = 0;
    std::int64_t work_left = 0; ///< In this step.

    std::vector<Actor> actors; ///< One for each body, and a last one that stands for the walls.
    std::vector<std::shared_ptr<ShapeProxy>> figures; ///< Likewise. Bodies of one shape mostly share one.
    std::shared_ptr<ShapeProxy> wall_figure = std::make_shared<ShapeProxy>();
    ContactTracker tracker;
    std::vector<Link> links;
    std::vector<Hold> holds; ///< In order of cores.
    Groups groups;           ///< Moving bodies that have pressed on each other.

    [[nodiscard]] std::uint32_t bodies() const { return body_count; }
    [[nodiscard]] std::uint32_t index(BodyId id) const { return std::min(id, bodies()); }
    [[nodiscard]] Actor& actor(BodyId id) { return actors[index(id)]; }
    [[nodiscard]] const Actor& actor(BodyId id) const { return actors[index(id)]; }
    [[nodiscard]] const ShapeProxy& figure(BodyId id) const { return *figures[index(id)]; }
    [[nodiscard]] Vec2 gravity() const { return world->settings.gravity; }
    [[nodiscard]] std::span<const Hold> holds_of(const Link& link) const {
        return std::span(holds).subspan(link.first_hold, link.hold_count);
    }
};

/// Puts every body of the world on the stage, each in free flight.
void set_stage(Stage& stage, const World& world);

/// A body that bears a load is not falling.
[[nodiscard]] inline Path expected(Path path, bool loaded, double time) {
    if (loaded) {
        path.acceleration = {};
    }
    return at_time(path, time);
}

/// Where a body stands at the time of `path`.
[[nodiscard]] Transform placement_of(const Stage& stage, BodyId id, const Path& path);

/// Calls `visit(index)` for each link of a body.
void for_links_of(const Stage& stage, BodyId id, const auto& visit) {
    for (std::uint32_t index = stage.actors[id].first_link; index != no_link;) {
        visit(index);
        const Link& link = stage.links[index];
        index = link.pair.a == id ? link.next_of_a : link.next_of_b;
    }
}

/// Pixels: how far a slow contact may sink in a slice without being a hit. In a crowd, where resting contacts
/// are only solved roughly, it is no use being finer than they are.
[[nodiscard]] inline double sink_of(const Stage& stage, BodyPair pair) {
    if (!stage.actor(pair.a).crowded && !stage.actor(pair.b).crowded) {
        return tuning::sink;
    }
    const double thinner = std::min(stage.figure(pair.a).thickness(), stage.figure(pair.b).thickness());
    return std::clamp(thinner / 8, tuning::sink, tuning::deep);
}

/// Notes that two bodies have pressed on each other.
void join(Stage& stage, BodyPair pair);

/// Begins or ends the link's contact, with an event, unless it is so already.
void set_touching(Stage& stage, Link& link, bool touching, double time);

/// Fills in the time, the pair and the angles of an impact, and reports it.
void report_impact(Stage& stage, Impact impact, BodyPair pair, const Path& a, const Path& b);

} // namespace hitbox::solver
