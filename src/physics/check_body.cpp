#include "physics/check_body.hpp"

#include "base/overloaded.hpp"

#include <cmath>
#include <stdexcept>
#include <string>

namespace hitbox {
namespace {

bool is_finite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }
bool is_size(double length) { return std::isfinite(length) && length >= 0; }
bool is_size(Vec2 sides) { return is_size(sides.x) && is_size(sides.y); }

bool is_sound(const Shape& shape) {
    const auto is_part = [](const Shape& part) { return type_of(part) < ShapeType::mask && is_sound(part); };
    return is_finite(shape.offset) && std::isfinite(shape.tilt) &&
           std::visit(
               Overloaded{
                   [](const Point&) { return true; },
                   [](const PointSet& set) {
                       return !set.points.empty() && std::ranges::all_of(set.points, is_finite);
                   },
                   [](const Segment& segment) { return is_finite(segment.from) && is_finite(segment.to); },
                   [](const Aabb& box) { return is_size(box.size); },
                   [](const Obb& box) { return is_size(box.size); },
                   [](const Circle& circle) { return is_size(circle.radius); },
                   [](const Ellipse& ellipse) { return is_size(ellipse.radii); },
                   [](const Capsule& capsule) { return is_size(capsule.length) && is_size(capsule.radius); },
                   [](const Polygon& polygon) { return std::ranges::all_of(polygon.vertices(), is_finite); },
                   [](const Mask& mask) { return mask.compound && is_size(mask.scale) && mask.scale > 0; },
                   [](const TileMap&) { return true; },
                   [&](const CompoundShape& whole) {
                       return !whole.parts.empty() && std::ranges::all_of(whole.parts, is_part);
                   },
               },
               shape.form);
}

/// Returns null if nothing is wrong.
const char* fault_of(const Body& body) {
    const Motion& motion = body.motion;
    if (!is_sound(body.shape)) {
        return "its shape is empty, or has a size that is negative or not finite, or a part that is a mask, "
               "a tile map or a compound shape";
    }
    if (!is_finite(motion.position) || !is_finite(motion.velocity) || !std::isfinite(motion.angle) ||
        !std::isfinite(motion.spin)) {
        return "its position, angle, velocity or spin is not a finite number";
    }
    if (is_dynamic(body) && !(std::isfinite(body.mass) && body.mass > 0)) {
        return "its mass must be finite and above 0; for a body that nothing can push, set is_static or "
               "is_kinematic";
    }
    if (!is_size(body.restitution) || !is_size(body.friction) || !is_size(body.drag) ||
        !is_size(body.reverse_every)) {
        return "its restitution, friction, drag and reverse_every must be finite, and 0 or more";
    }
    if (std::isnan(body.stiffness) || body.stiffness <= 0) {
        return "its stiffness must be above 0; a rigid surface's is infinity";
    }
    if (body.layer >= layer_count) {
        return "its layer must be from 0 to 31";
    }
    if (body.player &&
        !(is_size(body.player->speed) && is_size(body.player->jump) && is_size(body.player->push) &&
          is_walkable(body.player->step_up, body.player->max_slope))) {
        return "its player's speed, jump, push and step_up must be finite, and 0 or more, and its max_slope "
               "from 0 to 89";
    }
    return type_of(body.shape) == ShapeType::tiles && !body.is_static
               ? "a tile map cannot move; set is_static"
               : nullptr;
}

} // namespace

void check_body(const Body& body, std::size_t id) {
    if (const char* fault = fault_of(body)) {
        throw std::invalid_argument("body " + std::to_string(id) + ": " + fault);
    }
}

bool is_walkable(double step_up, double max_slope) {
    return is_size(step_up) && is_size(max_slope) && max_slope <= steepest_max_slope;
}

void check_world(const World& world) {
    const Settings& settings = world.settings;
    if (!is_size(settings.timestep) || settings.timestep == 0 || !is_finite(settings.gravity)) {
        throw std::invalid_argument(
            "settings: the timestep must be finite and above 0, and gravity must be finite");
    }
    if (world.bodies.size() < world.slots.size()) {
        throw std::invalid_argument("bodies: the list has been shortened; remove a body with remove_body");
    }
    for (const BodyId id : world.bodies.edits()) {
        check_body(world.bodies[id], id);
    }
}

void check_joint(const World& world, const Joint& joint) {
    check_id(world, joint.a);
    if (joint.b != no_body) {
        check_id(world, joint.b);
    }
    if (joint.type > JointType::weld) {
        throw std::invalid_argument(
            "joint: motors and bumpers are the solver's own; use a pin, a rope, a spring or a weld");
    }
    if (joint.burst && (joint.type != JointType::weld || joint.b == no_body || !is_size(joint.burst->time) ||
                        !is_size(joint.burst->energy))) {
        throw std::invalid_argument("joint: only a weld between two bodies can burst, and the burst's time "
                                    "and energy must be finite, and 0 or more");
    }
    if (joint.a == joint.b) {
        throw std::invalid_argument(
            "joint: a and b are one body; leave b out to fix the other end to the world");
    }
    if (!shares_a_point(joint.type) && joint.b == no_body && !joint.to) {
        throw std::invalid_argument("joint: a rope or a spring needs another end; give it b or to");
    }
    if (!is_finite(joint.at.value_or(Vec2{})) || !is_finite(joint.to.value_or(Vec2{})) ||
        !is_size(joint.length.value_or(0)) || !is_size(joint.stiffness) || !is_size(joint.damping)) {
        throw std::invalid_argument(
            "joint: its points must be finite, and its length, stiffness and damping finite, and 0 or more");
    }
}

void check_id(const World& world, BodyId id) {
    if (id == no_body) {
        throw std::out_of_range("the id is no_body: that body has been removed");
    }
    if (is_wall(id)) {
        throw std::out_of_range("the id is a wall's, and a wall is no body; test is_wall(id) first");
    }
    if (id >= world.bodies.size()) {
        throw std::out_of_range("there is no body " + std::to_string(id) + " among " +
                                std::to_string(world.bodies.size()));
    }
    if (id < world.slots.size() && world.slots[id].is_vacant) {
        throw std::out_of_range("there is no body " + std::to_string(id) +
                                ": it has been removed; keep a BodyHandle, and ask find_body first");
    }
}

} // namespace hitbox
