#include "physics/queries.hpp"

namespace hitbox {
namespace {

bool is_wanted(const World& world, BodyId id, const QueryFilter& filter) {
    const Body& body = world.bodies[id];
    return id != filter.except && (filter.sensors || !body.is_sensor) &&
           (filter.layers & layer_set(body.layer)) != 0;
}

using Cast = std::optional<CastHit>(const Collider& moving, Vec2 travel, const Collider& target);

/// Of two hits that come together, the body with the lower id wins.
std::optional<BodyHit> first_body_hit(const World& world, const Collider& moving, Vec2 travel,
                                      const QueryFilter& filter, Cast* cast) {
    std::optional<BodyHit> first;
    double order = infinity;
    Collider target;
    world.bodies.tree().search_along(grown(moving.bounds(), 8 * graze_depth), travel, [&](BodyId id) {
        if (is_wanted(world, id, filter)) {
            target.place(world.bodies[id].shape, pose_of(world.bodies[id]));
            const std::optional<CastHit> hit = cast(moving, travel, target);
            if (hit && (!first || std::pair(hit->order, id) < std::pair(order, first->body))) {
                order = hit->order;
                first = BodyHit{id, hit->fraction, hit->normal, hit->point};
            }
        }
        return first ? std::max(order, first->fraction) : 1.0;
    });
    return first;
}

} // namespace

std::vector<BodyId> bodies_near(const World& world, const Bounds& box) {
    std::vector<BodyId> found;
    world.bodies.tree().search(box, [&](BodyId id) { found.push_back(id); });
    std::ranges::sort(found);
    return found;
}

std::vector<BodyId> bodies_at(const World& world, Vec2 point, const QueryFilter& filter) {
    return bodies_in(world, Collider({Point{}}, {point}), filter);
}

std::vector<BodyId> bodies_in(const World& world, const Bounds& box, const QueryFilter& filter) {
    return is_empty(box) ? std::vector<BodyId>{}
                         : bodies_in(world, Collider({Aabb{size(box)}}, {center(box)}), filter);
}

std::vector<BodyId> bodies_in(const World& world, const Collider& shape, const QueryFilter& filter) {
    std::vector<BodyId> found = bodies_near(world, shape.bounds());
    Collider collider;
    std::erase_if(found, [&](BodyId id) {
        if (!is_wanted(world, id, filter)) {
            return true;
        }
        collider.place(world.bodies[id].shape, pose_of(world.bodies[id]));
        return !intersects(collider, shape);
    });
    return found;
}

std::optional<BodyHit> cast_ray(const World& world, Vec2 from, Vec2 travel, const QueryFilter& filter) {
    return cast_shape(world, Collider({Point{}}, {from}), travel, filter);
}

std::optional<BodyHit> cast_shape(const World& world, const Collider& moving, Vec2 travel,
                                  const QueryFilter& filter) {
    return first_body_hit(world, moving, travel, filter, cast_shape);
}

std::optional<BodyHit> cast_move(const World& world, const Collider& moving, Vec2 travel,
                                 const QueryFilter& filter) {
    return first_body_hit(world, moving, travel, filter, cast_move);
}

} // namespace hitbox
