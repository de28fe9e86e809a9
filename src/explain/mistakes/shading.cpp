#include "explain/mistakes/shading.hpp"

#include <cmath>

namespace hitbox {
namespace {

// View units.
constexpr double grain = 0.01;
constexpr double stripe_spacing = 8;
constexpr double mesh_spacing = 10;
constexpr double label_margin = 50;

// An outline takes work that grows with the square of this. Beyond it, the stripes alone show the zone.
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

/// The edges that the cropping makes lie out of sight.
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
            if ((part.max - part.min) * 2 * reach > 10 * grain) {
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

/// The place that is farthest from `crowded`, and for choice not at the rim of the view.
/// Labels are wide, so room above or below counts for more than room to the side.
Vec2 quietest(const Sketch& sketch, std::span<const Vec2> places, Vec2 crowded) {
    const Bounds inner = grown(visible(sketch.camera()), -sketch.units(label_margin));
    return std::ranges::max(places, {}, [&](Vec2 place) {
        return std::pair{contains(inner, place), glm::length((place - crowded) * Vec2{0.4, 1})};
    });
}

} // namespace

Span name_of(Verdict verdict) {
    switch (verdict) {
    case Verdict::false_hit:
        return {"false hit", Ink::bad};
    case Verdict::missed_hit:
        return {"missed hit", Ink::accent};
    case Verdict::wrong_push:
        return {"pushed the wrong way", Ink::accent};
    case Verdict::wrong_bounce:
        return {"bounced back in", Ink::accent};
    case Verdict::agree:
        break;
    }
    return {"both agree", Ink::good};
}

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
        draw_paths(sketch, border_of(region, sketch.units(grain)), {ink, 1, 0.85});
    }
    if (!places.empty()) {
        const Vec2 at = quietest(sketch, places, label_away_from);
        sketch.dot(at, ink, 2.5);
        sketch.label("B's centre in here: " + inked(ink, name), at, direction_of(at - label_away_from));
    }
}

void shade_border(Sketch& sketch, const Zone& zone, Vec2 label_away_from) {
    const auto [name, ink] = name_of(zone.verdict);
    std::vector<std::vector<Vec2>> paths = border_of(in_view(sketch, zone.region), sketch.units(grain));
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

} // namespace hitbox
