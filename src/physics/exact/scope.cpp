#include "physics/exact/scope.hpp"

#include <cmath>

namespace hitbox {
namespace {

std::optional<Obstacle> obstacle_in(const Body& body, BodyId id) {
    switch (type_of(body.shape)) {
    case ShapeType::circle:
        return std::nullopt;
    case ShapeType::aabb:
        if (body.motion.spin != 0 && !body.is_static) {
            return Obstacle{"a box spins", "set its spin to 0", id};
        }
        return std::nullopt;
    case ShapeType::obb:
        if (!body.is_static) {
            return Obstacle{"a hit could spin an OBB", "make it an `aabb`", id};
        }
        if (std::fmod(body.motion.angle + body.shape.tilt, 90) != 0) {
            return Obstacle{"a box is turned", "set its angle to 0", id};
        }
        return std::nullopt;
    default:
        return Obstacle{"a shape is neither a circle nor a box", "make it a `circle` or an `aabb`", id};
    }
}

} // namespace

std::optional<Obstacle> obstacle_to_exact(const World& world) {
    if (world.settings.gravity != Vec2{}) {
        return Obstacle{"there is gravity", "set gravity to [0, 0]"};
    }
    // Friction acts only where both surfaces have some, and a wall takes after the body that hits it.
    int rough_surfaces = world.settings.walls ? 1 : 0;
    std::optional<BodyId> rough_mover;
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        const Body& body = world.bodies[id];
        if (const auto obstacle = obstacle_in(body, id)) {
            return obstacle;
        }
        if (body.friction > 0) {
            ++rough_surfaces;
            if (!rough_mover && !body.is_static) {
                rough_mover = id;
            }
        }
    }
    if (rough_mover && rough_surfaces > 1) {
        return Obstacle{"there is friction", "set friction to 0", rough_mover};
    }
    return std::nullopt;
}

} // namespace hitbox
