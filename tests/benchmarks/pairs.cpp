#include "benchmarks/pairs.hpp"

#include "benchmarks/harness.hpp"
#include "collision/contact.hpp"
#include "collision/narrow/faces.hpp"
#include "collision/narrow/gjk.hpp"
#include "physics/solver/shape_proxy.hpp"
#include "support/random_shapes.hpp"

#include <fmt/format.h>

namespace hitbox::bench {
namespace {

constexpr std::size_t count = 4096;

/// Regular polygons 30 px across, at any angles, with their centres this far apart.
Pairs pairs_of(int sides, double nearest, double farthest) {
    Pairs pairs;
    for (int i = 0; i < sides; ++i) {
        const double radius = 15 / rotation(180.0 / sides).cos;
        pairs.vertices.push_back(rotate(rotation(360 * (i + 0.5) / sides), {radius, 0}));
    }
    test::Random random(1);
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 place = random.within(1000);
        const Vec2 offset = rotate(rotation(random.between(0, 360)), {random.between(nearest, farthest), 0});
        pairs.a.push_back({place, random.between(0, 360)});
        pairs.b.push_back({place + offset, random.between(0, 360)});
    }
    return pairs;
}

/// By brute force: every vertex against every edge.
double true_distance(const Pairs& pairs, std::size_t index) {
    const std::vector<Vec2>& vertices = pairs.vertices;
    double widest_gap = -infinity;
    double nearest = infinity;
    for (const auto& [own, other] :
         {std::pair(pairs.a[index], pairs.b[index]), std::pair(pairs.b[index], pairs.a[index])}) {
        for (std::size_t edge = 0; edge < vertices.size(); ++edge) {
            const Vec2 from = vertices[edge];
            const Vec2 to = vertices[(edge + 1) % vertices.size()];
            double gap = infinity;
            for (const Vec2 vertex : vertices) {
                const Vec2 point = to_local(own, to_world(other, vertex));
                gap = std::min(gap, cross(point - from, direction_of(to - from)));
                nearest = std::min(nearest, glm::distance(point, nearest_on_segment(from, to, point)));
            }
            widest_gap = std::max(widest_gap, gap);
        }
    }
    return widest_gap > 0 ? nearest : widest_gap;
}

/// Like Box2D, it starts from the unturned polygon each time, and works in the coordinates of a.
Answerer hitbox_answers(const Pairs& pairs, auto distance_of) {
    const auto figure = std::make_shared<solver::ShapeProxy>();
    figure->fit({Polygon(pairs.vertices)});
    std::vector<std::array<solver::Transform, 2>> places;
    places.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        places.push_back({{{pairs.a[i].position, rotation(pairs.a[i].angle)},
                           {pairs.b[i].position, rotation(pairs.b[i].angle)}}});
    }
    return [=, room = std::vector<Vec2>()](std::size_t index, bool /*timed*/) mutable {
        const auto& [a, b] = places[index];
        return distance_of(figure->first_core(), figure->core(0, seen_from(a, b), {}, room));
    };
}

/// The library's own route: place two colliders, sines and cosines included, and call `collide`.
Answerer public_answers(const Pairs& pairs) {
    return [&pairs, shape = Shape{Polygon(pairs.vertices)}, a = Collider(),
            b = Collider()](std::size_t index, bool /*timed*/) mutable {
        a.place(shape, pairs.a[index]);
        b.place(shape, pairs.b[index]);
        return collide(a, b).distance;
    };
}

using Field = std::vector<std::pair<std::string, Answerer>>;

Field manifolds(const Pairs& pairs) {
    Field field{{"Hitbox touch_faces", hitbox_answers(pairs, [](const Core& a, const Core& b) {
                     double deepest = 0;
                     for (const ContactPoint& point : touch_faces(a, b).points) {
                         deepest = std::min(deepest, point.distance);
                     }
                     return deepest;
                 })}};
    field.emplace_back("Hitbox collide", public_answers(pairs));
#ifdef HITBOX_HAS_CHIPMUNK
    field.emplace_back("Chipmunk", chipmunk_manifolds(pairs));
#endif
#ifdef HITBOX_HAS_BOX2D
    field.emplace_back("Box2D", box2d_manifolds(pairs));
#endif
    return field;
}

Field distances(const Pairs& pairs) {
    Field field{{"Hitbox gjk", hitbox_answers(pairs, [](const Core& a, const Core& b) {
                     return gjk(a, b).separation.distance;
                 })}};
#ifdef HITBOX_HAS_BOX2D
    field.emplace_back("Box2D", box2d_distances(pairs));
#endif
    return field;
}

void add_rows(std::vector<TableRow>& rows, const std::string& work, const Pairs& pairs,
              Field (*field_for)(const Pairs&)) {
    const Field field = field_for(pairs);
    // The engines alternate and each keeps its best pass, so a busy moment counts against none of them.
    std::vector<double> seconds(field.size(), infinity);

    for (int pass = 0; pass < 50; ++pass) {
        for (std::size_t k = 0; k < field.size(); ++k) {
            seconds[k] = std::min(seconds[k], seconds_for([&] {
                                      for (std::size_t i = 0; i < count; ++i) {
                                          field[k].second(i, true);
                                      }
                                  }));
        }
    }
    for (std::size_t k = 0; k < field.size(); ++k) {
        double error = 0;
        for (std::size_t i = 0; i < count; ++i) {
            error = std::max(error, std::abs(field[k].second(i, false) - true_distance(pairs, i)));
        }
        rows.push_back({work, field[k].first, fmt::format("{:.0f}", seconds[k] / count * 1e9),
                        fmt::format("{:.2f}", seconds[k] / seconds[0]), fmt::format("{:.0e}", error)});
    }
}

void run() {
    std::vector<TableRow> rows{{"Work", "Engine", "ns a pair", "× the first", "Worst error, px"}};
    add_rows(rows, "Box manifold", pairs_of(4, 27, 30), manifolds);
    add_rows(rows, "Octagon manifold", pairs_of(8, 27, 30), manifolds);
    add_rows(rows, "Box distance, GJK", pairs_of(4, 45, 90), distances);
    add_rows(rows, "Octagon distance, GJK", pairs_of(8, 45, 90), distances);
    print_table("Pairs: 4,096 seeded poses, the best of 50 passes", rows);
}

const Benchmark benchmark("pairs", run);

} // namespace
} // namespace hitbox::bench
