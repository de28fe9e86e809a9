// The walkthrough of GJK and EPA, drawn both on the shapes and on their Minkowski difference.
#include "collision/narrow/epa.hpp"
#include "explain/marks.hpp"
#include "explain/shapes/contact_picture.hpp"
#include "explain/shapes/difference_picture.hpp"
#include "explain/steps/walkthrough.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

enum GjkCodeLine : std::uint8_t {
    start,
    take_support,
    stop_apart,
    keep_nearest,
    until_enclosed,
    nearest_edge,
    stop_deep,
    expand
};

std::vector<Vec2> points_of(std::span<const SupportPoint> corners, Vec2 SupportPoint::* which) {
    std::vector<Vec2> points;
    std::ranges::transform(corners, std::back_inserter(points), which);
    return points;
}

void draw_corners(Sketch& sketch, std::span<const Vec2> points, Ink ink) {
    sketch.fill(points, ink, 0.16);
    if (points.size() > 1) {
        sketch.polygon(points, {ink, 1.8});
    }
    for (const Vec2 point : points) {
        sketch.dot(point, ink, 3.2);
    }
}

/// Each corner of the simplex is a point of A minus a point of B. The scene shows those points.
void draw_sources(Sketch& sketch, std::span<const SupportPoint> corners) {
    for (const SupportPoint& corner : corners) {
        sketch.line(corner.on_a, corner.on_b, {Ink::text, 1, 0.4, 3});
    }
    draw_corners(sketch, points_of(corners, &SupportPoint::on_a), Ink::a);
    draw_corners(sketch, points_of(corners, &SupportPoint::on_b), Ink::b);
}

void draw_farthest(Sketch& sketch, Vec2 point, Vec2 direction, Ink ink, const std::string& name) {
    const Vec2 across = sketch.units(44) * perpendicular(direction);
    sketch.line(point - across, point + across, {ink, 1.3, 0.9, 4});
    sketch.arrow(point, point + sketch.units(36) * direction, {Ink::accent, 2});
    sketch.dot(point, ink, 5.5);
    sketch.label(inked(ink, name), point, direction_of(perpendicular(direction) - 0.3 * direction));
}

void draw_supports(Sketch& sketch, const SupportPoint& found) {
    draw_farthest(sketch, found.on_a, found.direction, Ink::a, "farthest along d");
    draw_farthest(sketch, found.on_b, -found.direction, Ink::b, "farthest along −d");
}

void draw_search(Sketch& sketch, Vec2 from, const SupportPoint& found) {
    const Vec2 across = sketch.units(60) * perpendicular(found.direction);
    sketch.line(found.point - across, found.point + across, {Ink::good, 1.3, 0.9, 4});
    sketch.arrow(from, from + sketch.units(44) * found.direction, {Ink::accent, 2.4});
    sketch.label(in_violet("d"), from + sketch.units(44) * found.direction, perpendicular(found.direction));
    sketch.dot(found.point, Ink::good, 5.5);
    sketch.label(in_green("w"), found.point, found.direction);
}

std::vector<FormulaRow> support_rows(const SupportPoint& found, Units units) {
    const Text sum =
        worded("{green:w} = {} − {} = {}", {in_a(vector_text(found.on_a)), in_b(vector_text(found.on_b)),
                                            in_green(length_text(found.point, units))});
    return {{worded("Search direction {violet:d}"), in_violet(vector_text(found.direction, 3))},
            {"Support point", sum}};
}

