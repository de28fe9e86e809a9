#include "collision/cast/cast.hpp"

#include "geometry/tolerances.hpp"

namespace hitbox {
namespace {

/// A path that only grazes a curve is the slow case: each round then takes three quarters off the gap.
constexpr int max_rounds = 64;

/// The first hit of any core of `moving` on any core of `target` that lies along its path.
std::optional<CastHit> cast_every_core(const Collider& moving, Vec2 travel, const Collider& target,
                                       const auto& cast_pair) {
    const Vec2 frame = target.origin();
    std::optional<CastHit> first;
    const auto try_stretch = [&](double from, double to) {
        moving.for_cores_near(grown(moving.bounds(), 1), [&](std::size_t i) {
            const Core core = moving.core(i, frame);
            const Bounds box = grown(moved(bounds_of(core), frame), 8 * graze_depth);
            target.for_cores_near(
                merged(moved(box, from * travel), moved(box, to * travel)), [&](std::size_t j) {
                    const std::optional<CastHit> hit = cast_pair(core, travel, target.core(j, frame));
                    if (hit && (!first || hit->order < first->order)) {
                        first = CastHit{hit->fraction, hit->normal, frame + hit->point, i, j, hit->order};
                    }
                });
        });
    };
    // The box around a long, slanting path would take in most of a tile map. So halve the path until it is
    // short.
    const double shortest = target.tiles() != nullptr
                                ? 4 * target.tiles()->tile_size() + glm::length(size(moving.bounds()))
                                : infinity;
    const Bounds box = grown(moving.bounds(), 8 * graze_depth);
    const auto search = [&](const auto& self, double from, double to) -> void {
        if ((first && first->order < from) ||
            !overlaps(merged(moved(box, from * travel), moved(box, to * travel)), target.bounds())) {
            return;
        }
        if (glm::length(travel) * (to - from) <= shortest) {
            try_stretch(from, to);
        } else {
            self(self, from, (from + to) / 2);
            self(self, (from + to) / 2, to);
        }
    };
    search(search, 0, 1);
    return first;
}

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
            return CastHit{.fraction = fraction,
                           .normal = now.normal,
                           .point = nearest_points(moving, target, now).on_b,
                           .order = fraction};
        }
        if (now.distance - tolerance::touch > closing * (1 - fraction)) {
            return std::nullopt; // What is left of the travel cannot close the gap.
        }
        fraction = std::min(fraction + now.distance / closing, 1.0);
        before = now;
    }
}

// The method of `cast_core`, aimed at an overlap of `graze_depth` and not at the first touch. A path that
// only grazes the target never gets that deep. One that does is then backed up to the touch.
std::optional<CastHit> cast_core_move(Core moving, Vec2 travel, const Core& target) {
    if (moving.corners.size() < 3 && !is_curved(moving)) {
        moving.radius = 4 * graze_depth; // With no thickness, it would slip between two tiles.
    }
    const Vec2 start = moving.at;
    double fraction = 0;
    for (int round = 0; round < max_rounds; ++round) {
        moving.at = start + fraction * travel;
        const Separation now = separation(moving, target);
        const double closing = glm::dot(travel, now.normal);
        if (closing <= tolerance::flat * glm::length(travel)) {
            break;
        }
        if (now.distance <= -0.999 * graze_depth) {
            CastHit hit{.fraction = std::max(fraction + now.distance / closing, 0.0),
                        .normal = now.normal,
                        .point = nearest_points(moving, target, now).on_b,
                        .order = fraction};
            // Where corner meets corner, either of two normals would do. So a hit on a whole side goes first.
            moving.at = start + hit.fraction * travel + 2 * graze_depth * now.normal;
            hit.order += separation(moving, target).distance > -graze_depth ? graze_depth / closing : 0;
            return hit;
        }
        fraction += (now.distance + graze_depth) / closing;
        if (fraction > 1) {
            break;
        }
    }
    return std::nullopt;
}

std::optional<CastHit> cast_shape(const Collider& moving, Vec2 travel, const Collider& target) {
    return cast_every_core(moving, travel, target, [](const Core& core, Vec2 by, const Core& other) {
        return cast_core(core, by, other);
    });
}

std::optional<CastHit> cast_move(const Collider& moving, Vec2 travel, const Collider& target) {
    return cast_every_core(moving, travel, target, cast_core_move);
}

std::optional<CastHit> cast_ray(Vec2 from, Vec2 travel, const Collider& target) {
    return cast_shape(Collider({Point{}}, {from}), travel, target);
}

} // namespace hitbox
