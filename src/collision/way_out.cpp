#include "collision/way_out.hpp"

#include "collision/barrier.hpp"
#include "collision/core_pairs.hpp"
#include "geometry/compound.hpp"
#include "geometry/tolerances.hpp"

#include <queue>

namespace hitbox {
namespace {

// Work is counted, never timed, so that a scene always gives the same run. A unit is about one box test.
constexpr std::size_t most_work = 4'000'000;
constexpr std::size_t work_for_a_pair = 2'000; // A deeper pair gives a better barrier, but any will do.
constexpr std::size_t most_touching_pieces = 1'024;
constexpr int round_directions = 64;

/// A segment can lie along the cut between two pieces, inside the shape while it only touches them both.
/// Then a small square across the cut stands in for a piece.
std::optional<Barrier> barrier_across_a_cut(const Collider& a, const Collider& b, Vec2 shift, double slack) {
    const Core segment = b.core(0, a.origin());
    const Vec2 from = corner(segment, 0) + shift;
    const Vec2 to = corner(segment, 1) + shift;
    std::vector<Vec2> stops;
    for (const NearCores& pair : cores_within(a, b, shift, slack, most_touching_pieces)) {
        for (const Vec2 point : a.core(pair.a).corners) {
            stops.push_back(nearest_on_segment(from, to, point));
        }
    }
    std::ranges::sort(stops, {}, [&](Vec2 stop) { return length_squared(stop - from); });
    stops.erase(std::ranges::unique(stops).begin(), stops.end());
    for (std::size_t i = 1; i < stops.size(); ++i) {
        const Vec2 middle = (stops[i - 1] + stops[i]) / 2.0;
        if (const double room = -separation_from_outline(a, middle).distance; room > 4 * slack) {
            const Vec2 along = direction_of(to - from);
            const Vec2 across = perpendicular(along);
            const std::array corners{room * along, room * across, -room * along, -room * across};
            const Vec2 slant = direction_of(along + across);
            const std::array normals{slant, perpendicular(slant), -slant, -perpendicular(slant)};
            return Barrier({middle, corners, normals}, segment);
        }
    }
    return std::nullopt;
}

/// A barrier that covers the move, unless that move leaves b clear.
std::optional<Barrier> barrier_at(const Collider& a, const Collider& b, Vec2 shift, std::size_t& work) {
    const double slack = touch_slack(a, b);
    Effort effort{.enough = work_for_a_pair};
    const std::optional<NearCores> pair = closest_cores(a, b, shift, -slack, &effort);
    work += effort.spent;
    if (pair) {
        return Barrier(a.core(pair->a, a.origin()), b.core(pair->b, a.origin()));
    }
    const bool is_thin = b.core(0).corners.size() == 2 && !is_curved(b.core(0));
    return is_thin ? barrier_across_a_cut(a, b, shift, slack) : std::nullopt;
}

/// What is left of a barrier's side.
struct Stretch {
    Vec2 from{};
    Vec2 to{};
    Vec2 nearest = nearest_on_segment(from, to, {});

    bool operator<(const Stretch& other) const {
        return length_squared(nearest) > length_squared(other.nearest);
    }
};

} // namespace

bool is_blocked(const Collider& a, const Collider& b, Vec2 shift) {
    std::size_t work = 0;
    return barrier_at(a, b, shift, work).has_value();
}

std::optional<Vec2> shortest_way_out(const Collider& a, const Collider& b) {
    const double slack = touch_slack(a, b) / 2; // Less, so that a new barrier surely covers its move.
    std::vector<Barrier> barriers;
    std::priority_queue<Stretch> stretches; // The nearest is on top.
    stretches.emplace();
    for (std::size_t work = 0; work < most_work && !stretches.empty();) {
        const Stretch stretch = stretches.top();
        stretches.pop();
        const Vec2 move = stretch.nearest;

        const auto known =
            std::ranges::find_if(barriers, [&](const Barrier& one) { return one.covers(move, slack); });
        const auto index = static_cast<std::size_t>(known - barriers.begin());
        if (known == barriers.end()) {
            std::optional<Barrier> found = barrier_at(a, b, move, work);
            if (!found) {
                return move;
            }
            const std::vector<Barrier::Side>& sides = barriers.emplace_back(std::move(*found)).sides();
            for (std::size_t i = 0; i < sides.size(); ++i) {
                stretches.push({sides[i].start, sides[(i + 1) % sides.size()].start});
            }
            work += 4 * sides.size();
        }
        const Barrier& barrier = barriers[index];
        work += 4 + (index + barrier.sides().size()) / 8;
        for (const Vec2 end : {stretch.from, stretch.to}) {
            if (!barrier.covers(end, slack)) {
                stretches.push({barrier.exit(move, end), end});
            }
        }
    }
    return std::nullopt;
}

Separation way_round(const Collider& a, const Collider& b) {
    Separation best{.distance = -infinity};
    for (int i = 0; i < round_directions; ++i) {
        const Vec2 normal = rotate(rotation(360.0 * i / round_directions), {1, 0});
        Interval between; // From the start of b's shadow to the end of a's.
        for (std::size_t k = 0; k < a.core_count(); ++k) {
            between.max = std::max(between.max, shadow(a.core(k, a.origin()), normal).max);
        }
        for (std::size_t k = 0; k < b.core_count(); ++k) {
            between.min = std::min(between.min, shadow(b.core(k, a.origin()), normal).min);
        }
        best =
            between.min - between.max > best.distance ? Separation{normal, between.min - between.max} : best;
    }
    return best;
}

double touch_slack(const Collider& a, const Collider& b) {
    const auto reach = [](const Bounds& box) { return glm::length(glm::max(-box.min, box.max)); };
    return std::max(tolerance::touch,
                    tolerance::rounding * (reach(a.local_bounds()) + reach(b.local_bounds())));
}

// The point is inside if a ray from it crosses the outline an odd number of times.
Separation separation_from_outline(const Collider& a, Vec2 point) {
    const Vec2 p = a.to_compound(point);
    bool inside = false;
    Vec2 offset{infinity};
    Vec2 edge{};
    for (const std::vector<Vec2>& loop : a.compound()->outline) {
        Vec2 from = loop.back();
        for (const Vec2 to : loop) {
            if ((from.y > p.y) != (to.y > p.y) && (cross(to - from, p - from) > 0) == (to.y > from.y)) {
                inside = !inside;
            }
            if (const Vec2 tried = p - nearest_on_segment(from, to, p);
                length_squared(tried) < length_squared(offset)) {
                offset = tried;
                edge = to - from;
            }
            from = to;
        }
    }
    offset = a.from_compound(offset);
    const double distance = glm::length(offset);
    if (distance <= tolerance::touch) {
        return {-perpendicular(direction_of(a.from_compound(edge))), 0};
    }
    return inside ? Separation{-offset / distance, -distance} : Separation{offset / distance, distance};
}

} // namespace hitbox
