#include "physics/solver/bodies.hpp"

#include <numeric>
#include <utility>

namespace hitbox::solver {

void SolverBodies::load(const World& world, const TimeInterval& interval) {
    world_ = &world;
    interval_ = interval;
    // A mark of an edit lasts one interval, and an idle body is not loaded again to lose it.
    for (BodyId id = 0; has_loaded_all_ && id < count_; ++id) {
        bodies_[id].edited = false;
    }
    has_loaded_all_ = std::exchange(may_be_edited_, false) || world.bodies.size() != count_;
    if (has_loaded_all_) {
        load_all();
        list_awake();
        return;
    }
    loaded_ = awake_;
    bool any_fell_asleep = false;
    for (const BodyId id : loaded_) {
        prefetch_after(id);
        load_motion(id);
        any_fell_asleep = any_fell_asleep || bodies_[id].asleep;
    }
    if (any_fell_asleep) {
        list_awake();
    }
}

void SolverBodies::load_all() {
    count_ = static_cast<std::uint32_t>(world_->bodies.size());
    proxies_.resize(count_ + 1);
    bodies_.resize(count_ + 1);
    filters_.resize(count_ + 1);
    ranks_.resize(count_);
    loaded_.resize(count_);
    std::iota(loaded_.begin(), loaded_.end(), 0);
    movable_.clear();
    unit_of_points_ = 0;
    bool has_points = false;
    for (const BodyId id : loaded_) {
        load_properties(id);
        load_motion(id);
        has_points = has_points || bodies_[id].unit == 0;
        if (can_move(world_->bodies[id])) {
            movable_.push_back(id);
        }
    }
    proxies_.back() = wall_proxy_;
    bodies_.back() = {};
    filters_.back() = {};
    if (has_points) {
        unit_of_points_ = least_unit();
        for (SolverBody& body : bodies_) {
            body.unit = body.unit == 0 ? unit_of_points_ : body.unit;
        }
    }
}

/// Copies what only an edit can change.
void SolverBodies::load_properties(BodyId id) {
    const Body& body = world_->bodies[id];
    const bool is_aabb = type_of(body.shape) == ShapeType::aabb;
    if (!is_aabb) {
        fit_proxy(id, 0);
    }
    filters_[id] = filter_of(body);
    SolverBody& made =
        bodies_[id] = {.surface = {body.restitution, body.friction}, .can_move = can_move(body)};
    made.path.rigid.inverse_mass = inverse_mass_of(body);
    if (!is_aabb && is_dynamic(body) && proxies_[id]->turns() && !body.fixed_rotation) {
        made.path.rigid.inverse_inertia = 1 / (body.mass * proxies_[id]->spread().gyration);
    }
}

/// Starts the body's path, and forgets the last interval.
void SolverBodies::load_motion(BodyId id) {
    const Body& body = world_->bodies[id];
    const Motion& motion = body.motion;
    SolverBody& made = bodies_[id];
    if (type_of(body.shape) == ShapeType::aabb) {
        // A spinning AABB takes the size that it will have at the end of the interval. By then it has been
        // pushed out of whatever it grew into.
        const double turn = made.can_move ? motion.spin * interval_.duration : 0;
        fit_proxy(id, motion.angle + turn);
        made.growth = proxies_[id]->radius() * std::min(std::abs(radians(turn)), 1.0);
    }
    const ShapeProxy& proxy = *proxies_[id];
    const Vec2 center = proxy.spread().center;
    made.unit = proxy.unit() > 0 ? proxy.unit() : unit_of_points_;
    made.start.center = center == Vec2{} ? motion.position : to_world(pose_of(body), center);
    made.start.rotation = proxy.swing() > 0 ? rotation(motion.angle) : Rotation{};
    made.impacts = 0;
    made.is_driven = made.can_move && is_fixed(made) && (motion.velocity != Vec2{} || motion.spin != 0);
    made.asleep = !is_fixed(made) && is_asleep(*world_, id);
    made.is_disturbed = made.edited = made.is_solved_roughly = made.is_pushed_out = false;

    Path& path = made.path;
    path.rigid.center = made.start.center;
    path.rigid.velocity = velocity_of(body);
    path.turn_rate = path.rigid.spin = made.can_move && proxy.turns() ? radians(motion.spin) : 0;
    path.gravity = path.acceleration = is_active(made) ? gravity() : Vec2{};
    path.time = path.turned = 0;
    path.drift = {};
}

void SolverBodies::list_awake() {
    ++awake_version_;
    awake_.clear();
    for (const BodyId id : movable_) {
        if (!is_asleep(*world_, id)) {
            ranks_[id] = static_cast<std::uint32_t>(awake_.size());
            awake_.push_back(id);
            bodies_[id].asleep = false;
        }
    }
}

/// A crowd has few shapes. If its bodies share their proxies, the proxies stay in the processor's cache.
void SolverBodies::fit_proxy(BodyId id, double aabb_angle) {
    constexpr BodyId farthest_back = 8;
    const Shape& shape = world_->bodies[id].shape;
    std::shared_ptr<ShapeProxy>& proxy = proxies_[id];
    if (proxy && proxy->fits(shape, aabb_angle)) {
        return;
    }
    // A proxy that is not shared is fitted again in place, so a spinning AABB allocates nothing.
    if (proxy.use_count() != 1) {
        for (BodyId back = 1; back <= std::min(id, farthest_back); ++back) {
            if (proxies_[id - back]->fits(shape, aabb_angle)) {
                proxy = proxies_[id - back];
                return;
            }
        }
        proxy = std::make_shared<ShapeProxy>();
    }
    proxy->fit(shape, aabb_angle);
}

/// A point has no size, so it takes the smallest unit that the other bodies, the room or gravity suggest.
double SolverBodies::least_unit() {
    double least = infinity;
    const auto consider = [&](double unit) { least = unit > 0 ? std::min(least, unit) : least; };
    for (BodyId id = 0; id < count_; ++id) {
        // An AABB's size changes as it turns, and the unit of points must not.
        const Shape& shape = world_->bodies[id].shape;
        const bool is_aabb = type_of(shape) == ShapeType::aabb;
        if (is_aabb && !unturned_.fits(shape, 0)) {
            unturned_.fit(shape);
        }
        consider(is_aabb ? unturned_.unit() : bodies_[id].unit);
    }
    if (const std::optional<Bounds>& walls = world_->settings.walls) {
        consider(std::min(size(*walls).x, size(*walls).y) / 600);
    }
    consider(glm::length(gravity()) / 1800);
    return least < infinity ? std::max(least, tuning::least_unit) : tuning::least_unit;
}

void SolverBodies::store(World& world, double seconds) const {
    for (const BodyId id : awake_) {
        prefetch_after(id);
        if (is_moving(bodies_[id])) {
            const Path path = at_time(bodies_[id].path, seconds);
            Body& body = world.bodies[id];
            const double turn = proxy(id).turns() ? degrees(path.turned) : body.motion.spin * seconds;
            displace(body.motion, proxy(id).spread().center, path.rigid.center - bodies_[id].start.center,
                     turn);
            take_velocity(body, path.rigid);
        }
    }
}

double SolverBodies::allowed_sinking(BodyPair pair) const {
    const double length = unit(pair);
    if (!(*this)[pair.a].is_solved_roughly && !(*this)[pair.b].is_solved_roughly) {
        return tuning::sink * length;
    }
    // In a roughly solved island it is no use being finer than the resting contacts are.
    const double thinner = std::min(proxy(pair.a).thickness(), proxy(pair.b).thickness());
    return std::clamp(thinner / 8, tuning::sink * length, tuning::deep * length);
}

Transform SolverBodies::transform(BodyId id, const Path& path) const {
    const Rotation start = (*this)[id].start.rotation;
    if (path.turned == 0 || proxy(id).swing() == 0) {
        return {path.rigid.center, start};
    }
    const Vec2 axis = rotate(rotation(degrees(path.turned)), {start.cos, start.sin});
    return {path.rigid.center, {axis.x, axis.y}};
}

} // namespace hitbox::solver
