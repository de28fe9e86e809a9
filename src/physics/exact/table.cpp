#include "physics/exact/table.hpp"

namespace hitbox {
namespace {

/// From the body's position to the centre of its shape.
Vec2 arm_of(const Body& body) {
    return body.shape.offset == Vec2{} ? Vec2{} : rotate(rotation(body.motion.angle), body.shape.offset);
}

Vec2 half_of_box(const Body& body) {
    const Form& form = body.shape.form;
    const Vec2 size =
        std::holds_alternative<Aabb>(form) ? std::get<Aabb>(form).size : std::get<Obb>(form).size;
    const Rotation turned = rotation(body.motion.angle + body.shape.tilt);
    return (glm::abs(rotate(turned, {size.x, 0})) + glm::abs(rotate(turned, {0, size.y}))) / 2.0;
}

/// In place: building a puck and copying it there is far slower.
void set_puck(Puck& puck, const Body& body) {
    const Vec2 center = body.motion.position + arm_of(body);
    const double least = tolerance::least_half_size * tolerance::touch_at(center);
    const auto* circle = std::get_if<Circle>(&body.shape.form);
    puck.center = center;
    puck.velocity = body.is_static ? Vec2{} : body.motion.velocity;
    puck.half = circle != nullptr ? Vec2{} : glm::max(half_of_box(body), least);
    puck.radius = circle != nullptr ? std::max(circle->radius, least) : 0;
    puck.since = 0;
    puck.inverse_mass = body.is_static ? 0 : 1 / body.mass;
    puck.restitution = body.restitution;
    puck.turns = 0;
    puck.rattle = {};
}

} // namespace

void set_table(Table& table, const World& world) {
    table.walls = world.settings.walls;
    table.pucks.resize(world.bodies.size());
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        set_puck(table.pucks[id], world.bodies[id]);
    }
}

void read_table(const Table& table, double time, World& world) {
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        Body& body = world.bodies[id];
        if (body.is_static) {
            continue;
        }
        const Puck& puck = table.pucks[id];
        body.motion.velocity = puck.velocity;
        body.motion.angle += body.motion.spin * time;
        body.motion.position = center_at(puck, time) - arm_of(body);
    }
}

} // namespace hitbox
