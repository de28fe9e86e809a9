#include "sandbox/tools/handles.hpp"

#include "explain/lab/track_picture.hpp"
#include "explain/marks.hpp"
#include "explain/words.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/tools/collider_tool.hpp"

#include <cmath>

namespace hitbox {
namespace {

// These distances are in view units.
constexpr double handle_reach = 11;
constexpr double body_reach = 7; // This margin lets a point or a segment be picked up.
constexpr double stem_length = 28;

bool is_on_sprite(const Snapshot& snapshot, BodyId id, Vec2 point) {
    const Appearance& appearance = snapshot.appearances[id];
    return appearance.picture && contains(around({}, appearance.picture_size / 2.0),
                                          to_local(pose_of(snapshot.world.bodies[id]), point));
}

/// Whether a handle at one of the points would take a click at the other.
bool is_in_reach(const Sandbox& sandbox, Vec2 one, Vec2 other) {
    return glm::distance(one, other) * sandbox.camera().zoom <= handle_reach;
}

/// The box whose corner the resize handle is on.
Collider box_around_form(const Body& body) {
    const Bounds own = form_bounds(body.shape.form);
    return {{Obb{size(own)}, center(own)}, pose_of_form(body)};
}

/// The nearest vertex, or middle of an edge, that is in reach.
std::optional<Target> point_handle_at(const Sandbox& sandbox, Vec2 point) {
    std::optional<Target> found;
    double nearest = handle_reach / sandbox.camera().zoom;
    const auto offer = [&](Target::Kind kind, std::size_t index, Vec2 at) {
        if (glm::distance(at, point) < nearest) {
            nearest = glm::distance(at, point);
            found = Target{kind, *sandbox.selection().selected, index};
        }
    };
    const std::vector<Vec2> vertices = editable_points(sandbox);
    const std::vector<Vec2> middles = edge_middles(sandbox);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        offer(Target::Kind::vertex, i, vertices[i]);
        if (i < middles.size() && !is_in_reach(sandbox, vertices[i], middles[i])) {
            offer(Target::Kind::edge, i, middles[i]);
        }
    }
    return found;
}

/// A pin, an end of the selected joint, or else a rope or a spring where it is clear of the bodies.
std::optional<Target> joint_at(const Sandbox& sandbox, Vec2 point, bool is_on_body) {
    const World& world = sandbox.snapshot().world;
    const double reach = body_reach / sandbox.camera().zoom;
    std::optional<Target> found;
    for (std::size_t k = 0; k < sandbox.scene().joints.size() && edits_bodies(sandbox); ++k) {
        const AttachedJoint& joint = world.joints[k];
        if (!is_in_run(world, joint) || joint.burst) {
            continue;
        }
        const std::array ends = ends_of(world, joint);
        for (std::size_t end = 0; end < ends.size(); ++end) {
            const bool hides_no_body =
                !is_on_body || shares_a_point(joint.type) || k == sandbox.selection().joint;
            if (hides_no_body && glm::distance(ends.at(end), point) <= reach) {
                return Target{.kind = Target::Kind::joint_end, .index = end, .joint = k};
            }
        }
        if (!is_on_body && !shares_a_point(joint.type) &&
            intersects(Collider({Segment{ends[0], ends[1]}}, {}), Collider({Circle{reach}}, {point}))) {
            found = Target{.kind = Target::Kind::joint, .joint = k};
        }
    }
    return found;
}

void draw_point_handles(Sketch& sketch, const Sandbox& sandbox) {
    const Ink ink = ink_of(sandbox.choice(), *sandbox.selection().selected);
    const std::vector<Vec2> vertices = editable_points(sandbox);
    const std::vector<Vec2> middles = edge_middles(sandbox);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        if (i < middles.size() && !is_in_reach(sandbox, vertices[i], middles[i])) {
            sketch.dot(middles[i], Ink::control, 5.5);
            for (const Vec2 arm : {Vec2{sketch.units(3), 0}, Vec2{0, sketch.units(3)}}) {
                sketch.line(middles[i] - arm, middles[i] + arm, {Ink::text, 1.3});
            }
        }
        sketch.dot(vertices[i], i == sandbox.selection().vertex ? Ink::text : ink, 5.5);
    }
    if (const std::optional<std::size_t> chosen = sandbox.selection().vertex) {
        sketch.label(vector_text(vertices[*chosen]), vertices[*chosen], {0.7, -0.7});
    }
}

