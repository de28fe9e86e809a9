#include "physics/readings.hpp"

#include "physics/detector.hpp"

namespace hitbox {

double gravitational_energy(const World& world) {
    const Vec2 gravity = world.settings.gravity;
    const Bounds room = world.settings.walls.value_or(Bounds{{}, {}});
    const Vec2 lowest{gravity.x > 0 ? room.max.x : room.min.x, gravity.y > 0 ? room.max.y : room.min.y};
    double sum = 0;
    for (const Body& body : world.bodies) {
        if (gravity != Vec2{} && is_dynamic(body)) {
            sum += body.mass * glm::dot(gravity, lowest - center_of_mass(body));
        }
    }
    return sum;
}

double spring_energy(const World& world) {
    double sum = 0;
    for (const Squeeze& squeeze : world.solver.squeezes) {
        sum += squeeze.energy;
    }
    for (const AttachedJoint& joint : world.joints) {
        sum += joint.burst && is_in_run(world, joint) ? joint.burst->energy : 0;
        if (joint.type == JointType::spring && is_in_run(world, joint)) {
            const auto [from, to] = ends_of(world, joint);
            const double stretch = glm::distance(from, to) - joint.length;
            sum += joint.stiffness * stretch * stretch / 2;
        }
    }
    return sum;
}

double potential_energy(const World& world) { return gravitational_energy(world) + spring_energy(world); }

double kinetic_energy(const World& world) {
    double sum = 0;
    for (const Body& body : world.bodies) {
        sum += kinetic_energy(body);
    }
    return sum;
}

Vec2 momentum(const World& world) {
    Vec2 sum{};
    for (const Body& body : world.bodies) {
        sum += momentum(body);
    }
    return sum;
}

double angular_momentum(const World& world) {
    double sum = 0;
    for (const Body& body : world.bodies) {
        if (is_dynamic(body)) {
            sum += cross(center_of_mass(body), momentum(body)) +
                   body.mass * mass_spread(body.shape).gyration * radians(body.motion.spin);
        }
    }
    return sum;
}

double max_penetration(const World& world) {
    Detector detector;
    double deepest = 0;
    for (const PairContact& found : detector.detect(world)) {
        if (pair_rule(world, found.pair) != PairRule::sensor) {
            deepest = std::max(deepest, -found.contact.distance);
        }
    }
    return deepest;
}

std::optional<Vec2> center_of_mass(const World& world) {
    Vec2 weighted{};
    double mass = 0;
    for (const Body& body : world.bodies) {
        if (is_dynamic(body)) {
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
        readings.distance =
            collide(collider_of(world.bodies[pair->a]), collider_of(world.bodies[pair->b])).distance;
    }
    return readings;
}

} // namespace hitbox
