// Turns shapes into triangles. Everything here is in pixels.
//
// OpenGL works in floats, which a billion pixels from the origin are 64 pixels apart. So each shape is
// first cut down to the `view`, in doubles. A shape with a coordinate that is not finite is left out.
#pragma once

#include "draw/cut.hpp"
#include "render/batch.hpp"

namespace hitbox {

/// Up to this radius, a float places a round edge to a hundredth of a pixel.
inline constexpr double largest_radius = 1e5;

/// Points nearer than this count as one: the direction between them would be mostly rounding.
inline constexpr double shortest_edge = 0.01;

/// How far triangles reach past an edge: half a pixel, and a little for the rounding of vertices.
inline constexpr double fringe = 0.55;

struct Line {
    glm::vec4 color{};
    double width = 1;
    double dash = 0;
};

struct Paint {
    glm::vec4 color{};
    Pattern pattern = Pattern::solid;
    GLuint texture = Batch::no_texture;
    Vec2 texture_center{};
    Vec2 texture_size{1};
    Rotation texture_rotation{};
};

void add_line(Batch& batch, const Bounds& view, std::span<const Vec2> points, bool closed, const Line& line);
void add_disc(Batch& batch, const Bounds& view, Vec2 center, double radius, glm::vec4 color);

/// The outline is convex, in either winding.
void add_polygon(Batch& batch, const Bounds& view, std::span<const Vec2> outline, const Paint& paint);

/// Keeps one of each run of points that count as one, and none at all if any is not finite.
[[nodiscard]] std::vector<Vec2> distinct_points(std::span<const Vec2> points, bool closed);

} // namespace hitbox
