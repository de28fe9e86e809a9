#include "explain/mistakes/show.hpp"

#include "explain/marks.hpp"
#include "explain/mistakes/zones.hpp"
#include "explain/snapshot.hpp"
#include "explain/words.hpp"
#include "geometry/polygon.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

constexpr Pen belief_pen{Ink::bad, 2.4, 1, 7};
constexpr double longest_velocity = 165; // View units.
constexpr std::size_t most_marked_corners = 64;

Text in_red(std::string words) { return inked(Ink::bad, std::move(words)); }

/// Shading and arrows are hard to read over a sprite at full strength.
void fade_sprites(Sketch& sketch, const Snapshot& snapshot) {
    std::vector<Convex> veils;
    for (const BodyId id : {*snapshot.choice.a, *snapshot.choice.b}) {
        if (const Appearance& appearance = snapshot.appearances[id]; appearance.picture) {
            const Collider frame({Obb{appearance.picture_size}}, pose_of(snapshot.world.bodies[id]));
            veils.push_back(sketch.edge_of(frame.core(0)));
        }
    }
    // Two veils would show as a patch where they overlap.
    if (veils.size() == 2 && overlaps(bounds_of(veils[0]), bounds_of(veils[1]))) {
        veils[0].insert(veils[0].end(), veils[1].begin(), veils[1].end());
        veils = {convex_hull(veils[0])};
    }
    for (const Convex& veil : veils) {
        sketch.fill(veil, Ink::canvas, 0.55);
    }
}

void draw_belief(Sketch& sketch, Mistake mistake, const Body& body, const Collider& truth, const char* name,
                 Vec2 side) {
    const Collider belief = believed_shape(mistake, body);
    if (belief.bounds() == truth.bounds()) {
        return;
    }
    sketch.shape(belief, {Ink::canvas, 6, 0.7});
    sketch.shape(belief, belief_pen);
    const Vec2 at = support(belief.core(0), side);
    sketch.label(in_red(name + std::string(", as the wrong code sees it")), at, side);
    if (mistake == Mistake::corner_for_center) {
        sketch.dot(truth.origin(), Ink::bad, 3.5);
    }
}

/// A corner that the test finds inside is a full dot, and one that it finds outside an empty ring.
void draw_tested_corners(Sketch& sketch, const Collider& own, const Collider& other, Vec2 side) {
    const std::vector<Vec2> corners = tested_corners(own);
    if (corners.size() > most_marked_corners) {
        return;
    }
    const std::vector<Vec2> inside = corners_inside(own, other);
    for (const Vec2 at : corners) {
        sketch.ring(at, Ink::bad, 5.5);
    }
    for (const Vec2 at : inside) {
        sketch.dot(at, Ink::bad, 5.5);
    }
    const char* name = is_curved(own.core(0)) ? "centres" : "corners";
    sketch.label(in_red(fmt::format("{} inside: {} of {}", name, inside.size(), corners.size())),
                 corner(own.core(0), farthest_corner(own.core(0), side)), side);
}

void draw_touch(Sketch& sketch, const Contact& contact) {
    if (contact.distance != 0 || contact.points.empty()) {
        return;
    }
    const Vec2 first = contact.points[0].position;
    const Vec2 last = contact.points[contact.points.size() - 1].position;
    sketch.line(first, last, {Ink::canvas, 4});
    sketch.line(first, last, {Ink::bad, 3, 1, 6});
    sketch.ring(first, Ink::bad);
    sketch.ring(last, Ink::bad);
    sketch.label(in_red("the gap is 0, so gap < 0 is false"), last, -contact.normal);
}

void draw_pushes(Sketch& sketch, const ChosenPair& pair) {
    const Vec2 push = penetration(pair.contact);
    if (push == Vec2{}) {
        return;
    }
    const Vec2 center = pair.b.origin();
    const double factor = sketch.magnification(push);
    const auto draw = [&](Vec2 by, const Pen& pen, const char* words) {
        const Collider after = moved(pair.b, by);
        sketch.shape(after, {Ink::canvas, 6, 0.7});
        sketch.shape(after, pen);
        sketch.arrow(center, center + factor * by, {pen.ink, 3.5});
        const Vec2 side = direction_of(direction_of(by) + perpendicular(pair.contact.normal) * -0.8);
        sketch.label(inked(pen.ink, words) + magnified_note(factor),
                     support(after.core(pair.contact.core_b), side), side);
    };
    draw(push, {Ink::good, 1.8}, "right: pushed out");
    draw(-push, belief_pen, "wrong: pushed deeper");
}

