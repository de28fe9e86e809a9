#include "explain/explanation.hpp"

#include "collision/core_pairs.hpp"
#include "collision/narrow/closed_forms.hpp"
#include "explain/marks.hpp"
#include "explain/words.hpp"
#include "geometry/compound.hpp"
#include "geometry/tolerances.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

constexpr std::size_t most_listed_probes = 64;

FormulaRow test_row(const Span& left, const Span& right, const Inequality& test, const char* unit) {
    const int decimals = decimals_to_tell_apart(test.left, test.right);
    return {inked(left.ink, left.text) + " ≤ " + inked(right.ink, right.text),
            inked(left.ink, number(test.left, decimals)) + " ≤ " +
                inked(right.ink, number(test.right, decimals)) + unit,
            holds(test)};
}

Section boxes_by_centers(const Bounds& a, const Bounds& b, Units units) {
    const CenterTest centers = center_test(a, b);
    const auto row = [&](const char* name, const Inequality& test, int axis) {
        const int decimals = decimals_to_tell_apart(test.left, test.right);
        return FormulaRow{name,
                          number(test.left, decimals) + " ≤ " + in_a(number(size(a)[axis] / 2, decimals)) +
                              " + " + in_b(number(size(b)[axis] / 2, decimals)) + unit_names(units).length,
                          holds(test)};
    };
    return {.rows = {row("Along x", centers.x, 0), row("Along y", centers.y, 1)},
            .remark = worded("On each axis, the distance between the centres must be at most half of {A}'s "
                             "size plus half of {B}'s.")};
}

Section why_not_the_diagonal(const ChosenPair& pair) {
    const auto [x, y] = center_test(pair.a.bounds(), pair.b.bounds());
    const Bounds overlap = shared(pair.a.bounds(), pair.b.bounds());
    return {.rows = {{"Diagonal of the overlap", length_text(size(overlap), pair.units)},
                     {"Shorter push",
                      fmt::format("min({}, {}) = {}", number(x.right - x.left), number(y.right - y.left),
                                  length_text(-pair.contact.distance, pair.units))}},
            .remark =
                "Some tutorials push along the diagonal of the overlap. But a push along x alone, or along y "
                "alone, already separates the boxes, so we take the shorter of those two."};
}

// Each of the `for_` functions gives the deciding test first, with no heading, and then any asides.

Explanation for_boxes(const ChosenPair& pair) {
    // The four tests compare coordinates, which read best with no unit.
    const EdgeTest edges = edge_test(pair.a.bounds(), pair.b.bounds());
    const bool y_up = pair.units == Units::metres;
    const std::string least = y_up ? ".bottom" : ".top";
    const std::string greatest = y_up ? ".top" : ".bottom";
    Explanation explanation{
        {.rows = {test_row({"A.left", Ink::a}, {"B.right", Ink::b}, edges.a_left_b_right, ""),
                  test_row({"B.left", Ink::b}, {"A.right", Ink::a}, edges.b_left_a_right, ""),
                  test_row({"A" + least, Ink::a}, {"B" + greatest, Ink::b}, edges.a_top_b_bottom, ""),
                  test_row({"B" + least, Ink::b}, {"A" + greatest, Ink::a}, edges.b_top_a_bottom, "")},
         .remark = intersects(pair.contact) ? "All four tests hold, so the boxes intersect."
                                            : "A test fails, so the boxes are apart."},
        aside("The same test by centres", boxes_by_centers(pair.a.bounds(), pair.b.bounds(), pair.units))};
    if (pair.contact.distance < 0) {
        explanation.push_back(aside("Why not the diagonal?", why_not_the_diagonal(pair)));
    }
    return explanation;
}

Explanation for_circles(const ChosenPair& pair) {
    const Core a = pair.core_a();
    const Core b = pair.core_b();
    const Vec2 offset = b.at - a.at;
    const Inequality test{glm::length(offset), a.radius + b.radius};
    return {{.rows = {{"Distance", fmt::format("√({}² + {}²) = {}", term(offset.x), term(offset.y),
                                               length_text(test.left, pair.units))},
                      {"Sum of radii", in_a(number(a.radius)) + " + " + in_b(number(b.radius)) + " = " +
                                           length_text(test.right, pair.units)},
                      test_row({"distance"}, {"sum of radii"}, test, unit_names(pair.units).length)},
             .remark = intersects(pair.contact)
                           ? "The distance between the centres is at most the sum of the radii, so the "
                             "circles intersect."
                           : "The distance between the centres is more than the sum of the radii, so the "
                             "circles are apart."}};
}

