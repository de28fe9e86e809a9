#include "benchmarks/pairs.hpp"

#include "benchmarks/box2d/units.hpp"

#include <box2d/b2_distance.h>

#include <algorithm>
#include <span>

namespace hitbox::bench {
namespace {

b2PolygonShape polygon_of(const Pairs& pairs) {
    std::vector<b2Vec2> vertices(pairs.vertices.size());
    std::ranges::transform(pairs.vertices, vertices.begin(), [](Vec2 v) { return metres(v); });
    b2PolygonShape polygon;
    polygon.Set(vertices.data(), static_cast<int>(vertices.size()));
    return polygon;
}

std::vector<b2Transform> transforms_of(const std::vector<Pose>& poses) {
    std::vector<b2Transform> transforms(poses.size());
    std::ranges::transform(poses, transforms.begin(), [](const Pose& pose) {
        return b2Transform(metres(pose.position), b2Rot(static_cast<float>(radians(pose.angle))));
    });
    return transforms;
}

} // namespace

Answerer box2d_manifolds(const Pairs& pairs) {
    return [polygon = polygon_of(pairs), a = transforms_of(pairs.a),
            b = transforms_of(pairs.b)](std::size_t i, bool timed) {
        b2Manifold manifold{};
        b2CollidePolygons(&manifold, &polygon, a[i], &polygon, b[i]);
        if (timed) {
            return 0.0;
        }
        const bool on_a = manifold.type == b2Manifold::e_faceA;
        const b2Transform relative = on_a ? b2MulT(a[i], b[i]) : b2MulT(b[i], a[i]);
        float deepest = 0;
        for (const b2ManifoldPoint& point : std::span(manifold.points).first(manifold.pointCount)) {
            deepest = std::min(deepest, b2Dot(b2Mul(relative, point.localPoint) - manifold.localPoint,
                                              manifold.localNormal));
        }
        return deepest * pixels_per_metre;
    };
}

Answerer box2d_distances(const Pairs& pairs) {
    return [polygon = polygon_of(pairs), a = transforms_of(pairs.a),
            b = transforms_of(pairs.b)](std::size_t i, bool /*timed*/) {
        b2DistanceInput input{.transformA = a[i], .transformB = b[i], .useRadii = false};
        input.proxyA.Set(&polygon, 0);
        input.proxyB.Set(&polygon, 0);
        b2SimplexCache cold{};
        b2DistanceOutput output{};
        b2Distance(&output, &cold, &input);
        return output.distance * pixels_per_metre;
    };
}

} // namespace hitbox::bench
