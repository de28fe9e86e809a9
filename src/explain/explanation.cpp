#include "explain/explanation.hpp"

#include "collision/core_pairs.hpp"
#include "collision/narrow/closed_forms.hpp"
#include "collision/narrow/sat.hpp"
#include "explain/words.hpp"
#include "geometry/compound.hpp"
#include "geometry/tolerances.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

constexpr std::size_t most_listed_probes = 64;

FormulaRow test_row(const Span& left, const Span& right, const Inequality& test) {
    const int decimals = decimals_to_tell_apart(test.left, test.right);
    return {inked(left.ink, left.text) + " ≤ " + inked(right.ink, right.text),
            inked(left.ink, number(test.left, decimals)) + " ≤ " +
                inked(right.ink, number(test.right, decimals)),
            holds(test)};
}

Explanation for_boxes(const ChosenPair& pair) {
    const Bounds a = pair.a.bounds();
    const Bounds b = pair.b.bounds();
    const EdgeTest edges = edge_test(a, b);
    const CenterTest centers = center_test(a, b);
    const auto center_row = [&](const char* name, const Inequality& test, int axis) {
        const int decimals = decimals_to_tell_apart(test.left, test.right);
        return FormulaRow{name,
                          number(test.left, decimals) + " ≤ " + in_a(number(size(a)[axis] / 2, decimals)) +
                              " + " + in_b(number(size(b)[axis] / 2, decimals)),
                          holds(test)};
    };
    return {
        {"By edges, in px",
         {test_row({"A.left", Ink::a}, {"B.right", Ink::b}, edges.a_left_b_right),
          test_row({"B.left", Ink::b}, {"A.right", Ink::a}, edges.b_left_a_right),
          test_row({"A.top", Ink::a}, {"B.bottom", Ink::b}, edges.a_top_b_bottom),
          test_row({"B.top", Ink::b}, {"A.bottom", Ink::a}, edges.b_top_a_bottom)},
         intersects(pair.contact) ? "All four hold, so the boxes intersect."
                                  : "One failure is enough: they are apart."},
        {"By centres and half sizes",
         {center_row("|Δx| ≤ half widths", centers.x, 0), center_row("|Δy| ≤ half heights", centers.y, 1)}}};
}

Explanation for_circles(const ChosenPair& pair) {
    const Core a = pair.core_a();
    const Core b = pair.core_b();
    const Vec2 offset = b.at - a.at;
    const Inequality test{glm::length(offset), a.radius + b.radius};
    return {
        {"Centres against radii, in px",
         {{"Centres", fmt::format("√({}² + {}²) = {}", term(offset.x), term(offset.y), number(test.left))},
          {"Radii", in_a(number(a.radius)) + " + " + in_b(number(b.radius)) + " = " + number(test.right)},
          test_row({"centres"}, {"radii"}, test)},
         intersects(pair.contact) ? "The radii reach from one centre to the other, so the circles intersect."
                                  : "The centres are farther apart than the radii reach."}};
}

Explanation for_probes(const ChosenPair& pair) {
    const bool of_a = pair.a.type() == ShapeType::points;
    const Collider& probes = of_a ? pair.a : pair.b;
    const Collider& other = of_a ? pair.b : pair.a;
    Section section{.heading = of_a ? "Is any probe of A in B?" : "Is any probe of B in A?"};
    std::size_t hits = 0;
    for (std::size_t i = 0; i < probes.core_count(); ++i) {
        const double distance = core_distance(probes, i, other);
        hits += distance <= 0 ? 1 : 0;
        if (i < most_listed_probes) {
            const Text name = inked(of_a ? Ink::a : Ink::b, fmt::format("#{}  ", i + 1));
            section.rows.push_back({name + muted(vector_text(corner(probes.core(i), 0), 1)),
                                    distance < 0 ? in_pink(pixels(-distance) + " in") : gap_text(distance),
                                    distance <= 0});
        }
    }
    section.remark =
        hits > 0
            ? fmt::format(
                  "{} of {} hit, and one is enough. The vector frees the deepest, and may leave others in.",
                  hits, probes.core_count())
            : "No probe hits. Whatever slips between them goes unnoticed.";
    return {section};
}

Section pixels_section(const ChosenPair& pair) {
    const std::size_t count = pair.contact.distance < 0 ? shared_pixels_of(pair).count() : 0;
    const Text mask = counts_in_a(pair) ? in_a("A") : in_b("B");
    const Text other = counts_in_a(pair) ? in_b("B") : in_a("A");
    const std::size_t solid = (counts_in_a(pair) ? pair.a : pair.b).compound()->pixels->count();
    return {"Pixel by pixel",
            {{"Solid in " + mask, pixel_count(solid)},
             {"Shared with " + other, count > 0 ? in_pink(pixel_count(count)) : Text{"none"}}},
            "Each solid pixel is a square. It is shared if " + other + " covers any of it."};
}