Explanation for_probes(const ChosenPair& pair) {
    const bool of_a = pair.a.type() == ShapeType::points;
    const Collider& probes = of_a ? pair.a : pair.b;
    const Collider& other = of_a ? pair.b : pair.a;
    Section section;
    std::size_t hits = 0;
    for (std::size_t i = 0; i < probes.core_count(); ++i) {
        const double distance = core_distance(probes, i, other);
        hits += distance <= 0 ? 1 : 0;
        if (i < most_listed_probes) {
            const Text name = inked(of_a ? Ink::a : Ink::b, fmt::format("#{}  ", i + 1));
            section.rows.push_back({name + muted(vector_text(corner(probes.core(i), 0), 1)),
                                    distance < 0 ? in_pink(length_text(-distance, pair.units) + " inside")
                                                 : gap_text(distance, pair.units),
                                    distance <= 0});
        }
    }
    const Text other_name = of_a ? in_b("B") : in_a("A");
    const char* some_hit = hits == 1 ? "{} of the {} is in {}, and one is enough for a hit."
                                     : "{} of the {} are in {}, and one is enough for a hit.";
    section.remark =
        "Only the probe points are tested. " +
        (hits == 0
             ? worded("None is in {}, so there is no hit.", {other_name})
             : worded(some_hit, {std::to_string(hits), std::to_string(probes.core_count()), other_name}));
    return {section};
}

Section pixels_section(const ChosenPair& pair) {
    const std::size_t count = pair.contact.distance < 0 ? shared_pixels_of(pair).count() : 0;
    const Text mask = counts_in_a(pair) ? in_a("A") : in_b("B");
    const Text other = counts_in_a(pair) ? in_b("B") : in_a("A");
    const std::size_t solid = (counts_in_a(pair) ? pair.a : pair.b).compound()->pixels->count();
    return {.rows = {{"Solid in " + mask, pixel_count(solid)},
                     {"Shared with " + other, count > 0 ? in_pink(pixel_count(count)) : Text{"none"}}},
            .remark = worded("Each solid pixel of {} is a small square. The shapes intersect if {} reaches "
                             "any of these squares.",
                             {mask, other})};
}

const char* what_pieces_are(const ChosenPair& pair) {
    if (pair.either_is(ShapeType::tiles)) {
        return "Only the tiles around the other body are looked up, and each is a convex piece.";
    }
    return pair.either_is(ShapeType::compound)
               ? "A compound shape is tested part by part."
               : "A shape with dents is cut into convex pieces, which have none.";
}

Section pieces_section(const ChosenPair& pair) {
    const std::size_t meeting = cores_within(pair.a, pair.b, {}, tolerance::touch, most_counted_pairs).size();
    const std::size_t of_a = pair.a.core_count();
    const std::size_t of_b = pair.b.core_count();
    const Text product = in_a(std::to_string(of_a)) + " × " + in_b(std::to_string(of_b));
    const std::string count = std::to_string(meeting) + (meeting == most_counted_pairs ? " or more" : "");
    return {.rows = {{"Pairs of pieces", product + fmt::format(" = {}", of_a * of_b)},
                     {"Pairs that meet", count, meeting > 0}},
            .remark = what_pieces_are(pair) +
                      worded(" The shapes intersect if any piece of {A} meets any piece of {B}.")};
}

Section deepest_pieces_section(const ChosenPair& pair) {
    const bool misleads = deepest_pieces_mislead(pair);
    Section section{
        "Is one pair of pieces enough?",
        {{"Deepest pair alone", length_text(penetration(pair.of_cores), pair.units), !misleads}},
        "Here it is. The push that separates the two deepest pieces frees every other piece too."};
    if (!pair.contact.shortest) {
        section.remark = "There are too many pieces here to find the shortest push. The penetration vector "
                         "separates the shapes, but a shorter push may exist.";
    } else if (misleads) {
        section.remark =
            worded("Not here. The push that separates the two deepest pieces would leave {B} in another "
                   "piece. The penetration vector is the shortest push that frees them all.");
    }
    // The warning about too many pieces must not be hidden.
    section.is_aside = pair.contact.shortest;
    return section;
}

/// For a concave polygon or a mask: the shared pixels, the pieces that meet, and the way out.
Explanation for_pieces(const ChosenPair& pair) {
    Explanation explanation =
        pair.either_is(ShapeType::mask)
            ? Explanation{pixels_section(pair), aside("The test piece by piece", pieces_section(pair))}
            : Explanation{pieces_section(pair)};
    if (pair.contact.distance < 0) {
        explanation.push_back(deepest_pieces_section(pair));
    }
    return explanation;
}

