// Rejection sampling: each kind of case has a rough recipe that proposes random pairs, and the pairs that
// are not fair are rejected.
#include "check/generator.hpp"

#include "check/fairness.hpp"
#include "check/judge.hpp"
#include "check/random.hpp"
#include "collision/contact.hpp"

namespace hitbox::check {
namespace {

constexpr int pairs_of_a_kind = 40;
constexpr int turned_pairs = 120;   // Turned pairs have to cover all the other arrangements again.
constexpr int max_rejections = 200; // After so many rejections in a row, the kind counts as impossible.
constexpr int max_wrong_turns = 40; // After so many, a hit will do for a miss, or a miss for a hit.

std::vector<CaseKind> kinds_for(TestType type, ShapeType a, ShapeType b) {
    using enum CaseKind;
    if (type == TestType::bounce) {
        return {head_on, glancing, one_at_rest, overtaking, parting, turned, touching};
    }
    if (type == TestType::sweep) {
        return {running_into,  passing_through, grazing,        falling_short, moving_away,
                along_an_axis, starting_inside, standing_still, turned,        touching};
    }
    std::vector kinds{apart,   overlapping, contained, concentric,      near_corners,
                      crossed, turned,      touching,  nearly_touching, level};
    if (has_edges(a) || has_edges(b)) {
        kinds.insert(kinds.end(), {parallel, collinear, shared_vertex});
    }
    return kinds;
}

/// Whether the kind's cases are hits and misses by turns, so that neither is left to luck.
bool takes_turns(CaseKind kind) {
    using enum CaseKind;
    return kind == nearly_touching || kind == level || kind == parallel || kind == collinear ||
           kind == grazing || kind == along_an_axis;
}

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
    if (is_box(type)) {
        shape.sizes = {box.x, box.y};
    } else if (type == ShapeType::ellipse) {
        shape.sizes = {box.x / 2, box.y / 2};
    } else if (type == ShapeType::circle) {
        shape.sizes = {box.x / 2};
    } else if (type == ShapeType::capsule) {
        shape.sizes = {std::max(box.x, box.y), std::min(box.x, box.y) / 2};
    } else if (lists_points(type)) {
        const int count = type == ShapeType::segment ? 2 : random.integer(3, 6);
        list_points(shape, points_around(random, box, count));
    }
    return shape;
}

std::pair<Vec2, Vec2> boxes_for(Random& random, CaseKind kind) {
    const auto any_box = [&] { return Vec2{random.integer(20, 120), random.integer(20, 120)}; };
    std::pair boxes{any_box(), any_box()}; // Braces fix the order of the draws, which brackets would not.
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

/// Where B would be, with A at (0, 0), if their farthest points along the direction were to meet.
Vec2 touching_offset(const TestCase& test, Vec2 direction) {
    return in_quarters(support_point(collider_of(test.a), direction) -
                       support_point(collider_of(test.b), -direction));
}

/// How far apart in x and y the two centres can be, roughly, while the shapes still hit.
Vec2 reach_of(const TestCase& test) {
    return (size(collider_of(test.a).bounds()) + size(collider_of(test.b).bounds())) / 2.0;
}

/// Puts B anywhere near A, and then slides it along their normal until they have this gap.
Vec2 offset_with_gap(Random& random, const TestCase& test, double gap) {
    const Vec2 offset = random.within(reach_of(test));
    const Contact contact = collide(collider_of(test.a), collider_of(test.b, offset));
    return offset + (gap - contact.distance) * contact.normal;
}

/// The direction of a kind's nth case. Each comes up for a hit and then for a miss. An AABB has no slanted
/// edge, and a shape with an angle is exactly parallel to few.
Vec2 nth_direction(int n, const TestCase& test) {
    constexpr auto directions = std::to_array<std::array<int, 2>>(
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-2, 1}, {-1, -3}});
    int count = static_cast<int>(directions.size());
    if (test.type == TestType::sweep || test.kind == CaseKind::level || test.a.type == ShapeType::aabb ||
        test.b.type == ShapeType::aabb) {
        count = 4;
    } else if (has_angle(test.a.type) || has_angle(test.b.type)) {
        count = test.kind == CaseKind::parallel && !test.conventions.integers ? 6 : 4;
    }
    const auto [x, y] = directions.at(static_cast<std::size_t>(n / 2 % count));
    return {x, y};
}

