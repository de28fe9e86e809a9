#include "draw/camera.hpp"

#include <cmath>

namespace hitbox {
namespace {

constexpr double least_zoom = 1e-8; // Enough to show the largest scene that a file may hold.
constexpr double most_zoom = 1e4;

} // namespace

Camera framing(Vec2 view_size, const Bounds& area, double margin, Units units) {
    if (is_empty(area)) {
        return {view_size, view_size / 2.0 * pixel_length_in(units), 1 / pixel_length_in(units), units};
    }
    const Vec2 room = glm::max(view_size - 2 * margin, view_size / 2.0);
    // Two points side by side should not fill the screen with the few pixels between them.
    const double longest = std::max(size(area).x, size(area).y);
    const double least = 120 * pixel_length_in(units);
    const Vec2 zoom = room / glm::max(size(area), Vec2{longest > 0 ? std::min(4 * longest, least) : least});
    return {view_size, center(area),
            std::clamp(std::min(zoom.x, zoom.y), least_zoom, most_zoom / pixel_length_in(units)), units};
}

Camera zoomed(Camera camera, Vec2 view_point, double factor) {
    const Vec2 pinned = to_scene(camera, view_point);
    camera.zoom = std::clamp(camera.zoom * factor, least_zoom, most_zoom / pixel_length_in(camera.units));
    camera.center += pinned - to_scene(camera, view_point);
    return camera;
}

double round_number_above(double value) {
    const double power = std::pow(10.0, std::floor(std::log10(value)));
    for (const double digit : {1.0, 2.0, 5.0}) {
        if (digit * power >= value) {
            return digit * power;
        }
    }
    return 10 * power;
}

} // namespace hitbox
