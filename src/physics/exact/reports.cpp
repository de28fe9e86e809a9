// The part of `ExactStepper` that tells what happened.
#include "physics/exact/stepper.hpp"

namespace hitbox {
namespace {

/// Where a touches b, if b lies along `normal`. On a flat side, it is the middle of the stretch they share.
Vec2 point_of_contact(const Table& table, BodyPair pair, Vec2 normal, double time) {
    const Puck& a = table.pucks[pair.a];
    const Bounds box = around(center_at(a, time), a.half);
    if (is_wall(pair.b)) {
        return center(box) + normal * (a.half + a.radius);
    }
    const Puck& b = table.pucks[pair.b];
    const Vec2 between = center(shared(box, around(center_at(b, time), b.half)));
    return glm::clamp(between, box.min, box.max) + normal * a.radius;
}

} // namespace

/// Rounding must not put the last event of this step after the first of the next.
double ExactStepper::clock() const {
    const double next_step =
        static_cast<double>(world_->steps + 1) * world_->settings.timestep - world_->lost_time;
    return std::min(time_of(*world_) + now_, next_step);
}

void ExactStepper::begin(BodyPair pair) {
    if (touches_.insert(pair)) {
        report_->events.push_back({clock(), Event::Type::begin, pair.a, pair.b});
        report_->cost.hits += is_wall(pair.b) ? 0 : 1;
    }
}

void ExactStepper::end(BodyPair pair) {
    if (touches_.erase(pair)) {
        report_->events.push_back({clock(), Event::Type::end, pair.a, pair.b});
    }
}

RigidState ExactStepper::rigid(BodyId id) const {
    if (is_wall(id)) {
        return {};
    }
    const Puck& puck = table_.pucks[id];
    return {.center = center_at(puck, now_), .velocity = puck.velocity, .inverse_mass = puck.inverse_mass};
}

/// Adds what the bounce did not need: no hit changes a puck's spin, so where it lands makes no difference.
void ExactStepper::record(Impact impact, BodyPair pair) {
    impact.time = clock();
    impact.pair = pair;
    impact.point = point_of_contact(table_, pair, impact.normal, now_);
    const auto add_turning = [this](BodyId id, RigidState& before, RigidState& after, double& angle) {
        const Body& body = world_->bodies[id];
        const RigidState whole = rigid_of(body);
        before.spin = after.spin = whole.spin;
        before.inverse_inertia = after.inverse_inertia = whole.inverse_inertia;
        angle = body.motion.angle + (body.is_static ? 0 : body.motion.spin * now_);
    };
    add_turning(pair.a, impact.a_before, impact.a_after, impact.a_angle);
    if (!is_wall(pair.b)) {
        add_turning(pair.b, impact.b_before, impact.b_after, impact.b_angle);
    }
    report_->impacts.push_back(impact);
}

void ExactStepper::record_joint(BodyPair pair, const Squeeze::Link& link) {
    Impact impact{.normal = link.normal,
                  .surface = {.restitution = 0},
                  .a_before = rigid(pair.a),
                  .b_before = rigid(pair.b),
                  .a_after = rigid(pair.a),
                  .b_after = rigid(pair.b),
                  .normal_impulse = link.impulse,
                  .simultaneous = true};
    impact.closing_speed = glm::dot(impact.a_before.velocity - impact.b_before.velocity, link.normal);
    impact.a_after.velocity = cluster_.velocity(pair.a);
    impact.b_after.velocity = cluster_.velocity(pair.b);
    record(impact, pair);
}

} // namespace hitbox