Explanation for_any_pair(const ChosenPair& pair) {
    const Vec2 normal = pair.contact.normal;
    const char* unit = unit_names(pair.units).length;
    const auto [axis, a, b, a_is_first] =
        shadows_of({normal, shadow(pair.core_a(), normal), shadow(pair.core_b(), normal)}, pair.a.origin());
    return {{.rows = {{"Axis", vector_text(glm::round(axis * 1e5) / 1e5, 3)},
                      {worded("{A} covers"), in_a(range_text(a, pair.units))},
                      {worded("{B} covers"), in_b(range_text(b, pair.units))},
                      a_is_first ? test_row({"B.start", Ink::b}, {"A.end", Ink::a}, {b.min, a.max}, unit)
                                 : test_row({"A.start", Ink::a}, {"B.end", Ink::b}, {a.min, b.max}, unit)},
             .remark = intersects(pair.contact)
                           ? "The shapes' shadows meet on every axis, even on this one, where they overlap "
                             "least."
                           : "The shapes' shadows on this axis leave a gap, so the shapes are apart."},
            aside("What is a shadow?",
                  {.remark = "An axis is a line through (0, 0). Shine a light straight at it, and each shape "
                             "casts a shadow on it, called its projection. A point p lands at the dot "
                             "product p · axis."})};
}

/// The test that a game would use for a circle or a point against an axis-aligned box.
std::optional<Section> ball_and_box_section(const ChosenPair& pair) {
    const bool a_is_box = pair.a.type() == ShapeType::aabb;
    const Collider& box = a_is_box ? pair.a : pair.b;
    const Collider& ball = a_is_box ? pair.b : pair.a;
    if (box.type() != ShapeType::aabb ||
        (ball.type() != ShapeType::circle && ball.type() != ShapeType::point)) {
        return std::nullopt;
    }
    const Ink of_box = a_is_box ? Ink::a : Ink::b;
    const Ink of_ball = a_is_box ? Ink::b : Ink::a;
    const Vec2 clamped = glm::clamp(ball.origin(), box.bounds().min, box.bounds().max);
    return Section{.rows = {{"Centre", inked(of_ball, length_text(ball.origin(), pair.units))},
                            {"Clamped to the box", inked(of_box, length_text(clamped, pair.units))},
                            test_row({"distance"}, {"radius", of_ball},
                                     {glm::distance(clamped, ball.origin()), ball.core(0).radius},
                                     unit_names(pair.units).length)},
                   .remark = fmt::format(
                       "Clamping the centre to the box gives the box's nearest point. That is {}.",
                       intersects(pair.contact) ? "within the radius" : "farther away than the radius")};
}

Explanation deciding_test(const ChosenPair& pair) {
    if (pair.both_are(ShapeType::aabb)) {
        return for_boxes(pair);
    }
    if (pair.both_are(ShapeType::circle)) {
        return for_circles(pair);
    }
    if (pair.either_is(ShapeType::points)) {
        return for_probes(pair);
    }
    if (std::optional<Section> shortcut = ball_and_box_section(pair)) {
        return {std::move(*shortcut), aside("The same test by shadows", for_any_pair(pair).front())};
    }
    return pair.has_pieces() ? for_pieces(pair) : for_any_pair(pair);
}

Section result_of(const ChosenPair& pair) {
    const Contact& contact = pair.contact;
    if (!intersects(contact)) {
        return {.rows = {{"Gap", in_green(length_text(contact.distance, pair.units))}}};
    }
    Section result;
    if (contact.distance < 0 && !pair.both_are(ShapeType::aabb)) {
        result.rows.push_back({"Depth", length_text(-contact.distance, pair.units)});
    }
    result.rows.push_back({"Penetration vector", in_pink(length_text(penetration(contact), pair.units))});
    if (contact.distance == 0) {
        result.remark = "A shape includes its edge, so touching counts as intersecting.";
    } else if (pair.only_a_moves) {
        result.rows.push_back(
            {worded("{B} is static, so {A} moves"), in_pink(length_text(-penetration(contact), pair.units))});
    }
    return result;
}

/// A resting contact is a hair apart in one step and a hair overlapped in the next, so neither is the
/// verdict.
Explanation for_resting_pair(const ChosenPair& pair) {
    return {{.heading = "Resting",
             .rows = {{"Normal", in_violet(vector_text(pair.contact.normal, 3))}},
             .remark = worded("{A} and {B} press on each other. The solver leaves a tiny gap or overlap "
                              "alone, so that they do not jitter."),
             .verdict = Ink::accent},
            aside("The exact test", deciding_test(pair).front())};
}

} // namespace

Explanation why(const ChosenPair& pair) {
    if (pair.is_resting) {
        return for_resting_pair(pair);
    }
    Explanation explanation = deciding_test(pair);
    const Span state = state_of(pair.contact);
    explanation.front().heading = state.text;
    explanation.front().verdict = state.ink;
    explanation.insert(explanation.begin() + 1, result_of(pair));
    if (!intersects(pair.contact)) {
        explanation.push_back(
            aside("The nearest points",
                  {.rows = {{worded("On {A}"), length_text(pair.contact.on_a, pair.units)},
                            {worded("On {B}"), length_text(pair.contact.on_b, pair.units)}}}));
    }
    return explanation;
}

} // namespace hitbox
