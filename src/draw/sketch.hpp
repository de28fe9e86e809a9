#pragma once

#include "draw/camera.hpp"
#include "draw/labels.hpp"
#include "geometry/collider.hpp"
#include "geometry/polygon.hpp"

namespace hitbox {

/// Builds a draw list. Points are the scene's; widths, radii and text sizes are in view units, so they
/// look the same at any zoom. Labels are placed last, once it is known what they must keep clear of.
class Sketch {
public:
    Sketch(const Camera& camera, Theme theme) : camera_(camera), list_{camera.size, theme} {}

    [[nodiscard]] const Camera& camera() const { return camera_; }
    /// The length in the scene of so many view units.
    [[nodiscard]] double units(double view_units) const { return view_units / camera_.zoom; }
    /// A core's edge, fine enough for this zoom.
    [[nodiscard]] std::vector<Vec2> edge_of(const Core& core) const;

    void line(Vec2 from, Vec2 to, const Pen& pen);
    /// A closed outline; or a line, or a dot, if there are only two points or one.
    void polygon(std::span<const Vec2> points, const Pen& pen);
    void fill(std::span<const Vec2> convex, Ink ink, double opacity);
    void hatch(std::span<const Vec2> convex, Ink ink);
    /// By its true outline, with no edges between its pieces.
    void shape(const Collider& collider, const Pen& pen, double fill_opacity = 0);
    void fill_shape(const Collider& collider, Ink ink, double opacity);
    /// The convex pieces of a concave polygon or a mask. Nothing for any other shape.
    void pieces(const Collider& collider, Ink ink);
    void arrow(Vec2 from, Vec2 to, const Pen& pen);
    void dot(Vec2 at, Ink ink, double radius = 4);
    void ring(Vec2 at, Ink ink, double radius = 5);
    /// A primitive that is already in view units.
    void add(Primitive primitive) { list_.items.push_back(std::move(primitive)); }

    void label(Text text, Vec2 at, Vec2 side);
    void label(Text text, const Bounds& beside, Vec2 side);
    /// A larger label in a frame, for the picture's main point.
    void callout(Text text, Vec2 at, Vec2 side, Ink frame);
    /// A callout at the top of the view.
    void banner(Text text, Ink frame);
    /// Words in the top left corner.
    void title(const Text& text);
    void keep_clear(const Bounds& area, double weight);
    void keep_clear(Vec2 from, Vec2 to, double weight = 2);

    [[nodiscard]] DrawList finish() &&;

private:
    [[nodiscard]] std::vector<Vec2> in_view(std::span<const Vec2> points) const;

    Camera camera_;
    DrawList list_;
    std::vector<Label> labels_;
    std::vector<KeepClear> obstacles_;
};

} // namespace hitbox
