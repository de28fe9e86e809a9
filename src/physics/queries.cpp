#include "physics/queries.hpp"

namespace hitbox {
namespace {

void for_each_wanted(const World& world, const QueryFilter& filter, const auto& visit) {
    Collider collider;
    for (BodyId id = 0; id < world.bodies.size(); ++id) {
        const Body& body = world.bodies[id];
        if (id != filter.except && !body.motion.removed && (filter.sensors || !body.is_sensor) &&
            (filter.layers & layer_set(body.layer)) != 0) {
            collider.place(body.shape, pose_of(body));
            visit(id, collider);
        }
    }
}

std::optional<BodyHit> first_body_hit(const World& world, const QueryFilter& filter, const auto& cast) {
    std::optional<BodyHit> first;
    double order = infinity;
    for_each_wanted(world, filter, [&](BodyId id, const Collider& target) {
        if (const std::optional<CastHit> hit = cast(target); hit && hit->order < order) {
            order = hit->order;
            first = BodyHit{id, hit->fraction, hit->normal, hit->point};
        }
    });
    return first;
}

} // namespace

std::vector<BodyId> bodies_at(const World& world, Vec2 point, const QueryFilter& filter) {
    return bodies_in(world, Collider({Point{}}, {point}), filter);
}

std::vector<BodyId> bodies_in(const World& world, const Bounds& box, const QueryFilter& filter) {
    return is_empty(box) ? std::vector<BodyId>{}
                         : bodies_in(world, Collider({Aabb{size(box)}}, {center(box)}), filter);
}

std::vector<BodyId> bodies_in(const World& world, const Collider& shape, const QueryFilter& filter) {
    std::vector<BodyId> found;
    for_each_wanted(world, filter, [&](BodyId id, const Collider& collider) {
        if (intersects(collider, shape)) {
            found.push_back(id);
        }
    });
    return found;
}

std::optional<BodyHit> cast_ray(const World& world, Vec2 from, Vec2 travel, const QueryFilter& filter) {
    return cast_shape(world, Collider({Point{}}, {from}), travel, filter);
}

std::optional<BodyHit> cast_shape(const World& world, const Collider& moving, Vec2 travel,
                                  const QueryFilter& filter) {
    return first_body_hit(world, filter,
                          [&](const Collider& target) { return cast_shape(moving, travel, target); });
}

std::optional<BodyHit> cast_move(const World& world, const Collider& moving, Vec2 travel,
                                 const QueryFilter& filter) {
    return first_body_hit(world, filter,
                          [&](const Collider& target) { return cast_move(moving, travel, target); });
}

} // namespace hitbox
