// Drawing a polygon by clicking, and editing the vertices or probes of a shape.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

[[nodiscard]] inline bool is_drawing(const Sandbox& sandbox) {
    return sandbox.tool == Tool::draw || sandbox.tool == Tool::trace;
}

/// A click on the first point, or twice on the last, closes the polygon.
void add_drawn_point(Sandbox& sandbox, Vec2 point);

/// Where the selected shape's vertices or probes are in the scene. None unless they are being edited.
[[nodiscard]] std::vector<Vec2> editable_points(const Sandbox& sandbox);

/// The middle of each edge that can take a new vertex; of a point set, between one probe and the next.
[[nodiscard]] std::vector<Vec2> edge_middles(const Sandbox& sandbox);

// These refuse, and say why, if the outline would cross itself.
void move_vertex(Sandbox& sandbox, std::size_t index, Vec2 to);
void split_edge(Sandbox& sandbox, std::size_t index);

/// Goes back to moving if the selected body has nothing for the tool to work on.
void put_away_useless_tool(Sandbox& sandbox);

} // namespace hitbox
