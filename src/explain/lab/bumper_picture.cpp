#include "explain/lab/bumper_picture.hpp"

#include "explain/lab/joint_picture.hpp"

namespace hitbox {
namespace {

/// The share of a body's length that its bumper takes.
constexpr double bumper_share = 0.3;

bool has_bumper(const Snapshot& snapshot, BodyId id) {
    return snapshot.pair && ink_of(snapshot.choice, id) != Ink::other && is_soft(snapshot.world.bodies[id]) &&
           !snapshot.world.bodies[id].motion.removed;
}

/// The direction in which the body's bumper points.
Vec2 facing(const Snapshot& snapshot, BodyId id) {
    const auto& [pair, squeezes] =
        std::pair{*pair_of(snapshot.choice), std::span(snapshot.world.solver.squeezes)};
    if (const auto squeeze = std::ranges::find(squeezes, pair, &Squeeze::pair); squeeze != squeezes.end()) {
        return id == pair.a ? squeeze->normal : -squeeze->normal;
    }
    return id == snapshot.choice.a ? snapshot.pair->contact.normal : -snapshot.pair->contact.normal;
}

Interval reach_along(const Collider& collider, Vec2 way) {
    Interval all;
    for (std::size_t k = 0; k < collider.core_count(); ++k) {
        const Interval one = shadow(collider.core(k), way);
        all = {std::min(all.min, one.min), std::max(all.max, one.max)};
    }
    return all;
}

} // namespace

Bounds rigid_part(const Snapshot& snapshot, BodyId id) {
    Bounds box = snapshot.bounds(id);
    if (snapshot.is_track && has_bumper(snapshot, id)) {
        const double length = bumper_share * size(box).x;
        facing(snapshot, id).x > 0 ? box.max.x -= length : box.min.x += length;
    }
    return box;
}

void draw_bumpers(Sketch& sketch, const Snapshot& snapshot) {
    for (const auto& [id, other] :
         {std::pair{snapshot.choice.a, snapshot.choice.b}, {snapshot.choice.b, snapshot.choice.a}}) {
        if (!id || !has_bumper(snapshot, *id)) {
            continue;
        }
        const Vec2 way = facing(snapshot, *id);
        const Interval own = reach_along(snapshot.collider(*id), way);
        const double overlap = intersects(snapshot.pair->contact)
                                   ? own.max - reach_along(snapshot.collider(*other), way).min
                                   : 0;
        // Two bumpers share the squeeze, and the softer takes more of it.
        const double share =
            1 / (1 + snapshot.world.bodies[*id].stiffness / snapshot.world.bodies[*other].stiffness);
        const double length = bumper_share * (own.max - own.min);
        const Vec2 middle = center(snapshot.bounds(*id));
        const Vec2 root = middle + way * (own.max - length - glm::dot(middle, way));
        const Vec2 plate = root + way * std::clamp(length - share * overlap, 0.0, length);
        const Vec2 half = perpendicular(way) * std::min(sketch.units(14), length);
        draw_spring(sketch, root, plate);
        sketch.line(plate - half, plate + half, {Ink::text, 2});
    }
}

} // namespace hitbox
