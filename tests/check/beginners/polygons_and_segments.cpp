#include "check/beginners/beginners.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox::check {
namespace {

struct Pt {
    float x, y;
};

std::istream& operator>>(std::istream& in, Pt& p) { return in >> p.x >> p.y; }

std::vector<Pt> read_polygon(std::istream& in) {
    std::size_t count = 0;
    in >> count;
    std::vector<Pt> points(count);
    for (Pt& p : points) {
        in >> p;
    }
    return points;
}

void project(const std::vector<Pt>& points, Pt axis, float& least, float& most) {
    least = 1e30F;
    most = -1e30F;
    for (const Pt p : points) {
        const float d = p.x * axis.x + p.y * axis.y;
        least = d < least ? d : least;
        most = d > most ? d : most;
    }
}

struct SatStyle {
    bool prints_depth = false;
    bool normalises = false;
    bool strict = false;
    bool first_shape_only = false;
    bool forgets_to_turn = false;
    bool stops_early = false;
    bool overlap_of_ranges = false;
};

auto sat(SatStyle style) {
    return [=](std::istream& in, std::ostream& out) {
        const std::vector<Pt> a = read_polygon(in);
        const std::vector<Pt> b = read_polygon(in);
        float depth = 1e30F;
        for (int shape = 0; shape < (style.first_shape_only ? 1 : 2); ++shape) {
            const std::vector<Pt>& p = shape == 0 ? a : b;
            for (std::size_t i = 0; i < p.size() - (style.stops_early ? 1 : 0); ++i) {
                const Pt edge{p[(i + 1) % p.size()].x - p[i].x, p[(i + 1) % p.size()].y - p[i].y};
                Pt axis = style.forgets_to_turn ? edge : Pt{-edge.y, edge.x};
                if (style.normalises) {
                    axis = {axis.x / std::hypot(edge.x, edge.y), axis.y / std::hypot(edge.x, edge.y)};
                }
                float min_a = 0, max_a = 0, min_b = 0, max_b = 0;
                project(a, axis, min_a, max_a);
                project(b, axis, min_b, max_b);
                if (style.strict ? max_a <= min_b || max_b <= min_a : max_a < min_b || max_b < min_a) {
                    out << 0;
                    return;
                }
                depth =
                    std::min(depth, style.overlap_of_ranges ? std::min(max_a, max_b) - std::max(min_a, min_b)
                                                            : std::min(max_a - min_b, max_b - min_a));
            }
        }
        out << 1;
        if (style.prints_depth) {
            out << ' ' << -depth;
        }
    };
}

float turn(Pt a, Pt b, Pt c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

bool lies_between(Pt a, Pt b, Pt p) {
    return turn(a, b, p) == 0 && p.x >= std::min(a.x, b.x) && p.x <= std::max(a.x, b.x) &&
           p.y >= std::min(a.y, b.y) && p.y <= std::max(a.y, b.y);
}

bool by_orientation(Pt a, Pt b, Pt c, Pt d) {
    return (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) ||
           lies_between(a, b, c) || lies_between(a, b, d) || lies_between(c, d, a) || lies_between(c, d, b);
}

bool by_parameters(Pt a, Pt b, Pt c, Pt d, bool tests_u) {
    const float denominator = (d.y - c.y) * (b.x - a.x) - (d.x - c.x) * (b.y - a.y);
    if (denominator == 0) {
        return false;
    }
    const float t = ((d.x - c.x) * (a.y - c.y) - (d.y - c.y) * (a.x - c.x)) / denominator;
    const float u = ((b.x - a.x) * (a.y - c.y) - (b.y - a.y) * (a.x - c.x)) / denominator;
    return t >= 0 && t <= 1 && (!tests_u || (u >= 0 && u <= 1));
}

auto of_segments(bool (*test)(Pt, Pt, Pt, Pt)) {
    return [=](std::istream& in, std::ostream& out) {
        Pt a{}, b{}, c{}, d{};
        in >> a >> b >> c >> d;
        out << test(a, b, c, d);
    };
}

void any_edges_cross(std::istream& in, std::ostream& out) {
    const std::vector<Pt> a = read_polygon(in);
    const std::vector<Pt> b = read_polygon(in);
    bool hit = false;
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            hit = hit || by_parameters(a[i], a[(i + 1) % a.size()], b[j], b[(j + 1) % b.size()], true);
        }
    }
    out << hit;
}

