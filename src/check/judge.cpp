#include "check/judge.hpp"

#include "collision/contact.hpp"
#include "explain/shapes/claim_picture.hpp"

namespace hitbox::check {
namespace {

/// A normal is right if the gap between the shapes' projections on it equals the distance. Every direction
/// passes for concentric circles, and both directions pass when two ways out are equally short.
bool is_right_normal(const Collider& a, const Collider& b, double distance, Vec2 normal) {
    if (!(std::abs(glm::length(normal) - 1) <= normal_tolerance)) { // Written so that NaN fails too.
        return false;
    }
    for (std::size_t i = 0; i < a.core_count(); ++i) {
        for (std::size_t j = 0; j < b.core_count(); ++j) {
            const Separation best = separation(a, i, b, j);
            const double gap = gap_along(a.core(i), b.core(j), direction_of(normal));
            if (best.distance <= distance + distance_tolerance &&
                (gap >= distance - distance_tolerance ||
                 glm::distance(normal, best.normal) <= normal_tolerance)) {
                return true;
            }
        }
    }
    return false;
}

/// Whether a program that disagrees about shapes that only touch is let off: either answer may be allowed, or
/// its own distance may be just a rounding error to the other side of zero.
bool is_forgiven(const TestCase& test, const Claim& claim) {
    const double beyond_zero = (claim.intersects ? -1 : 1) * claim.distance.value_or(0);
    return (beyond_zero > 0 && beyond_zero <= distance_tolerance && gap_of(test) == 0) ||
           (test.conventions.touching == Touching::either && only_touch(test));
}

Fault judge_overlap(const TestCase& test, const Claim& claim, const Claim& right) {
    if (claim.distance && !(std::abs(*claim.distance - *right.distance) <= distance_tolerance)) {
        return Fault::wrong_distance;
    }
    if (claim.normal &&
        !is_right_normal(collider_of(test.a), collider_of(test.b), *right.distance, *claim.normal)) {
        return Fault::wrong_normal;
    }
    return Fault::none;
}

Fault judge_sweep(const TestCase& test, const Claim& claim, const Claim& right) {
    if (claim.time && right.time && !(std::abs(*claim.time - *right.time) <= time_tolerance)) {
        return Fault::wrong_time;
    }
    if (!claim.normal || !right.normal || glm::distance(*claim.normal, *right.normal) <= normal_tolerance) {
        return Fault::none;
    }
    // Where corner meets corner, several normals fit. Of a thin shape's two, only one faces the move.
    const bool fits =
        glm::dot(*claim.normal, test.move) > 0 &&
        is_right_normal(collider_of(test.a, *right.time * test.move), collider_of(test.b), 0, *claim.normal);
    return fits ? Fault::none : Fault::wrong_normal;
}

} // namespace

std::string_view name_of(Fault fault) {
    constexpr auto names = std::to_array<std::string_view>(
        {"false hit", "missed hit", "wrong bounce", "wrong time", "wrong distance", "wrong normal", "right"});
    return names.at(static_cast<std::size_t>(fault));
}

Claim right_claim(const TestCase& test) { return hitbox::right_claim(claimed_pair(test)); }

double error_between(const Velocities& first, const Velocities& second) {
    const double of_b = glm::distance(first.b, second.b);
    return std::isnan(of_b) ? of_b : std::max(glm::distance(first.a, second.a), of_b);
}

Fault judge(const TestCase& test, const Claim& claim) {
    const Claim right = right_claim(test);
    if (test.type == TestType::bounce) {
        return error_between(claim.velocities.value(), *right.velocities) <= velocity_tolerance
                   ? Fault::none
                   : Fault::wrong_bounce;
    }
    if (claim.intersects != right.intersects && (test.type == TestType::sweep || !is_forgiven(test, claim))) {
        return claim.intersects ? Fault::false_hit : Fault::missed_hit;
    }
    return test.type == TestType::sweep ? judge_sweep(test, claim, right) : judge_overlap(test, claim, right);
}

std::vector<TestResult> judge_all(std::span<const TestCase> tests, std::span<const Claim> claims) {
    std::vector<TestResult> results;
    for (std::size_t i = 0; i < std::min(tests.size(), claims.size()); ++i) {
        results.push_back({tests[i], claims[i], judge(tests[i], claims[i])});
    }
    return results;
}

} // namespace hitbox::check
