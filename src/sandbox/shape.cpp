#include "sandbox/shape.hpp"

#include "base/overloaded.hpp"
#include "geometry/polygon.hpp"
#include "scene/limits.hpp"

#include <fmt/format.h>

#include <utility>

namespace hitbox {
namespace {

constexpr const char* crossing = "The edges of a polygon may not cross";
constexpr double closing_reach = 9; // View units.

const Body& selected_body(const Sandbox& sandbox) {
    return sandbox.playback.world().bodies[*sandbox.selected];
}

/// Empty for a form that has sizes in place of points.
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
        return fmt::format("A shape has at most {} points", limit::vertices);
    }
    if (type == ShapeType::segment) {
        return points.size() == 2 ? "" : "A segment needs both its ends";
    }
    if (type == ShapeType::points) {
        return points.empty() ? "A point set needs a probe" : "";
    }
    if (points.size() < 3) {
        return "A polygon needs three vertices";
    }
    return !is_convex(points) && find_crossing(points) ? crossing : "";
}

bool refused(Sandbox& sandbox, const std::string& fault) {
    if (!fault.empty()) {
        look(sandbox, command::Tell{fault});
    }
    return !fault.empty();
}

bool edit_points(Sandbox& sandbox, const std::function<void(std::vector<Vec2>&)>& change) {
    Shape edited = selected_body(sandbox).shape;
    std::vector<Vec2> points = listed_points(edited.form);
    change(points);
    const ShapeType type = type_of(edited);
    if (refused(sandbox, fault_of(type, points))) {
        return false;
    }
    if (type == ShapeType::segment) {
        edited.form = Segment{points[0], points[1]};
    } else if (type == ShapeType::points) {
        edited.form = PointSet{std::move(points)};
    } else {
        edited.form = Polygon(std::move(points));
    }
    undoably(sandbox, [&] { edit_body(sandbox, command::SetShape{std::move(edited)}); });
    return true;
}

/// Turning a point leaves digits that nobody asked for.
Vec2 local_point(const Pose& pose, Vec2 point) {
    return glm::clamp(glm::round(to_local(pose, point) * 1e6) / 1e6, -limit::coordinate, limit::coordinate);
}

void close_polygon(Sandbox& sandbox) {
    if (!is_drawing(sandbox) || refused(sandbox, fault_of(ShapeType::polygon, sandbox.drawn))) {
        return;
    }
    const bool tracing = sandbox.tool == Tool::trace;
    const Pose pose = tracing ? pose_of(sandbox.snapshot.world.bodies[*sandbox.selected])
                              : Pose{glm::round(center(bounds_of(sandbox.drawn)))};
    std::vector<Vec2> vertices = std::exchange(sandbox.drawn, {});
    for (Vec2& vertex : vertices) {
        vertex = local_point(pose, vertex);
    }
    const Shape drawn{Polygon(std::move(vertices))};
    sandbox.tool = Tool::move;
    undoably(sandbox, [&] {
        if (tracing) {
            edit_body(sandbox, command::SetShape{drawn});
        } else {
            add_to_scene(sandbox, {"polygon", {drawn, {pose.position}}});
        }
    });
}

/// A shape that has no points becomes a polygon of much the same outline.
void give_points(Sandbox& sandbox) {
    const Shape& old = selected_body(sandbox).shape;
    const ShapeType type = type_of(old);
    if (!listed_points(old.form).empty()) {
        return;
    }
    const Collider collider(old, {});
    std::vector<Vec2> edge = outline(collider.core(0), glm::length(size(collider.bounds())) / 70);
    undoably(sandbox, [&] {
        if (type == ShapeType::mask) {
            edit_body(sandbox, command::FitConcave{});
        } else if (edge.size() < 3) {
            edit_body(sandbox, command::SetShape{{PointSet{std::move(edge)}}});
        } else {
            edit_body(sandbox, command::SetShape{{Polygon(std::move(edge))}});
        }
    });
}

