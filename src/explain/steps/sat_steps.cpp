// The walkthroughs of the separating axis test, and of one axis that the user rotates by hand.
#include "collision/narrow/sat.hpp"
#include "explain/marks.hpp"
#include "explain/shapes/contact_picture.hpp"
#include "explain/shapes/difference_picture.hpp"
#include "explain/steps/walkthrough.hpp"
#include "explain/words.hpp"
#include "geometry/tolerances.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

enum SatCodeLine : std::uint8_t { collect, each_axis, project, exit_on_gap, keep_least, finish };

bool has_gap(const AxisTest& test) { return test.gap > tolerance::touch; }

std::vector<FormulaRow> shadow_rows(const ChosenPair& pair, const AxisTest& test) {
    const auto [axis, a, b, a_is_first] = shadows_of(test, pair.a.origin());
    const Text first_end = a_is_first ? in_a(term(a.max)) : in_b(term(b.max));
    const Text second_start = a_is_first ? in_b(term(b.min)) : in_a(term(a.min));
    const FormulaRow gap{"Gap", second_start + " − " + first_end + " = " +
                                    in_green(length_text(test.gap, pair.units))};
    const FormulaRow overlap{is_nested(test) ? "Push to separate" : "Overlap",
                             first_end + " − " + second_start + " = " +
                                 in_pink(length_text(-test.gap, pair.units))};
    return {{"Axis", vector_text(axis, 3)},
            {worded("{A} covers"), in_a(range_text(a, pair.units))},
            {worded("{B} covers"), in_b(range_text(b, pair.units))},
            has_gap(test) ? gap : overlap};
}

/// Draws the edge, or the two corners, that an axis comes from.
void draw_source(Sketch& sketch, const ChosenPair& pair, const SatStep& step, const std::string& name) {
    const Vec2 middle = (step.from + step.to) / 2.0;
    if (step.source == SatStep::Source::nearest_corners) {
        sketch.line(step.from, step.to, {Ink::accent, 2.5});
        sketch.dot(step.from, Ink::a);
        sketch.dot(step.to, Ink::b);
        sketch.label(in_violet(name), middle, perpendicular(direction_of(step.to - step.from)));
        return;
    }
    const Vec2 outward = -perpendicular(direction_of(step.to - step.from));
    sketch.line(step.from, step.to, {Ink::accent, 4.5});
    // The arrow stands outside the edge, and points the way that the axis is measured.
    const Vec2 outer = middle + sketch.units(34) * outward;
    const bool points_out = glm::dot(shadows_of(step.test, pair.a.origin()).axis, outward) > 0;
    sketch.arrow(points_out ? middle : outer, points_out ? outer : middle, {Ink::accent, 2});
    sketch.label(in_violet(name), outer, outward);
}

void draw_dividing_line(Sketch& sketch, const AxisTest& test) {
    if (has_gap(test)) {
        draw_long_line(sketch, test.axis, (test.a.max + test.b.min) / 2, {Ink::good, 1.6, 0.9, 7});
    }
}

/// The gap on an axis is also how far the difference stops short of the origin in that direction.
Drawing axis_on_difference(const AxisTest& test) {
    return [test](Sketch& sketch) {
        const Ink ink = has_gap(test) ? Ink::good : Ink::penetration;
        draw_long_line(sketch, test.axis, -test.gap, {ink, 1.4, 0.9, 6});
        sketch.arrow({}, -test.gap * test.axis, {ink, 2});
        sketch.label(gap_text(test.gap, sketch.camera().units), -test.gap * test.axis / 2.0,
                     perpendicular(test.axis));
    };
}

WalkthroughStep opening(const ChosenPair& pair, const std::vector<SatStep>& traced) {
    const bool stopped_early = has_gap(traced.back().test);
    const bool has_corner_axis = traced.back().source == SatStep::Source::nearest_corners;
    return {
        worded("Two convex shapes are apart if their shadows on some axis leave a gap. We only need to try "
               "{violet:the normal of each edge}, which is the direction at right angles to it{}.",
               {has_corner_axis ? worded(", and {violet:the line through the nearest corners}") : Text{}}),
        {{stopped_early ? "Axes tried until a gap is found" : "Axes to try", std::to_string(traced.size())}},
        collect,
        [&pair, traced](Sketch& sketch) {
            for (std::size_t i = 0; i < traced.size() && i < 24; ++i) {
                draw_source(sketch, pair, traced[i], std::to_string(i + 1));
            }
        }};
}

const char* origin_of_axis(const SatStep& step) {
    if (step.source == SatStep::Source::nearest_corners) {
        return "Axis {} runs through the nearest corners or centres. ";
    }
    return step.source == SatStep::Source::edge_of_a ? "Axis {} is the normal of an edge of {A}. "
                                                     : "Axis {} is the normal of an edge of {B}. ";
}

const char* finding_on_axis(const SatStep& step) {
    if (step.test.gap >= -tolerance::touch) {
        return has_gap(step.test) ? "On it, the shadows leave a {green:gap}."
                                  : "On it, the shadows just touch, which does not count as a gap.";
    }
    return step.best_so_far
               ? "On it, the shadows {pink:overlap}. This is the smallest overlap so far, so we remember it."
               : "On it, the shadows {pink:overlap}. An earlier overlap was at least as small, so we keep "
                 "that one.";
}