void draw_polygon_so_far(Sketch& sketch, const Sandbox& sandbox) {
    const std::vector<Vec2>& drawn = sandbox.selection().drawn;
    const Vec2 next = sandbox.selection().pointer;
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        sketch.line(drawn[i], i + 1 < drawn.size() ? drawn[i + 1] : next, {Ink::accent, 2});
    }
    if (drawn.size() > 1) {
        sketch.line(next, drawn.front(), {Ink::accent, 1.2, 0.6, 4});
    }
    sketch.ring(next, Ink::accent, 3.5);
    for (const Vec2 point : drawn) {
        sketch.dot(point, Ink::accent, 3.5);
    }
    if (drawn.size() > 2) {
        sketch.ring(drawn.front(), Ink::accent, 7);
    }
}

/// Shows the tile that a click would paint.
void draw_brush(Sketch& sketch, const Sandbox& sandbox) {
    const Body& map = sandbox.selected_body();
    const Tile brush = sandbox.selection().brush;
    const Vec2 cell = cell_under(map, sandbox.selection().pointer);
    const double side = std::get<TileMap>(map.shape.form).tile_size();
    std::vector<Vec2> corners;
    for (const Vec2 corner : corners_of(std::max(brush, Tile::solid))) {
        corners.push_back(to_world(pose_of_form(map), (cell + corner) * side));
    }
    sketch.fill(corners, Ink::accent, brush == Tile::empty ? 0 : 0.4);
    sketch.polygon(corners, {brush == Tile::empty ? Ink::bad : Ink::accent, 2});
}

void draw_rotation_icon(Sketch& sketch, Vec2 at, Ink ink) {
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
    const Selection& selection = sandbox.selection();
    if (!selection.selected || !selection.handles_shown || selection.joint || selection.tool != Tool::move) {
        return {};
    }
    const Body& body = sandbox.selected_body();
    const ShapeType type = type_of(body.shape);
    if (body.motion.removed || body.player || type == ShapeType::tiles) {
        return {}; // Handles would only get in the way of a game.
    }
    const Pose form = pose_of_form(body);
    const Bounds own = form_bounds(body.shape.form);
    const double stem = stem_length / sandbox.camera().zoom;
    const auto on_stem = [&, box = box_around_form(body)](Target::Kind kind, Vec2 way) {
        const Vec2 middle = center_of_mass(body);
        const Vec2 edge = middle + way * (shadow(box.core(0), way).max - glm::dot(middle, way));
        return Handle{kind, edge + stem * way, edge};
    };

    std::vector<Handle> handles;
    if (shows(sandbox, Control::angle)) {
        const Vec2 up = rotate(rotation(body.motion.angle), as_seen(Vec2{0, -1}, sandbox.units()));
        handles.push_back(on_stem(Target::Kind::rotation, up));
    }
    const Vec2 corner = to_world(form, type == ShapeType::circle ? own.max / std::numbers::sqrt2 : own.max);
    if (shows(sandbox, Control::size) && type != ShapeType::mask &&
        !is_in_reach(sandbox, corner, to_world(form, center(own)))) {
        handles.push_back({Target::Kind::resize, corner, corner});
    }
    if (shows(sandbox, Control::velocity) && !body.is_static) {
        // On a short arrow the handle would hinder picking the body up, so it goes outside the body.
        const Vec2 arrow = body.motion.velocity * sandbox.view().overlays.arrow_seconds;
        const std::optional<Grab>& grab = selection.grab;
        const bool held = grab && grab->moved && grab->target.kind == Target::Kind::velocity;
        if (held || glm::length(arrow) > stem || sandbox.scene().is_track) {
            const Vec2 tip = arrow_tail(sandbox.camera(), sandbox.snapshot(), *selection.selected) + arrow;
            handles.push_back({Target::Kind::velocity, tip + direction_of(arrow) * (stem / 3), tip});
        } else {
            handles.push_back(on_stem(Target::Kind::velocity, direction_of(arrow)));
        }
    }
    return handles;
}

