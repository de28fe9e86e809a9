#include "collision/way_out.hpp"

#include "collision/core_pairs.hpp"
#include "geometry/compound.hpp"
#include "geometry/tolerances.hpp"

#include <cmath>
#include <queue>

namespace hitbox {
namespace {

constexpr int most_halvings = 14; // Enough for a radius of a million pixels.

/// Where the unit circle's tangents at two unit vectors cross.
Vec2 miter(Vec2 from, Vec2 to) { return (from + to) * (2 / length_squared(from + to)); }

/// Where the core's tangents with these two normals cross, measured from the corner that they go round.
Vec2 bulge(const Core& core, Vec2 from, Vec2 to) {
    if (!core.oval) {
        return core.radius > 0 ? core.radius * miter(from, to) : Vec2{};
    }
    // Stretching a circle into an ellipse keeps its tangents tangent.
    const Oval& oval = *core.oval;
    const auto on_circle = [&](Vec2 normal) {
        return direction_of(oval.radii * unrotate(oval.rotation, normal));
    };
    return rotate(oval.rotation, oval.radii * miter(on_circle(from), on_circle(to)));
}

/// A configuration-space obstacle: the moves of b that leave one of b's cores inside one of a's. It is their
/// Minkowski difference, as a convex polygon. Curves are wrapped in tangents, so a move outside is truly
/// clear.
class CSpaceObstacle {
public:
    struct HalfPlane {
        Vec2 normal{};
        Vec2 start{}; ///< A side ends where the next side starts.
    };

    /// The two must be able to overlap, which two points cannot.
    CSpaceObstacle(const Core& a, const Core& b);

    [[nodiscard]] const std::vector<HalfPlane>& sides() const { return sides_; }

    /// Whether the point is more than `slack` inside.
    [[nodiscard]] bool covers(Vec2 point, double slack) const;

    /// Where the way from a point inside to one that is not leaves the obstacle.
    [[nodiscard]] Vec2 exit(Vec2 inside, Vec2 outside) const;

private:
    void add_corner(const Core& a, const Core& b, Vec2 from, Vec2 to, int halvings_left);

