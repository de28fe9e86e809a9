#include "geometry/vec2.hpp"

#include "geometry/trigonometry.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox {

double angle_of(Vec2 v) {
    // The vector is mirrored to lie between 0° and 45°, and its angle is then mirrored back.
    const Vec2 sides = glm::abs(v);
    const bool is_steep = sides.y > sides.x;
    const double slope = v == Vec2{} ? 0 : (is_steep ? sides.x / sides.y : sides.y / sides.x);
    if (std::isnan(slope)) {
        return slope;
    }
    const double in_quarter = is_steep ? 90 - angle_of_slope(slope) : angle_of_slope(slope);
    return std::copysign(std::signbit(v.x) ? 180 - in_quarter : in_quarter, v.y);
}

Vec2 nearest_on_segment(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 along = to - from;
    if (length_squared(along) == 0) {
        return from;
    }
    return from + along * std::clamp(glm::dot(point - from, along) / length_squared(along), 0.0, 1.0);
}

} // namespace hitbox
