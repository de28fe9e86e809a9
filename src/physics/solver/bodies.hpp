// The solver's working copy of a world's bodies, and the path that each follows through one interval.
//
// The copy of a static or sleeping body stays true from one step to the next, until that body is edited.
#pragma once

#include "collision/broad/hot_path.hpp"
#include "physics/impulse.hpp"
#include "physics/solver/shape_proxy.hpp"

#include <memory>
#include <vector>

namespace hitbox::solver {

/// Where a body goes until the end of the interval, unless it is hit: along a parabola, turning evenly.
///
/// A body in flight simply falls. A resting contact is solved as a steady force, but the path takes its whole
/// impulse at the start of the interval. After that the velocity changes only by gravity and impacts, and no
/// force is left over to add energy when the body is knocked away. `drift`, `acceleration` and `turn_rate`
/// move the outline to where the contacts want it, which includes pushing it out of an overlap. Impulses
/// never see them, so they give no speed.
struct Path {
    RigidState rigid;     ///< The body at `time`.
    double time = 0;      ///< Seconds from the start of the frame.
    double turned = 0;    ///< Radians since the start of the interval.
    Vec2 gravity{};       ///< Zero for a body that is fixed or asleep.
    Vec2 drift{};         ///< How much faster the outline moves than `rigid.velocity` says.
    Vec2 acceleration{};  ///< The outline's.
    double turn_rate = 0; ///< The outline's, in radians a second.
};

/// The same path, from a later time.
[[nodiscard]] inline Path at_time(Path path, double time) {
    const double passed = time - path.time;
    path.rigid.center += (path.rigid.velocity + path.drift + path.acceleration * (passed / 2)) * passed;
    path.rigid.velocity += path.gravity * passed;
    path.drift += (path.acceleration - path.gravity) * passed;
    path.turned += path.turn_rate * passed;
    path.time = time;
    return path;
}

/// The path at `time`, if the body does not fall.
[[nodiscard]] inline Path coasting(Path path, double time) {
    path.gravity = path.acceleration = {};
    return at_time(path, time);
}

/// The body with the velocity and spin at which its outline really moves.
[[nodiscard]] inline RigidState outline_motion(const Path& path) {
    RigidState moving = path.rigid;
    moving.velocity += path.drift;
    moving.spin = path.turn_rate;
    return moving;
}

/// No point within `radius` of the body's centre of mass is faster than this.
[[nodiscard]] inline double top_speed(const RigidState& body, double radius) {
    return glm::length(body.velocity) + std::abs(body.spin) * radius;
}

enum class Role : std::uint8_t {
    scenery,  ///< Nothing can push it, and it stands still, like a wall.
    driven,   ///< Nothing can push it, but it moves: it is kinematic, or a player.
    sleeping, ///< It is dynamic, and at rest.
    free,     ///< It is dynamic, and awake.
};

/// What each pass over the pairs reads comes first, and fills one line of the processor's cache.
struct alignas(64) SolverBody {
    Role role = Role::scenery;
    bool is_in_pile = false;          ///< See islands.hpp.
    bool has_short_intervals = false; ///< See `tuning::short_intervals`.
    bool edited = false;              ///< Since the last step.
    bool has_exceptions = false;      ///< Its pairs' rule may change at any step: see `PairExceptions`.
    bool is_pushed_out = false;       ///< It is being pushed out of an overlap.
    bool is_deeply_overlapped = false;
    bool swings_far = false; ///< Turning moves the outline by a good part of the thickness in this interval.
    std::uint32_t impacts = 0; ///< So far in this interval.
    double scale = infinity;   ///< See tuning.hpp. A wall's is infinite, and a point's may be.
    double travel = 0;         ///< No point of the outline moves farther than this in the interval.
    Vec2 shift{};              ///< How far the centre moves in the interval.
    double stray = 0;          ///< No point of the outline strays farther than this from an even `shift`.
    float turn = 0;            ///< Radians that the outline turns in the interval. A circle's never does.
    float growth = 0;          ///< How far the box of a spinning AABB may have grown for this frame.
    Transform start;           ///< At the start of the interval.
    Path path;
    Surface surface;
    DragShares drag;
    Vec2 first_center{};         ///< At the start of the frame.
    double turned_before = 0;    ///< Radians, in the frame's earlier intervals.
    std::int64_t work = 0;       ///< Spent on searching for its impacts in this frame.
    bool leads_restless = false; ///< It leads a neighbourhood that cannot sleep yet.
};

/// Whether impulses can move the body.
[[nodiscard]] inline bool is_dynamic(const SolverBody& body) { return body.role >= Role::sleeping; }
/// Whether the body follows its path in this frame, however slowly.
[[nodiscard]] inline bool follows_path(const SolverBody& body) {
    return body.role == Role::driven || body.role == Role::free;
}

/// The stretch of time that the solver is working on.
struct TimeFrame {
    double start = 0; ///< On the world's clock. All other times are from this one.
    double duration = 0;
    double now = 0;       ///< When the present short interval began.
    double next_time = 0; ///< When it ends.
};

/// Any wall's id gives one shared, immovable body.
class SolverBodies {
public:
    /// Begins the next frame of a step that has `seconds_left` to go.
    void begin_frame(const World& world, double seconds_left, double longest = infinity);
    /// Moves the frame on to short interval `number`.
    void begin_interval(int number);

    /// Copies what only an edit can change.
    void load_properties(BodyId id);
    /// Starts the body's path from where it is in the world, in free flight.
    void load_motion(BodyId id);
    /// Call it before the body's path has changed in this frame.
    void set_short_intervals(BodyId id, bool on);
    /// Starts the path afresh, in free flight, from the present short interval.
    void restart(BodyId id);
    /// Sets how far the body goes, and returns a box round all that it covers in the rest of its interval.
    Bounds sweep(BodyId id);
    /// Moves the world's body to where its path is at `time`.
    void store(BodyId id, double time, Body& body) const;

