#include "geometry/fit.hpp"

#include "geometry/bounds.hpp"
#include "geometry/core.hpp"
#include "geometry/polygon.hpp"
#include "geometry/tolerances.hpp"

#include <cassert>
#include <cmath>

namespace hitbox {
namespace {

constexpr std::size_t max_polygon_vertices = 8; // SAT's axes can then be followed one by one.

/// A tilted fit must be this much smaller than an upright one to be worth the surprise.
constexpr double worth_tilting = 0.85;

/// Golden section search: finds where a function with one valley between `low` and `high` is least.
template <class Function>
double lowest_point(double low, double high, const Function& function) {
    constexpr double golden = std::numbers::phi - 1;
    double left = high - golden * (high - low);
    double right = low + golden * (high - low);
    double at_left = function(left);
    double at_right = function(right);
    for (int i = 0; i < 44; ++i) {
        if (at_left <= at_right) {
            high = std::exchange(right, left);
            left = high - golden * (high - low);
            at_right = std::exchange(at_left, function(left));
        } else {
            low = std::exchange(left, right);
            right = low + golden * (high - low);
            at_left = std::exchange(at_right, function(right));
        }
    }
    return (low + high) / 2;
}

/// Fitted numbers are shown and saved, so they are kept to hundredths. Sizes round up, to stay enclosing.
double tidy(double value) { return std::round(value * 100) / 100; }
double tidy_up(double size) { return std::max(0.0, std::ceil(size * 100 - 1e-9) / 100); }

/// The farthest that any point lies from the segment, after dividing x and y by `stretch`.
double farthest(std::span<const Vec2> hull, Vec2 from, Vec2 to, Vec2 stretch = {1, 1}) {
    double most = 0;
    for (const Vec2 point : hull) {
        most = std::max(most, length_squared((point - nearest_on_segment(from, to, point)) / stretch));
    }
    return std::sqrt(most);
}

/// The centre of the smallest circle around the hull, or of the smallest ellipse of a given proportion.
Vec2 best_center(std::span<const Vec2> hull, Vec2 stretch) {
    const Bounds box = bounds_of(hull);
    const auto radius = [&](Vec2 at) { return farthest(hull, at, at, stretch); };
    const auto best_y = [&](double x) {
        return lowest_point(box.min.y, box.max.y, [&](double y) { return radius({x, y}); });
    };
    const double x = lowest_point(box.min.x, box.max.x, [&](double at) { return radius({at, best_y(at)}); });
    return {tidy(x), tidy(best_y(x))};
}

/// The hull seen from a frame in which its smallest enclosing rectangle is upright.
struct Upright {
    std::vector<Vec2> hull;
    double tilt = 0;
    Bounds box; ///< Around `hull`.
};

Upright turned_by(std::span<const Vec2> hull, double tilt) {
    Upright turned{.tilt = tilt};
    for (const Vec2 point : hull) {
        turned.hull.push_back(unrotate(rotation(tilt), point));
    }
    turned.box = bounds_of(turned.hull);
    return turned;
}

/// The smallest rectangle around a convex polygon has a side along one of its edges.
Upright upright(std::span<const Vec2> hull) {
    const auto area = [](const Upright& u) { return size(u.box).x * size(u.box).y; };
    Upright best = turned_by(hull, 0);
    double to_beat = worth_tilting * area(best);
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const double tilt = std::remainder(angle_of(hull[(i + 1) % hull.size()] - hull[i]), 90.0);
        if (Upright tried = turned_by(hull, tidy(tilt)); area(tried) < to_beat) {
            to_beat = area(tried);
            best = std::move(tried);
        }
    }
    return best;
}

/// The hull seen from a frame in which the longer side of its smallest rectangle lies along x.
Upright lengthwise(std::span<const Vec2> hull) {
    const Upright frame = upright(hull);
    return size(frame.box).x >= size(frame.box).y ? frame : turned_by(hull, frame.tilt + 90);
}

Shape placed(Form form, const Upright& frame, Vec2 center) {
    return {std::move(form), rotate(rotation(frame.tilt), center), frame.tilt};
}

Shape fit_obb(const Upright& frame) { return placed(Obb{size(frame.box)}, frame, center(frame.box)); }

Shape fit_ellipse(const Upright& frame) {
    const Vec2 half = size(frame.box) / 2.0;
    if (half.x == 0 || half.y == 0) {
        return placed(Ellipse{half}, frame, center(frame.box));
    }
    // Every stretch has the same area, so the one that needs the least scaling gives the smallest ellipse.
    const auto stretch = [&](double skew) {
        return half * Vec2{(2 + skew) / (2 - skew), (2 - skew) / (2 + skew)};
    };
    Vec2 at = best_center(frame.hull, half);
    const Vec2 proportion = stretch(
        lowest_point(-1, 1, [&](double skew) { return farthest(frame.hull, at, at, stretch(skew)); }));
    at = best_center(frame.hull, proportion);
    const Vec2 radii = proportion * farthest(frame.hull, at, at, proportion);
    return placed(Ellipse{{tidy_up(radii.x), tidy_up(radii.y)}}, frame, at);
}

Shape fit_capsule(const Upright& frame) {
    const Vec2 at = center(frame.box);
    const auto radius = [&](double length) {
        return farthest(frame.hull, at - Vec2{length / 2, 0}, at + Vec2{length / 2, 0});
    };
    const double length = tidy(lowest_point(0, size(frame.box).x, [&](double tried) {
        return radius(tried) * (2 * tried + std::numbers::pi * radius(tried));
    }));
    return placed(Capsule{length, tidy_up(radius(length))}, frame, at);
}

Segment fit_segment(const Upright& frame) {
    const Pose back{.angle = frame.tilt};
    const double y = center(frame.box).y;
    return {to_world(back, {frame.box.min.x, y}), to_world(back, {frame.box.max.x, y})};
}

/// Drops edges, by extending their neighbours until they meet, so the polygon only ever grows. The edge
/// that adds the least area goes first.
std::vector<Vec2> with_fewer_edges(std::vector<Vec2> hull) {
    while (hull.size() > max_polygon_vertices) {
        const auto at = [&](std::size_t i) { return hull[i % hull.size()]; };
        std::size_t cheapest = 0;
        double least_area = infinity;
        Vec2 new_corner{};
        for (std::size_t i = 0; i < hull.size(); ++i) {
            const Vec2 arriving = at(i + 1) - at(i);
            const Vec2 edge = at(i + 2) - at(i + 1);
            const Vec2 leaving = at(i + 3) - at(i + 2);
            if (cross(arriving, leaving) > 0) {
                const Vec2 extension = arriving * (cross(edge, leaving) / cross(arriving, leaving));
                if (cross(extension, edge) < least_area) {
                    least_area = cross(extension, edge);
                    cheapest = i;
                    new_corner = at(i + 1) + extension;
                }
            }
        }
        hull[(cheapest + 1) % hull.size()] = new_corner;
        hull.erase(hull.begin() + static_cast<std::ptrdiff_t>((cheapest + 2) % hull.size()));
    }
    return hull;
}

/// The hull's farthest point in each of eight directions, so a symmetric sprite gets symmetric probes.
/// Where two of them are close together, one between them serves for both.
std::vector<Vec2> probes_for(std::span<const Vec2> hull) {
    const double close = glm::length(size(bounds_of(hull))) / 8;
    std::vector<Bounds> groups;
    for (int degree = 0; degree < 360; degree += 45) {
        const Vec2 way = rotate(rotation(degree), {1, 0});
        const double reach = shadow({.corners = hull}, way).max;
        Bounds tied;
        for (const Vec2 vertex : hull) {
            tied = glm::dot(vertex, way) >= reach - tolerance::touch ? merged(tied, {vertex, vertex}) : tied;
        }
        const Vec2 tip = center(tied);
        const auto near = std::ranges::find_if(
            groups, [&](const Bounds& group) { return contains(grown(group, close), tip); });
        if (near == groups.end()) {
            groups.push_back({tip, tip});
        } else {
            *near = merged(*near, {tip, tip});
        }
    }
    std::vector<Vec2> probes(groups.size());
    std::ranges::transform(groups, probes.begin(), [](const Bounds& group) { return center(group); });
    return probes;
}

} // namespace

