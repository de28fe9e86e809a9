#include "check/diagnose.hpp"

#include "collision/contact.hpp"

namespace hitbox::check {
namespace {

using Attempts = std::span<const Attempt>;

Diagnosis known(Mistake mistake, std::string advice) {
    return {info_of(mistake).title, std::move(advice), mistake};
}

bool is_hit_or_miss(Fault fault) { return fault == Fault::false_hit || fault == Fault::missed_hit; }

/// Whether the program hits just where a wrong version does, which `gap_of` stands for. Where that version
/// barely touches, either answer will do, so a second mistake of < for <= does not hide the first.
bool hits_like(Attempts attempts, const auto& gap_of) {
    bool explains_a_fault = false;
    for (const Attempt& attempt : attempts) {
        if (const double gap = gap_of(attempt.trial); std::abs(gap) > distance_slack) {
            if (attempt.claim.intersects != (gap < 0)) {
                return false;
            }
            explains_a_fault = explains_a_fault || is_hit_or_miss(attempt.fault);
        }
    }
    return explains_a_fault;
}

/// The corners-only test, made in one direction alone.
double gap_of_corners(const Specimen& own, const Specimen& other) {
    return collide(Collider({PointSet{tested_corners(collider_of(own))}}, {}), collider_of(other)).distance;
}

double gap_of_bounds(const Trial& trial) {
    const Bounds a = collider_of(trial.a).bounds();
    const Bounds b = collider_of(trial.b).bounds();
    const Vec2 gaps = glm::max(a.min - b.max, b.min - a.max);
    return std::max(gaps.x, gaps.y);
}

std::optional<Diagnosis> diagnose_hits(Attempts attempts) {
    const Trial& sample = attempts.front().trial;
    const auto all = [&](const auto& holds) { return std::ranges::all_of(attempts, holds); };
    const auto possible = [&](Mistake mistake) {
        return applies(mistake, body_of(sample.a), body_of(sample.b));
    };
    const auto made = [&](Mistake mistake) {
        return possible(mistake) && hits_like(attempts, [&](const Trial& trial) {
                   return wrong_answer(mistake, body_of(trial.a), body_of(trial.b)).distance;
               });
    };
    const auto made_one_way = [&](Specimen Trial::* own, Specimen Trial::* other) {
        return !is_curved(collider_of(sample.*own).core(0)) &&
               hits_like(attempts, [&](const Trial& t) { return gap_of_corners(t.*own, t.*other); });
    };

    if (all([](const Attempt& one) {
            return one.trial.kind == Kind::touching ? !one.claim.intersects : !is_hit_or_miss(one.fault);
        })) {
        return known(Mistake::strict_comparison,
                     "Shapes include their edge, so touching is a hit. Test gap <= 0, not gap < 0.");
    }
    if (all([&](const Attempt& one) { return one.claim.intersects == attempts.front().claim.intersects; })) {
        return Diagnosis{"Always the same answer",
                         "It does not depend on the shapes. Check the order in which you read the numbers, "
                         "and that your test returns its result."};
    }
    if (all([](const Attempt& one) {
            return one.trial.kind == Kind::touching || is_hit_or_miss(one.fault);
        })) {
        return Diagnosis{"Hit and miss swapped", "Your test is true when the shapes are apart. Negate it."};
    }
    if (made(Mistake::corner_for_center)) {
        return known(Mistake::corner_for_center,
                     "A box's position is its centre, not its top left corner. Its left is x - width / 2, "
                     "and its right is x + width / 2.");
    }
    if (made(Mistake::diameters_for_radii)) {
        return known(Mistake::diameters_for_radii,
                     "Your round shapes act twice as large as they are. You are sent the radius; do not "
                     "double it.");
    }
    if (made(Mistake::box_not_resized)) {
        return known(Mistake::box_not_resized,
                     "Your box stays as it is at an angle of 0. Turn its corners by the angle, in degrees.");
    }
    if (made(Mistake::corners_only) ||
        (possible(Mistake::corners_only) &&
         (made_one_way(&Trial::a, &Trial::b) || made_one_way(&Trial::b, &Trial::a)))) {
        return known(Mistake::corners_only,
                     "Two shapes can overlap with no corner inside. Look for an axis with a gap instead; "
                     "for a circle, measure from its centre to the other shape's nearest point.");
    }
    if (hits_like(attempts, gap_of_bounds)) {
        return Diagnosis{"Testing only the bounding boxes",
                         "Your test treats each shape as the upright box around it, so it hits in that "
                         "box's empty corners. For a circle, measure from its centre to the other shape's "
                         "nearest point, and compare with the radius."};
    }
    return std::nullopt;
}

std::optional<Diagnosis> diagnose_numbers(Attempts attempts, Fault fault) {
    const auto each_fault = [&](const auto& holds) {
        return std::ranges::all_of(attempts,
                                   [&](const Attempt& one) { return one.fault != fault || holds(one); });
    };
    const auto mended_by = [&](const auto& mend) {
        return each_fault([&](Attempt one) {
            mend(one.claim);
            return judge(one.trial, one.claim) > fault;
        });
    };
    const bool of_normal = fault == Fault::wrong_normal;

    if (each_fault([&](const Attempt& one) {
            return of_normal ? !(glm::length(*one.claim.normal) > 0) && one.claim.intersects
                             : std::isnan(*one.claim.distance);
        })) {
        return Diagnosis{"A length of zero not handled",
                         "When two points coincide, the offset between them has no direction, and dividing "
                         "by its length fails. Test for a length of 0 first."};
    }
    if (each_fault([](const Attempt& one) { return !one.claim.intersects; })) {
        return Diagnosis{"Wrong numbers for shapes that are apart",
                         "For a miss, the distance is that between the two nearest points, and the normal "
                         "runs from A's to B's. If your code does not work those out, leave them out of "
                         "its answer for a miss."};
    }
    if (!of_normal) {
        if (mended_by([](Claim& claim) { claim.distance = -*claim.distance; })) {
            return Diagnosis{"Distance's sign flipped",
                             "The distance is the gap when apart, and minus the depth when overlapping."};
        }
        return std::nullopt;
    }
    if (mended_by([](Claim& claim) { claim.normal = direction_of(*claim.normal); })) {
        return Diagnosis{"Normal not of length 1", "It points the right way. Divide it by its length."};
    }
    // The few normals that a division by zero has spoilt must not hide this one.
    if (each_fault([](Attempt one) {
            one.claim.normal = -*one.claim.normal;
            return !(glm::length(*one.claim.normal) > 0) || judge(one.trial, one.claim) == Fault::none;
        })) {
        return known(Mistake::flipped_vector,
                     "The normal points from A toward B: moving B along it parts the two.");
    }
    return std::nullopt;
}

} // namespace

std::optional<Diagnosis> diagnose(Attempts attempts) {
    const auto worst = std::ranges::min_element(attempts, {}, &Attempt::fault);
    if (worst == attempts.end() || worst->fault == Fault::none) {
        return std::nullopt;
    }
    return is_hit_or_miss(worst->fault) ? diagnose_hits(attempts) : diagnose_numbers(attempts, worst->fault);
}

} // namespace hitbox::check
