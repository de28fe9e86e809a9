#include "geometry/shape.hpp"

#include "geometry/compound.hpp"
#include "geometry/polygon.hpp"

#include <cassert>

namespace hitbox {

Polygon::Polygon(std::vector<Vec2> vertices) {
    assert(!vertices.empty());
    Data data{.hull = convex_hull(vertices)};
    if (!is_convex(vertices) && !find_crossing(vertices)) {
        data.compound = polygon_compound(vertices);
    }
    data.vertices = std::move(vertices);
    data_ = std::make_shared<const Data>(std::move(data));
}

bool Mask::operator==(const Mask& other) const {
    return scale == other.scale &&
           (compound == other.compound || *compound->pixels == *other.compound->pixels);
}

} // namespace hitbox
