#include "explain/mistakes/show.hpp"

#include "explain/mistakes/shading.hpp"
#include "explain/snapshot.hpp"
#include "explain/words.hpp"

namespace hitbox {
namespace {

/// The two versions' answers, and a row for what they are worked out from.
struct Comparison {
    Row given;
    Text right;
    Text wrong;
    const char* when_they_agree = "Drag B's centre into the shading.";
};

Text hit_text(const Answer& answer) { return answer.intersects ? ": hit" : ": no hit"; }

std::string tally(const Collider& own, const Collider& other) {
    return std::to_string(corners_inside(own, other).size()) + " of " +
           std::to_string(tested_corners(own).size());
}

/// One measure of a shape that the mistake has changed, B's for choice: as it is, and as it is believed.
Row misread(Mistake mistake, const Body& a, const Body& b, const ChosenPair& pair) {
    const bool of_b = believed_shape(mistake, b).bounds() != pair.b.bounds() || !applies(mistake, a, a);
    const Collider& truth = of_b ? pair.b : pair.a;
    const Collider belief = believed_shape(mistake, of_b ? b : a);
    const auto row = [&](const std::string& name, double real, double believed) {
        return Row{of_b ? in_b("B." + name) : in_a("A." + name),
                   number(real, 1) + " px, taken as " +
                       inked(real == believed ? Ink::text : Ink::bad, number(believed, 1))};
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
    Comparison hits{.right = gap_text(right.distance) + hit_text(right),
                    .wrong = gap_text(wrong.distance) + hit_text(wrong)};
    switch (mistake) {
    case Mistake::corner_for_center:
        hits.when_they_agree = "Drag B's centre into the shading. Equal boxes have none.";
        break;
    case Mistake::box_not_resized:
        hits.when_they_agree = "Turn a box, then drag B's centre into the shading.";
        break;
    case Mistake::diameters_for_radii:
        break;
    case Mistake::corners_only:
        return {{"Corners inside", in_a(tally(pair.a, pair.b)) + ", " + in_b(tally(pair.b, pair.a))},
                hits.right,
                (wrong.intersects ? "a corner is in" : "no corner is in") + hit_text(wrong),
                "Drag B's centre into the shading. Thin shapes have most."};
    case Mistake::strict_comparison:
        return {{"Gap", pixels(right.distance)},
                number(right.distance) + " ≤ 0" + hit_text(right),
                number(wrong.distance) + " < 0" + hit_text(wrong),
                "They differ only when B's centre is exactly on the line."};
    case Mistake::flipped_vector: {
        const double depth = std::max(0.0, -right.distance);
        return {{"Depth", in_pink(pixels(depth))},
                "moves " + in_b("B") + " " + vector_text(depth * right.normal, 1) + " px",
                "moves " + in_b("B") + " " + vector_text(depth * wrong.normal, 1) + " px"};
    }
    case Mistake::no_approach_check: {
        const auto motion = [&](Vec2 of_a, Vec2 of_b) {
            const double closing = glm::dot(of_a - of_b, right.normal);
            return (closing > least_speed ? "closing at " : "parting at ") + number(std::abs(closing), 1) +
                   " px/s";
        };
        return {{"Before", motion(velocity_of(a), velocity_of(b))},
                motion(right.velocity_a, right.velocity_b),
                motion(wrong.velocity_a, wrong.velocity_b),
                "They differ when the two overlap but are already parting."};
    }
    }
    hits.given = misread(mistake, a, b, pair);
    return hits;
}

} // namespace

Working explain_mistake(const Snapshot& snapshot, Mistake mistake) {
    const Body& a = snapshot.world.bodies[*snapshot.choice.a];
    const Body& b = snapshot.world.bodies[*snapshot.choice.b];
    if (!applies(mistake, a, b)) {
        return {{.heading = "Not for this pair",
                 .remark = std::string("This mistake needs ") + info_of(mistake).needs + "."}};
    }
    const Comparison both = compare(mistake, a, b, *snapshot.pair);
    const Verdict verdict = verdict_of(mistake, a, b);
    const auto [name, ink] = name_of(verdict);
    const bool agree = verdict == Verdict::agree;
    return {{mistake == Mistake::no_approach_check ? "With B here, and no spin or friction" : "With B here",
             {both.given,
              {inked(Ink::good, "Right code"), both.right},
              {inked(Ink::bad, "Wrong code"), both.wrong}},
             agree ? inked(ink, "They agree here. ") + both.when_they_agree
                   : "They disagree: " + inked(ink, name) + "."}};
}

} // namespace hitbox