void draw_bounces(Sketch& sketch, const Body& a, const Body& b) {
    const Answer right = right_answer(a, b);
    const Answer wrong = wrong_answer(Mistake::no_approach_check, a, b);
    const bool differ = verdict_of(Mistake::no_approach_check, a, b) != Verdict::agree;
    const double fastest = std::max({glm::length(right.velocity_a), glm::length(right.velocity_b),
                                     glm::length(wrong.velocity_a), glm::length(wrong.velocity_b)});
    const auto draw = [&](const Body& body, Vec2 velocity, const Pen& pen, const char* whose) {
        if (body.is_static || fastest == 0) {
            return;
        }
        const Vec2 tail = center_of_mass(body);
        const Vec2 tip = tail + velocity * (sketch.units(longest_velocity) / fastest);
        sketch.arrow(tail, tip, pen);
        sketch.label(
            inked(pen.ink, whose + vector_text(velocity, 0) + unit_names(sketch.camera().units).speed), tip,
            direction_of(velocity));
    };
    if (differ) {
        draw(a, wrong.velocity_a, {Ink::bad, 3, 1, 6}, "wrong: ");
        draw(b, wrong.velocity_b, {Ink::bad, 3, 1, 6}, "wrong: ");
    }
    draw(a, right.velocity_a, {Ink::good, 3}, differ ? "right: " : "both: ");
    draw(b, right.velocity_b, {Ink::good, 3}, differ ? "right: " : "both: ");
}

/// The right and the wrong code's answers, and a row for what both are worked out from.
struct Comparison {
    FormulaRow given;
    Text right;
    Text wrong;
    const char* when_they_agree = "Drag B's centre into the shaded area to see them disagree.";
};

Text hit_text(const Answer& answer) { return answer.intersects ? ", so a hit" : ", so no hit"; }

std::string tally(const Collider& own, const Collider& other) {
    return std::to_string(corners_inside(own, other).size());
}

/// A measurement that the mistake has changed, both true and as believed. B's shape is preferred to A's.
FormulaRow misread(Mistake mistake, const Body& a, const Body& b, const ChosenPair& pair) {
    const bool of_b = believed_shape(mistake, b).bounds() != pair.b.bounds() || !applies(mistake, a, a);
    const Collider& truth = of_b ? pair.b : pair.a;
    const Collider belief = believed_shape(mistake, of_b ? b : a);
    const char* unit = unit_names(pair.units).length;
    const auto row = [&](const std::string& name, double real, double believed) {
        return FormulaRow{of_b ? in_b("B." + name) : in_a("A." + name),
                          number(real, 1) + unit + ", but the code uses " +
                              inked(real == believed ? Ink::text : Ink::bad, number(believed, 1) + unit)};
    };
    if (mistake == Mistake::corner_for_center) {
        return row("left", truth.bounds().min.x, belief.bounds().min.x);
    }
    if (mistake == Mistake::diameters_for_radii) {
        const auto radius = [](const Core& core) { return core.oval ? core.oval->radii.x : core.radius; };
        return row("radius", radius(truth.core(0)), radius(belief.core(0)));
    }
    return row("width", size(truth.local_bounds()).x, size(belief.local_bounds()).x);
}

Comparison compare(Mistake mistake, const Body& a, const Body& b, const ChosenPair& pair) {
    const Answer right = right_answer(a, b);
    const Answer wrong = wrong_answer(mistake, a, b);
    Comparison hits{.right = gap_text(right.distance, pair.units) + hit_text(right),
                    .wrong = gap_text(wrong.distance, pair.units) + hit_text(wrong)};
    switch (mistake) {
    case Mistake::corner_for_center:
        hits.when_they_agree = "Drag B's centre into the shaded area. Boxes of equal size have no such area, "
                               "because both shift alike.";
        break;
    case Mistake::box_not_resized:
        hits.when_they_agree = "Turn a box, and then drag B's centre into the shaded area.";
        break;
    case Mistake::diameters_for_radii:
        break;
    case Mistake::corners_only:
        return {{"Corners inside",
                 in_a(tally(pair.a, pair.b) + " of A's") + ", " + in_b(tally(pair.b, pair.a) + " of B's")},
                hits.right,
                (wrong.intersects ? "a corner is inside" : "no corner is inside") + hit_text(wrong),
                "Drag B's centre into the shaded area, which is largest for long, thin shapes."};
    case Mistake::strict_comparison:
        return {{"Gap", length_text(right.distance, pair.units)},
                fmt::format("gap ≤ 0 is {}", right.intersects) + hit_text(right),
                fmt::format("gap < 0 is {}", wrong.intersects) + hit_text(wrong),
                "They differ only when B's centre is exactly on the line."};
    case Mistake::flipped_vector: {
        const double depth = std::max(0.0, -right.distance);
        const auto push = [&](Vec2 normal) {
            return "moves " + in_b("B") + " by " + vector_text(depth * normal, 1) +
                   unit_names(pair.units).length;
        };
        return {{"Depth", in_pink(length_text(depth, pair.units))}, push(right.normal), push(wrong.normal)};
    }
    case Mistake::no_approach_check: {
        const auto motion = [&](Vec2 of_a, Vec2 of_b) {
            const double closing = glm::dot(of_a - of_b, right.normal);
            return (closing > least_speed ? "approaching at " : "separating at ") +
                   number(std::abs(closing), 1) + unit_names(pair.units).speed;
        };
        return {{"Before the bounce", motion(velocity_of(a), velocity_of(b))},
                motion(right.velocity_a, right.velocity_b),
                motion(wrong.velocity_a, wrong.velocity_b),
                "They differ when the bodies overlap but are already moving apart."};
    }
    }
    hits.given = misread(mistake, a, b, pair);
    return hits;
}

