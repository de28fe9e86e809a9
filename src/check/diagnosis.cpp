#include "check/diagnosis.hpp"

#include "check/models/models.hpp"

namespace hitbox::check {
namespace {

using Results = std::span<const TestResult>;

/// A wrong number can be huge, and single precision then keeps none of its decimals.
constexpr double relative_tolerance = 1e-4;

/// Whether the program's answer has every part of the prediction.
bool agrees(const Claim& claim, const Claim& predicted) {
    const auto is_near = [](std::optional<double> given, std::optional<double> expected, double tolerance) {
        return !expected || (given && std::abs(*given - *expected) <=
                                          tolerance + relative_tolerance * std::abs(*expected));
    };
    if (predicted.velocities) {
        const Velocities& expected = *predicted.velocities;
        return error_between(claim.velocities.value(), expected) <=
               velocity_tolerance + relative_tolerance * error_between(expected, {});
    }
    return claim.intersects == predicted.intersects &&
           is_near(claim.distance, predicted.distance, distance_tolerance) &&
           is_near(claim.time, predicted.time, time_tolerance) &&
           (!predicted.normal || (claim.normal && glm::distance(direction_of(*claim.normal),
                                                                *predicted.normal) <= normal_tolerance));
}

/// Whether the program gives every answer that the model predicts, and some of those are wrong.
bool accounts_for(const Predictor& predict, Results results) {
    bool explains_a_fault = false;
    for (const auto& [test, claim, fault] : results) {
        if (const Prediction predicted = predict(test)) {
            if (!agrees(claim, *predicted)) {
                return false;
            }
            explains_a_fault =
                explains_a_fault || (fault != Fault::none && judge(test, *predicted) != Fault::none);
        }
    }
    return explains_a_fault;
}

std::vector<Model> models_for(const TestCase& sample) {
    std::vector<Model> models = misread_shape_models(sample);
    const auto end = std::back_inserter(models);
    if (sample.type == TestType::overlap) {
        std::ranges::move(overlap_models(sample), end);
        std::ranges::move(separating_axis_models(sample), end);
    } else {
        std::ranges::move(sample.type == TestType::bounce ? bounce_models() : sweep_models(sample), end);
    }
    return models;
}

/// Whether the normal is there, and has not been spoilt by a division by zero.
bool has_direction(const Claim& claim) { return claim.normal && glm::length(*claim.normal) > 0; }

/// Tries mending the program's normals. A spoilt one is skipped, so that it cannot hide a flipped sign.
std::optional<Diagnosis> diagnose_normals(Results results) {
    const auto mended_by = [&](const auto& mend, bool only_the_wrong) {
        return std::ranges::all_of(results, [&](TestResult one) {
            if (!has_direction(one.claim) || (only_the_wrong && one.fault == Fault::none)) {
                return true;
            }
            one.claim.normal = mend(*one.claim.normal);
            return judge(one.test, one.claim) == Fault::none;
        });
    };
    if (mended_by([](Vec2 normal) { return direction_of(normal); }, false)) {
        return Diagnosis{"Normal not of length 1", "It points the right way. Divide it by its length."};
    }
    // An upright normal with its y negated is also its own opposite, so this comes before the flipped sign.
    if (mended_by([](Vec2 normal) { return Vec2{normal.x, -normal.y}; }, false)) {
        return Diagnosis{
            "Normal's y upside down",
            "Its x is right, but its y runs the opposite way to the y of the positions. Whichever "
            "way is up in your game, a normal toward a B with a greater y has a positive y."};
    }
    const std::string flipped = info_of(Mistake::flipped_vector).title;
    if (mended_by(std::negate{}, false)) {
        return Diagnosis{flipped, "The normal points from A toward B: moving B along it parts the two."};
    }
    if (mended_by(std::negate{}, true)) {
        return Diagnosis{flipped,
                         "On some pairs, your normal is on the right line but points from B toward A. "
                         "Check which way it faces once you have chosen the axis."};
    }
    return std::nullopt;
}

/// Recognises slips in the numbers that need no model, since mending the answers shows them.
std::optional<Diagnosis> diagnose_numbers(Results results, Fault fault) {
    const auto each_fault = [&](const auto& holds) {
        return std::ranges::all_of(results,
                                   [&](const TestResult& one) { return one.fault != fault || holds(one); });
    };
    const bool of_normal = fault == Fault::wrong_normal;
    const bool of_overlap = results.front().test.type == TestType::overlap;
    if (each_fault([&](const TestResult& one) {
            return of_normal ? !has_direction(one.claim) && one.claim.intersects
                             : std::isnan(*one.claim.distance);
        })) {
        // A program that never works out its normal has another mistake.
        const bool has_any = std::ranges::any_of(results, has_direction, &TestResult::claim);
        if (!of_overlap || (of_normal && !has_any)) {
            return std::nullopt;
        }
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
    if (of_normal) {
        return diagnose_normals(results);
    }
    if (each_fault([&](TestResult one) {
            one.claim.distance = -*one.claim.distance;
            return judge(one.test, one.claim) > fault;
        })) {
        return Diagnosis{"Distance's sign flipped",
                         "The distance is the gap when apart, and minus the depth when overlapping."};
    }
    return std::nullopt;
}

} // namespace

std::vector<Diagnosis> diagnose(Results results) {
    const auto worst = std::ranges::min_element(results, {}, &TestResult::fault);
    if (worst == results.end() || worst->fault == Fault::none) {
        return {};
    }
    const auto is_as_the_worst = [&](const TestResult& one) {
        return one.claim.intersects == worst->claim.intersects;
    };
    if (worst->fault <= Fault::missed_hit && std::ranges::all_of(results, is_as_the_worst)) {
        return {{"Always the same answer",
                 "It does not depend on the shapes. Check the order in which you read the numbers, that both "
                 "sides of a comparison are squared or neither, and that your test returns its result."}};
    }
    std::vector<Diagnosis> found;
    for (const Model& model : models_for(worst->test)) {
        if (model.is_possible && std::ranges::count(found, model.title, &Diagnosis::title) == 0 &&
            std::ranges::any_of(model.versions,
                                [&](const Predictor& version) { return accounts_for(version, results); })) {
            found.push_back({model.title, model.advice});
        }
    }
    if (found.empty() && worst->fault >= Fault::wrong_distance) {
        if (const std::optional<Diagnosis> slip = diagnose_numbers(results, worst->fault)) {
            found.push_back(*slip);
        }
    }
    return found;
}

} // namespace hitbox::check
