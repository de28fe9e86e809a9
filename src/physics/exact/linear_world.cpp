#include "physics/exact/linear_world.hpp"

#include "physics/exact/time_of_impact.hpp"
#include "physics/game/one_way.hpp"

#include <cmath>
#include <ranges>

namespace hitbox {
namespace {

std::optional<Obstacle> obstacle_in(const Body& body, BodyId id) {
    const bool spins = body.motion.spin != 0 && can_move(body) && !body.player;
    if (body.motion.removed) {
        return std::nullopt;
    }
    if (is_player(body) && body.player->push > 0) {
        return Obstacle{"a player can push", "set its push to 0", id};
    }
    if (body.drag > 0 && is_dynamic(body)) {
        return Obstacle{"there is drag", "set drag to 0", id};
    }
    if (body.is_sticky || is_soft(body)) {
        return Obstacle{"a body is sticky or soft", "remove its `sticky` and its `stiffness`", id};
    }
    switch (type_of(body.shape)) {
    case ShapeType::circle:
        return std::nullopt;
    case ShapeType::aabb:
        if (spins) {
            return Obstacle{"a box spins", "set its spin to 0", id};
        }
        return std::nullopt;
    case ShapeType::obb:
        if (is_dynamic(body) && !body.fixed_rotation) {
            return Obstacle{"a hit could spin an OBB", "make it an `aabb`", id};
        }
        if (spins) {
            return Obstacle{"a box spins", "set its spin to 0", id};
        }
        if (std::fmod(body.motion.angle + body.shape.tilt, 90) != 0) {
            return Obstacle{"a box is turned", "set its angle to 0", id};
        }
        return std::nullopt;
    default:
        return Obstacle{"a shape is neither a circle nor a box", "make it a `circle` or an `aabb`", id};
    }
}

/// From the body's position to the centre of its shape.
Vec2 shape_offset_of(const Body& body) {
    return body.shape.offset == Vec2{} ? Vec2{} : rotate(rotation(body.motion.angle), body.shape.offset);
}

Vec2 half_of_box(const Body& body) {
    const Form& form = body.shape.form;
    if (body.motion.removed) {
        return {};
    }
    const Vec2 size =
        std::holds_alternative<Aabb>(form) ? std::get<Aabb>(form).size : std::get<Obb>(form).size;
    const Rotation turned = rotation(body.motion.angle + body.shape.tilt);
    return (glm::abs(rotate(turned, {size.x, 0})) + glm::abs(rotate(turned, {0, size.y}))) / 2.0;
}

/// Fills in all that a step can change. That is done in place, because a copy of a new proxy is far slower.
inline void load_motion(LinearBody& proxy, const Body& body) {
    const Vec2 center = body.motion.position + shape_offset_of(body);
    const double least = tolerance::least_half_size * tolerance::touch_at(center);
    const auto* circle = std::get_if<Circle>(&body.shape.form);
    proxy.center = center;
    proxy.velocity = velocity_of(body);
    proxy.half = circle != nullptr ? Vec2{} : glm::max(half_of_box(body), least);
    proxy.radius = circle != nullptr ? std::max(circle->radius, least) : 0;
    proxy.since = 0;
    proxy.version = 0;
    proxy.tally = {};
}

std::optional<Obstacle> obstacle_among(const World& world, const auto& ids) {
    if (world.settings.gravity != Vec2{}) {
        return Obstacle{"there is gravity", "set gravity to [0, 0]"};
    }
    if (!world.joints.empty()) {
        return Obstacle{"there is a joint", "remove the joints"};
    }
    // Friction acts only where both surfaces have some, and a wall has the surface of the body that hits it.
    Obstacle friction{"there is friction", "set friction to 0"};
    for (const BodyId id : ids) {
        const Body& body = world.bodies[id];
        if (const auto obstacle = obstacle_in(body, id)) {
            return obstacle;
        }
        if (body.friction > 0) {
            (!friction.body && is_dynamic(body) ? friction.body : friction.other) = id;
        }
    }
    return friction.body && (friction.other || world.settings.walls) ? std::optional(friction) : std::nullopt;
}

} // namespace

std::optional<Obstacle> obstacle_to_exact(const World& world) {
    return obstacle_among(world, std::views::iota(BodyId{0}, static_cast<BodyId>(world.bodies.size())));
}

bool still_stands(const Obstacle& obstacle, const World& world) {
    const std::array ids{obstacle.body.value_or(no_body), obstacle.other.value_or(no_body)};
    const std::size_t count = ids[0] >= world.bodies.size() ? 0 : (ids[1] >= world.bodies.size() ? 1 : 2);
    return obstacle_among(world, std::span(ids).first(count)).has_value();
}

bool passes_through(const LinearWorld& linear, BodyPair pair, double time) {
    const RelativeMotion motion = relative_motion(linear, pair, time);
    if (!is_touching(motion)) {
        return false;
    }
    const ContactMotion contact = contact_motion(motion);
    const auto holds = [&](BodyId platform, Vec2 normal) {
        return linear.bodies[platform].filter.one_way && lands(normal, up_in(linear.source->settings), false);
    };
    return contact.gap < -motion.touch || !(holds(pair.b, contact.normal) || holds(pair.a, -contact.normal));
}

void load_bodies(LinearWorld& linear, const World& world) {
    assert(!obstacle_to_exact(world));
    linear.source = &world;
    linear.bodies.resize(world.bodies.size());
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        load_motion(linear.bodies[id], world.bodies[id]);
        linear.bodies[id].inverse_mass = inverse_mass_of(world.bodies[id]);
        linear.bodies[id].restitution = world.bodies[id].restitution;
        linear.bodies[id].filter = filter_of(world.bodies[id]);
    }
}

void store_bodies(LinearWorld& linear, double time, World& world) {
    for (BodyId id = 0; Body& body : world.bodies) {
        LinearBody& proxy = linear.bodies[id++];
        if (can_move(body)) {
            body.motion.velocity = proxy.velocity;
            body.motion.angle += body.motion.spin * time;
            body.motion.position = center_at(proxy, time) - shape_offset_of(body);
        }
        load_motion(proxy, body);
    }
}

} // namespace hitbox