auto circle_and_line(bool clamps) {
    return [=](std::istream& in, std::ostream& out) {
        double x = 0, y = 0, r = 0, x1 = 0, y1 = 0, x2 = 0, y2 = 0;
        in >> x >> y >> r >> x1 >> y1 >> x2 >> y2;
        double t =
            ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / (std::pow(x2 - x1, 2) + std::pow(y2 - y1, 2));
        t = clamps ? std::clamp(t, 0.0, 1.0) : t;
        out << (std::hypot(x1 + t * (x2 - x1) - x, y1 + t * (y2 - y1) - y) <= r + 1e-9);
    };
}

auto ray_casting(std::size_t first_edge, bool counts_both_ends) {
    return [=](std::istream& in, std::ostream& out) {
        Pt p{};
        in >> p;
        const std::vector<Pt> v = read_polygon(in);
        bool inside = false;
        for (std::size_t i = first_edge; i < v.size(); ++i) {
            const Pt a = v[i];
            const Pt b = v[(i + v.size() - 1) % v.size()];
            const bool spans = counts_both_ends
                                   ? a.y != b.y && p.y >= std::min(a.y, b.y) && p.y <= std::max(a.y, b.y)
                                   : (a.y > p.y) != (b.y > p.y);
            if (spans && p.x < (b.x - a.x) * (p.y - a.y) / (b.y - a.y) + a.x) {
                inside = !inside;
            }
        }
        out << inside;
    };
}

} // namespace

std::vector<Beginner> polygon_and_segment_programs() {
    using enum ShapeType;
    const TestSet polygons{polygon, polygon};
    const TestSet segments{segment, segment};
    const TestSet point_in_polygon{.a = point, .b = polygon, .conventions = {.touching = Touching::either}};
    return {{"SAT with a depth", polygons, "", sat({.prints_depth = true, .normalises = true})},
            {"strict SAT",
             {.a = polygon, .b = polygon, .conventions = {.touching = Touching::miss}},
             "",
             sat({.normalises = true, .strict = true})},
            {"orientations", segments, "", of_segments(by_orientation)},
            {"nearest point of a line", {circle, segment}, "", circle_and_line(true)},
            {"ray casting", point_in_polygon, "", ray_casting(0, false)},

            {"one loop", polygons, "Only one shape's axes", sat({.first_shape_only = true})},
            {"depth on raw axes", polygons, "Axes not normalised", sat({.prints_depth = true})},
            {"axis = edge", polygons, "Edges taken for normals",
             sat({.normalises = true, .forgets_to_turn = true})},
            {"i < n - 1", polygons, "Last edge skipped", sat({.stops_early = true})},
            {"overlap of ranges", polygons, "No containment",
             sat({.prints_depth = true, .normalises = true, .overlap_of_ranges = true})},
            {"edge against edge", polygons, "No containment", any_edges_cross},
            {"t and u", segments, "Parallel as a miss",
             of_segments([](Pt a, Pt b, Pt c, Pt d) { return by_parameters(a, b, c, d, true); })},
            {"t alone", segments, "An endless line for a segment",
             of_segments([](Pt a, Pt b, Pt c, Pt d) { return by_parameters(a, b, c, d, false); })},
            {"signs alone", segments, "Collinear as a hit", of_segments([](Pt a, Pt b, Pt c, Pt d) {
                 return turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
             })},
            {"t not clamped", {circle, segment}, "An endless line for a segment", circle_and_line(false)},
            {"ray casting from i = 1", point_in_polygon, "Last edge skipped", ray_casting(1, false)},
            {"ray through a vertex", point_in_polygon, "A vertex counted twice", ray_casting(0, true)}};
}

} // namespace hitbox::check
