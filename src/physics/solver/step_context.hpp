// The step context: the solver's working copy of a world, which is rebuilt for each interval of a step.
#pragma once

#include "physics/contact_tracker.hpp"
#include "physics/impulse.hpp"
#include "physics/solver/shape_proxy.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <numeric>
#include <vector>

namespace hitbox::solver {

// Lists that steps reuse. `resize` and `assign` may allocate just enough, and so again and again while a pile
// grows; these leave room to spare.

template <class Item>
void resize_with_room(std::vector<Item>& list, std::size_t size) {
    if (size > list.capacity()) {
        list.reserve(2 * size);
    }
    list.resize(size);
}

template <class Item>
void fill_with_zeros(std::vector<Item>& list, std::size_t size) {
    list.clear();
    resize_with_room(list, size);
}

// Union-find: which bodies are joined, directly or through others? Each body points at one with a lower index
// in its group, and the lowest stands for the group.

class UnionFind {
public:
    /// Puts each body in a group of its own.
    void reset(std::size_t count) {
        parent_.resize(count);
        std::iota(parent_.begin(), parent_.end(), 0);
    }

    [[nodiscard]] std::uint32_t leader(std::uint32_t member) {
        while (parent_[member] != member) {
            parent_[member] = parent_[parent_[member]]; // Halving the way keeps later searches short.
            member = parent_[member];
        }
        return member;
    }

    void join(std::uint32_t a, std::uint32_t b) {
        const std::uint32_t of_a = leader(a);
        const std::uint32_t of_b = leader(b);
        parent_[std::max(of_a, of_b)] = std::min(of_a, of_b);
    }

private:
    std::vector<std::uint32_t> parent_;
};

// Where a body goes from now to the end of the interval, unless something hits it: a parabola, turning
// evenly.
//
// A body in flight has gravity for its acceleration. One that slides or rolls has whatever its resting
// contacts left of that. `drift` and `turn_rate` take it exactly to where those contacts put it, which
// includes being pushed out of an overlap. They move the body but give it no speed: impulses never see them.

struct Path {
    RigidState rigid;  ///< At `time`.
    double time = 0;   ///< s, from the start of the interval.
    double turned = 0; ///< Radians, since then.
    Vec2 acceleration{};
    double spin_gain = 0; ///< Radians a second, each second.
    Vec2 drift{};
    double turn_rate = 0; ///< Radians a second.
};

/// The same path, from a later time.
[[nodiscard]] inline Path at_time(Path path, double time) {
    const double passed = time - path.time;
    path.rigid.center += (path.rigid.velocity + path.drift + path.acceleration * (passed / 2)) * passed;
    path.rigid.velocity += path.acceleration * passed;
    path.rigid.spin += path.spin_gain * passed;
    path.turned += path.turn_rate * passed;
    path.time = time;
    return path;
}

/// The body with the velocity and spin at which its outline really moves.
[[nodiscard]] inline RigidState outline_motion(const Path& path) {
    RigidState moving = path.rigid;
    moving.velocity += path.drift;
    moving.spin = path.turn_rate;
    return moving;
}

/// A box around every place of the centre until `end`. A parabola stays between its ends and the point
/// where their tangents cross.
[[nodiscard]] inline Bounds route(const Path& path, double end) {
    const Vec2 from = path.rigid.center;
    const Vec2 bend = from + (path.rigid.velocity + path.drift) * ((end - path.time) / 2);
    const Vec2 to = at_time(path, end).rigid.center;
    return {glm::min(from, glm::min(bend, to)), glm::max(from, glm::max(bend, to))};
}

inline constexpr std::uint32_t no_pair = 0xFFFF'FFFF;

/// The solver's working copy of a body.
struct SolverBody {
    Path path;
    Transform start;
    double start_energy = 0; ///< The kinetic energy at the start of the interval.
    double lift = 0;         ///< Potential energy that the body may gain by being pushed out of an overlap.
    double travel = 0;       ///< px: no point of its outline moves farther in this interval.
    double turn = 0;         ///< Radians that its outline turns in this interval. A circle's never does.
    std::uint32_t first_pair = no_pair;
    std::uint32_t hits = 0; ///< The impacts so far in this interval.
    bool asleep = false;
    bool crowded = false;           ///< The body's island is too large to be solved to convergence.
    bool deeply_overlapped = false; ///< The body was put deep inside another moving body.
    bool edited = false;            ///< The body was edited since the last step.
    bool loaded = false;            ///< The body had a cached impulse from the last interval.
    bool leaning = false;           ///< The body is `loaded`, or is next to a body that is.
    bool grounded = false;          ///< The body has pressed on a wall or a static body in this interval.
};

[[nodiscard]] inline bool is_fixed(const SolverBody& solver_body) {
    return solver_body.path.rigid.inverse_mass == 0;
}
[[nodiscard]] inline bool is_active(const SolverBody& solver_body) {
    return !is_fixed(solver_body) && !solver_body.asleep;
}

/// Two bodies that may meet in this interval.
struct CandidatePair {
    BodyPair pair;
    std::uint32_t next_of_a = no_pair; ///< The pairs of each body form a list.
    std::uint32_t next_of_b = no_pair;
    std::uint32_t first_constraint = 0;
    std::uint32_t constraint_count = 0;
    double clearance = 0; ///< px: cores that no constraint joins are at least this far apart at the start.
    bool touching = false;
    bool deeply_overlapped =
        false; ///< The bodies start deep inside each other, so they are only pushed apart.
};

/// A resting contact between two cores: one or two points, in order along perpendicular(normal).
struct ContactConstraint {
    CachedImpulse cached; ///< The impulses for warm starting, and later the solved ones.
    Vec2 normal{};
    std::array<double, 2> gap{};
    std::array<double, 2> lever_a{}; ///< r × n, for each point.
    std::array<double, 2> lever_b{};
    double tangent_lever_a = 0; ///< r × t, for friction.
    double tangent_lever_b = 0;
    double friction = 0;
    double end_gap = 0; ///< The least gap at the end of the interval.
    double impulse = 0; ///< Along the normal, over the whole interval.

