// Rejection sampling: each kind of case has a rough recipe that proposes random pairs, and the pairs that
// are not fair are rejected.
#include "check/generator.hpp"

#include "collision/contact.hpp"
#include "explain/mistakes/mistakes.hpp"
#include "geometry/polygon.hpp"

#include <random>

namespace hitbox::check {
namespace {

constexpr double corner_reach = 8; // Two corners within this many pixels count as near each other.

/// Whether any sensible code finds a gap of exactly zero when the two shapes touch. All numbers are multiples
/// of 0.25, so adding and multiplying are exact. Projecting on a slanted axis and searching along an ellipse
/// are not exact.
bool touch_is_exact(const Collider& a, const Collider& b) {
    const auto is_points = [](ShapeType type) {
        return type == ShapeType::point || type == ShapeType::points;
    };
    const auto is_round_or_points = [&](ShapeType type) {
        return is_points(type) || type == ShapeType::circle;
    };
    if ((a.type() == ShapeType::ellipse && !is_points(b.type())) ||
        (b.type() == ShapeType::ellipse && !is_points(a.type()))) {
        return false;
    }
    const auto end_to_end = [&](int axis) {
        return a.bounds().max[axis] == b.bounds().min[axis] || b.bounds().max[axis] == a.bounds().min[axis];
    };
    return (is_round_or_points(a.type()) && is_round_or_points(b.type())) || end_to_end(0) || end_to_end(1);
}

bool encloses(const Collider& outer, const Collider& inner) {
    constexpr int directions = 24;
    for (std::size_t core = 0; core < inner.core_count(); ++core) {
        for (int i = 0; i < directions; ++i) {
            const Vec2 rim = support(inner.core(core), rotate(rotation(360.0 * i / directions), {1, 0}));
            if (core_distance(Collider({Point{}}, {rim}), 0, outer) > -clearance) {
                return false;
            }
        }
    }
    return true;
}

/// A round shape's corner is its farthest point along a diagonal.
bool corners_are_near(const Collider& a, const Collider& b) {
    return std::ranges::any_of(std::array{45, 135, 225, 315}, [&](int angle) {
        const Vec2 direction = rotate(rotation(angle), {1, 0});
        return glm::distance(support(a.core(0), direction), support(b.core(0), -direction)) <= corner_reach;
    });
}

/// Whether two overlapping shapes cross like a plus sign, so that neither has a corner inside the other.
bool are_crossed(const Collider& a, const Collider& b) {
    const auto can_be_long = [](ShapeType type) {
        return type != ShapeType::point && type != ShapeType::points && type != ShapeType::circle;
    };
    return can_be_long(a.type()) && can_be_long(b.type()) && corners_inside(a, b).empty() &&
           corners_inside(b, a).empty();
}

/// Whether the shape has no size of zero, no repeated point and, if a polygon, no dent or straight corner.
bool is_well_formed(const TestShape& shape) {
    if (!lists_points(shape.type)) {
        return std::ranges::all_of(shape.sizes, [](double length) { return length > 0; });
    }
    const std::vector<Vec2> points = listed_points(shape);
    if (shape.type == ShapeType::polygon) {
        const std::vector<Vec2> hull = convex_hull(points);
        return hull.size() >= 3 && hull.size() == points.size() && signed_area(points) == signed_area(hull);
    }
    return points.size() >= 2 &&
           std::ranges::all_of(points, [&](Vec2 point) { return std::ranges::count(points, point) == 1; });
}

constexpr int pairs_of_a_kind = 40;
constexpr int turned_pairs = 120;   // Turned pairs have to cover all the other arrangements again.
constexpr int max_rejections = 200; // After so many rejections in a row, the kind counts as impossible.

/// Random numbers that are the same with every C++ library, which the standard distributions are not.
class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    int integer(int least, int most) { return least + static_cast<int>(engine_() % (most - least + 1)); }
    bool boolean() { return integer(0, 1) == 1; }
    double quarters(double least, double most) {
        return integer(static_cast<int>(4 * least), static_cast<int>(4 * most)) / 4.0;
    }
    Vec2 within(Vec2 half) { return {quarters(-half.x, half.x), quarters(-half.y, half.y)}; }

private:
    std::mt19937 engine_;
};

Vec2 in_quarters(Vec2 point) { return glm::round(4.0 * point) / 4.0; }

/// Returns points in order around the ellipse that fits a box of this size.
std::vector<Vec2> points_around(Random& random, Vec2 box, int count) {
    std::vector<Vec2> points;
    const int start = random.integer(0, 359);
    for (int i = 0; i < count; ++i) {
        const int angle = start + 360 * i / count + random.integer(0, 120 / count);
        points.push_back(glm::round(rotate(rotation(angle), {0.5, 0}) * box));
    }
    return points;
}

/// Returns a shape at (0, 0) that roughly fills a box of this size.
TestShape shape_in(Random& random, ShapeType type, Vec2 box) {
    TestShape shape{type};
    if (type == ShapeType::aabb || type == ShapeType::obb) {
        shape.sizes = {box.x, box.y};
    } else if (type == ShapeType::ellipse) {
        shape.sizes = {box.x / 2, box.y / 2};
    } else if (type == ShapeType::circle) {
        shape.sizes = {box.x / 2};
    } else if (type == ShapeType::capsule) {
        shape.sizes = {std::max(box.x, box.y), std::min(box.x, box.y) / 2};
    } else if (lists_points(type)) {
        const int count = type == ShapeType::segment ? 2 : random.integer(3, 6);
        for (const Vec2 point : points_around(random, box, count)) {
            shape.sizes.insert(shape.sizes.end(), {point.x, point.y});
        }
    }
    return shape;
}

Vec2 box_between(Random& random, int least, int most) {
    return {random.integer(least, most), random.integer(least, most)};
}

std::pair<Vec2, Vec2> boxes_for(Random& random, CaseKind kind) {
    std::pair boxes{box_between(random, 20, 120), Vec2{}};
    boxes.second = box_between(random, 20, 120);
    if (kind == CaseKind::contained) {
        boxes = {boxes.first + 100.0, glm::round(boxes.second / 3.0)};
    } else if (kind == CaseKind::crossed) {
        boxes.first = {boxes.first.x + 80, random.integer(6, 24)};
        boxes.second = {random.integer(6, 24), boxes.second.y + 80};
    }
    return random.boolean() ? boxes : std::pair{boxes.second, boxes.first};
}

Vec2 support_point(const Collider& collider, Vec2 direction) {
    Vec2 best = support(collider.core(0), direction);
    for (std::size_t i = 1; i < collider.core_count(); ++i) {
        const Vec2 point = support(collider.core(i), direction);
        best = glm::dot(point - best, direction) > 0 ? point : best;
    }
    return best;
}

/// Proposes a position for B, with A at (0, 0).
Vec2 offset_for(Random& random, const TestCase& test) {
    const Collider a = collider_of(test.a);
    const Collider b = collider_of(test.b);
    const Vec2 reach = (size(a.bounds()) + size(b.bounds())) / 2.0;
    const auto touching_offset = [&](Vec2 direction) {
        return in_quarters(support_point(a, direction) - support_point(b, -direction));
    };
    switch (test.kind) {
    case CaseKind::apart:
        return random.within(1.5 * reach + 10.0);
    case CaseKind::overlapping:
        return random.within(reach);
    case CaseKind::contained:
    case CaseKind::crossed:
        return random.within(reach / 2.0);
    case CaseKind::concentric:
        return {};
    case CaseKind::near_corners: {
        const Vec2 touching = touching_offset(rotate(rotation(45 + 90 * random.integer(0, 3)), {1, 0}));
        return touching + random.within(Vec2{5});
    }
    case CaseKind::turned: {
        const Vec2 touching = touching_offset(rotate(rotation(random.integer(0, 359)), {1, 0}));
        return in_quarters(random.quarters(0, 1) * touching / 2.0 + 0.6 * touching) +
               random.within(reach / 4.0);
    }
    case CaseKind::touching:
        break;
    }
    // The shapes touch along the hypotenuse of a 3-4-5 triangle, whose length is exact, or else along an
    // axis.
    const Rotation side = rotation(90 * random.integer(0, 3));
    if (random.boolean()) {
        return touching_offset(rotate(side, {0.6, 0.8}));
    }
    const Vec2 slide = random.boolean() ? random.within(reach) * glm::abs(rotate(side, {0, 1})) : Vec2{};
    return touching_offset(rotate(side, {1, 0})) + slide;
}

TestCase propose(Random& random, CaseKind kind, ShapeType a, ShapeType b) {
    const auto [box_a, box_b] = boxes_for(random, kind);
    TestCase test{kind, shape_in(random, a, box_a), shape_in(random, b, box_b)};
    for (const auto& [shape, box] : {std::pair{&test.a, box_a}, std::pair{&test.b, box_b}}) {
        if (kind == CaseKind::turned && has_angle(shape->type)) {
            shape->angle = random.integer(-179, 180);
        } else if (kind == CaseKind::crossed && shape->type == ShapeType::capsule && box.y > box.x) {
            shape->angle = 90;
        }
    }
    if (is_well_formed(test.a) && is_well_formed(test.b)) {
        const Vec2 offset = offset_for(random, test);
        test.a.position = Vec2{100} + random.within(Vec2{300});
        test.b.position = test.a.position + offset;
    }
    return test;
}

} // namespace

