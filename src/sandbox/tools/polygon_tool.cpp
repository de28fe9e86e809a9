// The polygon tool: drawing a polygon by clicking, and editing the vertices or probes of a shape.
#include "base/overloaded.hpp"
#include "geometry/polygon.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/tools/collider_tool.hpp"
#include "sandbox/tools/handles.hpp"
#include "scene/limits.hpp"

#include <fmt/format.h>

#include <utility>

namespace hitbox {
namespace {

constexpr const char* crossing = "The edges of a polygon may not cross.";
constexpr double closing_reach = 9; // A click within this many view units hits a corner.

const Body& selected_body(const Sandbox& sandbox) {
    return sandbox.playback().world().bodies[*sandbox.selection().selected];
}

/// A form's vertices or probes. A form that is defined by sizes has none.
std::vector<Vec2> listed_points(const Form& form) {
    return std::visit(Overloaded{
                          [](const PointSet& set) { return set.points; },
                          [](const Segment& segment) { return std::vector{segment.from, segment.to}; },
                          [](const Polygon& polygon) { return polygon.vertices(); },
                          [](const auto&) { return std::vector<Vec2>{}; },
                      },
                      form);
}

/// What is wrong with these points as a form of this type; empty if nothing is.
std::string fault_of(ShapeType type, const std::vector<Vec2>& points) {
    if (points.size() > limit::vertices) {
        return fmt::format("A shape can have at most {} points.", limit::vertices);
    }
    if (type == ShapeType::segment) {
        return points.size() == 2 ? "" : "A segment needs both its ends.";
    }
    if (type == ShapeType::points) {
        return points.empty() ? "A set of points needs at least one point." : "";
    }
    if (points.size() < 3) {
        return "A polygon needs at least three corners.";
    }
    return !is_convex(points) && find_crossing(points) ? crossing : "";
}

bool refused(Editor& editor, const std::string& fault) {
    if (!fault.empty()) {
        show_status(editor.messages, fault);
    }
    return !fault.empty();
}

bool edit_points(Editor& editor, const std::function<void(std::vector<Vec2>&)>& change) {
    Shape edited = selected_body(editor.sandbox).shape;
    std::vector<Vec2> points = listed_points(edited.form);
    change(points);
    const ShapeType type = type_of(edited);
    if (refused(editor, fault_of(type, points))) {
        return false;
    }
    if (type == ShapeType::segment) {
        edited.form = Segment{points[0], points[1]};
    } else if (type == ShapeType::points) {
        edited.form = PointSet{std::move(points)};
    } else {
        edited.form = Polygon(std::move(points));
    }
    undoably(editor, [&] { handle_body_edit(editor, command::SetShape{std::move(edited)}); });
    return true;
}

/// A point in a pose's own frame, rounded to remove the noise that the rotation leaves.
Vec2 local_point(const Pose& pose, Vec2 point) {
    return glm::clamp(glm::round(to_local(pose, point) * 1e6) / 1e6, -limit::coordinate, limit::coordinate);
}

void close_polygon(Editor& editor) {
    if (!is_drawing(editor.sandbox) || is_joining(editor.sandbox) ||
        refused(editor, fault_of(ShapeType::polygon, editor.selection.drawn))) {
        return;
    }
    const bool tracing = editor.selection.tool == Tool::trace;
    const Pose pose =
        tracing ? pose_of(editor.sandbox.snapshot().world.bodies[*editor.selection.selected])
                : Pose{to_whole_grains(center(bounds_of(editor.selection.drawn)), editor.sandbox.units())};
    std::vector<Vec2> vertices = std::exchange(editor.selection.drawn, {});
    for (Vec2& vertex : vertices) {
        vertex = local_point(pose, vertex);
    }
    const Shape drawn{Polygon(std::move(vertices))};
    editor.selection.tool = Tool::move;
    undoably(editor, [&] {
        if (tracing) {
            handle_body_edit(editor, command::SetShape{drawn});
        } else {
            add_to_scene(editor, {"polygon", {drawn, {pose.position}}});
        }
    });
}

/// A shape that has no points becomes a polygon of much the same outline.
void give_points(Editor& editor) {
    const Shape& old = selected_body(editor.sandbox).shape;
    const ShapeType type = type_of(old);
    if (!listed_points(old.form).empty()) {
        return;
    }
    if (type > ShapeType::mask) {
        show_status(editor.messages, type == ShapeType::tiles
                                         ? "A tile map has no corners to move."
                                         : "A compound shape has no corners. Press O to move its parts.");
        return;
    }
    const Collider collider(old, {});
    std::vector<Vec2> edge = outline(collider.core(0), glm::length(size(collider.bounds())) / 70);
    undoably(editor, [&] {
        if (type == ShapeType::mask) {
            handle_body_edit(editor, command::FitConcave{});
        } else if (edge.size() < 3) {
            handle_body_edit(editor, command::SetShape{{PointSet{std::move(edge)}}});
        } else {
            handle_body_edit(editor, command::SetShape{{Polygon(std::move(edge))}});
        }
    });
}

void use_tool(Editor& editor, Tool tool) {
    editor.selection.tool = editor.selection.selected || tool == Tool::draw ? tool : Tool::move;
    editor.selection.drawn.clear();
    editor.selection.pointer = to_whole_grains(editor.sandbox.camera().center, editor.sandbox.units());
    editor.selection.vertex.reset();
    editor.selection.grab.reset();
    editor.run.playback.set_dragged(std::nullopt);
    editor.selection.joint.reset();
    if (is_joining(editor.sandbox)) {
        edit_start(editor, [](Scene&) {});
    } else if (editor.selection.tool != Tool::move) {
        editor.run.playing = false;
        editor.run.playback.cut_step_short();
    }
    if (editor.selection.tool == Tool::points) {
        give_points(editor);
    }
}

void remove_point(Editor& editor) {
    if (!editor.selection.drawn.empty()) {
        editor.selection.drawn.pop_back();
    } else if (editor.selection.tool == Tool::points && editor.selection.vertex) {
        const auto index = static_cast<std::ptrdiff_t>(*editor.selection.vertex);
        if (edit_points(editor, [&](std::vector<Vec2>& points) { points.erase(points.begin() + index); })) {
            editor.selection.vertex.reset();
        }
    }
}

} // namespace

void add_drawn_point(Editor& editor, Vec2 point) {
    if (is_joining(editor.sandbox)) {
        add_joint_point(editor, point);
        return;
    }
    std::vector<Vec2>& drawn = editor.selection.drawn;
    const auto is_on = [&](Vec2 other) {
        return glm::distance(other, point) * editor.sandbox.camera().zoom <= closing_reach;
    };
    editor.selection.pointer = point;
    if (!drawn.empty() && (is_on(drawn.front()) || is_on(drawn.back()))) {
        close_polygon(editor);
        return;
    }
    for (std::size_t i = 0; i + 2 < drawn.size(); ++i) {
        if (segments_meet(drawn[i], drawn[i + 1], drawn.back(), point)) {
            refused(editor, crossing);
            return;
        }
    }
    drawn.push_back(point);
}

std::vector<Vec2> editable_points(const Sandbox& sandbox) {
    if (sandbox.selection().tool != Tool::points) {
        return {};
    }
    const Body& body = sandbox.snapshot().world.bodies[*sandbox.selection().selected];
    std::vector<Vec2> points = listed_points(body.shape.form);
    for (Vec2& point : points) {
        point = to_world(form_pose(body.shape, pose_of(body)), point);
    }
    return points;
}

std::vector<Vec2> edge_middles(const Sandbox& sandbox) {
    const std::vector<Vec2> points = editable_points(sandbox);
    std::vector<Vec2> middles;
    for (std::size_t i = 0; i < points.size() && type_of(selected_body(sandbox).shape) != ShapeType::segment;
         ++i) {
        middles.push_back(points.size() > 1 ? (points[i] + points[(i + 1) % points.size()]) / 2.0
                                            : points[0] + Vec2{30 / sandbox.camera().zoom, 0});
    }
    return middles;
}

void move_vertex(Editor& editor, std::size_t index, Vec2 to) {
    const Body& body = editor.sandbox.snapshot().world.bodies[*editor.selection.selected];
    const Vec2 local = local_point(form_pose(body.shape, pose_of(body)), to);
    edit_points(editor, [&](std::vector<Vec2>& points) { points.at(index) = local; });
}

void split_edge(Editor& editor, std::size_t index) {
    const Body& body = editor.sandbox.snapshot().world.bodies[*editor.selection.selected];
    const Vec2 middle =
        to_local(form_pose(body.shape, pose_of(body)), edge_middles(editor.sandbox).at(index));
    const bool added = edit_points(editor, [&](std::vector<Vec2>& points) {
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(index) + 1, middle);
    });
    editor.selection.vertex = added ? index + 1 : index;
}

