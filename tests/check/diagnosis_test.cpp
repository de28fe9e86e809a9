#include "check/diagnosis.hpp"
#include "check/fairness.hpp"
#include "check/programs.hpp"
#include "check/shrinker.hpp"
#include "scene/names.hpp"

#include <gmock/gmock.h>

namespace hitbox::check {
namespace {

constexpr ShapeType round = ShapeType::circle;

constexpr auto pairs =
    std::to_array<std::pair<ShapeType, ShapeType>>({{round, round},
                                                    {aabb, aabb},
                                                    {round, aabb},
                                                    {obb, obb},
                                                    {ShapeType::point, obb},
                                                    {ShapeType::capsule, ShapeType::polygon}});

std::string titles_for(const FakeProgram& program, std::span<const TestCase> tests) {
    std::string titles;
    for (const Diagnosis& found : diagnose(results_of(program, tests))) {
        titles += (titles.empty() ? "" : "; ") + found.title;
    }
    return titles.empty() ? "none" : titles;
}

std::string title_for(const FakeProgram& program, ShapeType a = round, ShapeType b = aabb) {
    return titles_for(program, generate_cases({a, b, 1}));
}

/// No velocities are sent, and an AABB is never turned.
bool can_be_seen(Mistake mistake, const TestCase& test) {
    return applies(mistake, body_of(test.a), body_of(test.b)) && mistake != Mistake::no_approach_check &&
           (mistake != Mistake::box_not_resized || test.a.type == obb || test.b.type == obb);
}

TEST(Diagnoses, EachKnownMistakeThatCanBeSeenIsCaughtAndNamed) {
    for (const auto& [a, b] : pairs) {
        const std::vector<TestCase> tests = generate_cases({a, b, 1});
        EXPECT_EQ(titles_for(right_claim, tests), "none");
        for (const MistakeInfo& info : all_mistakes()) {
            EXPECT_EQ(titles_for(with_mistake(info.mistake), tests),
                      can_be_seen(info.mistake, tests[0]) ? info.title : "none")
                << name_of(a) << "," << name_of(b);
        }
    }
}

TEST(Diagnoses, HitOrMissAloneIsEnoughEvenBesideAStrictComparison) {
    const FakeProgram twice_wrong = [](const TestCase& test) {
        return Claim{with_mistake(Mistake::corner_for_center)(test).distance < 0.0};
    };
    EXPECT_EQ(title_for(twice_wrong, aabb, aabb), info_of(Mistake::corner_for_center).title);
}

TEST(Diagnoses, OtherCommonSlipsAreNamed) {
    EXPECT_EQ(title_for([](const TestCase&) { return Claim{}; }), "Always the same answer");
    EXPECT_EQ(title_for(with_change([](Claim& c) { c.intersects = !c.intersects; })), "Hit and miss swapped");
    EXPECT_EQ(title_for([](const TestCase& t) {
                  return Claim{overlaps(collider_of(t.a).bounds(), collider_of(t.b).bounds())};
              }),
              "Testing only the bounding boxes");
    EXPECT_EQ(title_for(
                  [](const TestCase& t) {
                      return Claim{!corners_inside(collider_of(t.a), collider_of(t.b)).empty()};
                  },
                  aabb, aabb),
              info_of(Mistake::corners_only).title);
    EXPECT_EQ(title_for(with_change([](Claim& c) { c.distance = std::abs(*c.distance); })),
              "Distance's sign flipped");
    EXPECT_EQ(title_for(with_change([](Claim& c) { *c.normal *= 3.0; })), "Normal not of length 1");
    EXPECT_EQ(title_for(with_change([](Claim& c) { c.distance = std::min(*c.distance, 0.0); })),
              "Wrong numbers for shapes that are apart");
    const FakeProgram dividing = [](const TestCase& t) {
        return Claim{right_claim(t).intersects, {}, glm::normalize(t.b.position - t.a.position)};
    };
    EXPECT_EQ(title_for(dividing, round, round), "A length of zero not handled");
}

TEST(Diagnoses, ANormalWithItsYNegatedIsNotCalledFlipped) {
    for (const auto& [a, b] : pairs) {
        EXPECT_EQ(title_for(with_change([](Claim& c) { c.normal->y *= -1; }), a, b),
                  "Normal's y upside down");
    }
}

TEST(Diagnoses, TwoMistakesThatGiveTheSameAnswersAreBothNamed) {
    EXPECT_EQ(title_for(
                  [](const TestCase& t) {
                      return Claim{overlaps(collider_of(t.a).bounds(), collider_of(t.b).bounds())};
                  },
                  aabb, obb),
              "Testing only the bounding boxes; Only one shape's axes");
}

/// A right program that is sent changed cases.
FakeProgram misreading(const std::function<void(TestCase&)>& change) {
    return [change](TestCase test) {
        change(test);
        return right_claim(test);
    };
}

TEST(Diagnoses, SlipsInBouncesAndSweepsAreNamed) {
    const std::vector<TestCase> bounces = generate_cases({round, obb, 1, TestType::bounce});
    EXPECT_EQ(titles_for(misreading([](TestCase& t) { t.a.mass = t.b.mass; }), bounces), "Masses ignored");
    EXPECT_EQ(titles_for(misreading([](TestCase& t) { t.restitution -= 1; }), bounces),
              "e in place of 1 + e");
    EXPECT_EQ(titles_for(misreading([](TestCase& t) { t.b.position += 1e3; }), bounces), "No bounce at all");
    EXPECT_EQ(titles_for(misreading([](TestCase& t) { t.a.mass += 1; }), bounces), "none");

    const std::vector<TestCase> sweeps = generate_cases({round, aabb, 1, TestType::sweep});
    EXPECT_EQ(titles_for(misreading([](TestCase& t) { t.a = {point, t.a.position}; }), sweeps),
              "Mover's size ignored");
    EXPECT_EQ(titles_for(misreading([](TestCase& t) { t.b.position += half_size(t.b); }), sweeps),
              "Corner and centre mixed up");
    EXPECT_EQ(titles_for(with_change([](Claim& c) { c.normal = -c.normal.value_or(Vec2{}); }), sweeps),
              "Vector's sign flipped");
    EXPECT_EQ(titles_for(misreading([](TestCase& t) { t.move *= 0.9; }), sweeps), "none");
}

TEST(Diagnoses, AnUnknownMistakeIsNotGivenAName) {
    EXPECT_EQ(title_for(with_change([](Claim& c) { c.intersects = c.distance < 3.0; })), "none");
    EXPECT_EQ(title_for(with_change([](Claim& c) { *c.distance += 1; })), "none");
    EXPECT_EQ(title_for(with_change([](Claim& c) { c.normal = perpendicular(*c.normal); })), "none");
}

TestResult shrunk(const FakeProgram& program, const TestSet& set) {
    const std::vector<TestResult> results = results_of(program, generate_cases(set));
    return shrink(std::ranges::min(results, {}, &TestResult::fault), [&](std::span<const TestCase> tests) {
        std::vector<Claim> claims;
        std::ranges::transform(tests, std::back_inserter(claims), program);
        return claims;
    });
}

TEST(Shrinking, LeavesAFailureInSmallWholeNumbers) {
    for (const auto& [a, b] : pairs) {
        const TestCase sample = generate_cases({a, b, 1}).front();
        for (const MistakeInfo& info : all_mistakes()) {
            if (!can_be_seen(info.mistake, sample)) {
                continue;
            }
            const auto [test, claim, fault] = shrunk(with_mistake(info.mistake), {a, b});
            SCOPED_TRACE(info.id + (": " + describe(test.a) + "; " + describe(test.b)));
            EXPECT_TRUE(is_fair(test));
            EXPECT_NE(judge(test, with_mistake(info.mistake)(test)), Fault::none);
            for (TestShape shape : {test.a, test.b}) {
                shape.sizes.insert(shape.sizes.end(), {shape.position.x, shape.position.y});
                for (const double value : shape.sizes) {
                    EXPECT_TRUE(value == std::round(value) && std::abs(value) <= 12) << value;
                }
            }
        }
    }
}

TEST(Shrinking, LeavesSmallVelocitiesMassesAndMoves) {
    const TestCase bounce =
        shrunk(misreading([](TestCase& t) { std::swap(t.a.mass, t.b.mass); }), {.type = TestType::bounce})
            .test;
    EXPECT_EQ(bounce.a.mass + bounce.b.mass, 3);
    EXPECT_LE(glm::length(bounce.a.velocity) + glm::length(bounce.b.velocity), 6);
    const TestCase sweep =
        shrunk(misreading([](TestCase& t) { t.move *= 1e3; }), {.type = TestType::sweep}).test;
    EXPECT_LE(glm::length(sweep.move) + glm::length(sweep.b.position), 12);
}

TEST(Shrinking, KeepsAFaultThatGoesAwayAtTheOrigin) {
    const FakeProgram forgetting_where_a_is = [](TestCase test) {
        test.a.position = {};
        return Claim{right_claim(test).intersects};
    };
    const TestCase test = shrunk(forgetting_where_a_is, {round, round}).test;
    EXPECT_NE(test.a.position, Vec2{});
    EXPECT_LE(glm::length(test.a.position), 12);
}

} // namespace
} // namespace hitbox::check
