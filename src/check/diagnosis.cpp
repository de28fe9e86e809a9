#include "check/diagnosis.hpp"

#include "collision/contact.hpp"

namespace hitbox::check {
namespace {

using Results = std::span<const TestResult>;

Diagnosis known_mistake(Mistake mistake, std::string advice) {
    return {info_of(mistake).title, std::move(advice), mistake};
}

bool is_hit_or_miss(Fault fault) { return fault == Fault::false_hit || fault == Fault::missed_hit; }

/// Whether the program reports a hit exactly where a mistaken test does. `gap_of` gives that test's distance.
/// Where the distance is nearly zero either answer matches, so that also writing < for <= hides nothing.
bool hits_match(Results results, const auto& gap_of) {
    bool explains_a_fault = false;
    for (const TestResult& result : results) {
        if (const double gap = gap_of(result.test); std::abs(gap) > distance_tolerance) {
            if (result.claim.intersects != (gap < 0)) {
                return false;
            }
            explains_a_fault = explains_a_fault || is_hit_or_miss(result.fault);
        }
    }
    return explains_a_fault;
}

/// The distance according to a test that looks only at the corners of `own`.
double corners_only_gap(const TestShape& own, const TestShape& other) {
    return collide(Collider({PointSet{tested_corners(collider_of(own))}}, {}), collider_of(other)).distance;
}

double bounding_box_gap(const TestCase& test) {
    const Bounds a = collider_of(test.a).bounds();
    const Bounds b = collider_of(test.b).bounds();
    const Vec2 gaps = glm::max(a.min - b.max, b.min - a.max);
    return std::max(gaps.x, gaps.y);
}

std::optional<Diagnosis> diagnose_hits(Results results) {
    const TestCase& sample = results.front().test;
    const auto all = [&](const auto& holds) { return std::ranges::all_of(results, holds); };
    const auto possible = [&](Mistake mistake) {
        return applies(mistake, body_of(sample.a), body_of(sample.b));
    };
    const auto made = [&](Mistake mistake) {
        return possible(mistake) && hits_match(results, [&](const TestCase& test) {
                   return wrong_answer(mistake, body_of(test.a), body_of(test.b)).distance;
               });
    };
    const auto made_one_way = [&](TestShape TestCase::* own, TestShape TestCase::* other) {
        return !is_curved(collider_of(sample.*own).core(0)) &&
               hits_match(results, [&](const TestCase& t) { return corners_only_gap(t.*own, t.*other); });
    };

    if (all([](const TestResult& one) {
            return one.test.kind == CaseKind::touching ? !one.claim.intersects : !is_hit_or_miss(one.fault);
        })) {
        return known_mistake(Mistake::strict_comparison,
                             "Shapes include their edge, so touching is a hit. Test gap <= 0, not gap < 0.");
    }
    if (all([&](const TestResult& one) {
            return one.claim.intersects == results.front().claim.intersects;
        })) {
        return Diagnosis{"Always the same answer",
                         "It does not depend on the shapes. Check the order in which you read the numbers, "
                         "and that your test returns its result."};
    }
    if (all([](const TestResult& one) {
            return one.test.kind == CaseKind::touching || is_hit_or_miss(one.fault);
        })) {
        return Diagnosis{"Hit and miss swapped", "Your test is true when the shapes are apart. Negate it."};
    }
    if (made(Mistake::corner_for_center)) {
        return known_mistake(
            Mistake::corner_for_center,
            "A box's position is its centre, not its top left corner. Its left is x - width / 2, "
            "and its right is x + width / 2.");
    }
    if (made(Mistake::diameters_for_radii)) {
        return known_mistake(
            Mistake::diameters_for_radii,
            "Your round shapes act twice as large as they are. You are sent the radius; do not "
            "double it.");
    }
    if (made(Mistake::box_not_resized)) {
        return known_mistake(
            Mistake::box_not_resized,
            "Your box stays as it is at an angle of 0. Turn its corners by the angle, in degrees.");
    }
    if (made(Mistake::corners_only) ||
        (possible(Mistake::corners_only) &&
         (made_one_way(&TestCase::a, &TestCase::b) || made_one_way(&TestCase::b, &TestCase::a)))) {
        return known_mistake(
            Mistake::corners_only,
            "Two shapes can overlap with no corner inside. Look for an axis with a gap instead; "
            "for a circle, measure from its centre to the other shape's nearest point.");
    }
    if (hits_match(results, bounding_box_gap)) {
        return Diagnosis{"Testing only the bounding boxes",
                         "Your test treats each shape as the upright box around it, so it hits in that "
                         "box's empty corners. For a circle, measure from its centre to the other shape's "
                         "nearest point, and compare with the radius."};
    }
    return std::nullopt;
}

std::optional<Diagnosis> diagnose_numbers(Results results, Fault fault) {
    const auto each_fault = [&](const auto& holds) {
        return std::ranges::all_of(results,
                                   [&](const TestResult& one) { return one.fault != fault || holds(one); });
    };
    const auto corrected_by = [&](const auto& correct) {
        return each_fault([&](TestResult one) {
            correct(one.claim);
            return judge(one.test, one.claim) > fault;
        });
    };
    const bool of_normal = fault == Fault::wrong_normal;

    if (each_fault([&](const TestResult& one) {
            return of_normal ? !(glm::length(*one.claim.normal) > 0) && one.claim.intersects
                             : std::isnan(*one.claim.distance);
        })) {
        return Diagnosis{"A length of zero not handled",
                         "When two points coincide, the offset between them has no direction, and dividing "
                         "by its length fails. Test for a length of 0 first."};
    }
    if (each_fault([](const TestResult& one) { return !one.claim.intersects; })) {
        return Diagnosis{"Wrong numbers for shapes that are apart",
                         "For a miss, the distance is that between the two nearest points, and the normal "
                         "runs from A's to B's. If your code does not work those out, leave them out of "
                         "its answer for a miss."};
    }
    if (!of_normal) {
        if (corrected_by([](Claim& claim) { claim.distance = -*claim.distance; })) {
            return Diagnosis{"Distance's sign flipped",
                             "The distance is the gap when apart, and minus the depth when overlapping."};
        }
        return std::nullopt;
    }
    if (corrected_by([](Claim& claim) { claim.normal = direction_of(*claim.normal); })) {
        return Diagnosis{"Normal not of length 1", "It points the right way. Divide it by its length."};
    }
    // A normal spoilt by a division by zero is skipped, so that it cannot hide a flipped sign in the others.
    if (each_fault([](TestResult one) {
            one.claim.normal = -*one.claim.normal;
            return !(glm::length(*one.claim.normal) > 0) || judge(one.test, one.claim) == Fault::none;
        })) {
        return known_mistake(Mistake::flipped_vector,
                             "The normal points from A toward B: moving B along it parts the two.");
    }
    return std::nullopt;
}

} // namespace

std::optional<Diagnosis> diagnose(Results results) {
    const auto worst = std::ranges::min_element(results, {}, &TestResult::fault);
    if (worst == results.end() || worst->fault == Fault::none) {
        return std::nullopt;
    }
    return is_hit_or_miss(worst->fault) ? diagnose_hits(results) : diagnose_numbers(results, worst->fault);
}

} // namespace hitbox::check
