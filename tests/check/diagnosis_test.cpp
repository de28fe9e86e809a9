#include "check/diagnosis.hpp"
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

std::string title_for(const FakeProgram& program, ShapeType a = round, ShapeType b = aabb) {
    return diagnose(results_of(program, generate_cases(a, b, 1))).value_or(Diagnosis{"none"}).title;
}

/// No velocities are sent, and an AABB is never turned.
bool can_be_seen(Mistake mistake, const TestCase& test) {
    return applies(mistake, body_of(test.a), body_of(test.b)) && mistake != Mistake::no_approach_check &&
           (mistake != Mistake::box_not_resized || test.a.type == obb || test.b.type == obb);
}

TEST(Diagnoses, EachKnownMistakeThatCanBeSeenIsCaughtAndNamed) {
    for (const auto& [a, b] : pairs) {
        const std::vector<TestCase> tests = generate_cases(a, b, 1);
        EXPECT_FALSE(diagnose(results_of(right_claim, tests)));
        for (const MistakeInfo& info : all_mistakes()) {
            const auto found = diagnose(results_of(with_mistake(info.mistake), tests));
            EXPECT_EQ(found ? found->title : "none",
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

TEST(Diagnoses, AnUnknownMistakeIsNotGivenAName) {
    EXPECT_EQ(title_for(with_change([](Claim& c) { c.intersects = c.distance < 3.0; })), "none");
    EXPECT_EQ(title_for(with_change([](Claim& c) { *c.distance += 1; })), "none");
    EXPECT_EQ(title_for(with_change([](Claim& c) { c.normal = perpendicular(*c.normal); })), "none");
}

TestResult shrunk(const FakeProgram& program, ShapeType a, ShapeType b) {
    const std::vector<TestResult> results = results_of(program, generate_cases(a, b, 1));
    return shrink(std::ranges::min(results, {}, &TestResult::fault), [&](std::span<const TestCase> tests) {
        std::vector<Claim> claims;
        std::ranges::transform(tests, std::back_inserter(claims), program);
        return claims;
    });
}

TEST(Shrinking, LeavesAFailureInSmallWholeNumbers) {
    for (const auto& [a, b] : pairs) {
        const TestCase sample = generate_cases(a, b, 1).front();
        for (const MistakeInfo& info : all_mistakes()) {
            if (!can_be_seen(info.mistake, sample)) {
                continue;
            }
            const auto [test, claim, fault] = shrunk(with_mistake(info.mistake), a, b);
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

TEST(Shrinking, KeepsAFaultThatGoesAwayAtTheOrigin) {
    const FakeProgram forgetting_where_a_is = [](TestCase test) {
        test.a.position = {};
        return Claim{right_claim(test).intersects};
    };
    const TestCase test = shrunk(forgetting_where_a_is, round, round).test;
    EXPECT_NE(test.a.position, Vec2{});
    EXPECT_LE(glm::length(test.a.position), 12);
}

} // namespace
} // namespace hitbox::check
