#include "explain/mistakes/zones.hpp"

#include "explain/snapshot.hpp"
#include "explain/words.hpp"
#include "geometry/polygon.hpp"

#include <cmath>

namespace hitbox {
namespace {

// The work grows with the square of the number of polygons, and of corners.
constexpr std::size_t most_polygons = 64;
constexpr std::size_t most_corners = 256;

constexpr int curve_directions = 64;

/// The places for `center`, with `b` attached, at which `b` meets `a`: one polygon for each pair of cores.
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
struct HitAreaSide {
    Vec2 normal{};
    double level = 0;
};

std::vector<HitAreaSide> sides_of(const Core& a, const Core& b, Vec2 closing) {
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
    std::vector<HitAreaSide> sides;
    for (const Vec2 normal : normals) {
        sides.push_back({normal, shadow(a, normal).max - shadow(b, normal).min});
    }
    return sides;
}

/// Cuts away the part of `cell` that is nearer to `other` than to `own`.
void keep_nearer(Convex& cell, const HitAreaSide& own, const HitAreaSide& other) {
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

/// The part of the hit area in which the bodies are parting. The contact normal is the nearest side's normal,
/// so this removes whatever is nearer to a closing side than to every parting side.
Region where_parting(const Collider& a, const Collider& b, Vec2 closing, const Convex& hit) {
    std::vector<HitAreaSide> parting;
    std::vector<HitAreaSide> others;
    for (const HitAreaSide& side : sides_of(a.core(0), b.core(0, b.origin()), closing)) {
        (glm::dot(closing, side.normal) < -least_speed ? parting : others).push_back(side);
    }
    if (parting.empty()) {
        return {};
    }
    Region region{.added = {hit}};
    const Bounds box = grown(bounds_of(hit), glm::length(size(bounds_of(hit))) / 100);
    for (const HitAreaSide& own : others) {
        Convex cell = corners_of(box);
        for (const HitAreaSide& other : parting) {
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

// These lengths are in view units.
constexpr double thinnest = 0.01;
constexpr double stripe_spacing = 8;
constexpr double mesh_spacing = 10;
constexpr double label_margin = 50;

// Outlining takes work that grows with the square of the edges. With more, only stripes show the zone.
constexpr std::size_t most_outlined_edges = 1200;

std::size_t edge_count(const std::vector<Convex>& polygons) {
    std::size_t count = 0;
    for (const Convex& polygon : polygons) {
        count += polygon.size();
    }
    return count;
}

void draw_paths(Sketch& sketch, std::vector<std::vector<Vec2>> paths, const Pen& pen) {
    for (std::vector<Vec2>& path : paths) {
        for (Vec2& point : path) {
            point = to_view(sketch.camera(), point);
        }
        sketch.add(Stroke{std::move(path), pen});
    }
}

/// Crops the region a little outside the view, so that the new edges are out of sight.
Region in_view(const Sketch& sketch, const Region& region) {
    return cropped(region, grown(visible(sketch.camera()), sketch.units(8)));
}

/// Draws parallel lines where they cross the region, and returns places for a label on the longer ones.
std::vector<Vec2> draw_stripes(Sketch& sketch, const Region& region, Vec2 way, double spacing,
                               const Pen& pen) {
    const Vec2 across = perpendicular(way);
    const Vec2 middle = sketch.camera().center;
    const double reach = glm::length(sketch.camera().size) / 2;
    const int count = static_cast<int>(reach / spacing);
    std::vector<std::pair<double, Vec2>> stripes;
    for (int i = -count; i <= count; ++i) {
        const Vec2 from = middle + sketch.units(i * spacing) * across - sketch.units(reach) * way;
        const Vec2 to = from + sketch.units(2 * reach) * way;
        for (const Interval part : stretches_in(region, from, to)) {
            if ((part.max - part.min) * 2 * reach > 10 * thinnest) {
                sketch.line(glm::mix(from, to, part.min), glm::mix(from, to, part.max), pen);
                for (const double along : {0.2, 0.8}) {
                    stripes.emplace_back(part.max - part.min,
                                         glm::mix(from, to, std::lerp(part.min, part.max, along)));
                }
            }
        }
    }
    std::ranges::stable_sort(stripes, {}, &std::pair<double, Vec2>::first);
    std::vector<Vec2> places;
    for (const auto& [length, at] : stripes) {
        if (length >= 0.95 * stripes[stripes.size() / 2].first) {
            places.push_back(at);
        }
    }
    return places;
}

/// The place that is farthest from `crowded`, and if possible not at the rim of the view.
/// Labels are wide, so room above or below counts for more than room to the side.
Vec2 quietest(const Sketch& sketch, std::span<const Vec2> places, Vec2 crowded) {
    const Bounds inner = grown(visible(sketch.camera()), -sketch.units(label_margin));
    return std::ranges::max(places, {}, [&](Vec2 place) {
        return std::pair{contains(inner, place), glm::length((place - crowded) * Vec2{0.4, 1})};
    });
}

/// Outlines and labels the zone. Missed hits are cross-hatched, and every other kind is striped.
void shade_area(Sketch& sketch, const Zone& zone, Vec2 label_away_from) {
    const Region region = in_view(sketch, zone.region);
    const auto [name, ink] = name_of(zone.verdict);
    const bool meshed = zone.verdict == Verdict::missed_hit;
    const double spacing = meshed ? mesh_spacing : stripe_spacing;
    const Pen pen{ink, meshed ? 1 : 1.2, 0.36};
    std::vector<Vec2> places = draw_stripes(sketch, region, direction_of({1, 1}), spacing, pen);
    if (meshed) {
        draw_stripes(sketch, region, direction_of({1, -1}), spacing, pen);
    }
    if (edge_count(region.added) + edge_count(region.removed) <= most_outlined_edges) {
        draw_paths(sketch, border_of(region, sketch.units(thinnest)), {ink, 1, 0.85});
    }
    if (!places.empty()) {
        const Vec2 at = quietest(sketch, places, label_away_from);
        sketch.dot(at, ink, 2.5);
        sketch.label("B's centre in here: " + inked(ink, name), at, direction_of(at - label_away_from));
    }
}

/// Draws and labels a zone that is only a border, with no inside.
void shade_border(Sketch& sketch, const Zone& zone, Vec2 label_away_from) {
    const auto [name, ink] = name_of(zone.verdict);
    std::vector<std::vector<Vec2>> paths = border_of(in_view(sketch, zone.region), sketch.units(thinnest));
    // Points and segments never overlap, so for them every hit is a touch.
    for (const Convex& polygon : zone.region.added) {
        if (polygon.size() < 3) {
            paths.push_back({polygon.front(), polygon.back()});
        }
    }
    std::vector<Vec2> places;
    for (const std::vector<Vec2>& path : paths) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            if (const Vec2 middle = (path[i - 1] + path[i]) / 2.0;
                contains(visible(sketch.camera()), middle)) {
                places.push_back(middle);
            }
        }
    }
    draw_paths(sketch, std::move(paths), {ink, 3});
    if (!places.empty()) {
        const Vec2 at = quietest(sketch, places, label_away_from);
        sketch.label("B's centre on this line: " + inked(ink, name), at, direction_of(at - label_away_from));
    }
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
        std::ranges::move(hit_area(of_a, Collider({PointSet{corners_b}}, {}), center, error),
                          std::back_inserter(caught));
        return std::vector<Zone>{{Verdict::missed_hit, {truth, caught}}};
    }
    case Mistake::strict_comparison:
        return std::vector<Zone>{{Verdict::missed_hit, {truth}}};
    case Mistake::flipped_vector:
        return std::vector<Zone>{{Verdict::wrong_push, {truth}}};
    case Mistake::no_approach_check:
        return std::vector<Zone>{
            {Verdict::wrong_bounce, where_parting(of_a, of_b, velocity_of(a) - velocity_of(b), truth[0])}};
    default: // The code is right, but has the wrong shapes.
        const std::vector<Convex> belief =
            hit_area(believed_shape(mistake, a), believed_shape(mistake, b), center, error);
        return std::vector<Zone>{{Verdict::false_hit, {belief, truth}},
                                 {Verdict::missed_hit, {truth, belief}}};
    }
}

Span name_of(Verdict verdict) {
    const auto in_order = std::to_array<Span>({{"both agree", Ink::good},
                                               {"false hit", Ink::bad},
                                               {"missed hit", Ink::accent},
                                               {"pushed the wrong way", Ink::accent},
                                               {"bounced back in", Ink::accent}});
    return in_order.at(static_cast<std::size_t>(verdict));
}

void draw_zones(Sketch& sketch, Mistake mistake, const Body& a, const Body& b) {
    const Vec2 center = form_pose(b.shape, pose_of(b)).position;
    const std::optional<std::vector<Zone>> zones = zones_of(mistake, a, b, sketch.units(0.1));
    if (!zones) {
        sketch.label(muted("There are too many corners or probes to shade."), center, {0, 1});
        return;
    }
    for (const Zone& zone : *zones) {
        (mistake == Mistake::strict_comparison ? shade_border : shade_area)(sketch, zone, center);
    }
}

} // namespace hitbox
