#include "collision/narrow/refine.hpp"

#include "collision/narrow/minkowski.hpp"

namespace hitbox {
namespace {

constexpr double first_stride = 1e-3;  // About EPA's error, in radians.
constexpr double longest_stride = 0.4; // Short enough not to step over a whole valley.
constexpr int max_strides = 32;        // Enough to go right round.
constexpr int max_bisections = 52;     // The bits in a double.
constexpr int max_split_depth = 48;
constexpr int max_splits = 20'000; // Only a difference that is a circle to nine digits needs them all.

double slope(const SupportPoint& s) { return cross(s.direction, s.point); }

/// At a straight edge's normal the rate jumps past zero. Bisection ends a rounding error away from it.
Vec2 snapped_to_edge(const Core& a, const Core& b, Vec2 direction) {
    for (const Core* core : {&a, &b}) {
        for (const Vec2 normal : core->normals) {
            if (std::abs(cross(normal, direction)) <= tolerance::collinear) {
                return glm::dot(normal, direction) > 0 ? normal : -normal;
            }
        }
    }
    return direction;
}

SupportPoint valley_floor(const Core& a, const Core& b, const SupportPoint& start) {
    const double downhill = slope(start) > 0 ? -1 : 1;
    const auto still_falling = [&](const SupportPoint& s) { return slope(s) * downhill < 0; };
    SupportPoint before = start;
    SupportPoint after = start;
    double stride = first_stride;
    for (int i = 0; i < max_strides && still_falling(after); ++i) {
        before = after;
        const Vec2 turned = after.direction + downhill * stride * perpendicular(after.direction);
        after = support_of_difference(a, b, direction_of(turned));
        stride = std::min(2 * stride, longest_stride);
    }
    for (int i = 0; i < max_bisections && slope(after) != 0; ++i) {
        const SupportPoint middle =
            support_of_difference(a, b, direction_of(before.direction + after.direction));
        (still_falling(middle) ? before : after) = middle;
    }
    const SupportPoint floor = support_of_difference(a, b, snapped_to_edge(a, b, after.direction));
    return reach(floor) <= reach(start) + tolerance::search ? floor : start;
}

/// The least of dot(n, point) as n turns positively from `from` to `to`.
double least_along(Vec2 point, Vec2 from, Vec2 to) {
    const bool passes_opposite = cross(from, point) < 0 && cross(to, point) > 0;
    return passes_opposite ? -glm::length(point) : std::min(glm::dot(from, point), glm::dot(to, point));
}

struct WayOutSearch {
    const Core& a;
    const Core& b;
    SupportPoint best;
    double rounded = roundness(a) + roundness(b);
    int splits_left = max_splits;

    /// The difference is a smaller convex shape, grown by `rounded`. That shape holds the chord between
    /// its two support points, so over the arc it reaches at least as far as the chord does. Taking the
    /// radius off first is what makes near-circles quick.
    void search_arc(const SupportPoint& from, const SupportPoint& to, int depth) {
        const Vec2 p = from.point - rounded * from.direction;
        const Vec2 q = to.point - rounded * to.direction;
        Vec2 split = -perpendicular(direction_of(q - p));
        if (cross(from.direction, split) <= 0 || cross(split, to.direction) <= 0) {
            split = direction_of(from.direction + to.direction);
        }
        const double at_least =
            rounded + std::min(least_along(p, from.direction, split), least_along(q, split, to.direction));
        if (at_least >= reach(best) - tolerance::touch || depth == max_split_depth || splits_left == 0) {
            return;
        }
        --splits_left;
        const SupportPoint middle = support_of_difference(a, b, split);
        consider(middle);
        search_arc(from, middle, depth + 1);
        search_arc(middle, to, depth + 1);
    }

    void consider(const SupportPoint& sample) {
        if (reach(sample) < reach(best) - tolerance::search) {
            best = valley_floor(a, b, sample);
        }
    }
};

} // namespace

Separation refine(const Core& a, const Core& b, Vec2 estimate) {
    WayOutSearch search{a, b, valley_floor(a, b, support_of_difference(a, b, estimate))};
    if (reach(search.best) > 0) {
        SupportPoint from = search.best;
        for (int quarter = 0; quarter < 4; ++quarter) {
            const SupportPoint to = support_of_difference(a, b, perpendicular(from.direction));
            search.consider(to);
            search.search_arc(from, to, 0);
            from = to;
        }
    }
    return {search.best.direction, -reach(search.best)};
}

} // namespace hitbox
