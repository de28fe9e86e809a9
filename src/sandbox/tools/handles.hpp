// The handles on the selected body: where they are, how they look, and what is under the pointer.
#pragma once

#include "draw/sketch.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

struct Handle {
    Target::Kind kind{};
    Vec2 at{};   ///< Where the handle is, in the scene.
    Vec2 stem{}; ///< Where the handle's line meets the body or the arrow.
};

[[nodiscard]] std::vector<Handle> handles_of(const Sandbox& sandbox);

[[nodiscard]] Target target_at(const Sandbox& sandbox, Vec2 view_point);

/// The smallest body at a point of the scene, since a body inside another could otherwise never be picked.
[[nodiscard]] std::optional<BodyId> body_at(const Sandbox& sandbox, Vec2 point, BodyId except = no_body);

void draw_handles(Sketch& sketch, const Sandbox& sandbox);

[[nodiscard]] inline Pose pose_of_form(const Body& body) { return form_pose(body.shape, pose_of(body)); }

/// The column and the row of a tile map's cell at a point of the scene. They may be far outside the map.
[[nodiscard]] inline Vec2 cell_under(const Body& map, Vec2 point) {
    return glm::floor(to_local(pose_of_form(map), point) / std::get<TileMap>(map.shape.form).tile_size());
}

[[nodiscard]] inline bool is_joining(const Sandbox& sandbox) { return sandbox.selection().tool >= Tool::pin; }

/// Whether clicks put down points, for a polygon or a joint.
[[nodiscard]] inline bool is_drawing(const Sandbox& sandbox) {
    return is_joining(sandbox) || sandbox.selection().tool == Tool::draw ||
           sandbox.selection().tool == Tool::trace;
}

/// Where the selected shape's vertices or probes are in the scene, if the tool is `Tool::points`.
[[nodiscard]] std::vector<Vec2> editable_points(const Sandbox& sandbox);

/// The middle of each edge that can take a new vertex. A point set's edges join one probe to the next.
[[nodiscard]] std::vector<Vec2> edge_middles(const Sandbox& sandbox);

} // namespace hitbox
