// Worlds for the `exact` stepper, and a run that checks at every step what must always hold.
#pragma once

#include "physics/detector.hpp"
#include "physics/simulation.hpp"
#include "support/near.hpp"
#include "support/random_shapes.hpp"

#include <set>

namespace hitbox::test::exact {

inline Body disc(double radius, Vec2 position, Vec2 velocity = {}, double mass = 1, double restitution = 1) {
    return {.shape = {Circle{radius}},
            .motion = {.position = position, .velocity = velocity},
            .mass = mass,
            .restitution = restitution};
}

inline Body block(Vec2 size, Vec2 position, Vec2 velocity = {}, double mass = 1, double restitution = 1) {
    Body body = disc(0, position, velocity, mass, restitution);
    body.shape = {Aabb{size}};
    return body;
}

inline Body fixed(Body body) {
    body.is_static = true;
    return body;
}

inline Settings room(Vec2 size) { return {.walls = Bounds{{0, 0}, size}}; }

/// Discs and blocks of many sizes and masses, on a lattice 40 px apart.
inline std::vector<Body> gas(Random& random, int side, double restitution) {
    std::vector<Body> bodies;
    for (int i = 0; i < side * side; ++i) {
        const Vec2 place = 40.0 * Vec2{i % side, i / side} + 20.0;
        Body body =
            disc(random.between(5, 19), place, random.within(400), random.between(0.2, 5), restitution);
        if (random.below(3) == 0) {
            body.shape = {Aabb{random.within(14) + 24.0}};
        }
        bodies.push_back(body);
    }
    return bodies;
}

struct Played {
    World world;
    std::vector<Event> events;
    std::vector<Impact> impacts;
    std::size_t begins = 0;

    [[nodiscard]] Vec2 position(BodyId id) const { return world.bodies.at(id).motion.position; }
    [[nodiscard]] Vec2 velocity(BodyId id) const { return world.bodies.at(id).motion.velocity; }
};

/// Events are in time order and alternate for each pair, they agree with `touching`, and energy never rises.
inline Played play(const Settings& settings, std::vector<Body> bodies, int steps) {
    Simulation simulation(make_world(settings, std::move(bodies)));
    EXPECT_EQ(stepper_for(simulation.world()), Stepper::exact);
    Played played;
    std::set<BodyPair> touching;
    for (int step = 0; step < steps && !testing::Test::HasFailure(); ++step) {
        const double energy = kinetic_energy(simulation.world());
        const StepReport& report = simulation.step();
        bool in_order = true;
        for (const Event& event : report.events) {
            const bool begins = event.type == Event::Type::begin;
            in_order = in_order && (played.events.empty() || played.events.back().time <= event.time) &&
                       (begins ? touching.insert({event.a, event.b}).second
                               : touching.erase({event.a, event.b}) == 1);
            played.begins += begins ? 1 : 0;
            played.events.push_back(event);
        }
        played.impacts.insert(played.impacts.end(), report.impacts.begin(), report.impacts.end());
        EXPECT_TRUE(in_order) << "step " << step;
        EXPECT_TRUE(std::ranges::equal(touching, simulation.world().touching)) << "step " << step;
        EXPECT_LE(kinetic_energy(simulation.world()), energy * (1 + 1e-11)) << "step " << step;
    }
    played.world = simulation.world();
    return played;
}

} // namespace hitbox::test::exact