/// Turns the shape so that an edge runs exactly along the direction, and returns a vertex of that edge.
Vec2 lay_along(Random& random, TestShape& shape, Vec2 direction) {
    if (has_angle(shape.type)) {
        // A box or a capsule that lies level is left unturned, so that it can touch exactly.
        const bool lies_so = direction.y == 0 || (direction.x == 0 && is_box(shape.type));
        shape.angle = lies_so ? 0 : std::round(angle_of(direction));
    }
    if (!has_edges(shape.type) || !lists_points(shape.type)) {
        return random.one_of(vertices_of(shape));
    }
    std::vector<Vec2> points = listed_points(shape);
    const std::size_t first = random.boolean() ? 0 : points.size() - 1;
    const std::size_t second = (first + 1) % points.size();
    const Vec2 edge = points[second] - points[first];
    for (Vec2& point : points) {
        point = glm::round(rotate(rotation(angle_of(direction) - angle_of(edge)), point));
    }
    points[second] = points[first] + std::round(glm::length(edge) / glm::length(direction)) * direction;
    list_points(shape, points);
    return points[first];
}

/// Lays an edge of each shape along the direction, and proposes a position for B.
Vec2 offset_in_line(Random& random, TestCase& test, Vec2 direction) {
    const Vec2 on_a = lay_along(random, test.a, direction);
    const Vec2 on_b = lay_along(random, test.b, random.boolean() ? direction : -direction);
    if (!is_well_formed(test.a) || !is_well_formed(test.b)) {
        return {};
    }
    const Vec2 reach = reach_of(test);
    if (test.kind == CaseKind::parallel) {
        return random.within(1.2 * reach + 10.0);
    }
    const double steps = 2 * glm::length(reach) / glm::length(direction);
    return on_a - on_b + std::round(random.between(-steps, steps)) * direction;
}

/// Proposes a position for B, with A at (0, 0).
Vec2 arrange_overlap(Random& random, TestCase& test, int n) {
    const Vec2 reach = reach_of(test);
    switch (test.kind) {
    case CaseKind::apart:
        return random.within(1.5 * reach + 10.0);
    case CaseKind::overlapping:
        return random.within(reach);
    case CaseKind::contained:
    case CaseKind::crossed:
        return random.within(reach / 2.0);
    case CaseKind::near_corners: {
        const Vec2 touching = touching_offset(test, rotate(rotation(45 + 90 * random.integer(0, 3)), {1, 0}));
        return touching + random.within(Vec2{5});
    }
    case CaseKind::turned: {
        const Vec2 touching = touching_offset(test, rotate(rotation(random.integer(0, 359)), {1, 0}));
        const Vec2 jitter = random.within(reach / 4.0);
        return in_quarters(random.quarters(0, 1) * touching / 2.0 + 0.6 * touching) + jitter;
    }
    case CaseKind::touching: {
        // The shapes touch along the hypotenuse of a 3-4-5 triangle, whose length is exact, or along an axis.
        const Rotation side = rotation(90 * random.integer(0, 3));
        if (random.boolean()) {
            return touching_offset(test, rotate(side, {0.6, 0.8}));
        }
        const Vec2 slide = random.boolean() ? random.within(reach) * glm::abs(rotate(side, {0, 1})) : Vec2{};
        return touching_offset(test, rotate(side, {1, 0})) + slide;
    }
    case CaseKind::nearly_touching:
        return offset_with_gap(random, test, (n % 2 == 0 ? -1 : 1) * random.between(clearance, 0.8));
    case CaseKind::level:
    case CaseKind::shared_vertex: {
        const Vec2 on_a = random.one_of(vertices_of(test.a));
        const Vec2 together = on_a - random.one_of(vertices_of(test.b));
        const double steps = test.kind == CaseKind::level ? random.quarters(0, glm::length(reach) + 10) : 0;
        return together + steps * nth_direction(n, test);
    }
    case CaseKind::parallel:
    case CaseKind::collinear:
        return offset_in_line(random, test, nth_direction(n, test));
    default:
        return {};
    }
}

/// Gives the pair velocities, masses and a restitution. The overlap is shallow, as it is in a game.
Vec2 arrange_bounce(Random& random, TestCase& test, int n) {
    constexpr double top_speed = 100;
    const Vec2 offset = test.kind == CaseKind::touching
                            ? arrange_overlap(random, test, n)
                            : offset_with_gap(random, test, -random.between(1, 5));
    for (TestShape* shape : {&test.a, &test.b}) {
        shape->velocity = glm::round(random.within(Vec2{top_speed}));
        shape->mass = random.integer(1, 9);
    }
    test.restitution = test.conventions.integers ? random.integer(0, 1) : random.quarters(0, 1);
    if (test.kind == CaseKind::one_at_rest) {
        (n % 2 == 0 ? test.b : test.a).velocity = {};
    } else if (test.kind == CaseKind::head_on) {
        const Vec2 normal = collide(collider_of(test.a), collider_of(test.b, offset)).normal;
        test.a.velocity = glm::round(random.between(10, top_speed) * normal);
        test.b.velocity = glm::round(-random.between(10, top_speed) * normal);
    }
    return offset;
}