void drop_unusable_tool(const Sandbox& sandbox, Selection& selection) {
    const std::size_t count =
        selection.selected ? listed_points(selected_body(sandbox).shape.form).size() : 0;
    const bool is_map = selection.selected && type_of(selected_body(sandbox).shape) == ShapeType::tiles;
    if ((selection.tool == Tool::points && count == 0) ||
        (selection.tool == Tool::trace && !selection.selected) ||
        (selection.tool == Tool::paint && !is_map) ||
        (selection.tool == Tool::collider && (!selection.selected || is_map || sandbox.run().playing))) {
        selection.tool = Tool::move;
    }
    if (selection.tool != Tool::collider || selection.part >= parts_of(selected_body(sandbox).shape).size()) {
        selection.part = 0;
    }
    if (selection.tool != Tool::points || selection.vertex >= count) {
        selection.vertex.reset();
    }
    if (selection.joint >= sandbox.scene().joints.size()) {
        selection.joint.reset();
    }
}

void handle_polygon_tool(Editor& editor, const command::PolygonCommand& command) {
    std::visit(Overloaded{
                   [&](const command::UseTool& use) {
                       editor.selection.brush = use.brush;
                       use_tool(editor, use.tool);
                   },
                   [&](const command::AddPoint&) {
                       if (is_drawing(editor.sandbox)) {
                           add_drawn_point(editor, editor.selection.pointer);
                       } else if (!edge_middles(editor.sandbox).empty()) {
                           split_edge(editor, editor.selection.vertex.value_or(0));
                       }
                   },
                   [&](const command::NextPoint&) {
                       editor.selection.vertex =
                           editor.selection.vertex &&
                                   *editor.selection.vertex + 1 < editable_points(editor.sandbox).size()
                               ? *editor.selection.vertex + 1
                               : 0;
                   },
                   [&](const command::ClosePolygon&) { close_polygon(editor); },
                   [&](const command::RemovePoint&) { remove_point(editor); },
               },
               command);
}

} // namespace hitbox
