#pragma once

#include "geometry/bounds.hpp"
#include "geometry/units.hpp"

namespace hitbox {

/// Which part of the scene a view shows.
struct Camera {
    Vec2 size{1280, 720}; ///< The view's size, in view units.
    Vec2 center{};        ///< The scene's point in the middle of the view.
    double zoom = 1;      ///< How many view units one pixel, or metre, of the scene takes.
    Units units = Units::pixels;
};

[[nodiscard]] inline Vec2 to_view(const Camera& camera, Vec2 point) {
    return as_seen(point - camera.center, camera.units) * camera.zoom + camera.size / 2.0;
}

[[nodiscard]] inline Bounds to_view(const Camera& camera, const Bounds& box) {
    Bounds seen{to_view(camera, box.min), to_view(camera, box.max)};
    if (camera.units == Units::metres) {
        std::swap(seen.min.y, seen.max.y);
    }
    return seen;
}

[[nodiscard]] inline Vec2 to_scene(const Camera& camera, Vec2 point) {
    return as_seen(point - camera.size / 2.0, camera.units) / camera.zoom + camera.center;
}

[[nodiscard]] inline Bounds visible(const Camera& camera) {
    return around(camera.center, camera.size / 2.0 / camera.zoom);
}

/// Shows all of `area`, with `margin` view units to spare on each side if the view has room for that.
[[nodiscard]] Camera framing(Vec2 view_size, const Bounds& area, double margin, Units units = Units::pixels);

/// Zooms so that the scene's point under `view_point` stays there.
[[nodiscard]] Camera zoomed(Camera camera, Vec2 view_point, double factor);

/// The first of 1, 2, 5, 10, 20, 50... (or 0.5, 0.2...) that is at least `value`.
[[nodiscard]] double round_number_above(double value);

} // namespace hitbox
