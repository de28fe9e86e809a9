#include "geometry/inertia.hpp"

#include "base/overloaded.hpp"
#include "geometry/compound.hpp"
#include "geometry/polygon.hpp"

namespace hitbox {
namespace {

MassSpread of_rod(Vec2 from, Vec2 to) { return {(from + to) / 2.0, length_squared(to - from) / 12}; }

/// Each point has an equal share of the mass.
MassSpread of_points(std::span<const Vec2> points) {
    const auto count = static_cast<double>(points.size());
    MassSpread spread;
    for (const Vec2 point : points) {
        spread.center += point / count;
    }
    for (const Vec2 point : points) {
        spread.gyration += length_squared(point - spread.center) / count;
    }
    return spread;
}

/// A convex polygon is a fan of triangles from its first vertex, each weighted by its area.
MassSpread of_polygon(std::span<const Vec2> outline) {
    if (outline.size() < 3) {
        return of_rod(outline.front(), outline.back());
    }
    double area = 0;
    Vec2 center{};
    double about_first = 0;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        const Vec2 p = outline[i - 1] - outline[0];
        const Vec2 q = outline[i] - outline[0];
        const double part = cross(p, q) / 2;
        area += part;
        center += part * (p + q) / 3.0;
        about_first += part * (glm::dot(p, p) + glm::dot(p, q) + glm::dot(q, q)) / 6;
    }
    center /= area;
    return {outline[0] + center, about_first / area - length_squared(center)}; // The parallel axis theorem.
}

/// A capsule is a rectangle and two half discs. A half disc's centre of mass is 4r / 3π from its flat side.
MassSpread of_capsule(const Capsule& capsule) {
    const auto [length, r] = capsule;
    if (r == 0) {
        return of_rod({-length / 2, 0}, {length / 2, 0});
    }
    const double box_area = 2 * r * length;
    const double caps_area = std::numbers::pi * r * r;
    const double box = (length * length + 4 * r * r) / 12;
    const double caps = r * r / 2 + length * length / 4 + length * 4 * r / (3 * std::numbers::pi);
    return {{}, (box_area * box + caps_area * caps) / (box_area + caps_area)};
}

double area_of(const Form& form) {
    constexpr double pi = std::numbers::pi;
    return std::visit(Overloaded{
                          [](const Aabb& box) { return box.size.x * box.size.y; },
                          [](const Obb& box) { return box.size.x * box.size.y; },
                          [](const Circle& circle) { return pi * circle.radius * circle.radius; },
                          [](const Ellipse& ellipse) { return pi * ellipse.radii.x * ellipse.radii.y; },
                          [](const Capsule& capsule) {
                              return capsule.radius * (2 * capsule.length + pi * capsule.radius);
                          },
                          [](const Polygon& polygon) { return std::abs(signed_area(polygon.vertices())); },
                          [](const auto&) { return 0.0; },
                      },
                      form);
}

/// The parts share the mass by area, or equally if none has an area.
MassSpread of_parts(std::span<const Shape> parts) {
    double area = 0;
    for (const Shape& part : parts) {
        area += area_of(part.form);
    }
    const auto share_of = [&](const Shape& part) {
        return area > 0 ? area_of(part.form) / area : 1 / static_cast<double>(parts.size());
    };
    MassSpread whole;
    for (const Shape& part : parts) {
        whole.center += share_of(part) * mass_spread(part).center;
    }
    for (const Shape& part : parts) {
        const MassSpread own = mass_spread(part);
        whole.gyration += share_of(part) * (own.gyration + length_squared(own.center - whole.center));
    }
    return whole;
}

} // namespace

MassSpread mass_spread_of_pieces(std::span<const std::vector<Vec2>> pieces) {
    double area = 0;
    Vec2 moment{};
    for (const std::vector<Vec2>& piece : pieces) {
        area += signed_area(piece);
        moment += signed_area(piece) * of_polygon(piece).center;
    }
    MassSpread whole{moment / area};
    for (const std::vector<Vec2>& piece : pieces) {
        const MassSpread own = of_polygon(piece);
        whole.gyration +=
            signed_area(piece) / area * (own.gyration + length_squared(own.center - whole.center));
    }
    return whole;
}

MassSpread mass_spread(const Shape& shape) {
    const MassSpread own = std::visit(
        Overloaded{
            [](const Point&) { return MassSpread{}; },
            [](const PointSet& set) { return of_points(set.points); },
            [](const Segment& segment) { return of_rod(segment.from, segment.to); },
            [](const Aabb& box) { return MassSpread{{}, length_squared(box.size) / 12}; },
            [](const Obb& box) { return MassSpread{{}, length_squared(box.size) / 12}; },
            [](const Circle& circle) { return MassSpread{{}, circle.radius * circle.radius / 2}; },
            [](const Ellipse& ellipse) { return MassSpread{{}, length_squared(ellipse.radii) / 4}; },
            [](const Capsule& capsule) { return of_capsule(capsule); },
            [](const Polygon& polygon) {
                return polygon.compound() ? polygon.compound()->spread : of_polygon(polygon.hull());
            },
            [](const Mask& mask) {
                const auto [center, gyration] = mask.compound->spread;
                return MassSpread{center * mask.scale, gyration * mask.scale * mask.scale};
            },
            // A map is static, so its box will do.
            [](const TileMap& map) {
                return MassSpread{center(map.bounds()), length_squared(size(map.bounds())) / 12};
            },
            [](const CompoundShape& compound) { return of_parts(compound.parts); },
        },
        shape.form);
    return {to_world({shape.offset, shape.tilt}, own.center), own.gyration};
}

} // namespace hitbox
