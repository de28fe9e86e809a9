#include "sandbox/between_steps.hpp"

namespace hitbox {
namespace {

struct Waypoint {
    double fraction = 0;
    Motion motion;
};

/// The waypoints on either side of the moment.
struct Leg {
    Waypoint from;
    Waypoint to;
    bool ends_in_impact = false;
};

Motion motion_at_impact(const Body& body, const RigidState& rigid, double angle) {
    return {rigid.center - rotate(rotation(angle), mass_spread(body.shape).center), angle, rigid.velocity,
            rigid.inverse_inertia > 0 ? degrees(rigid.spin) : body.motion.spin};
}

Motion along(const Leg& leg, double fraction) {
    const auto& [from, to, ends_in_impact] = leg;
    if (fraction >= to.fraction) {
        return to.motion;
    }
    const double share = (fraction - from.fraction) / (to.fraction - from.fraction);
    const auto blend = [&](auto Motion::* part) {
        return from.motion.*part + (to.motion.*part - from.motion.*part) * share;
    };
    return {blend(&Motion::position), blend(&Motion::angle), blend(&Motion::velocity), blend(&Motion::spin)};
}

} // namespace

double fraction_at(const World& before, double time) {
    const double timestep = before.settings.timestep;
    const bool at_end = time >= static_cast<double>(before.steps + 1) * timestep - before.lost_time;
    return at_end ? 1 : std::clamp((time - time_of(before)) / timestep, 0.0, 1.0);
}

World between_steps(const World& before, const World& after, const StepReport& report, double fraction) {
    // `discrete` glides toward where it will test the bodies: into an overlap, and not back from one.
    const bool discrete = !report.tested.empty();
    std::vector<Leg> legs;
    legs.reserve(before.bodies.size());
    for (BodyId id = 0; id < before.bodies.size(); ++id) {
        legs.push_back(
            {{0, before.bodies[id].motion}, {1, discrete ? report.tested[id] : after.bodies[id].motion}});
    }
    const auto pass = [&](BodyId id, double at, const RigidState& arriving, const RigidState& leaving,
                          double angle) {
        if (is_wall(id) || before.bodies[id].is_static || legs[id].ends_in_impact) {
            return;
        }
        if (at < fraction) {
            legs[id].from = {at, motion_at_impact(before.bodies[id], leaving, angle)};
        } else {
            legs[id] = {legs[id].from, {at, motion_at_impact(before.bodies[id], arriving, angle)}, true};
        }
    };
    for (const Impact& impact : std::span(report.impacts).first(discrete ? 0 : report.impacts.size())) {
        const double at = fraction_at(before, impact.time);
        pass(impact.pair.a, at, impact.a_before, impact.a_after, impact.a_angle);
        pass(impact.pair.b, at, impact.b_before, impact.b_after, impact.b_angle);
    }
    World between = before;
    for (BodyId id = 0; id < legs.size(); ++id) {
        between.bodies[id].motion = along(legs[id], fraction);
    }
    return between;
}

} // namespace hitbox