WalkthroughStep axis_step(const ChosenPair& pair, const SatStep& step, const std::string& name) {
    return {worded(origin_of_axis(step), {name}) + worded(finding_on_axis(step)),
            shadow_rows(pair, step.test),
            has_gap(step.test) ? exit_on_gap : (step.best_so_far ? keep_least : project),
            [&pair, step, name](Sketch& sketch) {
                draw_shadows(sketch, pair.core_a(), pair.core_b(), step.test.axis);
                draw_source(sketch, pair, step, "axis " + name);
            },
            axis_on_difference(step.test)};
}

WalkthroughStep sat_verdict(const ChosenPair& pair, const std::vector<SatStep>& traced) {
    const auto winner = std::ranges::find(traced.rbegin(), traced.rend(), true, &SatStep::best_so_far);
    const AxisTest test = winner->test;
    if (has_gap(test)) {
        return {worded("One gap is enough. A straight line fits between the shapes, so they are "
                       "{green:apart}, and the test stops early."),
                {{"Gap on this axis", in_green(length_text(test.gap, pair.units))},
                 {"Shortest distance", length_text(pair.of_cores.distance, pair.units)}},
                exit_on_gap,
                [&pair, test](Sketch& sketch) {
                    draw_dividing_line(sketch, test);
                    draw_shadows(sketch, pair.core_a(), pair.core_b(), test.axis);
                },
                axis_on_difference(test)};
    }
    std::string overlaps = number(-traced[0].test.gap);
    for (std::size_t i = 1; i < traced.size(); ++i) {
        overlaps += i < 12 ? ", " + number(-traced[i].test.gap) : (i == 12 ? ", …" : "");
    }
    return {worded("No axis has a gap, so the shapes {pink:intersect}. Axis {} has the least overlap, so the "
                   "shortest push that separates them is along it, from A toward B.",
                   {std::to_string(traced.rend() - winner)}),
            {{"Depth", fmt::format("min({}) = ", overlaps) + in_pink(length_text(-test.gap, pair.units))},
             {"Penetration vector", number(-test.gap) + " × " + vector_text(test.axis, 3) + " = " +
                                        in_pink(length_text(-test.gap * test.axis, pair.units))}},
            finish,
            [&pair, test](Sketch& sketch) {
                draw_shadows(sketch, pair.core_a(), pair.core_b(), test.axis);
                draw_answer(sketch, pair, {test.axis, test.gap});
            },
            [test](Sketch& sketch) {
                draw_long_line(sketch, test.axis, -test.gap, {Ink::penetration, 1.4, 0.9, 6});
                draw_way_out(sketch, {test.axis, test.gap});
            }};
}

} // namespace

Walkthrough sat_steps(const ChosenPair& pair) {
    if (!sat_applies(pair.core_a(), pair.core_b())) {
        const WalkthroughStep refusal{
            "SAT cannot take an ellipse. The separating axis test tries one axis for each straight edge, and "
            "an ellipse has no straight edges. The GJK algorithm works on any convex shape."};
        return {"Separating axis test", {}, {refusal}, Algorithm::gjk};
    }
    Walkthrough walk{"Separating axis test",
                     {"list the axes that could show a gap", "for each axis:", "    project A and B onto it",
                      "    if there is a gap: return apart", "    keep the least overlap",
                      "return least overlap × its axis"}};
    std::vector<SatStep> traced;
    std::ignore = sat(pair.core_a(), pair.core_b(), Trace(traced));
    walk.steps.push_back(opening(pair, traced));
    for (std::size_t i = 0; i < traced.size(); ++i) {
        walk.steps.push_back(axis_step(pair, traced[i], std::to_string(i + 1)));
    }
    walk.steps.push_back(sat_verdict(pair, traced));
    return walk;
}

AxisDial axis_dial(const Camera& camera) {
    return {to_scene(camera, {camera.size.x - 72, 112}), 46 / camera.zoom};
}

Walkthrough hand_axis_step(const ChosenPair& pair, double angle) {
    const Vec2 axis = rotate(rotation(angle), {1, 0});
    const AxisTest test = test_axis(pair.core_a(), pair.core_b(), axis);
    const char* sentence =
        has_gap(test)
            ? "The shadows leave a {green:gap}. A straight line fits between the shapes, so they are apart."
            : "The shadows meet on this axis. That proves nothing yet, because another axis may still show a "
              "gap.";
    const Drawing on_scene = [&pair, test, axis](Sketch& sketch) {
        draw_dividing_line(sketch, test);
        draw_shadows(sketch, pair.core_a(), pair.core_b(), axis);
        const auto [middle, radius] = axis_dial(sketch.camera());
        sketch.shape(Collider({Circle{radius}}, {middle}), {Ink::muted, 1, 0.7}, 0.05);
        sketch.line(middle - radius * axis, middle + radius * axis, {Ink::accent, 2.5});
        sketch.dot(middle + radius * axis, Ink::accent, 8);
        sketch.label(in_violet("drag to turn"), around(middle, Vec2{radius * 1.2}), {0, 1});
    };
    return {"An axis by hand",
            {"project A and B onto the axis", "if there is a gap: they are apart", "else: try another axis"},
            {{worded(sentence), shadow_rows(pair, test), has_gap(test) ? 1U : 2U, on_scene,
              axis_on_difference(test)}}};
}

} // namespace hitbox