Target target_at(const Sandbox& sandbox, Vec2 view_point) {
    const Vec2 point = to_scene(sandbox.camera(), view_point);
    const Vec2 pane = sandbox.camera().size;
    const Vec2 on_second = view_point - Vec2{pane.x, 0};
    if (on_second.x > 0 && second_view(sandbox) == SecondView::fits) {
        const std::optional<std::size_t> fit = fit_at(sandbox.fits(), pane, on_second);
        return fit ? Target{Target::Kind::fit, *body_to_fit(sandbox), *fit} : Target{};
    }
    if (on_second.x > 0 && second_view(sandbox) == SecondView::frames) {
        const std::optional<int> frame = frame_at(sandbox.frames().sheet, pane, on_second);
        return frame ? Target{.kind = Target::Kind::frame, .index = static_cast<std::size_t>(*frame)}
                     : Target{};
    }
    if (sandbox.selection().tool == Tool::collider) {
        return collider_target_at(sandbox, point);
    }
    if (sandbox.selection().tool == Tool::paint) {
        return {Target::Kind::cell, *sandbox.selection().selected};
    }
    for (std::size_t end = 0; sandbox.view().ruler && end < 2; ++end) {
        if (is_in_reach(sandbox, sandbox.view().ruler->at(end), point)) {
            return {.kind = Target::Kind::ruler, .index = end};
        }
    }
    if (const std::optional<Target> found = point_handle_at(sandbox, point)) {
        return *found;
    }
    const AxisDial dial = axis_dial(sandbox.camera());
    if (sandbox.inspector().tab == Tab::steps && sandbox.inspector().algorithm == Algorithm::axis &&
        sandbox.snapshot().pair &&
        glm::distance(dial.center, point) <= dial.radius + handle_reach / sandbox.camera().zoom) {
        return {Target::Kind::axis};
    }
    for (const Handle& handle : handles_of(sandbox)) {
        if (is_in_reach(sandbox, handle.at, point)) {
            return {handle.kind, *sandbox.selection().selected};
        }
    }
    const std::optional<BodyId> body = body_at(sandbox, point);
    return joint_at(sandbox, point, body.has_value())
        .value_or(body ? Target{Target::Kind::body, *body} : Target{});
}

std::optional<BodyId> body_at(const Sandbox& sandbox, Vec2 point, BodyId except) {
    const Snapshot& snapshot = sandbox.snapshot();
    const double reach = body_reach / sandbox.camera().zoom;
    const Collider pointer({Circle{reach}}, {point});
    std::optional<BodyId> found;
    std::pair best{true, infinity};
    for (BodyId id = 0; id < snapshot.world.bodies.size(); ++id) {
        if (id == except || snapshot.world.bodies[id].motion.removed ||
            !contains(grown(extent_of(snapshot, id), reach), point)) {
            continue;
        }
        const Collider& collider = snapshot.collider(id);
        const bool on_shape = intersects(collider, pointer);
        const bool among_probes = collider.type() == ShapeType::points && contains(collider.bounds(), point);
        // Of two bodies of the same size, the one whose origin is nearer wins.
        const std::pair rank{!on_shape,
                             glm::length(size(collider.bounds())) + glm::distance(collider.origin(), point)};
        if ((on_shape || among_probes || is_on_sprite(snapshot, id, point)) && rank < best) {
            best = rank;
            found = id;
        }
    }
    return found;
}

void draw_handles(Sketch& sketch, const Sandbox& sandbox) {
    if (is_drawing(sandbox)) {
        draw_polygon_so_far(sketch, sandbox);
    } else if (sandbox.selection().tool == Tool::points) {
        draw_point_handles(sketch, sandbox);
    } else if (sandbox.selection().tool == Tool::paint) {
        draw_brush(sketch, sandbox);
    } else if (sandbox.selection().tool == Tool::collider) {
        draw_collider_tool(sketch, sandbox);
    } else if (const std::optional<std::size_t> joint = sandbox.selection().joint) {
        for (const Vec2 end : ends_of(sandbox.snapshot().world, sandbox.snapshot().world.joints[*joint])) {
            sketch.dot(end, Ink::accent, 6.5);
        }
    }
    for (const Handle& handle : handles_of(sandbox)) {
        const Ink ink = ink_of(sandbox.choice(), *sandbox.selection().selected);
        const Vec2 at = to_view(sketch.camera(), handle.at);
        sketch.line(handle.stem, handle.at, {ink, 1, 0.7});
        if (handle.kind == Target::Kind::resize) {
            if (type_of(sandbox.selected_body().shape) != ShapeType::circle) {
                sketch.shape(box_around_form(sandbox.selected_body()), {ink, 1, 0.35});
            }
            sketch.add(Fill{corners_of(around(at, Vec2{7})), Ink::canvas});
            sketch.add(Fill{corners_of(around(at, Vec2{5.5})), ink});
            sketch.keep_clear(around(handle.at, Vec2{sketch.units(8)}), 6);
            continue;
        }
        sketch.dot(handle.at, ink, 9);
        if (handle.kind == Target::Kind::rotation) {
            draw_rotation_icon(sketch, at, Ink::canvas);
        } else {
            sketch.add(TextLine{inked(Ink::canvas, "v"), at + Vec2{-text_width("v", 13) / 2, -1}, 13});
        }
    }
}

} // namespace hitbox
