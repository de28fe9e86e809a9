#include "physics/solver/bodies.hpp"

#include <numbers>

namespace hitbox::solver {
namespace {

/// A body that drag slows by more than this share in a frame has short intervals, or it would fall too fast.
constexpr double strong_drag = 0.1;

} // namespace

void SolverBodies::begin_frame(const World& world, double seconds_left, double longest) {
    world_ = &world;
    const double frames = std::max(std::ceil(seconds_left / tuning::longest_frame - 1e-6), 1.0);
    frame_ = {time_of(world) + (world.settings.timestep - seconds_left),
              std::min(seconds_left / frames, longest)};
    begin_interval(0);
    if (bodies_.size() != world.bodies.size() + 1) {
        count_ = static_cast<std::uint32_t>(world.bodies.size());
        filters_.resize(count_);
        proxies_.resize(count_ + 1);
        bodies_.resize(count_ + 1);
        proxies_.back() = wall_proxy_;
        bodies_.back() = {};
    }
}

void SolverBodies::begin_interval(int number) {
    frame_.now = frame_.duration * number / tuning::short_intervals;
    frame_.next_time = frame_.duration * (number + 1) / tuning::short_intervals;
}

void SolverBodies::load_properties(BodyId id) {
    const Body& body = world_->bodies[id];
    const bool is_aabb = type_of(body.shape) == ShapeType::aabb;
    if (!is_aabb) {
        fit_proxy(id, 0);
    }
    filters_[id] = filter_of(body);
    SolverBody& made = bodies_[id] = {.has_exceptions = is_platform(body) || hitbox::is_player(body),
                                      .surface = {body.is_sticky ? 0 : body.restitution, body.friction}};
    may_stick_or_squeeze_ = may_stick_or_squeeze_ || body.is_sticky || is_soft(body);
    made.path.rigid.inverse_mass = inverse_mass_of(body);
    if (!is_aabb && is_dynamic(body) && proxies_[id]->turns && !body.fixed_rotation) {
        made.path.rigid.inverse_inertia = 1 / (body.mass * proxies_[id]->spread.gyration);
    }
}

void SolverBodies::load_motion(BodyId id) {
    const Body& body = world_->bodies[id];
    const Motion& motion = body.motion;
    SolverBody& made = bodies_[id];
    if (made.path.rigid.inverse_mass > 0) {
        made.role = is_asleep(*world_, id) ? Role::sleeping : Role::free;
    } else {
        made.role =
            can_move(body) && (motion.velocity != Vec2{} || motion.spin != 0) ? Role::driven : Role::scenery;
    }
    if (type_of(body.shape) == ShapeType::aabb) {
        // A spinning AABB takes the size that it will have at the end of the frame. By then it has been
        // pushed out of whatever it grew into.
        const double turn = follows_path(made) ? motion.spin * frame_.duration : 0;
        fit_proxy(id, motion.angle + turn);
        made.growth = static_cast<float>(proxies_[id]->radius * std::min(std::abs(radians(turn)), 1.0));
    }
    const ShapeProxy& proxy = *proxies_[id];
    const Vec2 center = proxy.spread.center;
    made.scale = proxy.scale > 0 ? proxy.scale : scale_of_points();
    made.first_center = made.start.center =
        center == Vec2{} ? motion.position : to_world(pose_of(body), center);
    made.start.rotation = proxy.swing > 0 ? rotation(motion.angle) : Rotation{};
    made.is_in_pile = made.has_short_intervals = made.is_pushed_out = made.is_deeply_overlapped = false;
    made.swings_far = false;
    made.impacts = 0;
    made.travel = made.stray = made.turned_before = made.turn = 0;
    made.shift = made.path.drift = {};
    made.drag = {};
    made.work = 0;

    Path& path = made.path;
    path.rigid.center = made.start.center;
    path.rigid.velocity = velocity_of(body);
    path.turn_rate = path.rigid.spin = follows_path(made) && proxy.turns ? radians(motion.spin) : 0;
    path.gravity = path.acceleration = made.role == Role::free ? gravity() : Vec2{};
    path.time = path.turned = 0;
    if (body.drag > 0 && made.role == Role::free) {
        set_short_intervals(id, body.drag * frame_.duration > strong_drag);
    }
}

void SolverBodies::set_short_intervals(BodyId id, bool on) {
    SolverBody& body = bodies_[id];
    body.has_short_intervals = on;
    const DragShares old = std::exchange(body.drag, drag_shares(world_->bodies[id], seconds(id)));
    body.path.rigid.velocity *= body.drag.before / old.before;
    body.path.turn_rate = body.path.rigid.spin *= body.drag.before / old.before;
}

void SolverBodies::restart(BodyId id) {
    SolverBody& body = bodies_[id];
    Path& path = body.path = at_time(body.path, frame_.now);
    body.start = {path.rigid.center, proxy(id).swing > 0 ? rotation(angle(id, path)) : Rotation{}};
    body.turned_before += std::exchange(path.turned, 0);
    body.impacts = 0;
    body.edited = body.edited && !is_dynamic(body);
    path.rigid.velocity *= body.drag.after * body.drag.before;
    path.turn_rate = path.rigid.spin *= body.drag.after * body.drag.before;
    path.drift = {};
    path.acceleration = path.gravity;
}

Bounds SolverBodies::sweep(BodyId id) {
    SolverBody& body = bodies_[id];
    const ShapeProxy& shape = proxy(id);
    const Path& path = body.path;
    const double left = end_time({id, id}) - path.time;
    // A parabola stays between its ends and the point where their tangents cross.
    const Vec2 from = path.rigid.center;
    const Vec2 half_way = (path.rigid.velocity + path.drift) * (left / 2);
    const Vec2 fall = path.acceleration * (left * left / 2);
    const Vec2 bend = from + half_way;
    const Vec2 to = bend + half_way + fall;
    const Bounds centers{glm::min(from, glm::min(bend, to)), glm::max(from, glm::max(bend, to))};
    const double last_turn = path.turned + path.turn_rate * left;
    const double swung = shape.swing * std::min(std::max(std::abs(path.turned), std::abs(last_turn)), 2.0);

    body.travel =
        glm::length(glm::max(centers.max - body.start.center, body.start.center - centers.min)) + swung;
    body.shift = to - body.start.center;
    body.stray = swung + (std::abs(fall.x) + std::abs(fall.y)) / 4;
    body.turn = static_cast<float>(shape.swing > 0 ? std::abs(path.turn_rate) * seconds(id) : 0);
    body.swings_far = body.turn * shape.swing > shape.thickness / 4;

    const Bounds outline =
        shared(grown(shape.bounds(body.start.rotation), swung), around({}, Vec2{shape.radius}));
    return grown({centers.min + outline.min, centers.max + outline.max}, tuning::parted * scale(id));
}

void SolverBodies::store(BodyId id, double time, Body& body) const {
    const SolverBody& made = bodies_[id];
    Path path = at_time(made.path, time);
    const bool turns = proxy(id).turns;
    // The solver leaves the spin of an AABB alone, since it moves no surface.
    const DragShares drag = turns || body.drag == 0 ? DragShares{} : drag_shares(body, time);
    const double turn =
        turns ? degrees(made.turned_before + path.turned) : body.motion.spin * drag.before * time;
    displace(body.motion, proxy(id).spread.center, path.rigid.center - made.first_center, turn);
    path.rigid.velocity *= made.drag.after;
    take_velocity(body, path.rigid);
    if (body.drag > 0 && is_dynamic(made)) {
        body.motion.spin =
            turns ? degrees(path.rigid.spin) * made.drag.after : body.motion.spin * drag.before * drag.after;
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

/// A point has no size, so its scale comes from the room or gravity, or else from what it meets.
double SolverBodies::scale_of_points() const {
    const Vec2 room = world_->settings.walls ? size(*world_->settings.walls) : Vec2{infinity};
    const double of_gravity = gravity() != Vec2{} ? glm::length(gravity()) / 1800 : infinity;
    return std::max(std::min({room.x / 600, room.y / 600, of_gravity}), tuning::least_scale);
}

Surface SolverBodies::surface(BodyPair pair) const {
    const bool only_separates = world_->settings.response == Response::separate && !is_wall(pair.b);
    return only_separates ? Surface{0, 0}
                          : mixed_surface(pair, [this](BodyId id) { return bodies_[id].surface; });
}

double SolverBodies::stiffness(BodyPair pair) const {
    const double give =
        1 / world_->bodies[pair.a].stiffness + (is_wall(pair.b) ? 0 : 1 / world_->bodies[pair.b].stiffness);
    return give > 0 ? 1 / give : infinity;
}

double SolverBodies::contact_time(BodyPair pair) const {
    const double inverse_mass = rigid(pair.a).inverse_mass + rigid(pair.b).inverse_mass;
    return std::numbers::pi / std::sqrt(inverse_mass * stiffness(pair));
}

Pose SolverBodies::anchor_pose_at(BodyId id, double time) const {
    const Path path = at_time(bodies_[id].path, time);
    const Pose first = anchor_pose(world_->bodies[id]);
    const double turned = degrees(bodies_[id].turned_before + path.turned);
    return {path.rigid.center + rotate(rotation(turned), first.position - bodies_[id].first_center),
            first.angle + turned};
}

double SolverBodies::allowed_sinking(BodyPair pair) const {
    const double length = scale(pair);
    if (!is_in_pile(pair)) {
        return tuning::sink * length;
    }
    // In a pile it is no use being finer than the resting contacts are.
    const double thinner = std::min(proxy(pair.a).thickness, proxy(pair.b).thickness);
    return std::clamp(thinner / 8, tuning::sink * length, tuning::deep * length);
}

Transform SolverBodies::transform(BodyId id, const Path& path) const {
    const Rotation start = (*this)[id].start.rotation;
    const bool has_turned = path.turned != 0 && proxy(id).swing > 0;
    return {path.rigid.center, has_turned ? rotation(degrees(path.turned)) * start : start};
}

} // namespace hitbox::solver
