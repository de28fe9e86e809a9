#include "check/test_case.hpp"

#include "collision/contact.hpp"
#include "explain/mistakes/mistakes.hpp"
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

/// A segment without its two ends. Any other shape is left as it is.
TestShape without_ends(TestShape shape) {
    if (shape.type == ShapeType::segment) {
        const std::vector<Vec2> ends = listed_points(shape);
        const Vec2 trim = 0.01 * direction_of(ends[1] - ends[0]);
        list_points(shape, std::array{ends[0] + trim, ends[1] - trim});
    }
    return shape;
}

} // namespace

std::vector<Vec2> listed_points(const TestShape& shape, Vec2 origin) {
    std::vector<Vec2> points;
    for (std::size_t i = 0; i + 1 < shape.sizes.size(); i += 2) {
        points.push_back(origin + Vec2{shape.sizes[i], shape.sizes[i + 1]});
    }
    return points;
}

void list_points(TestShape& shape, std::span<const Vec2> points) {
    shape.sizes.clear();
    for (const Vec2 point : points) {
        shape.sizes.insert(shape.sizes.end(), {point.x, point.y});
    }
}

bool is_box(ShapeType type) { return type == ShapeType::aabb || type == ShapeType::obb; }

bool is_thin(ShapeType type) {
    return type == ShapeType::point || type == ShapeType::points || type == ShapeType::segment;
}

bool has_angle(ShapeType type) {
    return type == ShapeType::obb || type == ShapeType::ellipse || type == ShapeType::capsule;
}

bool lists_points(ShapeType type) {
    return type == ShapeType::points || type == ShapeType::segment || type == ShapeType::polygon;
}

bool has_edges(ShapeType type) {
    return is_box(type) || type == ShapeType::segment || type == ShapeType::capsule ||
           type == ShapeType::polygon;
}

std::vector<Vec2> vertices_of(const TestShape& shape) {
    return lists_points(shape.type) ? listed_points(shape, shape.position)
                                    : tested_corners(collider_of(shape));
}

std::vector<Segment> edges_of(const TestShape& shape) {
    if (!has_edges(shape.type)) {
        return {};
    }
    const std::vector<Vec2> vertices = vertices_of(shape);
    std::vector<Segment> edges;
    for (std::size_t i = 0; i + 1 < vertices.size(); ++i) {
        edges.push_back({vertices[i], vertices[i + 1]});
    }
    if (vertices.size() > 2) {
        edges.push_back({vertices.back(), vertices.front()});
    }
    return edges;
}

Vec2 half_size(const TestShape& shape) {
    return is_box(shape.type) ? Vec2{shape.sizes.at(0), shape.sizes.at(1)} / 2.0 : Vec2{};
}

Vec2 sent_position(const TestShape& shape, const Conventions& conventions) {
    return conventions.origin == Origin::corner ? shape.position - half_size(shape) : shape.position;
}

double sent_angle(const TestShape& shape, const Conventions& conventions) {
    const double angle = conventions.radians ? radians(shape.angle) : shape.angle;
    // Whole radians are held as degrees, and come back with a rounding error.
    return conventions.integers ? std::round(angle) : angle;
}

std::optional<TestShape> test_shape_of(const Body& body) {
    const ShapeType type = type_of(body.shape);
    if (type >= ShapeType::mask || (type == ShapeType::polygon && has_pieces(body.shape))) {
        return std::nullopt;
    }
    const Pose pose = form_pose(body.shape, pose_of(body));
    const Collider collider(body.shape, pose_of(body));
    TestShape shape{type, pose.position, {}, has_angle(type) ? pose.angle : 0, velocity_of(body), body.mass};
    const Vec2 sides = size(type == ShapeType::aabb ? collider.bounds() : form_bounds(body.shape.form));
    if (lists_points(type)) {
        std::vector<Vec2> points = tested_corners(collider);
        std::ranges::transform(points, points.begin(), [&](Vec2 point) { return point - pose.position; });
        list_points(shape, points);
    } else if (is_box(type)) {
        shape.sizes = {sides.x, sides.y};
    } else if (type == ShapeType::circle) {
        shape.sizes = {sides.x / 2};
    } else if (type != ShapeType::point) {
        shape.sizes = {type == ShapeType::capsule ? sides.x - sides.y : sides.x / 2, sides.y / 2};
    }
    return shape;
}

Body body_of(const TestShape& shape) { return {{form_of(shape)}, {shape.position, shape.angle}, shape.mass}; }

Collider collider_of(const TestShape& shape, Vec2 moved_by) {
    return {{form_of(shape)}, {shape.position + moved_by, shape.angle}};
}

std::string describe(const TestShape& shape, const Conventions& conventions) {
    const std::vector<double>& sizes = shape.sizes;
    std::string text(name_of(shape.type));
    if (lists_points(shape.type)) {
        for (const Vec2 point : listed_points(shape, shape.position)) {
            text += " " + vector_text(point);
        }
        return text;
    }
    if (is_box(shape.type) && conventions.origin == Origin::corner) {
        text += conventions.y_up ? " with its bottom left at " : " with its top left at ";
    } else {
        text += sizes.empty() ? " at " : " centred on ";
    }
    text += vector_text(sent_position(shape, conventions));
    if (shape.type == ShapeType::circle) {
        text += fmt::format(", radius {}", sizes[0]);
    } else if (shape.type == ShapeType::capsule) {
        text += fmt::format(", length {}, radius {}", sizes[0], sizes[1]);
    } else if (shape.type == ShapeType::ellipse) {
        text += fmt::format(", radii {} and {}", sizes[0], sizes[1]);
    } else if (!sizes.empty()) {
        text += fmt::format(", size {} × {}", sizes[0], sizes[1]);
    }
    if (shape.angle != 0) {
        text +=
            ", turned by " + number(sent_angle(shape, conventions)) + (conventions.radians ? " rad" : "°");
    }
    return text;
}

std::string_view name_of(CaseKind kind) {
    constexpr auto names = std::to_array<std::string_view>(
        {"apart",         "overlapping",   "contained",        "concentric",      "near corners",
         "crossed",       "turned",        "exactly touching", "nearly touching", "level",
         "parallel",      "collinear",     "shared vertex",    "head on",         "glancing",
         "one at rest",   "overtaking",    "parting",          "running into",    "passing through",
         "grazing",       "falling short", "moving away",      "along an axis",   "starting inside",
         "standing still"});
    return names.at(static_cast<std::size_t>(kind));
}

double gap_of(const TestCase& test) { return collide(collider_of(test.a), collider_of(test.b)).distance; }

bool only_touch(const TestCase& test) {
    return gap_of(test) == 0 &&
           !(is_thin(test.a.type) && is_thin(test.b.type) &&
             intersects(collider_of(without_ends(test.a)), collider_of(without_ends(test.b))));
}

ClaimedPair claimed_pair(const TestCase& test, const Claim& claim) {
    const auto placed = [](const TestShape& shape) {
        return PlacedShape{{form_of(shape)}, {shape.position, shape.angle}, shape.velocity, shape.mass};
    };
    return {placed(test.a),
            placed(test.b),
            claim,
            test.type,
            test.move,
            test.restitution,
            test.conventions.touching == Touching::miss && only_touch(test)};
}

} // namespace hitbox::check
