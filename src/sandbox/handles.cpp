#include "sandbox/handles.hpp"

#include "explain/marks.hpp"
#include "geometry/resize.hpp"

#include <cmath>

namespace hitbox {
namespace {

// In view units.
constexpr double handle_reach = 11;
constexpr double body_reach = 7; // So that a point or a segment can be picked up.
constexpr double stem_length = 28;

bool is_on_sprite(const Moment& moment, BodyId id, Vec2 point) {
    const Look& look = moment.looks[id];
    return look.picture &&
           contains(around({}, look.picture_size / 2.0), to_local(pose_of(moment.world.bodies[id]), point));
}

void draw_turn_icon(Sketch& sketch, Vec2 at, Ink ink) {
    std::vector<Vec2> arc;
    for (int degree = -50; degree <= 220; degree += 30) {
        arc.push_back(at + rotate(rotation(degree), {4.6, 0}));
    }
    sketch.add(Stroke{arc, {ink, 1.4}});
    sketch.add(Fill{
        {arc.back() + Vec2{3.2, -2.6}, arc.back() + Vec2{1.6, 2.2}, arc.back() + Vec2{-2.2, -1.8}}, ink});
}

} // namespace

std::vector<Handle> handles_of(const Sandbox& sandbox) {
    if (!sandbox.selected || !sandbox.handles_shown) {
        return {};
    }
    const Body& body = sandbox.moment.world.bodies[*sandbox.selected];
    const Pose form = form_pose(body.shape, pose_of(body));
    const Bounds own = form_bounds(body.shape.form);
    const double stem = stem_length / sandbox.camera.zoom;

    const Vec2 up = rotate(rotation(body.motion.angle), {0, -1});
    const Vec2 middle = center_of_mass(body);
    const Collider frame({Obb{size(own)}, center(own)}, form);
    const auto edge_toward = [&](Vec2 way) {
        return middle + way * (shadow(frame.core(0), way).max - glm::dot(middle, way));
    };
    std::vector<Handle> handles{{Target::Kind::turn, edge_toward(up) + stem * up, edge_toward(up)}};
    if (type_of(body.shape) != ShapeType::point) {
        const Vec2 corner = to_world(
            form, type_of(body.shape) == ShapeType::circle ? own.max / std::numbers::sqrt2 : own.max);
        handles.push_back({Target::Kind::resize, corner, corner});
    }
    if (!body.is_static) {
        // On a short arrow the handle would be in the way of picking the body up, so it waits outside.
        const Vec2 arrow = body.motion.velocity * sandbox.overlays.arrow_seconds;
        const Vec2 way = direction_of(arrow);
        const bool held =
            sandbox.grab && sandbox.grab->moved && sandbox.grab->target.kind == Target::Kind::velocity;
        if (held || glm::length(arrow) > stem) {
            handles.push_back({Target::Kind::velocity, middle + arrow + way * (stem / 3), middle + arrow});
        } else {
            handles.push_back({Target::Kind::velocity, edge_toward(way) + stem * way, edge_toward(way)});
        }
    }
    return handles;
}

Target target_at(const Sandbox& sandbox, Vec2 view_point) {
    const Vec2 point = to_scene(sandbox.camera, view_point);
    const Dial dial = axis_dial(sandbox.camera);
    if (sandbox.study.tab == Tab::steps && sandbox.study.algorithm == Algorithm::axis &&
        sandbox.moment.pair &&
        glm::distance(dial.center, point) <= dial.radius + handle_reach / sandbox.camera.zoom) {
        return {Target::Kind::axis};
    }
    for (const Handle& handle : handles_of(sandbox)) {
        if (glm::distance(handle.at, point) * sandbox.camera.zoom <= handle_reach) {
            return {handle.kind, *sandbox.selected};
        }
    }
    // Of the bodies under the pointer take the smallest, or one inside another could never be picked.
    const Moment& moment = sandbox.moment;
    const double reach = body_reach / sandbox.camera.zoom;
    const Collider pointer({Circle{reach}}, {point});
    Target found;
    std::pair best{true, infinity};
    for (BodyId id = 0; id < moment.colliders.size(); ++id) {
        const Collider& collider = moment.colliders[id];
        if (!contains(grown(extent_of(moment, id), reach), point)) {
            continue;
        }
        const bool on_shape = intersects(collide(collider, pointer));
        const bool among_probes = collider.type() == ShapeType::points && contains(collider.bounds(), point);
        // Between two of a size, the one whose middle is nearer.
        const std::pair rank{!on_shape,
                             glm::length(size(collider.bounds())) + glm::distance(collider.origin(), point)};
        if ((on_shape || among_probes || is_on_sprite(moment, id, point)) && rank < best) {
            best = rank;
            found = {Target::Kind::body, id};
        }
    }
    return found;
}

void draw_handles(Sketch& sketch, const Sandbox& sandbox) {
    for (const Handle& handle : handles_of(sandbox)) {
        const Ink ink = ink_of(sandbox.choice, *sandbox.selected);
        const Vec2 at = to_view(sketch.camera(), handle.at);
        sketch.line(handle.stem, handle.at, {ink, 1, 0.7});
        if (handle.kind == Target::Kind::resize) {
            const Body& body = sandbox.moment.world.bodies[*sandbox.selected];
            if (const Bounds own = form_bounds(body.shape.form); type_of(body.shape) != ShapeType::circle) {
                sketch.shape(Collider({Obb{size(own)}, center(own)}, form_pose(body.shape, pose_of(body))),
                             {ink, 1, 0.35});
            }
            sketch.add(Fill{corners_of(around(at, Vec2{7})), Ink::canvas});
            sketch.add(Fill{corners_of(around(at, Vec2{5.5})), ink});
            sketch.keep_clear(around(handle.at, Vec2{sketch.units(8)}), 6);
            continue;
        }
        sketch.dot(handle.at, ink, 9);
        if (handle.kind == Target::Kind::turn) {
            draw_turn_icon(sketch, at, Ink::canvas);
        } else {
            sketch.add(Words{inked(Ink::canvas, "v"), at + Vec2{-text_width("v", 13) / 2, -1}, 13});
        }
    }
}

} // namespace hitbox
