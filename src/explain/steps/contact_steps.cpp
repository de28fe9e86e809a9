// The walkthrough of finding contact points, by clipping the incident edge to the reference edge.
#include "explain/marks.hpp"
#include "explain/shapes/contact_picture.hpp"
#include "explain/steps/walkthrough.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

enum ClipCodeLine : std::uint8_t {
    find_normal,
    single_point,
    pick_reference,
    pick_incident,
    clip_sides,
    keep_deep
};

void draw_points(Sketch& sketch, const Manifold& points, Vec2 normal) {
    for (const ContactPoint& point : points) {
        const Vec2 half = normal * (point.distance / 2);
        sketch.line(point.position - half, point.position + half, {Ink::penetration, 2});
        sketch.dot(point.position, Ink::text, 5);
        const Vec2 outward = 2.0 * point.position - points[0].position - points[points.size() - 1].position;
        sketch.label("contact, " + in_pink(length_text(-point.distance, sketch.camera().units) + " deep"),
                     point.position, direction_of(outward, perpendicular(normal)));
    }
}

std::vector<FormulaRow> point_rows(const Manifold& points, Units units) {
    std::vector<FormulaRow> rows;
    for (const ContactPoint& point : points) {
        rows.push_back({"At " + length_text(point.position, units),
                        in_pink(length_text(-point.distance, units) + " deep")});
    }
    return rows;
}

void draw_clipping(Sketch& sketch, const ClipStep& step, const Edge& before, const Manifold& points) {
    using Kind = ClipStep::Kind;
    const Ink reference = step.reference_on_a ? Ink::a : Ink::b;
    const Ink incident = step.reference_on_a ? Ink::b : Ink::a;
    const Vec2 along = perpendicular(step.normal);
    const Vec2 middle = (step.reference[0] + step.reference[1]) / 2.0;
    if (step.kind == Kind::clip_start || step.kind == Kind::clip_end) {
        const Vec2 end = step.reference[step.kind == Kind::clip_start ? 0 : 1];
        draw_long_line(sketch, along, glm::dot(end, along), {Ink::accent, 1.6, 1, 6});
        sketch.label(in_violet("side"), end + sketch.units(70) * step.normal, direction_of(end - middle));
        for (std::size_t i = 0; i < 2; ++i) {
            if (before[i] != step.incident[i]) {
                sketch.line(before[i], step.incident[i], {Ink::bad, 5, 1, 8});
                sketch.label(inked(Ink::bad, "cut off"), (before[i] + step.incident[i]) / 2.0, -step.normal);
            }
        }
    }
    sketch.line(step.reference[0], step.reference[1], {reference, 6});
    sketch.keep_clear(step.reference[0], step.reference[1]);
    if (step.kind == Kind::reference) {
        sketch.arrow(middle, middle + sketch.units(40) * step.normal, {Ink::accent, 2.4});
    } else {
        sketch.line(step.incident[0], step.incident[1], {incident, 6});
        sketch.keep_clear(step.incident[0], step.incident[1]);
    }
    if (step.kind == Kind::reference || step.kind == Kind::incident) {
        sketch.label(inked(reference, "reference edge"), glm::mix(step.reference[0], step.reference[1], 0.15),
                     step.normal);
    }
    if (step.kind == Kind::incident) {
        sketch.label(inked(incident, "incident edge"), glm::mix(step.incident[0], step.incident[1], 0.15),
                     -step.normal);
    } else if (step.kind == Kind::keep) {
        draw_points(sketch, points, step.normal);
    }
}

WalkthroughStep clip_step(const ClipStep& traced, const Edge& before, const Manifold& points, Units units) {
    const Ink reference = traced.reference_on_a ? Ink::a : Ink::b;
    const Ink incident = traced.reference_on_a ? Ink::b : Ink::a;
    const auto edge_text = [&](const Edge& edge, Ink ink) {
        return inked(ink, vector_text(edge[0], 1) + " to " + length_text(edge[1], units, 1));
    };
    switch (traced.kind) {
    case ClipStep::Kind::reference:
        return {worded("The {} is the edge that the other shape presses into. It lies at right angles to the "
                       "contact normal.",
                       {inked(reference, "reference edge")}),
                {{"Edge", edge_text(traced.reference, reference)}},
                pick_reference};
    case ClipStep::Kind::incident:
        return {worded("The {} belongs to the other shape. It is the edge that faces the reference edge most "
                       "directly.",
                       {inked(incident, "incident edge")}),
                {{"Edge", edge_text(traced.incident, incident)}},
                pick_incident};
    case ClipStep::Kind::keep:
        return {fmt::format("Keep each end of the incident edge that has sunk past the reference edge. {} A "
                            "contact point lies half way between the two surfaces.",
                            points.size() == 2 ? "Here both ends have." : "Here one end has."),
                point_rows(points, units), keep_deep};
    default:
        return {
            fmt::format(
                "Draw a line through {} end of the reference edge. {}",
                traced.kind == ClipStep::Kind::clip_start ? "one" : "the other",
                before == traced.incident
                    ? "The incident edge does not reach past it, so there is nothing to cut off."
                    : "Cut off the part of the incident edge that reaches past it. This is called clipping."),
            {{"Before", edge_text(before, incident)}, {"After", edge_text(traced.incident, incident)}},
            clip_sides};
    }
}

} // namespace

Walkthrough contact_steps(const ChosenPair& pair) {
    Walkthrough walk{"Contact points",
                     {"n = the contact normal", "if no two edges meet: one point",
                      "reference = edge with normal n", "incident = the edge facing it",
                      "clip incident to reference's sides", "keep the ends that are inside"}};
    const Contact& contact = pair.of_cores;
    const Separation found{contact.normal, contact.distance};
    const Drawing answer = [&pair, found](Sketch& sketch) { draw_answer(sketch, pair, found); };
    if (!intersects(contact)) {
        walk.steps.push_back(
            {"The shapes are apart, so they have no contact points. Drag one into the other.",
             {{"Gap", in_green(length_text(contact.distance, pair.units))}},
             find_normal,
             answer});
        return walk;
    }
    walk.steps.push_back(
        {"The normal says which way the shapes press on each other. To work out how they spin, we "
         "also need to know where they press: the contact points.",
         {{"Normal", vector_text(contact.normal, 3)},
          {"Depth", in_pink(length_text(-contact.distance, pair.units))}},
         find_normal,
         answer});

    std::vector<ClipStep> traced;
    const Manifold points = contact_points(pair.core_a(), pair.core_b(), found, 0, Trace(traced));
    if (traced.empty() || traced.back().kind != ClipStep::Kind::keep) {
        walk.steps.push_back(
            {"A curve or a corner presses at only one point, so there are no edges to clip. The contact "
             "point is half way between the deepest points of the two shapes.",
             point_rows(points, pair.units), single_point, [&contact, points](Sketch& sketch) {
                 draw_points(sketch, points, contact.normal);
                 sketch.dot(contact.on_a, Ink::a);
                 sketch.dot(contact.on_b, Ink::b);
             }});
        return walk;
    }
    for (std::size_t i = 0; i < traced.size(); ++i) {
        const Edge before = traced[i == 0 ? 0 : i - 1].incident;
        walk.steps.push_back(clip_step(traced[i], before, points, pair.units));
        walk.steps.back().on_scene = [step = traced[i], before, points](Sketch& sketch) {
            draw_clipping(sketch, step, before, points);
        };
    }
    return walk;
}

} // namespace hitbox
