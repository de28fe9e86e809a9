// Stand-ins for a student's program, inside the test's own process.
#pragma once

#include "check/generator.hpp"
#include "check/judge.hpp"
#include "explain/mistakes/mistakes.hpp"

#include <functional>

namespace hitbox::check {

using enum ShapeType;

using FakeProgram = std::function<Claim(const TestCase&)>;

inline FakeProgram with_mistake(Mistake mistake) {
    return [mistake](const TestCase& test) {
        const Answer answer = wrong_answer(mistake, body_of(test.a), body_of(test.b));
        return Claim{answer.intersects, answer.distance, answer.normal};
    };
}

/// A program whose answers are right until `change` is applied.
inline FakeProgram with_change(const std::function<void(Claim&)>& change) {
    return [change](const TestCase& test) {
        Claim claim = right_claim(test);
        change(claim);
        return claim;
    };
}

inline std::vector<TestResult> results_of(const FakeProgram& program, std::span<const TestCase> tests) {
    std::vector<TestResult> results;
    for (const TestCase& test : tests) {
        const Claim claim = program(test);
        results.push_back({test, claim, judge(test, claim)});
    }
    return results;
}

inline TestShape ball(Vec2 at, double radius) { return {ShapeType::circle, at, {radius}}; }
inline TestShape box(Vec2 at, Vec2 size) { return {ShapeType::aabb, at, {size.x, size.y}}; }

/// The impulse is 1.5 × 4 / (1 + 1/3) = 4.5, so A leaves at (−0.5, 1) and B at (1.5, 0).
inline TestCase light_on_heavy() {
    return {.a = {circle, {}, {2}, 0, {4, 1}, 1},
            .b = {circle, {3, 0}, {2}, 0, {}, 3},
            .type = TestType::bounce,
            .restitution = 0.5};
}

} // namespace hitbox::check