/// In the order of `Verdict`.
constexpr std::array what_goes_wrong{
    "", "The wrong code reports a hit, although the shapes are apart.",
    "The shapes meet, but the wrong code misses the hit.", "The wrong code pushes B deeper into A.",
    "The bodies were already moving apart, and the wrong code bounces them back together."};

} // namespace

void draw_mistake(Sketch& sketch, const Snapshot& snapshot, Mistake mistake) {
    const Body& a = snapshot.world.bodies[*snapshot.choice.a];
    const Body& b = snapshot.world.bodies[*snapshot.choice.b];
    if (!applies(mistake, a, b)) {
        return;
    }
    const ChosenPair& pair = *snapshot.pair;
    const Vec2 center = pair.b.origin();
    fade_sprites(sketch, snapshot);
    draw_zones(sketch, mistake, a, b);
    sketch.shape(pair.a, {Ink::a, 2.4});
    sketch.shape(pair.b, {Ink::b, 2.4});

    const Vec2 toward_b = direction_of(center - pair.a.origin());
    const Vec2 across = perpendicular(toward_b.x < 0 ? -toward_b : toward_b);
    switch (mistake) {
    case Mistake::corner_for_center:
    case Mistake::diameters_for_radii:
    case Mistake::box_not_resized:
        draw_belief(sketch, mistake, a, pair.a, "A", direction_of(across + 0.1 * toward_b));
        draw_belief(sketch, mistake, b, pair.b, "B", direction_of(across + toward_b));
        break;
    case Mistake::corners_only:
        draw_tested_corners(sketch, pair.a, pair.b, direction_of({-1, 1}));
        draw_tested_corners(sketch, pair.b, pair.a, direction_of({1, -1}));
        break;
    case Mistake::strict_comparison:
        draw_touch(sketch, pair.contact);
        break;
    case Mistake::flipped_vector:
        draw_pushes(sketch, pair);
        break;
    case Mistake::no_approach_check:
        draw_bounces(sketch, a, b);
        break;
    }

    const auto [verdict, ink] = name_of(verdict_of(mistake, a, b));
    sketch.dot(center, Ink::text, 6);
    sketch.dot(center, Ink::b, 3);
    const bool arrows_at_center = mistake == Mistake::flipped_vector || mistake == Mistake::no_approach_check;
    sketch.callout(in_b("B's centre: ") + inked(ink, verdict), center, arrows_at_center ? across : -across,
                   ink);
}

Bounds extent_of_mistake(const Snapshot& snapshot, Mistake mistake) {
    const Body& a = snapshot.world.bodies[*snapshot.choice.a];
    const Body& b = snapshot.world.bodies[*snapshot.choice.b];
    const ChosenPair& pair = *snapshot.pair;
    Bounds all = merged(extent_of(snapshot, *snapshot.choice.a), extent_of(snapshot, *snapshot.choice.b));
    if (!applies(mistake, a, b)) {
        return all;
    }
    const auto take_in = [&](const Bounds& of_a, const Bounds& of_b) {
        const Bounds about_center = moved(of_b, -pair.b.origin());
        const Bounds hit_area{of_a.min - about_center.max, of_a.max - about_center.min};
        all = merged(merged(all, hit_area), merged(of_a, of_b));
    };
    take_in(pair.a.bounds(), pair.b.bounds());
    take_in(believed_shape(mistake, a).bounds(), believed_shape(mistake, b).bounds());
    if (mistake == Mistake::flipped_vector) {
        all = merged(all, moved(pair.b.bounds(), penetration(pair.contact)));
    }
    return all;
}

Explanation explain_mistake(const Snapshot& snapshot, Mistake mistake) {
    const Body& a = snapshot.world.bodies[*snapshot.choice.a];
    const Body& b = snapshot.world.bodies[*snapshot.choice.b];
    if (!applies(mistake, a, b)) {
        return {{.heading = "This mistake cannot happen with these shapes",
                 .remark = std::string("This mistake needs ") + info_of(mistake).needs + "."}};
    }
    const Comparison both = compare(mistake, a, b, *snapshot.pair);
    const Verdict verdict = verdict_of(mistake, a, b);
    const Ink ink = name_of(verdict).ink;
    const bool agree = verdict == Verdict::agree;
    return {{"",
             {both.given,
              {inked(Ink::good, "Right code"), both.right},
              {inked(Ink::bad, "Wrong code"), both.wrong}},
             agree ? inked(ink, "The two versions agree here. ") + both.when_they_agree
                   : inked(ink, "The two versions disagree. ") +
                         what_goes_wrong.at(static_cast<std::size_t>(verdict))}};
}

} // namespace hitbox
