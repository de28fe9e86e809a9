#include "geometry/core.hpp"

namespace hitbox {

std::size_t farthest_corner(const Core& core, Vec2 direction) {
    std::size_t best = 0;
    for (std::size_t i = 1; i < core.corners.size(); ++i) {
        if (glm::dot(core.corners[i] - core.corners[best], direction) > 0) {
            best = i;
        }
    }
    return best;
}

Vec2 support(const Core& core, Vec2 direction) {
    if (core.oval) {
        // An ellipse is a stretched unit circle. Stretch the direction, take the circle's support point,
        // which is that direction itself, and stretch the point.
        const auto& [radii, turned] = *core.oval;
        const Vec2 stretched = radii * direction_of(radii * unrotate(turned, direction));
        return corner(core, 0) + rotate(turned, stretched) + core.radius * direction;
    }
    return core.at + core.corners[farthest_corner(core, direction)] + core.radius * direction;
}

double curvature_radius(const Core& core, Vec2 outward) {
    if (!core.oval) {
        return core.radius;
    }
    const Vec2 radii = core.oval->radii;
    const double reach = glm::length(radii * unrotate(core.oval->rotation, outward));
    const double ratio = radii.x * radii.y / reach;
    return reach > 0 ? ratio * ratio / reach + core.radius : infinity;
}

double roundness(const Core& core) {
    if (!core.oval) {
        return core.radius;
    }
    const auto [short_radius, long_radius] = std::minmax(core.oval->radii.x, core.oval->radii.y);
    return short_radius * short_radius / long_radius;
}

Bounds bounds_of(const Core& core) {
    if (core.oval) {
        const Interval x = shadow(core, {1, 0});
        const Interval y = shadow(core, {0, 1});
        return {{x.min, y.min}, {x.max, y.max}};
    }
    return grown(moved(bounds_of(core.corners), core.at), core.radius);
}

} // namespace hitbox
