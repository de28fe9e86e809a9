// The solver's working copy of a world's bodies, and the path that each follows through one interval.
//
// A body is idle if it is static, removed or asleep, and otherwise awake. An idle body's copy stays true from
// one interval to the next, so until the world is edited, every phase works on the awake bodies alone.
#pragma once

#include "collision/broad/hot_path.hpp"
#include "physics/impulse.hpp"
#include "physics/solver/shape_proxy.hpp"

#include <memory>
#include <vector>

namespace hitbox::solver {

/// Where a body goes until the end of the interval, unless something hits it: along a parabola, turning
/// evenly.
///
/// A body in flight simply falls. A resting contact is solved as a steady force, but the path takes its whole
/// impulse at the start of the interval. After that the velocity changes only by gravity and impacts, and no
/// force is left over to add energy when the body is knocked away. `drift`, `acceleration` and `turn_rate`
/// move the outline to where the contacts want it, which includes pushing it out of an overlap. Impulses
/// never see them, so they give no speed.
struct Path {
    RigidState rigid;     ///< The body at `time`.
    double time = 0;      ///< Seconds from the start of the interval.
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

/// The body with the velocity and spin at which its outline really moves.
[[nodiscard]] inline RigidState outline_motion(const Path& path) {
    RigidState moving = path.rigid;
    moving.velocity += path.drift;
    moving.spin = path.turn_rate;
    return moving;
}

struct SolverBody {
    Path path;
    Transform start;
    double unit = infinity; ///< See tuning.hpp. A wall's is infinite.
    Surface surface;
    double growth = 0;         ///< How far the box of a spinning AABB may have grown for this interval.
    double travel = 0;         ///< No point of the outline moves farther than this in the interval.
    double turn = 0;           ///< Radians that the outline turns in the interval. A circle's never does.
    std::uint32_t impacts = 0; ///< So far in this interval.
    bool swings_far = false; ///< Turning moves the outline by a good part of the thickness in this interval.
    bool is_driven = false;  ///< Nothing can push the body, but it moves: it is kinematic, or a player.
    bool can_move = false;
    bool asleep = false;
    bool is_disturbed = false;      ///< The body is asleep, and has been hit in this interval.
    bool edited = false;            ///< The body was edited since the last step.
    bool is_solved_roughly = false; ///< The body is in a large island, which is solved only roughly.
    bool is_pushed_out = false;     ///< The body is being pushed out of an overlap.
};

/// Whether no impulse can move the body.
[[nodiscard]] inline bool is_fixed(const SolverBody& body) { return body.path.rigid.inverse_mass == 0; }
[[nodiscard]] inline bool is_awake(const SolverBody& body) { return body.can_move && !body.asleep; }
[[nodiscard]] inline bool is_active(const SolverBody& body) { return !is_fixed(body) && !body.asleep; }
[[nodiscard]] inline bool is_moving(const SolverBody& body) { return is_active(body) || body.is_driven; }
/// Whether the body is fixed and stands still, like a wall.
[[nodiscard]] inline bool is_scenery(const SolverBody& body) { return is_fixed(body) && !body.is_driven; }

/// The stretch of time that the solver is working on.
struct TimeInterval {
    double start = 0; ///< On the world's clock.
    double duration = 0;
    bool in_small_world = true; ///< See `tuning::small_world`.
};

/// Any wall's id gives one shared, immovable body.
class SolverBodies {
public:
    /// Makes the next `load` copy every body.
    void expect_edits() { may_be_edited_ = true; }
    /// Copies the bodies that may have changed since the last time, each in free flight.
    void load(const World& world, const TimeInterval& interval);
    /// Call it when bodies have woken or fallen asleep in the world.
    void list_awake();
    /// Moves the world's bodies `seconds` along their paths.
    void store(World& world, double seconds) const;

    /// Whether the last `load` copied every body.
    [[nodiscard]] bool has_loaded_all() const { return has_loaded_all_; }