/// The search for a support point, which GJK may find to be no gain.
WalkthroughStep search_step(const GjkStep& traced, Units units) {
    const Simplex& simplex = traced.simplex;
    std::vector<FormulaRow> rows = support_rows(traced.found, units);
    if (traced.kind == GjkStep::Kind::support) {
        return {(simplex.count == 0 ? "Search from A toward B." : "Search toward the origin.") +
                    worded(" The farthest point of the difference that way is the support point {green:w}: "
                           "{A}'s farthest point along d, minus {B}'s along −d."),
                rows, take_support};
    }
    const double distance = glm::length(simplex.nearest);
    rows.push_back({"Progress along d", number(distance) + " − " + term(-reach(traced.found)) + " = " +
                                            length_text(distance + reach(traced.found), units)});
    return {worded("The new support point gets no closer to the origin than the simplex already is. So the "
                   "origin is outside the difference, and the shapes are {green:apart}."),
            rows, stop_apart};
}

/// The simplex with the support point added, which may now hold the origin.
WalkthroughStep simplex_step(const GjkStep& traced, Units units) {
    const Simplex& simplex = traced.simplex;
    if (traced.kind == GjkStep::Kind::nearest) {
        return {simplex.count == 1
                    ? "The points that we keep are called the simplex. Add w to it, and keep only the part "
                      "that is nearest to the origin. Here that is a single point."
                    : "Add w to the simplex, and keep only the part that is nearest to the origin. Here that "
                      "is an edge.",
                {{"Nearest point", length_text(simplex.nearest, units)},
                 {"Distance to the origin", in_violet(length_text(glm::length(simplex.nearest), units))}},
                keep_nearest};
    }
    std::vector<FormulaRow> rows;
    for (std::size_t i = 0; i < simplex.count; ++i) {
        rows.push_back({fmt::format("Corner {}", i + 1), length_text(simplex.points[i].point, units)});
    }
    return {
        worded("With w added, the simplex contains the origin. The simplex lies inside the difference, so "
               "the shapes {pink:intersect}. Next, the expanding polytope algorithm (EPA) finds how deeply."),
        rows, until_enclosed};
}

WalkthroughStep gjk_step(const GjkStep& traced, Units units) {
    const bool searching = traced.kind == GjkStep::Kind::support || traced.kind == GjkStep::Kind::stalled;
    WalkthroughStep step = searching ? search_step(traced, units) : simplex_step(traced, units);
    step.on_scene = [=](Sketch& sketch) {
        draw_sources(sketch, std::span(traced.simplex.points).first(traced.simplex.count));
        if (searching) {
            draw_supports(sketch, traced.found);
        }
    };
    step.on_difference = [=](Sketch& sketch) {
        const auto& [points, count, nearest, toward_origin] = traced.simplex;
        draw_corners(sketch, points_of(std::span(points).first(count), &SupportPoint::point), Ink::text);
        if (searching) {
            draw_search(sketch, nearest, traced.found);
        } else if (traced.kind == GjkStep::Kind::nearest) {
            sketch.line(nearest, {}, {Ink::accent, 1.6, 1, 4});
            sketch.ring(nearest, Ink::accent);
            sketch.label(in_violet(length_text(glm::length(nearest), units)), nearest / 2.0,
                         perpendicular(toward_origin));
        }
    };
    return step;
}

WalkthroughStep epa_step(const EpaStep& traced, const std::vector<SupportPoint>& known, Units units) {
    std::vector<SupportPoint> corners;
    for (const Vec2 point : traced.polygon) {
        corners.push_back(*std::ranges::find(known, point, &SupportPoint::point));
    }
    const double farthest = reach(traced.found);
    WalkthroughStep step{
        worded(traced.done
                   ? "The search finds nothing beyond the nearest edge. So that edge lies on the boundary of "
                     "the difference, and EPA stops."
                   : "EPA takes the edge that is nearest to the origin, and searches outward from it. The "
                     "support point {green:w} lies beyond that edge, so it becomes a new corner."),
        support_rows(traced.found, units), traced.done ? stop_deep : expand,
        [traced, corners](Sketch& sketch) {
            draw_sources(sketch, corners);
            draw_supports(sketch, traced.found);
        },
        [traced](Sketch& sketch) {
            const Vec2 from = traced.polygon[traced.edge];
            const Vec2 to = traced.polygon[(traced.edge + 1) % traced.polygon.size()];
            draw_corners(sketch, traced.polygon, Ink::text);
            if (!traced.done) {
                sketch.line(from, traced.found.point, {Ink::good, 1.4, 0.9, 3});
                sketch.line(to, traced.found.point, {Ink::good, 1.4, 0.9, 3});
            }
            sketch.line(from, to, {Ink::penetration, 3.5});
            sketch.label(in_pink("nearest edge"), glm::mix(from, to, 0.3), -traced.found.direction);
            draw_search(sketch, traced.edge_distance * traced.found.direction, traced.found);
        }};
    step.formula.push_back({"Beyond the edge by", number(farthest) + " − " +
                                                      in_pink(term(traced.edge_distance)) + " = " +
                                                      length_text(farthest - traced.edge_distance, units)});
    return step;
}

