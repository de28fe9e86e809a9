#include "geometry/vec2.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox {

Rotation rotation(double angle_degrees) {
    if (angle_degrees == 0) {
        return {};
    }
    // Whole quarter turns only swap and negate; the sine and cosine see just what is left over.
    int quarters = 0;
    const double rest = radians(std::remquo(angle_degrees, 90.0, &quarters));
    const double cos = std::cos(rest);
    const double sin = std::sin(rest);
    switch (quarters & 3) {
    case 1:
        return {-sin, cos};
    case 2:
        return {-cos, -sin};
    case 3:
        return {sin, -cos};
    default:
        return {cos, sin};
    }
}

double angle_of(Vec2 v) { return degrees(std::atan2(v.y, v.x)); }

Vec2 nearest_on_segment(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 along = to - from;
    if (length_squared(along) == 0) {
        return from;
    }
    return from + along * std::clamp(glm::dot(point - from, along) / length_squared(along), 0.0, 1.0);
}

} // namespace hitbox