    // Each of these lists is in order of ids.
    [[nodiscard]] std::span<const BodyId> loaded() const { return loaded_; } ///< By the last `load`.
    [[nodiscard]] std::span<const BodyId> movable() const { return movable_; }
    [[nodiscard]] std::span<const BodyId> awake() const { return awake_; }
    /// An awake body's place in `awake()`.
    [[nodiscard]] std::uint32_t rank(BodyId id) const { return ranks_[id]; }
    /// Goes up with each `list_awake`.
    [[nodiscard]] std::uint64_t awake_version() const { return awake_version_; }

    [[nodiscard]] std::uint32_t count() const { return count_; }
    /// The body's place in a list that has one entry for each body, and a last one for the walls.
    [[nodiscard]] std::uint32_t index(BodyId id) const { return std::min(id, count_); }
    [[nodiscard]] SolverBody& operator[](BodyId id) { return bodies_[index(id)]; }
    [[nodiscard]] const SolverBody& operator[](BodyId id) const { return bodies_[index(id)]; }
    [[nodiscard]] const ShapeProxy& proxy(BodyId id) const { return *proxies_[index(id)]; }

    /// The opposite of `is_fixed`, from a list that is small enough to stay in the processor's cache.
    [[nodiscard]] bool is_pushable(BodyId id) const { return filters_[index(id)].is_dynamic; }

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] Vec2 gravity() const { return world_->settings.gravity; }
    [[nodiscard]] const TimeInterval& interval() const { return interval_; }

    [[nodiscard]] PairAction action(BodyPair pair) const {
        return pair_action(*world_, pair, [this](BodyId id) { return filters_[id]; });
    }

    [[nodiscard]] Surface surface(BodyPair pair) const {
        return mixed_surface(pair, [this](BodyId id) { return bodies_[id].surface; });
    }

    /// A pair is measured in the unit of its smaller body.
    [[nodiscard]] double unit(BodyPair pair) const {
        return std::min((*this)[pair.a].unit, (*this)[pair.b].unit);
    }
    [[nodiscard]] double least_bounce(BodyPair pair, Vec2 normal) const {
        return tuning::least_bounce(gravity(), normal, unit(pair));
    }
    /// How far an overlap is pushed out in 1/60 s. It follows the bodies' length, so thin ones part as
    /// quickly.
    [[nodiscard]] double push_length(BodyPair pair) const {
        const auto length = [this](BodyId id) { return std::max((*this)[id].unit, proxy(id).radius() / 22); };
        return tuning::push * std::min(length(pair.a), length(pair.b));
    }
    /// How far a slow contact may sink in one interval without being an impact.
    [[nodiscard]] double allowed_sinking(BodyPair pair) const;

    /// A hint that the bodies are being taken in order of ids.
    void prefetch_after(BodyId id) const {
        const BodyId ahead = std::min(id + 8, count_ - 1);
        prefetch(&bodies_[ahead]);
        prefetch(&world_->bodies[ahead]);
    }

    /// Where a body stands at the time of `path`.
    [[nodiscard]] Transform transform(BodyId id, const Path& path) const;

private:
    void load_all();
    void load_properties(BodyId id);
    void load_motion(BodyId id);
    void fit_proxy(BodyId id, double aabb_angle);
    [[nodiscard]] double least_unit();

    const World* world_ = nullptr;
    TimeInterval interval_;
    std::uint32_t count_ = 0;
    bool may_be_edited_ = true;
    bool has_loaded_all_ = false;
    double unit_of_points_ = 0;
    std::vector<BodyId> loaded_;
    std::vector<BodyId> movable_;
    std::vector<BodyId> awake_;
    std::vector<std::uint32_t> ranks_;
    std::uint64_t awake_version_ = 0;
    std::vector<SolverBody> bodies_;
    std::vector<CollisionFilter> filters_;
    std::vector<std::shared_ptr<ShapeProxy>> proxies_; ///< Bodies of one shape mostly share a proxy.
    std::shared_ptr<ShapeProxy> wall_proxy_ = std::make_shared<ShapeProxy>();
    ShapeProxy unturned_; ///< A scratch buffer for `least_unit`.
};

} // namespace hitbox::solver
