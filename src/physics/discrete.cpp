#include "physics/discrete.hpp"

namespace hitbox {
namespace {

void fly(Body& body, Vec2 gravity, double seconds) {
    Motion& motion = body.motion;
    const Vec2 pivot = motion.spin != 0 ? mass_spread(body.shape).center : Vec2{};
    displace(motion, pivot, (motion.velocity + gravity * (seconds / 2)) * seconds, motion.spin * seconds);
    motion.velocity += gravity * seconds;
}

void bounce_pair(World& world, BodyPair pair, const Contact& contact, StepReport& report) {
    const Impact impact = bounce(world, pair, contact);
    if (impact.normal_impulse > 0) {
        take_velocity(world.bodies[pair.a], impact.a_after);
        if (!is_wall(pair.b)) {
            take_velocity(world.bodies[pair.b], impact.b_after);
        }
        if (report.records_impacts) {
            report.impacts.push_back(impact);
        }
    }
}

} // namespace

void DiscreteStepper::step(World& world, StepReport& report) {
    // 1. Move.
    ++world.steps;
    for (Body& body : world.bodies) {
        if (!body.is_static) {
            fly(body, world.settings.gravity, world.settings.timestep);
        }
        report.tested.push_back(body.motion);
    }

    // 2. Test.
    pairs_.clear();
    for (const PairContact& found : detector_.detect(world)) {
        pairs_.push_back(found.pair);
    }
    report.cost = detector_.cost();
    Stopwatch watch;
    update_touching(world, pairs_, time_of(world), report.events);

    // 3. Respond. Walls go last, so that no body is pushed into one and left there.
    const Response response = world.settings.response;
    for (const BodyPair pair : pairs_) {
        if (!is_wall(pair.b) && (response == Response::separate || response == Response::bounce)) {
            respond(world, pair, report);
        }
    }
    for (const BodyPair pair : pairs_) {
        if (is_wall(pair.b)) {
            respond(world, pair, report);
        }
    }
    if (response == Response::reset) {
        reset_those_that_met(world, report);
    }
    report.cost.response_seconds = watch.lap();
}

void DiscreteStepper::respond(World& world, BodyPair pair, StepReport& report) {
    // An earlier pair may have pushed one of these two.
    const Contact contact = detector_.retest(world, pair);
    if (!intersects(contact)) {
        return;
    }
    if (world.settings.response == Response::bounce || is_wall(pair.b)) {
        bounce_pair(world, pair, contact, report);
    }
    push_apart(world, pair, contact);
}

/// The lighter body gives more ground, so the pair's centre of mass stays where it is.
void DiscreteStepper::push_apart(World& world, BodyPair pair, const Contact& contact) {
    const double give_a = rigid_of(world, pair.a).inverse_mass;
    const double give_b = rigid_of(world, pair.b).inverse_mass;
    detector_.move(world, pair.a, -penetration(contact) * (give_a / (give_a + give_b)));
    if (!is_wall(pair.b)) {
        detector_.move(world, pair.b, penetration(contact) * (give_b / (give_a + give_b)));
    }
}

void DiscreteStepper::reset_those_that_met(World& world, StepReport& report) {
    bool any = false;
    for (const Event& event : report.events) {
        if (event.type == Event::Type::begin && !is_wall(event.b)) {
            world.bodies[event.a].motion = world.starts[event.a];
            world.bodies[event.b].motion = world.starts[event.b];
            any = true;
        }
    }
    if (any) {
        // The jump back ends contacts at once. Any that it begins are found by the next step.
        pairs_.clear();
        for (const PairContact& found : detector_.detect(world)) {
            if (std::ranges::binary_search(world.touching, found.pair)) {
                pairs_.push_back(found.pair);
            }
        }
        update_touching(world, pairs_, time_of(world), report.events);
    }
}

} // namespace hitbox
