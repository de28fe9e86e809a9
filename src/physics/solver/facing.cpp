#include "physics/solver/facing.hpp"

#include "collision/narrow/closed_forms.hpp"

namespace hitbox::solver {
namespace {

Touch touch_balls(const Ball& a, const Ball& b, double reach) {
    Touch found{separation(a, b)};
    if (const auto [normal, gap] = found.separation; gap <= reach) {
        found.points.add({a.center + normal * (a.radius + gap / 2), gap});
    }
    return found;
}

Touch touch(const Core& a, const Core& b, double reach) {
    if (has_faces(a) && has_faces(b)) {
        return touch_faces(a, b, reach);
    }
    if (is_ball(a) && is_ball(b)) {
        return touch_balls({a.at + a.corners[0], a.radius}, {b.at + b.corners[0], b.radius}, reach);
    }
    if (has_faces(a) && is_ball(b)) {
        return touch_face_and_ball(a, b.at + b.corners[0], b.radius, reach);
    }
    if (is_ball(a) && has_faces(b)) {
        Touch found = touch_face_and_ball(b, a.at + a.corners[0], a.radius, reach);
        found.separation = swapped(found.separation);
        return found;
    }
    const Separation found = separation(a, b);
    return {found, contact_points(a, b, found, reach)};
}

/// Sinking by a hair takes one thin shape right through another. And a thin shape that had sunk into a floor
/// would slide under a wall that stands there, so under gravity it floats just above.
void add_skin(const Stage& stage, Facing& facing) {
    const bool a_is_thin = stage.figure(facing.cores.bodies.a).is_thin();
    const bool b_is_thin = stage.figure(facing.cores.bodies.b).is_thin();
    if (a_is_thin && b_is_thin) {
        (facing.a.oval ? facing.b : facing.a).radius += tuning::skin;
    } else if ((a_is_thin || b_is_thin) && stage.gravity() != Vec2{}) {
        (a_is_thin ? facing.a : facing.b).radius += 2 * tuning::slop;
    }
}

} // namespace

Facing cores_at(const Stage& stage, CoreIds cores, const Transform& a, const Transform& b, Room& room) {
    const BodyPair pair = cores.bodies;
    Facing facing{cores, a, b, stage.figure(pair.a).core(cores.core_a, a, a.center, room.a),
                  is_wall(pair.b) ? wall_core(*stage.world->settings.walls, pair.b, a.center,
                                              stage.figure(pair.a).radius() + 1, room.b)
                                  : stage.figure(pair.b).core(cores.core_b, b, a.center, room.b)};
    add_skin(stage, facing);
    return facing;
}

Facing face(const Stage& stage, CoreIds cores, const Transform& a, const Transform& b, double reach,
            Room& room) {
    const BodyPair pair = cores.bodies;
    Facing facing = cores_at(stage, cores, a, b, room);
    if (is_wall(pair.b)) {
        const Vec2 normal = wall_normal(pair.b);
        const Separation found{normal, glm::dot(facing.b.at - support(facing.a, normal), normal)};
        facing.touch = {found, contact_points(facing.a, facing.b, found, reach)};
    } else {
        facing.touch = touch(facing.a, facing.b, reach);
    }
    return facing;
}

Touch touch_at(const Stage& stage, CoreIds cores, const Transform& a, const Transform& b, double reach,
               Room& room) {
    using Kind = ShapeProxy::Kind;
    const ShapeProxy& of_a = stage.figure(cores.bodies.a);
    const ShapeProxy& of_b = stage.figure(cores.bodies.b);
    if (of_a.kind() == Kind::other || of_b.kind() == Kind::other) {
        return face(stage, cores, a, b, reach, room).touch;
    }
    if (of_a.kind() == Kind::disc && of_b.kind() == Kind::disc) {
        return touch_balls({{}, of_a.radius()}, {b.center - a.center, of_b.radius()}, reach);
    }
    // Seen from a polygon, only the other body has to be turned.
    const bool from_a = of_a.kind() == Kind::polygon;
    const Transform& home = from_a ? a : b;
    const Transform guest = seen_from(home, from_a ? b : a);
    const Core& polygon = (from_a ? of_a : of_b).first_core();
    const ShapeProxy& other = from_a ? of_b : of_a;
    const Touch found = other.kind() == Kind::disc
                            ? touch_face_and_ball(polygon, guest.center, other.radius(), reach)
                            : touch_faces(polygon, other.core(0, guest, {}, room.b), reach);
    Touch turned{
        {rotate(home.rotation, found.separation.normal) * (from_a ? 1.0 : -1.0), found.separation.distance}};
    for (const ContactPoint& point : found.points) {
        turned.points.add({home.center - a.center + rotate(home.rotation, point.position), point.distance});
    }
    return turned;
}

} // namespace hitbox::solver
