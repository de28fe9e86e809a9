#include "physics/solver/bumpers.hpp"

namespace hitbox::solver {
namespace {

/// A contact that has lasted for this many times the length of an elastic hit is no hit any more.
constexpr double settling_time = 3;

/// The share of its speed with which a mass leaves a spring whose rebound has this damping ratio.
double restitution_with(double ratio) {
    const double angle = ratio < 1 ? std::acos(ratio) : std::acosh(ratio);
    return std::exp(ratio == 1 ? -1 : -ratio * angle / std::sqrt(std::abs(1 - ratio * ratio)));
}

/// The inverse of that, by bisection. It never needs the last bits of `exp`, which differ between machines.
double damping_ratio_for(double restitution) {
    double share = 0; // The ratio is share / (1 − share).
    for (int bit = 1; bit <= 16; ++bit) {
        const double more = share + std::ldexp(1.0, -bit);
        share = restitution_with(more / (1 - more)) >= restitution ? more : share;
    }
    return share / (1 - share);
}

/// See `Squeeze::mass_factor`.
double mass_factor_at(const SolverBodies& bodies, BodyPair pair, Vec2 point, Vec2 normal) {
    const RigidState& a = bodies.rigid(pair.a);
    const RigidState& b = bodies.rigid(pair.b);
    const double alone = inverse_effective_mass(a, b, point, normal);
    const JacobianRow row{cross(point - a.center, normal), cross(point - b.center, normal)};
    const double joined = 2 * response_to(bodies, pair, row, normal, {50, 1e-6 * alone}).energy;
    // If joints hold both bodies still, there is no rebound to damp.
    return joined > 1e-5 * alone ? alone / joined : 1;
}

} // namespace

const Squeeze* Bumpers::squeeze_of(BodyPair pair) const {
    const std::vector<Squeeze>& all = graph_.memory().squeezes;
    const auto found = std::ranges::lower_bound(all, pair, {}, &Squeeze::pair);
    return found != all.end() && found->pair == pair ? &*found : nullptr;
}

bool Bumpers::has_settled(const Squeeze& squeeze) const {
    const double hit = bodies_.contact_time(squeeze.pair) * std::sqrt(squeeze.mass_factor);
    return bodies_.frame().start - squeeze.start > settling_time * hit;
}

double Bumpers::longest_frame(BodyPair pair) const {
    const Squeeze* squeeze = squeeze_of(pair);
    return squeeze != nullptr && has_settled(*squeeze) ? infinity
                                                       : bodies_.contact_time(pair) / tuning::fine_frames;
}

void Bumpers::begin_frame(World& world) {
    pressed_.clear();
    last_lasting_joint_ = world.last_joint;
    if (!bodies_.may_stick_or_squeeze()) {
        return;
    }
    for (const std::uint32_t index : world.solver.awake_pairs) {
        if (const NearPair& pair = graph_[index]; pair.is_soft && bodies_.has_role(pair.ids, Role::free)) {
            press(world, pair.ids);
        }
    }
}

/// Sets `points_`, to those whose gap is at most `reach`.
void Bumpers::find_points(BodyPair pair, const Squeeze* old, double reach) {
    const Transform& a = bodies_[pair.a].start;
    const Transform& b = bodies_[pair.b].start;
    points_.clear();
    narrow_phase_.for_near_cores(pair, a, b, reach, [&](CoreIds cores) {
        const PlacedCores placed = narrow_phase_.collide(cores, a, b, reach);
        const double depth = -placed.touch.separation.distance;
        Touch touch = placed.touch;
        if (old != nullptr && !bodies_.has_pieces(pair) && depth > 0 &&
            glm::dot(touch.separation.normal, old->normal) < 0.5) {
            // So deep a squeeze has a shorter way out, but a bumper pushes back the way that it went in.
            touch.separation = {old->normal, gap_along(placed.a, placed.b, old->normal)};
            touch.points = contact_points(placed.a, placed.b, touch.separation, reach);
        } else if (const auto surface = narrow_phase_.true_surface(
                       placed, old != nullptr ? old->greatest_depth + reach : reach, reach)) {
            touch = *surface;
        }
        for (const ContactPoint& point :
             narrow_phase_.passes(placed, old != nullptr) ? Manifold{} : touch.points) {
            points_.push_back({a.center + point.position, touch.separation.normal, point.distance});
        }
    });
}

void Bumpers::press(World& world, BodyPair pair) {
    const SolverBody& a = bodies_[pair.a];
    const SolverBody& b = bodies_[pair.b];
    const Squeeze* old = squeeze_of(pair);
    const double near = tuning::near * bodies_.scale(pair);
    const double reach = bodies_.approach(pair) + near;
    find_points(pair, old, reach);
    if (points_.empty()) {
        return;
    }
    // The points share the stiffness by their depths, so the force is k × depth on one corner or on two.
    const auto weight_of = [&](const SoftPoint& point) { return std::max(reach - point.gap, near); };
    double weights = 0;
    Vec2 middle{};
    for (const SoftPoint& point : points_) {
        weights += weight_of(point);
        middle += weight_of(point) * point.position;
    }
    middle /= weights;
    const SoftPoint deepest = std::ranges::min(points_, {}, &SoftPoint::gap);
    const double depth = std::max(-deepest.gap, 0.0);

    const auto motion_of = [&](BodyId id) {
        return is_wall(id) ? Motion{} : bodies_.world().bodies[id].motion;
    };
    const bool is_slow = closing_speed(a.path.rigid, b.path.rigid, middle, deepest.normal) <=
                         bodies_.least_bounce(pair, deepest.normal);
    Squeeze squeeze = old != nullptr ? *old
                                     : Squeeze{.pair = pair,
                                               .point = middle,
                                               .slack = a.edited || b.edited ? 0 : depth,
                                               .began_at_rest = is_slow,
                                               .before = {motion_of(pair.a), motion_of(pair.b)},
                                               .start = bodies_.frame().start};
    squeeze.normal = deepest.normal;
    squeeze.slack = std::min(squeeze.slack, depth);
    if (last_lasting_joint_ != JointHandle::none && (old == nullptr || a.edited || b.edited)) {
        squeeze.mass_factor = mass_factor_at(bodies_, pair, middle, deepest.normal);
    }

    const Surface surface = bodies_.surface(pair);
    const double stiffness = bodies_.stiffness(pair);
    // Beyond critical damping, a body that is set down would take for ever to find its depth.
    const double ratio =
        std::min(damping_ratio_for(surface.restitution), squeeze.began_at_rest ? 1 : infinity);
    const double inverse_mass = inverse_effective_mass(a.path.rigid, b.path.rigid, middle, deepest.normal);
    const double damping = 2 * ratio * std::sqrt(stiffness * squeeze.mass_factor / inverse_mass);
    const auto anchor_on = [&](BodyId id, Vec2 point) {
        return is_wall(id) ? point : to_local(anchor_pose(bodies_.world().bodies[id]), point);
    };
    const auto first_joint = static_cast<std::uint32_t>(world.joints.size());
    for (const SoftPoint& point : points_) {
        const double share = weight_of(point) / weights;
        link_joint(world, {.type = JointType::bumper,
                           .bodies = {pair.a, pair.b},
                           .anchors = {anchor_on(pair.a, point.position), anchor_on(pair.b, point.position)},
                           .length = point.gap + squeeze.slack,
                           .stiffness = share * stiffness,
                           .damping = share * damping,
                           .bumper = {point.normal, surface.friction}});
    }
    pressed_.push_back({std::move(squeeze), first_joint, static_cast<std::uint32_t>(points_.size())});
}

JointRow Bumpers::spring_row(std::uint32_t joint, double time) const {
    const AttachedJoint& bumper = bodies_.world().joints[joint];
    const auto move_of = [&](BodyId id) {
        const Path& path = bodies_[id].path;
        const Path then = at_time(path, time);
        return Displacement{then.rigid.center - path.rigid.center, then.turned - path.turned};
    };
    return rows_of(bodies_, edge_of(bodies_, bumper, 0, 0), move_of(bumper.bodies[0]),
                   move_of(bumper.bodies[1]))
        .rows[0];
}

void Bumpers::record_forces() {
    const TimeFrame& frame = bodies_.frame();
    const double now = frame.start + frame.now;
    for (auto& [squeeze, first_joint, joint_count] : pressed_) {
        const double seconds = bodies_.seconds(squeeze.pair);
        if (frame.now > 0 && seconds == frame.duration) {
            continue;
        }
        double push = 0;
        Vec2 force{};
        JointRow nearest{{.allowed = infinity}};
        for (std::uint32_t k = first_joint; k < first_joint + joint_count; ++k) {
            const auto [spring, damper, friction] = bodies_.world().joints[k].forces;
            const Vec2 normal = bodies_.world().joints[k].bumper.normal;
            push += spring + damper;
            force += (spring + damper) * normal + friction * perpendicular(normal);
            nearest =
                std::min(nearest, spring_row(k, frame.now), [](const JointRow& one, const JointRow& other) {
                    return one.allowed < other.allowed;
                });
        }
        squeeze.greatest_depth = std::max(squeeze.greatest_depth, -nearest.allowed);
        if (squeeze.stage != Squeeze::Stage::pushing) {
            continue;
        }
        // The surfaces meet and part within an interval, at a time that their gap and their speed give.
        const double closing = closing_speed(bodies_.rigid(squeeze.pair.a), bodies_.rigid(squeeze.pair.b),
                                             nearest, nearest.direction);
        const double to_touch = closing != 0 ? std::clamp(nearest.allowed / closing, -seconds, seconds) : 0;
        squeeze.impulse += force * seconds;
        if (push > 1e-3 * squeeze.greatest_force) {
            squeeze.start = squeeze.forces.empty() ? now + to_touch : squeeze.start;
            squeeze.end = now + (closing < 0 ? std::max(to_touch, seconds / 2) : seconds);
            squeeze.forces.emplace_back(std::max(now + seconds / 2, squeeze.start), push);
            squeeze.greatest_force = std::max(squeeze.greatest_force, push);
        } else if (!squeeze.forces.empty()) {
            squeeze.end =
                std::max(now + std::min(closing < 0 ? to_touch : 0, seconds / 2), squeeze.forces.back().x);
            squeeze.stage = Squeeze::Stage::over;
        }
    }
}

void Bumpers::report(const Squeeze& squeeze, double time) {
    const auto [a, b] = squeeze.pair;
    const auto before = [&](BodyId id, const Motion& motion) {
        if (is_wall(id)) {
            return RigidState{};
        }
        Body body = bodies_.world().bodies[id];
        body.motion = motion;
        return rigid_of(body);
    };
    const Path of_a = at_time(bodies_[a].path, time);
    const Path of_b = at_time(bodies_[b].path, time);
    Impact impact{.point = squeeze.point,
                  .normal = squeeze.normal,
                  .surface = bodies_.surface(squeeze.pair),
                  .a_before = before(a, squeeze.before[0]),
                  .b_before = before(b, squeeze.before[1]),
                  .a_after = of_a.rigid,
                  .b_after = of_b.rigid,
                  .normal_impulse = glm::dot(squeeze.impulse, squeeze.normal),
                  .friction_impulse = glm::dot(squeeze.impulse, perpendicular(squeeze.normal)),
                  .kind = HitKind::soft,
                  .squeeze = std::make_shared<const Squeeze>(squeeze)};
    impact.closing_speed = closing_speed(impact.a_before, impact.b_before, impact.point, impact.normal);
    graph_.report_impact(impact, squeeze.pair, of_a, of_b);
}

void Bumpers::end_frame(World& world, double time) {
    std::vector<Squeeze>& kept = world.solver.squeezes;
    // Only the squeezes of sleepers have been left alone.
    std::erase_if(kept, [&](const Squeeze& squeeze) {
        const auto [a, b] = squeeze.pair;
        return follows_path(bodies_[a]) || follows_path(bodies_[b]) ||
               (!is_dynamic(bodies_[a]) && !is_dynamic(bodies_[b]));
    });
    for (auto& [squeeze, first_joint, joint_count] : pressed_) {
        squeeze.energy = 0;
        for (std::uint32_t k = first_joint; k < first_joint + joint_count; ++k) {
            const double depth = std::max(-spring_row(k, time).allowed, 0.0);
            squeeze.energy += world.joints[k].stiffness * depth * depth / 2;
        }
        if (squeeze.stage == Squeeze::Stage::over ||
            (squeeze.stage == Squeeze::Stage::pushing && (has_settled(squeeze) || squeeze.energy == 0))) {
            if (!squeeze.began_at_rest && !squeeze.forces.empty()) {
                report(squeeze, time);
            }
            squeeze.stage = Squeeze::Stage::reported;
            squeeze.forces = {};
        }
        if (squeeze.energy > 0) {
            kept.push_back(std::move(squeeze));
        }
    }
    std::ranges::sort(kept, {}, &Squeeze::pair);
    while (!world.joints.empty() && world.joints.back().type == JointType::bumper) {
        unlink_joint(world, world.joints.back());
    }
    world.last_joint = last_lasting_joint_;
}

} // namespace hitbox::solver
