#include "physics/readings.hpp"

#include "collision/contact.hpp"

namespace hitbox {

std::optional<Vec2> center_of_mass(const World& world) {
    Vec2 weighted{};
    double mass = 0;
    for (const Body& body : world.bodies) {
        if (!body.is_static) {
            weighted += body.mass * center_of_mass(body);
            mass += body.mass;
        }
    }
    return mass > 0 ? std::optional(weighted / mass) : std::nullopt;
}

Readings readings_of(const World& world, std::optional<BodyPair> pair) {
    Readings readings{time_of(world), kinetic_energy(world), potential_energy(world), momentum(world),
                      center_of_mass(world)};
    if (pair) {
        const Body& a = world.bodies[pair->a];
        const Body& b = world.bodies[pair->b];
        readings.distance = collide({a.shape, pose_of(a)}, {b.shape, pose_of(b)}).distance;
    }
    return readings;
}

} // namespace hitbox
