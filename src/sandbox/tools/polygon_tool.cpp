// The polygon tool: drawing a polygon by clicking, and editing the vertices or probes of a shape.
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

bool edit_points(Editor& editor, const std::function<void(std::vector<Vec2>&)>& change) {
    Shape edited = editor.sandbox.selected_body().shape;
    std::vector<Vec2> points = listed_points(edited.form);
    change(points);
    const ShapeType type = type_of(edited);
    if (const std::string fault = fault_of(type, points); !fault.empty()) {
        editor.tell(fault);
        return false;
    }
    if (type == ShapeType::segment) {
        edited.form = Segment{points[0], points[1]};
    } else if (type == ShapeType::points) {
        edited.form = PointSet{std::move(points)};
    } else {
        edited.form = Polygon(std::move(points));
    }
    handle_undoably(editor, command::SetShape{std::move(edited)});
    return true;
}

/// A point in a pose's own frame, rounded to remove the noise that the rotation leaves.
Vec2 local_point(const Pose& pose, Vec2 point) {
    return glm::clamp(glm::round(to_local(pose, point) * 1e6) / 1e6, -limit::coordinate, limit::coordinate);
}

void close_polygon(Editor& editor) {
    Selection& selection = editor.selection;
    const bool tracing = selection.tool == Tool::trace;
    if (!tracing && selection.tool != Tool::draw) {
        return;
    }
    if (const std::string fault = fault_of(ShapeType::polygon, selection.drawn); !fault.empty()) {
        editor.tell(fault);
        return;
    }
    std::vector<Vec2> vertices = std::exchange(selection.drawn, {});
    const Pose pose = tracing
                          ? pose_of(editor.sandbox.selected_body())
                          : Pose{to_whole_pixel_lengths(center(bounds_of(vertices)), editor.sandbox.units())};
    for (Vec2& vertex : vertices) {
        vertex = local_point(pose, vertex);
    }
    const Shape drawn{Polygon(std::move(vertices))};
    selection.tool = Tool::move;
    if (tracing) {
        handle_undoably(editor, command::SetShape{drawn});
    } else {
        undoably(editor, [&] { add_to_scene(editor, {"polygon", {drawn, {pose.position}}}); });
    }
}

/// A shape that has no points becomes a polygon of much the same outline.
void give_points(Editor& editor) {
    const Shape& old = editor.sandbox.selected_body().shape;
    if (type_of(old) == ShapeType::tiles) {
        editor.tell("A tile map has no corners to move.");
    } else if (type_of(old) == ShapeType::compound) {
        editor.tell("A compound shape has no corners. Press O to move its parts.");
    } else if (type_of(old) == ShapeType::mask) {
        handle_undoably(editor, command::FitConcave{});
    } else if (listed_points(old.form).empty()) {
        const Collider collider(old, {});
        const std::vector<Vec2> edge = outline(collider.core(0), glm::length(size(collider.bounds())) / 70);
        handle_undoably(editor, command::SetShape{{edge.size() < 3 ? Form{PointSet{edge}} : Polygon(edge)}});
    }
}

void use_tool(Editor& editor, const command::UseTool& use) {
    editor.selection.tool = editor.selection.selected || use.tool == Tool::draw ? use.tool : Tool::move;
    editor.selection.brush = use.brush;
    editor.selection.drawn.clear();
    editor.selection.pointer = to_whole_pixel_lengths(editor.sandbox.camera().center, editor.sandbox.units());
    editor.selection.vertex.reset();
    editor.selection.grab.reset();
    editor.playback.set_dragged(std::nullopt);
    editor.selection.joint.reset();
    if (is_joining(editor.sandbox)) {
        pause_at_start(editor);
    } else if (editor.selection.tool != Tool::move) {
        editor.run.playing = false;
        editor.playback.cut_step_short();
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
            editor.tell(crossing);
            return;
        }
    }
    drawn.push_back(point);
}

std::vector<Vec2> editable_points(const Sandbox& sandbox) {
    if (sandbox.selection().tool != Tool::points) {
        return {};
    }
    const Body& body = sandbox.selected_body();
    std::vector<Vec2> points = listed_points(body.shape.form);
    for (Vec2& point : points) {
        point = to_world(pose_of_form(body), point);
    }
    return points;
}

std::vector<Vec2> edge_middles(const Sandbox& sandbox) {
    const std::vector<Vec2> points = editable_points(sandbox);
    std::vector<Vec2> middles;
    const bool has_edges = !points.empty() && type_of(sandbox.selected_body().shape) != ShapeType::segment;
    for (std::size_t i = 0; has_edges && i < points.size(); ++i) {
        middles.push_back(points.size() > 1 ? (points[i] + points[(i + 1) % points.size()]) / 2.0
                                            : points[0] + Vec2{30 / sandbox.camera().zoom, 0});
    }
    return middles;
}

void move_chosen_vertex(Editor& editor, Vec2 to) {
    const Vec2 local = local_point(pose_of_form(editor.sandbox.selected_body()), to);
    edit_points(editor, [&](std::vector<Vec2>& points) { points.at(*editor.selection.vertex) = local; });
}

void split_edge(Editor& editor, std::size_t index) {
    const Vec2 middle =
        to_local(pose_of_form(editor.sandbox.selected_body()), edge_middles(editor.sandbox).at(index));
    const bool added = edit_points(editor, [&](std::vector<Vec2>& points) {
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(index) + 1, middle);
    });
    editor.selection.vertex = added ? index + 1 : index;
}

void drop_unusable_tool(Editor& editor) {
    Selection& selection = editor.selection;
    // This runs after every command, so it takes no snapshot.
    const std::vector<Body>& bodies = editor.playback.world().bodies;
    const Shape shape = selection.selected ? bodies[*selection.selected].shape : Shape{};
    const std::size_t count = listed_points(shape.form).size();
    const bool is_map = type_of(shape) == ShapeType::tiles;
    if ((selection.tool == Tool::points && count == 0) ||
        (selection.tool == Tool::trace && !selection.selected) ||
        (selection.tool == Tool::paint && !is_map) ||
        (selection.tool == Tool::collider && (!selection.selected || is_map || editor.run.playing))) {
        selection.tool = Tool::move;
    }
    if (selection.tool != Tool::collider || selection.part >= parts_of(shape).size()) {
        selection.part = 0;
    }
    if (selection.tool != Tool::points || selection.vertex >= count) {
        selection.vertex.reset();
    }
    if (selection.joint >= editor.scene.joints.size()) {
        selection.joint.reset();
    }
}

void handle(Editor& editor, const command::PolygonCommand& command) {
    std::visit(Overloaded{
                   [&](const command::UseTool& use) { use_tool(editor, use); },
                   [&](const command::AddPoint&) {
                       if (is_drawing(editor.sandbox)) {
                           add_drawn_point(editor, editor.selection.pointer);
                       } else if (!edge_middles(editor.sandbox).empty()) {
                           split_edge(editor, editor.selection.vertex.value_or(0));
                       }
                   },
                   [&](const command::NextPoint&) {
                       const std::size_t next = editor.selection.vertex ? *editor.selection.vertex + 1 : 0;
                       editor.selection.vertex = next < editable_points(editor.sandbox).size() ? next : 0;
                   },
                   [&](const command::ClosePolygon&) { close_polygon(editor); },
                   [&](const command::RemovePoint&) { remove_point(editor); },
               },
               command);
}

} // namespace hitbox