std::vector<Vec2> solid_hull(const Bitmap& bitmap) {
    std::vector<Vec2> corners;
    for (int y = 0; y < bitmap.height; ++y) {
        int left = 0;
        int right = bitmap.width;
        while (left < right && !is_solid(bitmap, left, y)) {
            ++left;
        }
        while (left < right && !is_solid(bitmap, right - 1, y)) {
            --right;
        }
        if (left < right) {
            corners.insert(corners.end(), {{left, y}, {left, y + 1}, {right, y}, {right, y + 1}});
        }
    }
    std::vector<Vec2> hull = convex_hull(corners);
    for (Vec2& vertex : hull) {
        vertex -= Vec2{bitmap.width, bitmap.height} / 2.0;
    }
    return hull;
}

Shape fit_shape(ShapeType type, std::span<const Vec2> hull) {
    assert(!hull.empty());
    const Bounds box = bounds_of(hull);
    switch (type) {
    case ShapeType::point:
        return {Point{}, center(box)};
    case ShapeType::points:
        return {PointSet{probes_for(hull)}};
    case ShapeType::segment:
        return {fit_segment(lengthwise(hull))};
    case ShapeType::aabb:
        return {Aabb{size(box)}, center(box)};
    case ShapeType::obb:
        return fit_obb(upright(hull));
    case ShapeType::circle: {
        const Vec2 at = best_center(hull, {1, 1});
        return {Circle{tidy_up(farthest(hull, at, at))}, at};
    }
    case ShapeType::ellipse:
        return fit_ellipse(upright(hull));
    case ShapeType::capsule:
        return fit_capsule(lengthwise(hull));
    case ShapeType::polygon:
    case ShapeType::mask:
    case ShapeType::tiles:
    case ShapeType::compound:
        break;
    }
    return {Polygon(with_fewer_edges({hull.begin(), hull.end()}))};
}

} // namespace hitbox
