#include "check/specimen.hpp"

#include "explain/words.hpp"
#include "geometry/polygon.hpp"
#include "scene/json.hpp"
#include "scene/names.hpp"
#include "scene/write.hpp"

#include <fmt/format.h>

namespace hitbox::check {
namespace {

std::vector<Vec2> points_of(const Specimen& specimen, Vec2 origin = {}) {
    std::vector<Vec2> points;
    for (std::size_t i = 0; i + 1 < specimen.sizes.size(); i += 2) {
        points.push_back(origin + Vec2{specimen.sizes[i], specimen.sizes[i + 1]});
    }
    return points;
}

Form form_of(const Specimen& specimen) {
    const std::vector<Vec2> pairs = points_of(specimen);
    switch (specimen.type) {
    case ShapeType::points:
        return PointSet{pairs};
    case ShapeType::segment:
        return Segment{pairs.at(0), pairs.at(1)};
    case ShapeType::aabb:
        return Aabb{pairs.at(0)};
    case ShapeType::obb:
        return Obb{pairs.at(0)};
    case ShapeType::circle:
        return Circle{specimen.sizes.at(0)};
    case ShapeType::ellipse:
        return Ellipse{pairs.at(0)};
    case ShapeType::capsule:
        return Capsule{specimen.sizes.at(0), specimen.sizes.at(1)};
    case ShapeType::polygon:
        return Polygon(pairs);
    default:
        return Point{};
    }
}

std::string as_plain(const Specimen& specimen) {
    std::vector<double> numbers;
    if (lists_points(specimen.type)) {
        const std::vector<Vec2> points = points_of(specimen, specimen.position);
        if (specimen.type != ShapeType::segment) {
            numbers.push_back(static_cast<double>(points.size()));
        }
        for (const Vec2 point : points) {
            numbers.insert(numbers.end(), {point.x, point.y});
        }
    } else {
        numbers = {specimen.position.x, specimen.position.y};
        std::ranges::copy(specimen.sizes, std::back_inserter(numbers));
    }
    if (turns(specimen.type)) {
        numbers.push_back(specimen.angle);
    }
    std::string text;
    for (const double value : numbers) {
        text += (text.empty() ? "" : " ") + to_json(value);
    }
    return text;
}

/// The angle is there even when it is zero, so that a program need not look for it.
std::string as_json(const Specimen& specimen) {
    return fmt::format(R"({{"shape": {}, "position": {}, "angle": {}}})", to_json(Shape{form_of(specimen)}),
                       to_json(specimen.position), to_json(specimen.angle));
}

} // namespace

bool turns(ShapeType type) {
    return type == ShapeType::obb || type == ShapeType::ellipse || type == ShapeType::capsule;
}

bool lists_points(ShapeType type) {
    return type == ShapeType::points || type == ShapeType::segment || type == ShapeType::polygon;
}

bool is_sound(const Specimen& specimen) {
    if (!lists_points(specimen.type)) {
        return std::ranges::all_of(specimen.sizes, [](double length) { return length > 0; });
    }
    const std::vector<Vec2> points = points_of(specimen);
    if (specimen.type == ShapeType::polygon) {
        const std::vector<Vec2> hull = convex_hull(points);
        return hull.size() >= 3 && hull.size() == points.size() && signed_area(points) == signed_area(hull);
    }
    return points.size() >= 2 &&
           std::ranges::all_of(points, [&](Vec2 point) { return std::ranges::count(points, point) == 1; });
}

Body body_of(const Specimen& specimen) { return {{form_of(specimen)}, {specimen.position, specimen.angle}}; }

Collider collider_of(const Specimen& specimen) {
    return {{form_of(specimen)}, {specimen.position, specimen.angle}};
}

std::string question_line(const Specimen& a, const Specimen& b, Format format) {
    return format == Format::plain ? as_plain(a) + " " + as_plain(b)
                                   : fmt::format(R"({{"a": {}, "b": {}}})", as_json(a), as_json(b));
}

std::string_view legend_of(ShapeType type) {
    constexpr auto legends = std::to_array<std::string_view>(
        {"x y", "count x1 y1 x2 y2 ...", "x1 y1 x2 y2", "x y width height", "x y width height angle",
         "x y radius", "x y radius_x radius_y angle", "x y length radius angle", "count x1 y1 x2 y2 ..."});
    return legends.at(static_cast<std::size_t>(type));
}

std::string describe(const Specimen& specimen) {
    const std::vector<double>& sizes = specimen.sizes;
    std::string text(name_of(specimen.type));
    if (lists_points(specimen.type)) {
        for (const Vec2 point : points_of(specimen, specimen.position)) {
            text += " " + vector_text(point);
        }
        return text;
    }
    text += (sizes.empty() ? " at " : " centred on ") + vector_text(specimen.position);
    if (specimen.type == ShapeType::circle) {
        text += fmt::format(", radius {}", sizes[0]);
    } else if (specimen.type == ShapeType::capsule) {
        text += fmt::format(", length {}, radius {}", sizes[0], sizes[1]);
    } else if (specimen.type == ShapeType::ellipse) {
        text += fmt::format(", radii {} and {}", sizes[0], sizes[1]);
    } else if (!sizes.empty()) {
        text += fmt::format(", size {} × {}", sizes[0], sizes[1]);
    }
    return specimen.angle == 0 ? text : text + ", turned by " + number(specimen.angle) + "°";
}

} // namespace hitbox::check
