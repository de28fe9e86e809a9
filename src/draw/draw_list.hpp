// A picture as a plain list of primitives, painted in order. The window and the files show the same list.
// Coordinates are view units: (0, 0) is the top left, and a HiDPI screen has several pixels to a unit.
#pragma once

#include "draw/text.hpp"
#include "geometry/bitmap.hpp"
#include "geometry/bounds.hpp"

#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace hitbox {

struct Pen {
    Ink ink = Ink::text;
    double width = 1.5;
    double opacity = 1;
    double dash = 0; ///< The length of each dash, and of each space between; zero for a solid line.
};

/// A line with round ends and joins.
struct Stroke {
    std::vector<Vec2> points;
    Pen pen;
    bool closed = false;
};

/// A convex polygon, in either winding.
struct Fill {
    std::vector<Vec2> points;
    Ink ink = Ink::text;
    double opacity = 1;
    bool hatched = false; ///< Diagonal lines in place of solid colour.
};

struct Disc {
    Vec2 center{};
    double radius = 0;
    Ink ink = Ink::text;
    double opacity = 1;
};

/// A disc or a rotated box. The graphics card takes these floats as they are, so keep a shape near the view.
struct ShapeInstance {
    glm::vec2 center{};
    glm::vec2 half_size{};
    glm::vec2 rotation{1, 0}; ///< The cosine and the sine of the box's angle.
    float radius = 0;         ///< Only a disc has a radius, and a disc's `half_size` is zero.
};

/// Many small shapes that look alike, which OpenGL draws in one instanced call.
struct InstancedShapes {
    std::vector<ShapeInstance> instances;
    Ink ink = Ink::other;
    double line_width = 0;
    double fill_opacity = 1;
};

struct PlacedImage {
    std::shared_ptr<const Bitmap> bitmap;
    Vec2 center{};
    Vec2 size{};
    double angle = 0; ///< Degrees, about the centre.
    double opacity = 1;
    bool pixelated = false; ///< Show each pixel as a square, without smoothing.
};

/// How far the baseline lies below the middle of a line of text, in ems.
inline constexpr double baseline_drop = 0.35;

/// One line of text.
struct TextLine {
    Text text;
    Vec2 at{}; ///< The left end, half way up the line.
    double size = 14;
    bool is_scale = false; ///< It marks an axis or counts a cell, so a description in words leaves it out.
};

/// Confines what follows to a rectangle, until the next `Clip`.
struct Clip {
    Bounds area;
};

using Primitive = std::variant<Stroke, Fill, Disc, InstancedShapes, PlacedImage, TextLine, Clip>;

/// The items are painted over `Ink::canvas`, and may reach far outside the view.
struct DrawList {
    Vec2 size{};
    Theme theme = Theme::dark;
    std::vector<Primitive> items;
    /// These two are for a reader who cannot see the picture. They are not painted.
    std::string title;
    std::string description;
};

/// Adds `part` to `list`, with the part's top left corner at `at`, and clipped to the part's size.
void inset(DrawList& list, DrawList part, Vec2 at);

} // namespace hitbox
