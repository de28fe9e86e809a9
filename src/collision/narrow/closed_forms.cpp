#include "collision/narrow/closed_forms.hpp"

#include "geometry/tolerances.hpp"

namespace hitbox {

bool holds(const Inequality& inequality) { return inequality.left <= inequality.right + tolerance::touch; }

EdgeTest edge_test(const Bounds& a, const Bounds& b) {
    return {.a_left_b_right = {a.min.x, b.max.x},
            .b_left_a_right = {b.min.x, a.max.x},
            .a_top_b_bottom = {a.min.y, b.max.y},
            .b_top_a_bottom = {b.min.y, a.max.y}};
}

CenterTest center_test(const Bounds& a, const Bounds& b) {
    const Vec2 apart = glm::abs(center(b) - center(a));
    const Vec2 reach = (size(a) + size(b)) / 2.0;
    return {.x = {apart.x, reach.x}, .y = {apart.y, reach.y}};
}

Separation separation(const Bounds& a, const Bounds& b) {
    const auto [x, y] = center_test(a, b);
    const Vec2 gap{x.left - x.right, y.left - y.right};
    const Vec2 offset = center(b) - center(a);
    const Vec2 toward{offset.x < 0 ? -1 : 1, offset.y < 0 ? -1 : 1};
    if (gap.x > 0 && gap.y > 0) {
        // Apart on both axes: the nearest points are two corners.
        return {.normal = direction_of(gap) * toward, .distance = glm::length(gap)};
    }
    // The larger gap is the smaller overlap: the shortest way out.
    return gap.x >= gap.y ? Separation{{toward.x, 0}, gap.x} : Separation{{0, toward.y}, gap.y};
}

Separation separation(const Ball& a, const Ball& b) {
    const Vec2 offset = b.center - a.center;
    // Concentric circles can part in any direction; a fixed choice keeps replays identical.
    return {.normal = direction_of(offset), .distance = glm::length(offset) - (a.radius + b.radius)};
}

Separation separation(const Bounds& a, const Ball& b) {
    // A circle is its centre, grown by the radius; and its centre is a box with no size.
    Separation to_center = separation(a, Bounds{b.center, b.center});
    to_center.distance -= b.radius;
    return to_center;
}

} // namespace hitbox