bool is_fair(const TestCase& test) {
    if (!is_well_formed(test.a) || !is_well_formed(test.b)) {
        return false;
    }
    const Collider a = collider_of(test.a);
    const Collider b = collider_of(test.b);
    const double distance = collide(a, b).distance;
    const bool upright = test.a.angle == 0 && test.b.angle == 0;
    if (test.kind == CaseKind::touching) {
        return upright && distance == 0 && touch_is_exact(a, b);
    }
    if (std::abs(distance) < clearance) {
        return false;
    }
    const bool concentric = test.a.position == test.b.position;
    switch (test.kind) {
    case CaseKind::apart:
        return distance > 0;
    case CaseKind::overlapping:
        return distance < 0 && !concentric && !encloses(a, b) && !encloses(b, a) && !are_crossed(a, b);
    case CaseKind::contained:
        return distance < 0 && !concentric && (encloses(a, b) || encloses(b, a));
    case CaseKind::concentric:
        return distance < 0 && concentric;
    case CaseKind::near_corners:
        return corners_are_near(a, b);
    case CaseKind::crossed:
        return distance < 0 && are_crossed(a, b);
    default:
        return !upright;
    }
}

std::vector<TestCase> generate_cases(ShapeType a, ShapeType b, std::uint32_t seed) {
    Random random(seed);
    std::vector<TestCase> tests;
    for (std::size_t i = 0; i < kind_names.size(); ++i) {
        const auto kind = static_cast<CaseKind>(i);
        int wanted = kind == CaseKind::turned ? turned_pairs : pairs_of_a_kind;
        for (int rejections = 0; wanted > 0 && rejections < max_rejections; ++rejections) {
            if (TestCase test = propose(random, kind, a, b); is_fair(test)) {
                tests.push_back(std::move(test));
                --wanted;
                rejections = 0;
            }
        }
    }
    return tests;
}

} // namespace hitbox::check
