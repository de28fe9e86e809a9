#include "geometry/shape.hpp"

#include "geometry/polygon.hpp"

#include <cassert>

namespace hitbox {

Polygon::Polygon(std::vector<Vec2> vertices) {
    assert(!vertices.empty());
    std::vector<Vec2> hull = convex_hull(vertices);
    data_ = std::make_shared<const Data>(Data{std::move(vertices), std::move(hull)});
}

} // namespace hitbox
