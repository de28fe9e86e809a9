#include "benchmarks/pairs.hpp"

#include <chipmunk/chipmunk.h>

#include <algorithm>
#include <memory>
#include <span>

namespace hitbox::bench {

Answerer chipmunk_manifolds(const Pairs& pairs) {
    std::vector<cpVect> vertices(pairs.vertices.size());
    std::ranges::transform(pairs.vertices, vertices.begin(), [](Vec2 v) { return cpVect{v.x, v.y}; });
    const auto polygon = [&] {
        return std::shared_ptr<cpShape>(
            cpPolyShapeNewRaw(nullptr, static_cast<int>(vertices.size()), vertices.data(), 0), cpShapeFree);
    };
    const auto transforms_of = [](const std::vector<Pose>& poses) {
        std::vector<cpTransform> transforms(poses.size());
        std::ranges::transform(poses, transforms.begin(), [](const Pose& pose) {
            return cpTransformRigid({pose.position.x, pose.position.y}, radians(pose.angle));
        });
        return transforms;
    };
    return [first = polygon(), second = polygon(), a = transforms_of(pairs.a),
            b = transforms_of(pairs.b)](std::size_t i, bool /*timed*/) {
        cpShapeUpdate(first.get(), a[i]);
        cpShapeUpdate(second.get(), b[i]);
        const cpContactPointSet set = cpShapesCollide(first.get(), second.get());
        double deepest = 0;
        for (const auto& point : std::span(set.points).first(set.count)) {
            deepest = std::min(deepest, point.distance);
        }
        return deepest;
    };
}

} // namespace hitbox::bench
