// Tessellation: turns lines, discs and polygons into triangles. Everything here is in pixels.
//
// OpenGL works in floats, which a billion pixels from the origin are 64 pixels apart. So each shape is
// first clipped to the `view`, in doubles. A shape with a coordinate that is not finite is left out.
#pragma once

#include "draw/clipping.hpp"
#include "render/batch.hpp"

namespace hitbox {

struct LineStyle {
    glm::vec4 color{};
    double width = 1;
    double dash = 0;
};

struct FillStyle {
    glm::vec4 color{};
    Pattern pattern = Pattern::solid;
    GLuint texture = Batch::no_texture;
    Vec2 texture_center{};
    Vec2 texture_size{1};
    Rotation texture_rotation{};
};

void add_line(Batch& batch, const Bounds& view, std::span<const Vec2> points, bool closed,
              const LineStyle& line);
void add_disc(Batch& batch, const Bounds& view, Vec2 center, double radius, glm::vec4 color);

/// The outline is convex, in either winding.
void add_polygon(Batch& batch, const Bounds& view, std::span<const Vec2> outline, const FillStyle& paint);

} // namespace hitbox