Section pieces_section(const ChosenPair& pair) {
    const std::size_t meeting = cores_within(pair.a, pair.b, {}, tolerance::touch, most_counted_pairs).size();
    const std::size_t pairs = pair.a.core_count() * pair.b.core_count();
    return {"Piece by piece",
            {{"Convex pieces", in_a(std::to_string(pair.a.core_count())) + " × " +
                                   in_b(std::to_string(pair.b.core_count())) +
                                   fmt::format(" = {} pair{}", pairs, pairs == 1 ? "" : "s")},
             {"Pairs that meet", std::to_string(meeting) + (meeting == most_counted_pairs ? " or more" : ""),
              meeting > 0}},
            meeting > 0 ? "One pair is enough: the shapes intersect."
                        : "No pair meets. The nearest one gives the gap."};
}

Section way_out_section(const ChosenPair& pair) {
    const bool misleads = deepest_pieces_mislead(pair);
    Section section{"The way out",
                    {{"Deepest pair alone", vector_text(penetration(pair.of_cores)) + " px", !misleads}},
                    "That vector frees every other piece too, so it is the way out."};
    if (!pair.contact.shortest) {
        section.remark =
            "There are too many pieces here to find the shortest way out. The vector below moves " +
            in_b("B") + " clear of all of them, but a shorter one may exist.";
    } else if (misleads) {
        section.remark =
            "That vector would leave " + in_b("B") +
            " in another piece. The true way out, below, is the shortest move that frees them all.";
    }
    return section;
}

/// For a concave polygon or a mask: the shared pixels, the pieces that meet, and the way out.
Explanation for_pieces(const ChosenPair& pair) {
    Explanation explanation;
    if (pair.either_is(ShapeType::mask)) {
        explanation.push_back(pixels_section(pair));
    }
    explanation.push_back(pieces_section(pair));
    if (pair.contact.distance < 0) {
        explanation.push_back(way_out_section(pair));
    }
    return explanation;
}

Explanation for_any_pair(const ChosenPair& pair) {
    const Vec2 axis = pair.contact.normal;
    const Interval a = shadow(pair.core_a(), axis);
    const Interval b = shadow(pair.core_b(), axis);

    return {{"Shadows on the deciding axis, from (0, 0)",
             {{"Axis", vector_text(glm::round(axis * 1e5) / 1e5, 3)},
              {in_a("A") + " covers", in_a(range_text(a))},
              {in_b("B") + " covers", in_b(range_text(b))},
              test_row({"B.start", Ink::b}, {"A.end", Ink::a}, {b.min, a.max})},
             intersects(pair.contact)
                 ? "The shadows meet on every axis, so the shapes intersect. On this one they overlap least."
                 : "A gap on one axis proves that the shapes are apart. This axis has the widest."}};
}

/// The test that a game would use for a circle or a point against a level box.
std::optional<Section> for_ball_and_box(const ChosenPair& pair) {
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
    return Section{"Clamp the centre to the box, in px",
                   {{"Centre", inked(of_ball, vector_text(ball.origin()))},
                    {"Clamped", inked(of_box, vector_text(clamped))},
                    test_row({"distance"}, {"radius", of_ball},
                             {glm::distance(clamped, ball.origin()), ball.core(0).radius})}};
}

Section result_of(const ChosenPair& pair) {
    const Contact& contact = pair.contact;
    if (!intersects(contact)) {
        return {"Result",
                {{"Gap", inked(Ink::good, pixels(contact.distance))},
                 {"Nearest on " + in_a("A"), vector_text(contact.on_a) + " px"},
                 {"Nearest on " + in_b("B"), vector_text(contact.on_b) + " px"}}};
    }
    Section result{"Result",
                   {{"Depth", pixels(-contact.distance)},
                    {"Penetration vector", in_pink(vector_text(penetration(contact)) + " px")}}};
    if (contact.distance == 0) {
        result.remark = "Shapes include their edge, so touching counts as intersecting.";
    } else if (pair.both_are(ShapeType::aabb)) {
        const auto [x, y] = center_test(pair.a.bounds(), pair.b.bounds());
        result.rows[0].value = fmt::format("min({}, {}) = {}", number(x.right - x.left),
                                           number(y.right - y.left), pixels(-contact.distance));
        result.rows.push_back(
            {"Overlap diagonal", vector_text(size(shared(pair.a.bounds(), pair.b.bounds()))) + " px"});
        result.remark =
            "Some tutorials call the diagonal the penetration vector, but it is not the shortest way out.";
    }
    return result;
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
    return pair.has_pieces() ? for_pieces(pair) : for_any_pair(pair);
}

} // namespace

Explanation why(const ChosenPair& pair) {
    Explanation explanation = deciding_test(pair);
    if (std::optional<Section> shortcut = for_ball_and_box(pair)) {
        explanation.insert(explanation.begin(), std::move(*shortcut));
    }
    explanation.push_back(result_of(pair));
    return explanation;
}

} // namespace hitbox
