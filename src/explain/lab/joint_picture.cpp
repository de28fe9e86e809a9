#include "explain/lab/joint_picture.hpp"

#include "collision/contact.hpp"

namespace hitbox {
namespace {

constexpr Pen joint_pen{Ink::text, 1.6, 0.85};

/// Draws a line through `count` + 1 points, where `point(k)` is point number k.
void draw_through(Sketch& sketch, int count, const auto& point) {
    Stroke stroke{.pen = joint_pen};
    for (int k = 0; k <= count; ++k) {
        stroke.points.push_back(to_view(sketch.camera(), point(k)));
    }
    sketch.add(std::move(stroke));
}

/// A slack rope sags as a parabola of about its own length.
void draw_rope(Sketch& sketch, Vec2 from, Vec2 to, double length, Vec2 down) {
    constexpr int pieces = 16;
    const double span = glm::distance(from, to);
    const double slack = std::max(length - span, 0.0);
    const Vec2 across = perpendicular(direction_of(to - from));
    const Vec2 sag =
        std::sqrt(3 * span * slack / 8 + slack * slack / 4) * (glm::dot(across, down) < 0 ? -across : across);
    draw_through(sketch, pieces, [&](int k) {
        const double share = static_cast<double>(k) / pieces;
        return glm::mix(from, to, share) + 4 * share * (1 - share) * sag;
    });
}

/// The number of coils is fixed, so they spread as the spring stretches.
void draw_spring(Sketch& sketch, Vec2 from, Vec2 to) {
    constexpr int bends = 14;
    const double width = std::min(sketch.units(7), glm::distance(from, to) / 2);
    const Vec2 across = width * perpendicular(direction_of(to - from));
    draw_through(sketch, bends + 3, [&](int k) {
        const double coiled = std::clamp((k - 1.5) / bends, 0.0, 1.0);
        const bool is_bend = k > 1 && k < bends + 2;
        const double share = k == 0 ? 0 : (k == bends + 3 ? 1 : 0.15 + 0.7 * coiled);
        return glm::mix(from, to, share) + (is_bend ? (k % 2 == 0 ? across : -across) : Vec2{});
    });
}

/// The hatching is on the side that `behind` points to.
void draw_mount(Sketch& sketch, Vec2 at, Vec2 behind) {
    const Vec2 along = sketch.units(6) * perpendicular(behind);
    sketch.line(at - 2.0 * along, at + 2.0 * along, {Ink::muted, 2});
    for (const double k : {-2.0, -1.0, 0.0, 1.0}) {
        sketch.line(at + k * along, at + (k + 1) * along + sketch.units(6) * behind, {Ink::muted, 1.2});
    }
}

void draw_joint(Sketch& sketch, const World& world, const AttachedJoint& joint, Vec2 from, Vec2 to) {
    const Vec2 down = direction_of(world.settings.gravity, as_seen(Vec2{0, 1}, world.settings.units));
    if (is_wall(joint.bodies[1])) {
        const bool hangs = joint.type != JointType::spring;
        const Vec2 behind = hangs ? -down : direction_of(to - from, -down);
        draw_mount(sketch, to + (shares_a_point(joint.type) ? sketch.units(6) * behind : Vec2{}), behind);
    }
    // A massless arm joins a shared point to a body that does not reach it.
    for (const BodyId id : joint.bodies) {
        if (shares_a_point(joint.type) && !is_wall(id) && can_move(world.bodies[id]) &&
            !intersects({world.bodies[id].shape, pose_of(world.bodies[id])}, Collider({Point{}}, {from}))) {
            sketch.line(from, center_of_mass(world.bodies[id]), {Ink::muted, 1.6});
        }
    }
    switch (joint.type) {
    case JointType::pin:
        sketch.ring(from, Ink::text);
        break;
    case JointType::weld:
        if (joint.burst) { // A charge, drawn as a star.
            for (const double angle : {0.0, 45.0, 90.0, 135.0}) {
                const Vec2 ray = rotate(rotation(angle), {sketch.units(9), 0});
                sketch.line(from - ray, from + ray, {Ink::penetration, 2});
            }
            return;
        }
        sketch.fill(corners_of(around(from, Vec2{sketch.units(4)})), Ink::text, 1);
        return;
    case JointType::rope:
        draw_rope(sketch, from, to, joint.length, down);
        break;
    case JointType::spring:
        draw_spring(sketch, from, to);
        break;
    case JointType::motor:
    case JointType::bumper:
        return;
    }
    sketch.dot(from, Ink::text, 2.5);
    sketch.dot(to, Ink::text, 2.5);
    sketch.keep_clear(from, to);
}

/// The share of a body's length that its bumper takes.
constexpr double bumper_share = 0.3;

bool has_bumper(const Snapshot& snapshot, BodyId id) {
    return snapshot.pair && ink_of(snapshot.choice, id) != Ink::other && is_soft(snapshot.body(id)) &&
           !snapshot.body(id).motion.removed;
}

/// The direction in which the body's bumper points.
Vec2 facing(const Snapshot& snapshot, BodyId id) {
    const BodyPair pair = *pair_of(snapshot.choice);
    const std::span squeezes(snapshot.world.solver.squeezes);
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

void draw_joints(Sketch& sketch, const World& world) {
    const Bounds view = visible(sketch.camera());
    for (const AttachedJoint& joint : world.joints) {
        const auto [from, to] = ends_of(world, joint);
        const std::array points{from, to, world.bodies[joint.bodies[0]].motion.position};
        const Bounds reach = grown(bounds_of(points), joint.length / 2);
        if (is_in_run(world, joint) && overlaps(reach, view)) {
            draw_joint(sketch, world, joint, from, to);
        }
    }
}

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
        const double share = 1 / (1 + snapshot.body(*id).stiffness / snapshot.body(*other).stiffness);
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
