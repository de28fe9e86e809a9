#include "check/test_case.hpp"

#include "collision/contact.hpp"
#include "explain/words.hpp"
#include "scene/names.hpp"

#include <fmt/format.h>

namespace hitbox::check {
namespace {

Form form_of(const TestShape& shape) {
    const std::vector<Vec2> pairs = listed_points(shape);
    switch (shape.type) {
    case ShapeType::points:
        return PointSet{pairs};
    case ShapeType::segment:
        return Segment{pairs.at(0), pairs.at(1)};
    case ShapeType::aabb:
        return Aabb{pairs.at(0)};
    case ShapeType::obb:
        return Obb{pairs.at(0)};
    case ShapeType::circle:
        return Circle{shape.sizes.at(0)};
    case ShapeType::ellipse:
        return Ellipse{pairs.at(0)};
    case ShapeType::capsule:
        return Capsule{shape.sizes.at(0), shape.sizes.at(1)};
    case ShapeType::polygon:
        return Polygon(pairs);
    default:
        return Point{};
    }
}

/// A normal is right if the gap between the shapes' projections on it equals the distance. Every direction
/// passes for concentric circles, and both directions pass when two ways out are equally short.
bool is_right_normal(const Collider& a, const Collider& b, double distance, Vec2 normal) {
    if (!(std::abs(glm::length(normal) - 1) <= normal_tolerance)) { // Written so that NaN fails too.
        return false;
    }
    for (std::size_t i = 0; i < a.core_count(); ++i) {
        for (std::size_t j = 0; j < b.core_count(); ++j) {
            const Separation best = separation(a, i, b, j);
            const double gap = gap_along(a.core(i), b.core(j), direction_of(normal));
            if (best.distance <= distance + distance_tolerance &&
                (gap >= distance - distance_tolerance ||
                 glm::distance(normal, best.normal) <= normal_tolerance)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::vector<Vec2> listed_points(const TestShape& shape, Vec2 origin) {
    std::vector<Vec2> points;
    for (std::size_t i = 0; i + 1 < shape.sizes.size(); i += 2) {
        points.push_back(origin + Vec2{shape.sizes[i], shape.sizes[i + 1]});
    }
    return points;
}

bool has_angle(ShapeType type) {
    return type == ShapeType::obb || type == ShapeType::ellipse || type == ShapeType::capsule;
}

bool lists_points(ShapeType type) {
    return type == ShapeType::points || type == ShapeType::segment || type == ShapeType::polygon;
}

Body body_of(const TestShape& shape) { return {{form_of(shape)}, {shape.position, shape.angle}}; }

Collider collider_of(const TestShape& shape) { return {{form_of(shape)}, {shape.position, shape.angle}}; }

std::string describe(const TestShape& shape) {
    const std::vector<double>& sizes = shape.sizes;
    std::string text(name_of(shape.type));
    if (lists_points(shape.type)) {
        for (const Vec2 point : listed_points(shape, shape.position)) {
            text += " " + vector_text(point);
        }
        return text;
    }
    text += (sizes.empty() ? " at " : " centred on ") + vector_text(shape.position);
    if (shape.type == ShapeType::circle) {
        text += fmt::format(", radius {}", sizes[0]);
    } else if (shape.type == ShapeType::capsule) {
        text += fmt::format(", length {}, radius {}", sizes[0], sizes[1]);
    } else if (shape.type == ShapeType::ellipse) {
        text += fmt::format(", radii {} and {}", sizes[0], sizes[1]);
    } else if (!sizes.empty()) {
        text += fmt::format(", size {} × {}", sizes[0], sizes[1]);
    }
    return shape.angle == 0 ? text : text + ", turned by " + number(shape.angle) + "°";
}

std::string_view name_of(CaseKind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

std::string_view name_of(Fault fault) {
    constexpr auto names = std::to_array<std::string_view>(
        {"false hit", "missed hit", "wrong distance", "wrong normal", "right"});
    return names.at(static_cast<std::size_t>(fault));
}

Claim right_claim(const TestCase& test) {
    const Contact contact = collide(collider_of(test.a), collider_of(test.b));
    return {intersects(contact), contact.distance, contact.normal};
}

Fault judge(const TestCase& test, const Claim& claim) {
    const Claim right = right_claim(test);
    const double distance = *right.distance;
    // A miss is forgiven for touching shapes if the program's own distance is a rounding error above zero.
    const bool by_rounding = distance == 0 && claim.distance > 0.0 && claim.distance <= distance_tolerance;
    if (claim.intersects != right.intersects && !by_rounding) {
        return claim.intersects ? Fault::false_hit : Fault::missed_hit;
    }
    if (claim.distance && !(std::abs(*claim.distance - distance) <= distance_tolerance)) {
        return Fault::wrong_distance;
    }
    if (claim.normal && !is_right_normal(collider_of(test.a), collider_of(test.b), distance, *claim.normal)) {
        return Fault::wrong_normal;
    }
    return Fault::none;
}

} // namespace hitbox::check