    [[nodiscard]] std::uint32_t count() const { return count_; }
    /// The body's place in a list that has one entry for each body, and a last one for the walls.
    [[nodiscard]] std::uint32_t index(BodyId id) const { return std::min(id, count_); }
    [[nodiscard]] SolverBody& operator[](BodyId id) { return bodies_[index(id)]; }
    [[nodiscard]] const SolverBody& operator[](BodyId id) const { return bodies_[index(id)]; }
    [[nodiscard]] const ShapeProxy& proxy(BodyId id) const { return *proxies_[index(id)]; }
    /// The body at the time of its path.
    [[nodiscard]] const RigidState& rigid(BodyId id) const { return (*this)[id].path.rigid; }
    [[nodiscard]] CollisionFilter filter(BodyId id) const { return filters_[id]; }

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] Vec2 gravity() const { return world_->settings.gravity; }
    [[nodiscard]] const TimeFrame& frame() const { return frame_; }

    /// The length of the body's interval, or of the shorter of a pair's.
    [[nodiscard]] double seconds(BodyId id) const { return seconds({id, id}); }
    [[nodiscard]] double seconds(BodyPair pair) const {
        return is_short(pair) ? frame_.duration / tuning::short_intervals : frame_.duration;
    }
    /// When that interval ends.
    [[nodiscard]] double end_time(BodyPair pair) const {
        return is_short(pair) ? frame_.next_time : frame_.duration;
    }

    // These three are true of a pair if they are of either body.
    [[nodiscard]] bool is_in_pile(BodyPair pair) const {
        return (*this)[pair.a].is_in_pile || (*this)[pair.b].is_in_pile;
    }
    [[nodiscard]] bool has_role(BodyPair pair, Role role) const {
        return (*this)[pair.a].role == role || (*this)[pair.b].role == role;
    }
    [[nodiscard]] bool has_pieces(BodyPair pair) const {
        return proxy(pair.a).has_pieces || proxy(pair.b).has_pieces;
    }

    [[nodiscard]] bool is_player(BodyId id) const { return !is_wall(id) && filters_[id].is_player; }
    [[nodiscard]] Surface surface(BodyPair pair) const;

    /// False only if no body is sticky or soft.
    [[nodiscard]] bool may_stick_or_squeeze() const { return may_stick_or_squeeze_; }
    /// Two soft surfaces act in series. A wall is rigid.
    [[nodiscard]] double stiffness(BodyPair pair) const;
    /// How long an elastic hit of the two lasts: π √(μ/k), where μ is their reduced mass.
    [[nodiscard]] double contact_time(BodyPair pair) const;

    /// A pair has the length scale of its smaller body.
    [[nodiscard]] double scale(BodyPair pair) const {
        const double least = std::min((*this)[pair.a].scale, (*this)[pair.b].scale);
        return least < infinity ? least : tuning::least_scale;
    }
    [[nodiscard]] double scale(BodyId id) const { return scale({id, id}); }
    [[nodiscard]] double least_bounce(BodyPair pair, Vec2 normal) const {
        return tuning::least_bounce(gravity(), normal, scale(pair));
    }
    /// How far an overlap is pushed out in 1/60 s. It goes by length, so thin bodies part as quickly.
    [[nodiscard]] double push_length(BodyPair pair) const {
        const auto length = [this](BodyId id) { return std::max((*this)[id].scale, proxy(id).radius / 22); };
        const double least = std::min(length(pair.a), length(pair.b));
        return tuning::push * (least < infinity ? least : tuning::least_scale);
    }
    /// How far a slow contact may sink in one interval without being an impact.
    [[nodiscard]] double allowed_sinking(BodyPair pair) const;
    /// No two points of the bodies come closer by more than this in their intervals.
    [[nodiscard]] double approach(BodyPair pair) const {
        const SolverBody& a = (*this)[pair.a];
        const SolverBody& b = (*this)[pair.b];
        const bool in_step = a.impacts + b.impacts == 0 && !is_short(pair);
        return in_step ? glm::distance(a.shift, b.shift) + a.stray + b.stray : a.travel + b.travel;
    }

    /// Where a body stands at the time of `path`.
    [[nodiscard]] Transform transform(BodyId id, const Path& path) const;
    [[nodiscard]] Transform transform(BodyId id, double time) const {
        return transform(id, at_time((*this)[id].path, time));
    }
    /// The body's `anchor_pose` at that time.
    [[nodiscard]] Pose anchor_pose_at(BodyId id, double time) const;
    /// The body's angle in degrees at the time of `path`.
    [[nodiscard]] double angle(BodyId id, const Path& path) const {
        return is_wall(id)
                   ? 0
                   : world_->bodies[id].motion.angle + degrees(bodies_[id].turned_before + path.turned);
    }

private:
    [[nodiscard]] bool is_short(BodyPair pair) const {
        return (*this)[pair.a].has_short_intervals || (*this)[pair.b].has_short_intervals;
    }
    void fit_proxy(BodyId id, double aabb_angle);
    [[nodiscard]] double scale_of_points() const;

    const World* world_ = nullptr;
    TimeFrame frame_;
    std::uint32_t count_ = 0;
    bool may_stick_or_squeeze_ = false;
    std::vector<SolverBody> bodies_;
    std::vector<CollisionFilter> filters_;
    std::vector<std::shared_ptr<ShapeProxy>> proxies_; ///< Bodies of one shape mostly share a proxy.
    std::shared_ptr<ShapeProxy> wall_proxy_ = std::make_shared<ShapeProxy>();
};

} // namespace hitbox::solver