/// Puts B ahead of A and to one side, and gives A a move of the length that suits the kind.
Vec2 arrange_sweep(Random& random, TestCase& test, int n) {
    const double ahead = glm::length(reach_of(test)) * random.between(0.7, 1.6) + 5;
    const Vec2 any_way = rotate(rotation(random.integer(0, 359)), {1, 0});
    const Vec2 way = test.kind == CaseKind::along_an_axis ? nth_direction(n, test) : any_way;
    Interval share{0.6, 2}; // The move's length, as a share of the way to B.
    if (test.kind == CaseKind::passing_through || test.kind == CaseKind::grazing) {
        share = {1.5, 3};
    } else if (test.kind == CaseKind::falling_short) {
        share = {0.1, 1};
    } else if (test.kind == CaseKind::moving_away) {
        share = {-2, -0.3};
    } else if (test.kind == CaseKind::standing_still) {
        share = {0, 0};
    }
    test.move = glm::round(ahead * random.between(share.min, share.max) * way) + 0.0;
    if (test.kind == CaseKind::touching) {
        return arrange_overlap(random, test, n);
    }
    if (test.kind == CaseKind::starting_inside || test.kind == CaseKind::standing_still) {
        return random.within(1.2 * reach_of(test) + 1.0);
    }
    // A's path just touches B when B is `widest` to the side of it.
    const Vec2 side = (random.boolean() ? 1.0 : -1.0) * perpendicular(way);
    const double widest = glm::dot(touching_offset(test, side), side);
    const double aside = test.kind == CaseKind::grazing ? widest + random.between(-graze_reach, graze_reach)
                                                        : random.between(0, 1.4 * widest + 1);
    return ahead * way + aside * side;
}

/// Proposes the nth case of the sample's kind.
TestCase propose(Random& random, TestCase test, int n) {
    const Conventions& conventions = test.conventions;
    const auto [box_a, box_b] = boxes_for(random, test.kind);
    const auto on_grid = [&](Vec2 point) {
        return (conventions.integers ? glm::round(point) : in_quarters(point)) + 0.0; // Adding 0 mends −0.
    };
    test.a = shape_in(random, test.a.type, conventions.integers ? 2.0 * on_grid(box_a / 2.0) : box_a);
    test.b = shape_in(random, test.b.type, conventions.integers ? 2.0 * on_grid(box_b / 2.0) : box_b);
    for (const auto& [shape, box] : {std::pair{&test.a, box_a}, std::pair{&test.b, box_b}}) {
        if (test.kind == CaseKind::turned && has_angle(shape->type)) {
            shape->angle = conventions.integers && conventions.radians ? degrees(random.integer(-6, 6))
                                                                       : random.integer(-179, 180);
        } else if (test.kind == CaseKind::crossed && shape->type == ShapeType::capsule && box.y > box.x) {
            shape->angle = 90;
        }
    }
    if (is_well_formed(test.a) && is_well_formed(test.b)) {
        constexpr std::array arrangers{arrange_overlap, arrange_bounce, arrange_sweep};
        const Vec2 offset = arrangers.at(static_cast<std::size_t>(test.type))(random, test, n);
        test.a.position = on_grid(Vec2{100} + random.within(Vec2{300}));
        test.b.position = test.a.position + on_grid(offset);
    }
    return test;
}

} // namespace

std::vector<TestCase> generate_cases(const TestSet& set) {
    if (set.type == TestType::move) {
        return generate_moves(set.seed, set.conventions);
    }
    Random random(set.seed);
    std::vector<TestCase> tests;
    for (const CaseKind kind : kinds_for(set.type, set.a, set.b)) {
        const TestCase sample{kind, {set.a}, {set.b}, set.type, set.conventions};
        const int wanted = kind == CaseKind::turned ? turned_pairs : pairs_of_a_kind;
        for (int n = 0, rejections = 0; n < wanted && rejections < max_rejections; ++rejections) {
            TestCase test = propose(random, sample, n);
            const auto is_its_turn = [&] {
                return !takes_turns(kind) || rejections > max_wrong_turns ||
                       (right_claim(test).intersects || gap_of(test) == 0) == (n % 2 == 0);
            };
            if (is_fair(test) && is_its_turn()) {
                tests.push_back(std::move(test));
                ++n;
                rejections = 0;
            }
        }
    }
    return tests;
}

} // namespace hitbox::check
