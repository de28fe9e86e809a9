#include "collision/cast/cast.hpp"

#include "geometry/tolerances.hpp"

namespace hitbox {
namespace {

/// A path that only grazes a curve is the slow case: each round then takes three quarters off the gap.
constexpr int max_rounds = 64;

} // namespace

std::optional<CastHit> cast_core(Core moving, Vec2 travel, const Core& target, Trace<CastStep> trace) {
    const Vec2 start = moving.at;
    double fraction = 0;
    Separation before;
    for (int round = 1;; ++round) {
        moving.at = start + fraction * travel;
        Separation now = separation(moving, target);
        const bool touching = now.distance <= tolerance::touch || round == max_rounds;
        if (touching && round > 1 && glm::dot(travel, now.normal) <= 0) {
            // Where a corner or a thin shape is touched, several normals fit. Keep one that faces the move.
            now.normal = before.normal;
        }
        const double closing = glm::dot(travel, now.normal);
        trace.add([&] { return CastStep{fraction, now, closing}; });
        if (touching) {
            return CastHit{fraction, now.normal, nearest_points(moving, target, now).on_b};
        }
        if (now.distance - tolerance::touch > closing * (1 - fraction)) {
            return std::nullopt; // What is left of the travel cannot close the gap.
        }
        fraction = std::min(fraction + now.distance / closing, 1.0);
        before = now;
    }
}

std::optional<CastHit> cast_shape(const Collider& moving, Vec2 travel, const Collider& target) {
    const Vec2 frame = target.origin();
    std::optional<CastHit> first;
    for (std::size_t i = 0; i < moving.core_count(); ++i) {
        for (std::size_t j = 0; j < target.core_count(); ++j) {
            const std::optional<CastHit> hit =
                cast_core(moving.core(i, frame), travel, target.core(j, frame));
            if (hit && (!first || hit->fraction < first->fraction)) {
                first = CastHit{hit->fraction, hit->normal, frame + hit->point, i, j};
            }
        }
    }
    return first;
}

std::optional<CastHit> cast_ray(Vec2 from, Vec2 travel, const Collider& target) {
    return cast_shape(Collider({Point{}}, {from}), travel, target);
}

} // namespace hitbox
