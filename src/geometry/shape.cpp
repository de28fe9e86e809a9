#include "geometry/shape.hpp"

#include "base/overloaded.hpp"
#include "geometry/collider.hpp"
#include "geometry/compound.hpp"
#include "geometry/polygon.hpp"

#include <cassert>

namespace hitbox {
namespace {

Form unit_form(ShapeType type) {
    switch (type) {
    case ShapeType::point:
        return Point{};
    case ShapeType::points:
        return PointSet{{{-1, -1}, {0, -1}, {1, -1}, {1, 1}, {0, 1}, {-1, 1}}};
    case ShapeType::segment:
        return Segment{{-1, 0}, {1, 0}};
    case ShapeType::aabb:
        return Aabb{};
    case ShapeType::obb:
        return Obb{};
    case ShapeType::circle:
        return Circle{};
    case ShapeType::ellipse:
        return Ellipse{};
    case ShapeType::capsule:
        return Capsule{};
    case ShapeType::tiles:
    case ShapeType::compound:
    case ShapeType::polygon:
    case ShapeType::mask:
        break;
    }
    return Polygon({{0, -1}, {1, -0.2}, {0.6, 1}, {-0.6, 1}, {-1, -0.2}});
}

} // namespace

Polygon::Polygon(std::vector<Vec2> vertices) {
    assert(!vertices.empty());
    Data data{.hull = convex_hull(vertices)};
    for (std::size_t edge = 0; edge < data.hull.size(); ++edge) {
        data.normals.push_back(edge_normal(data.hull, edge));
    }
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

bool CompoundShape::operator==(const CompoundShape& other) const { return parts == other.parts; }

bool has_pieces(const Shape& shape) {
    const auto* polygon = std::get_if<Polygon>(&shape.form);
    return polygon != nullptr ? polygon->compound() != nullptr
                              : type_of(shape) == ShapeType::points || type_of(shape) >= ShapeType::mask;
}

Bounds form_bounds(const Form& form) { return Collider({form}, {}).bounds(); }

Form resized(const Form& form, Vec2 new_size) {
    // A list of points that has been squashed flat could never be stretched again.
    constexpr double least_side = 1e-4;
    const Vec2 old_size = size(form_bounds(form));
    const Vec2 factor{old_size.x > 0 ? std::max(new_size.x, least_side) / old_size.x : 1,
                      old_size.y > 0 ? std::max(new_size.y, least_side) / old_size.y : 1};
    const auto stretched = [&](std::vector<Vec2> points) {
        for (Vec2& point : points) {
            point *= factor;
        }
        return points;
    };
    return std::visit(
        Overloaded{
            [&](const Point& point) -> Form { return point; },
            [&](const PointSet& set) -> Form { return PointSet{stretched(set.points)}; },
            [&](const Segment& segment) -> Form {
                return Segment{segment.from * factor, segment.to * factor};
            },
            [&](const Aabb&) -> Form { return Aabb{new_size}; },
            [&](const Obb&) -> Form { return Obb{new_size}; },
            [&](const Circle&) -> Form { return Circle{std::max(new_size.x, new_size.y) / 2}; },
            [&](const Ellipse&) -> Form { return Ellipse{new_size / 2.0}; },
            [&](const Capsule&) -> Form {
                return Capsule{std::max(new_size.x - new_size.y, 0.0), new_size.y / 2};
            },
            [&](const Polygon& polygon) -> Form { return Polygon(stretched(polygon.vertices())); },
            [&](const Mask& mask) -> Form { return mask; },
            [&](const TileMap& map) -> Form {
                return map.with_tile_size(map.tile_size() * std::max(factor.x, factor.y));
            },
            [&](CompoundShape compound) -> Form {
                for (Shape& part : compound.parts) {
                    part = scaled(part, std::max(factor.x, factor.y));
                }
                return compound;
            },
        },
        form);
}

Shape scaled(const Shape& shape, double factor) {
    if (const auto* mask = std::get_if<Mask>(&shape.form)) {
        return {Mask{mask->compound, mask->scale * factor}, shape.offset * factor, shape.tilt};
    }
    return {resized(shape.form, size(form_bounds(shape.form)) * factor), shape.offset * factor, shape.tilt};
}

Form plain_form(ShapeType type, Vec2 wanted_size) {
    // A capsule or an ellipse as tall as it is wide would pass for a circle.
    if ((type == ShapeType::capsule && wanted_size.y >= wanted_size.x) ||
        (type == ShapeType::ellipse && wanted_size.y == wanted_size.x)) {
        wanted_size.y = wanted_size.x * 0.6;
    }
    return resized(unit_form(type), wanted_size);
}

} // namespace hitbox