    std::uint8_t count = 0;
    bool is_new = false; ///< The constraint had no cached impulse.
    bool trusted = true; ///< No time of impact is needed until one of the bodies is hit.
};

struct StepContext {
    const World* world = nullptr;
    StepReport* report = nullptr;
    double start_time = 0; ///< On the world's clock.
    double duration = 0;
    std::uint32_t body_count = 0;
    std::int64_t work_left = 0; ///< What remains of this step's budget.

    std::vector<SolverBody> bodies; ///< One for each body, and a last one that stands for the walls.
    std::vector<std::shared_ptr<ShapeProxy>>
        proxies; ///< One for each of `bodies`. Bodies of one shape mostly share a proxy.
    std::shared_ptr<ShapeProxy> wall_proxy = std::make_shared<ShapeProxy>();
    ContactTracker tracker;
    std::vector<CandidatePair> candidates;
    std::vector<ContactConstraint> constraints; ///< In order of cores.
    UnionFind groups;                           ///< Moving bodies that have pressed on each other.

    [[nodiscard]] std::uint32_t index(BodyId id) const { return std::min(id, body_count); }
    [[nodiscard]] SolverBody& body(BodyId id) { return bodies[index(id)]; }
    [[nodiscard]] const SolverBody& body(BodyId id) const { return bodies[index(id)]; }
    [[nodiscard]] const ShapeProxy& proxy(BodyId id) const { return *proxies[index(id)]; }
    [[nodiscard]] Vec2 gravity() const { return world->settings.gravity; }
    [[nodiscard]] std::span<const ContactConstraint> constraints_of(const CandidatePair& candidate) const {
        return std::span(constraints).subspan(candidate.first_constraint, candidate.constraint_count);
    }
};

/// Copies every body of the world into the context, each in free flight.
void load_context(StepContext& context, const World& world);

/// The path at `time`. A `loaded` body is taken not to fall.
[[nodiscard]] inline Path expected(Path path, bool loaded, double time) {
    if (loaded) {
        path.acceleration = {};
    }
    return at_time(path, time);
}

/// Where a body stands at the time of `path`.
[[nodiscard]] Transform placement_of(const StepContext& context, BodyId id, const Path& path);

/// Calls `visit(index)` for each pair of a body.
void for_pairs_of(const StepContext& context, BodyId id, const auto& visit) {
    for (std::uint32_t index = context.bodies[id].first_pair; index != no_pair;) {
        visit(index);
        const CandidatePair& candidate = context.candidates[index];
        index = candidate.pair.a == id ? candidate.next_of_a : candidate.next_of_b;
    }
}

/// Pixels: how far a slow contact may sink in an interval without being a hit. In a crowd, where resting
/// contacts are only solved roughly, it is no use being finer than they are.
[[nodiscard]] inline double sink_of(const StepContext& context, BodyPair pair) {
    if (!context.body(pair.a).crowded && !context.body(pair.b).crowded) {
        return tuning::sink;
    }
    const double thinner = std::min(context.proxy(pair.a).thickness(), context.proxy(pair.b).thickness());
    return std::clamp(thinner / 8, tuning::sink, tuning::deep);
}

/// Notes that two bodies have pressed on each other.
void join(StepContext& context, BodyPair pair);

/// Tells the contact tracker if the pair's state has changed. `time` is from the start of the interval.
void set_touching(StepContext& context, CandidatePair& candidate, bool touching, double time);

/// Fills in the time, the pair and the angles of an impact, and reports it.
void report_impact(StepContext& context, Impact impact, BodyPair pair, const Path& a, const Path& b);

} // namespace hitbox::solver