WalkthroughStep gjk_verdict(const ChosenPair& pair, const Separation& found, double estimate) {
    const bool apart = found.distance > tolerance::touch;
    Text sentence =
        worded(apart ? "The distance from the origin to the difference is the {green:gap} between the shapes."
                     : "The shortest line from the origin to the boundary of the difference is the "
                       "{pink:penetration vector}.");
    std::vector<FormulaRow> rows;
    if (is_curved(pair.core_a()) || is_curved(pair.core_b())) {
        sentence = sentence +
                   muted(" On a curved shape the search only gets close, so Hitbox then refines the answer.");
        rows = {{"From the search", length_text(std::abs(estimate), pair.units, 5)},
                {"Refined", length_text(std::abs(found.distance), pair.units, 5)}};
    }
    rows.push_back({"Normal", vector_text(found.normal, 3)});
    rows.push_back(apart ? FormulaRow{"Gap", in_green(length_text(found.distance, pair.units))}
                         : FormulaRow{"Penetration vector",
                                      number(-found.distance) + " × " + vector_text(found.normal, 3) + " = " +
                                          in_pink(length_text(-found.distance * found.normal, pair.units))});
    return {sentence, rows, apart ? stop_apart : stop_deep,
            [&pair, found](Sketch& sketch) { draw_answer(sketch, pair, found); },
            [found](Sketch& sketch) { draw_way_out(sketch, found); }};
}

} // namespace

Walkthrough gjk_steps(const ChosenPair& pair) {
    std::vector<GjkStep> gjk_trace;
    std::vector<EpaStep> epa_trace;
    const Separation found = gjk_epa(pair.core_a(), pair.core_b(), Trace(gjk_trace), Trace(epa_trace));

    Walkthrough walk{"GJK and EPA",
                     {"d = from A toward B", "GJK:  w = farthest point along d",
                      "    if w is no nearer: return apart", "    keep nearest part; aim d at origin",
                      "    until the simplex holds the origin", "EPA:  d = nearest edge's normal",
                      "    find w; if it is on the edge: return", "    make w a corner; repeat"}};
    const char* idea = "Subtract every point of {B} from every point of {A} to get the {violet:Minkowski "
                       "difference}. It contains the origin, (0, 0), only if the shapes share a point. The "
                       "Gilbert–Johnson–Keerthi algorithm (GJK) searches it for the origin.";
    walk.steps.push_back({worded(idea), {}, start});
    std::vector<SupportPoint> known;
    for (const GjkStep& traced : gjk_trace) {
        known.push_back(traced.found);
        walk.steps.push_back(gjk_step(traced, pair.units));
    }
    for (const EpaStep& traced : epa_trace) {
        walk.steps.push_back(epa_step(traced, known, pair.units));
        known.push_back(traced.found);
    }
    const double estimate =
        epa_trace.empty() ? glm::length(gjk_trace.back().simplex.nearest) : epa_trace.back().edge_distance;
    walk.steps.push_back(gjk_verdict(pair, found, estimate));
    return walk;
}

} // namespace hitbox