    std::vector<HalfPlane> sides_;
    Bounds bounds_;
};

// The Minkowski difference has a side for each edge of a, and for each reversed edge of b.
CSpaceObstacle::CSpaceObstacle(const Core& a, const Core& b) {
    std::vector<std::pair<double, Vec2>> normals;
    for (const Vec2 normal : a.normals) {
        normals.emplace_back(angle_of(normal), normal);
    }
    for (const Vec2 normal : b.normals) {
        normals.emplace_back(angle_of(-normal), -normal);
    }
    if (a.normals.size() < 3) { // Too few edges to go round in small turns.
        for (const Vec2 normal : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
            normals.emplace_back(angle_of(normal), normal);
        }
    }
    std::ranges::stable_sort(normals, {}, &std::pair<double, Vec2>::first);
    Vec2 from = normals.back().second;
    for (const auto& [angle, to] : normals) {
        if (to != from) {
            add_corner(a, b, from, to, is_curved(a) || is_curved(b) ? most_halvings : 0);
        }
        from = to;
    }
}

/// Adds the corner between the sides with these two normals; or, round a curve, as many as that needs.
void CSpaceObstacle::add_corner(const Core& a, const Core& b, Vec2 from, Vec2 to, int halvings_left) {
    // The sum fails for opposite normals and the difference for equal ones, so use both.
    const Vec2 between = direction_of(from + to - perpendicular(to - from));
    const auto both_bulges = [&](Vec2 one, Vec2 other) {
        return bulge(b, -one, -other) - bulge(a, one, other);
    };
    const Vec2 tip = both_bulges(from, to);
    // The curve lies between the tip and the chord.
    const Vec2 on_chord = nearest_on_segment(both_bulges(from, from), both_bulges(to, to), tip);
    if (halvings_left > 0 && glm::distance(tip, on_chord) > tolerance::tangent) {
        add_corner(a, b, from, between, halvings_left - 1);
        add_corner(a, b, between, to, halvings_left - 1);
        return;
    }
    const Vec2 point = corner(a, farthest_corner(a, between)) - corner(b, farthest_corner(b, -between)) - tip;
    sides_.push_back({to, point});
    bounds_ = merged(bounds_, {point, point});
}

bool CSpaceObstacle::covers(Vec2 point, double slack) const {
    return contains(bounds_, point) && std::ranges::all_of(sides_, [&](const HalfPlane& side) {
               return glm::dot(side.start - point, side.normal) > slack;
           });
}

Vec2 CSpaceObstacle::exit(Vec2 inside, Vec2 outside) const {
    double fraction = 1;
    for (const HalfPlane& side : sides_) {
        const double depth = glm::dot(side.start - inside, side.normal);
        const double rise = glm::dot(outside - inside, side.normal);
        if (depth < fraction * rise) {
            fraction = depth / rise;
        }
    }
    return glm::mix(inside, outside, fraction);
}

// Work is counted, never timed, so that a scene always gives the same run. A unit is about one box test.
constexpr std::size_t most_work = 4'000'000;
constexpr std::size_t work_for_a_pair = 2'000; // A deeper pair gives a better obstacle, but any does.
constexpr std::size_t most_pieces_on_a_cut = 1'024;
constexpr int round_directions = 64;

/// A segment can lie along the cut between two pieces, inside the shape while it only touches them both.
/// Then a small square across the cut stands in for a piece.
std::optional<CSpaceObstacle> obstacle_across_a_cut(const Collider& a, const Collider& b, Vec2 shift,
                                                    double slack) {
    const Core segment = b.core(0, a.origin());
    const Vec2 from = corner(segment, 0) + shift;
    const Vec2 to = corner(segment, 1) + shift;
    std::vector<Vec2> stops;
    for (const NearCores& pair : cores_within(a, b, shift, slack, most_pieces_on_a_cut)) {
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
            return CSpaceObstacle({middle, corners, normals}, segment);
        }
    }
    return std::nullopt;
}

/// An obstacle that covers the move, unless that move leaves b clear.
std::optional<CSpaceObstacle> obstacle_at(const Collider& a, const Collider& b, Vec2 shift,
                                          std::size_t& work) {
    const double slack = touch_slack(a, b);
    WorkBudget budget{.enough = work_for_a_pair};
    const std::optional<NearCores> pair = closest_cores(a, b, shift, -slack, &budget);
    work += budget.spent;
    if (pair) {
        return CSpaceObstacle(a.core(pair->a, a.origin()), b.core(pair->b, a.origin()));
    }
    const bool is_thin = b.core(0).corners.size() == 2 && !is_curved(b.core(0));
    return is_thin && a.compound() != nullptr ? obstacle_across_a_cut(a, b, shift, slack) : std::nullopt;
}

/// What is left of an obstacle's side, once the parts inside other obstacles are cut off.
struct UncoveredSide {
    Vec2 from{};
    Vec2 to{};
    Vec2 nearest = nearest_on_segment(from, to, {});

    bool operator<(const UncoveredSide& other) const {
        return length_squared(nearest) > length_squared(other.nearest);
    }
};

} // namespace

bool is_blocked(const Collider& a, const Collider& b, Vec2 shift) {
    std::size_t work = 0;
    return obstacle_at(a, b, shift, work).has_value();
}

std::optional<Vec2> shortest_way_out(const Collider& a, const Collider& b) {
    const double slack = touch_slack(a, b) / 2; // Halved, so a new obstacle surely covers its move.
    std::vector<CSpaceObstacle> obstacles;
    std::priority_queue<UncoveredSide> stretches; // The nearest is on top.
    stretches.emplace();
    for (std::size_t work = 0; work < most_work && !stretches.empty();) {
        const UncoveredSide stretch = stretches.top();
        stretches.pop();
        const Vec2 move = stretch.nearest;

        const auto known = std::ranges::find_if(
            obstacles, [&](const CSpaceObstacle& one) { return one.covers(move, slack); });
        const auto index = static_cast<std::size_t>(known - obstacles.begin());
        if (known == obstacles.end()) {
            std::optional<CSpaceObstacle> found = obstacle_at(a, b, move, work);
            if (!found) {
                return move;
            }
            const std::vector<CSpaceObstacle::HalfPlane>& sides =
                obstacles.emplace_back(std::move(*found)).sides();
            for (std::size_t i = 0; i < sides.size(); ++i) {
                stretches.push({sides[i].start, sides[(i + 1) % sides.size()].start});
            }
            work += 4 * sides.size();
        }
        const CSpaceObstacle& obstacle = obstacles[index];
        work += 4 + (index + obstacle.sides().size()) / 8;
        for (const Vec2 end : {stretch.from, stretch.to}) {
            if (!obstacle.covers(end, slack)) {
                stretches.push({obstacle.exit(move, end), end});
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
