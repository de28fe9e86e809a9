#include "explain/mistakes/zones.hpp"

#include "explain/snapshot.hpp"
#include "geometry/outline.hpp"
#include "geometry/polygon.hpp"

#include <cmath>

namespace hitbox {
namespace {

// The work grows with the square of these.
constexpr std::size_t most_polygons = 64;
constexpr std::size_t most_corners = 256;

constexpr int curve_directions = 64;

/// Where `center`, carrying `b` with it, makes `b` meet `a`: one polygon for each pair of cores.
std::vector<Convex> hit_area(const Collider& a, const Collider& b, Vec2 center, double error) {
    std::vector<Convex> area;
    for (std::size_t j = 0; j < b.core_count(); ++j) {
        const Convex carried = outline(b.core(j, center), error);
        for (std::size_t i = 0; i < a.core_count(); ++i) {
            area.push_back(minkowski_difference(outline(a.core(i), error), carried));
        }
    }
    return area;
}

/// One side of the hit area. A point's depth behind it is how far B would have to go along the normal.
struct Side {
    Vec2 normal{};
    double level = 0;
};

std::vector<Side> sides_of(const Core& a, const Core& b, Vec2 closing) {
    std::vector<Vec2> normals(a.normals.begin(), a.normals.end());
    for (const Vec2 normal : b.normals) {
        normals.push_back(-normal);
    }
    // A curve has a side in every direction. The answer changes where the normal is square to the
    // velocity, so take a side just before and just after each of those two places.
    if (is_curved(a) || is_curved(b)) {
        const Vec2 across = perpendicular(direction_of(closing));
        for (int i = 0; i < curve_directions; ++i) {
            normals.push_back(rotate(rotation(360 * (i + 0.5) / curve_directions), across));
        }
        for (const double angle : {-0.01, 0.01, 179.99, 180.01}) {
            normals.push_back(rotate(rotation(angle), across));
        }
    }
    std::vector<Side> sides;
    for (const Vec2 normal : normals) {
        sides.push_back({normal, shadow(a, normal).max - shadow(b, normal).min});
    }
    return sides;
}

/// Cuts away the part of `cell` that is nearer to `other` than to `own`.
void keep_nearer(Convex& cell, const Side& own, const Side& other) {
    const auto lead = [&](Vec2 point) {
        return other.level - own.level - glm::dot(point, other.normal - own.normal);
    };
    if (std::ranges::all_of(cell, [&](Vec2 point) { return lead(point) >= 0; })) {
        return;
    }
    Convex kept;
    for (std::size_t i = 0; i < cell.size(); ++i) {
        const Vec2 from = cell[i];
        const Vec2 to = cell[(i + 1) % cell.size()];
        if (lead(from) >= 0) {
            kept.push_back(from);
        }
        if (lead(from) * lead(to) < 0) {
            kept.push_back(glm::mix(from, to, lead(from) / (lead(from) - lead(to))));
        }
    }
    cell = std::move(kept);
}

/// The contact normal is that of the nearest side, and along some sides' normals the bodies are parting.
/// This takes from the hit area whatever is nearer to one of the other sides than to all of those.
Region where_parting(const Collider& a, const Collider& b, Vec2 closing, const Convex& hit) {
    std::vector<Side> parting;
    std::vector<Side> others;
    for (const Side& side : sides_of(a.core(0), b.core(0, b.origin()), closing)) {
        (glm::dot(closing, side.normal) < -least_speed ? parting : others).push_back(side);
    }
    if (parting.empty()) {
        return {};
    }
    Region region{.added = {hit}};
    const Bounds box = grown(bounds_of(hit), glm::length(size(bounds_of(hit))) / 100);
    for (const Side& own : others) {
        Convex cell = corners_of(box);
        for (const Side& other : parting) {
            keep_nearer(cell, own, other);
        }
        // Cuts that meet at one point leave edges too short to have a direction.
        const auto repeats = [&](Vec2 p, Vec2 q) { return glm::distance(p, q) < 1e-7 * size(box).x; };
        cell.erase(std::unique(cell.begin(), cell.end(), repeats), cell.end());
        if (cell.size() > 1 && repeats(cell.front(), cell.back())) {
            cell.pop_back();
        }
        region.removed.push_back(std::move(cell));
    }
    return region;
}

} // namespace

std::optional<std::vector<Zone>> zones_of(Mistake mistake, const Body& a, const Body& b, double error) {
    const Collider of_a(a.shape, pose_of(a));
    const Collider of_b(b.shape, pose_of(b));
    const std::vector<Vec2> corners_a = tested_corners(of_a);
    const std::vector<Vec2> corners_b = tested_corners(of_b);
    const std::size_t corners = corners_a.size() + corners_b.size();
    if (corners > (mistake == Mistake::corners_only ? most_polygons : most_corners) ||
        of_a.core_count() * of_b.core_count() > most_polygons) {
        return std::nullopt;
    }
    const Vec2 center = of_b.origin();
    const std::vector<Convex> truth = hit_area(of_a, of_b, center, error);
    switch (mistake) {
    case Mistake::corners_only: {
        std::vector<Convex> caught = hit_area(Collider({PointSet{corners_a}}, {}), of_b, center, error);
        for (Convex& polygon : hit_area(of_a, Collider({PointSet{corners_b}}, {}), center, error)) {
            caught.push_back(std::move(polygon));
        }
        return std::vector<Zone>{{Verdict::missed_hit, {truth, caught}}};
    }
    case Mistake::strict_comparison:
        return std::vector<Zone>{{Verdict::missed_hit, {truth}}};
    case Mistake::flipped_vector:
        return std::vector<Zone>{{Verdict::wrong_push, {truth}}};
    case Mistake::no_approach_check:
        return std::vector<Zone>{
            {Verdict::wrong_bounce, where_parting(of_a, of_b, velocity_of(a) - velocity_of(b), truth[0])}};
    case Mistake::corner_for_center:
    case Mistake::diameters_for_radii:
    case Mistake::box_not_resized:
        break;
    }
    const std::vector<Convex> belief =
        hit_area(believed_shape(mistake, a), believed_shape(mistake, b), center, error);
    return std::vector<Zone>{{Verdict::false_hit, {belief, truth}}, {Verdict::missed_hit, {truth, belief}}};
}

} // namespace hitbox