void use_tool(Sandbox& sandbox, Tool tool) {
    sandbox.tool = sandbox.selected || tool == Tool::draw ? tool : Tool::move;
    sandbox.drawn.clear();
    sandbox.pointer = glm::round(sandbox.camera.center);
    sandbox.vertex.reset();
    sandbox.grab.reset();
    sandbox.playback.hold_in_hand(std::nullopt);
    if (sandbox.tool != Tool::move) {
        sandbox.playing = false;
        sandbox.playback.settle();
    }
    if (sandbox.tool == Tool::points) {
        give_points(sandbox);
    }
}

void remove_point(Sandbox& sandbox) {
    if (!sandbox.drawn.empty()) {
        sandbox.drawn.pop_back();
    } else if (sandbox.tool == Tool::points && sandbox.vertex) {
        const auto index = static_cast<std::ptrdiff_t>(*sandbox.vertex);
        if (edit_points(sandbox, [&](std::vector<Vec2>& points) { points.erase(points.begin() + index); })) {
            sandbox.vertex.reset();
        }
    }
}

} // namespace

void add_drawn_point(Sandbox& sandbox, Vec2 point) {
    std::vector<Vec2>& drawn = sandbox.drawn;
    const auto is_on = [&](Vec2 other) {
        return glm::distance(other, point) * sandbox.camera.zoom <= closing_reach;
    };
    sandbox.pointer = point;
    if (!drawn.empty() && (is_on(drawn.front()) || is_on(drawn.back()))) {
        close_polygon(sandbox);
        return;
    }
    for (std::size_t i = 0; i + 2 < drawn.size(); ++i) {
        if (segments_meet(drawn[i], drawn[i + 1], drawn.back(), point)) {
            refused(sandbox, crossing);
            return;
        }
    }
    drawn.push_back(point);
}

std::vector<Vec2> editable_points(const Sandbox& sandbox) {
    if (sandbox.tool != Tool::points) {
        return {};
    }
    const Body& body = sandbox.snapshot.world.bodies[*sandbox.selected];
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
                                            : points[0] + Vec2{30 / sandbox.camera.zoom, 0});
    }
    return middles;
}

void move_vertex(Sandbox& sandbox, std::size_t index, Vec2 to) {
    const Body& body = sandbox.snapshot.world.bodies[*sandbox.selected];
    const Vec2 local = local_point(form_pose(body.shape, pose_of(body)), to);
    edit_points(sandbox, [&](std::vector<Vec2>& points) { points.at(index) = local; });
}

void split_edge(Sandbox& sandbox, std::size_t index) {
    const Body& body = sandbox.snapshot.world.bodies[*sandbox.selected];
    const Vec2 middle = to_local(form_pose(body.shape, pose_of(body)), edge_middles(sandbox).at(index));
    const bool added = edit_points(sandbox, [&](std::vector<Vec2>& points) {
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(index) + 1, middle);
    });
    sandbox.vertex = added ? index + 1 : index;
}

void put_away_useless_tool(Sandbox& sandbox) {
    const std::size_t count = sandbox.selected ? listed_points(selected_body(sandbox).shape.form).size() : 0;
    if ((sandbox.tool == Tool::points && count == 0) || (sandbox.tool == Tool::trace && !sandbox.selected)) {
        sandbox.tool = Tool::move;
    }
    if (sandbox.tool != Tool::points || sandbox.vertex >= count) {
        sandbox.vertex.reset();
    }
}

void shape(Sandbox& sandbox, const command::Shaping& command) {
    std::visit(Overloaded{
                   [&](const command::UseTool& use) { use_tool(sandbox, use.tool); },
                   [&](const command::AddPoint&) {
                       if (is_drawing(sandbox)) {
                           add_drawn_point(sandbox, sandbox.pointer);
                       } else if (!edge_middles(sandbox).empty()) {
                           split_edge(sandbox, sandbox.vertex.value_or(0));
                       }
                   },
                   [&](const command::NextPoint&) {
                       sandbox.vertex =
                           sandbox.vertex && *sandbox.vertex + 1 < editable_points(sandbox).size()
                               ? *sandbox.vertex + 1
                               : 0;
                   },
                   [&](const command::ClosePolygon&) { close_polygon(sandbox); },
                   [&](const command::RemovePoint&) { remove_point(sandbox); },
               },
               command);
}

} // namespace hitbox
