#include "check/fairness.hpp"
#include "check/programs.hpp"
#include "check/protocol.hpp"
#include "scene/names.hpp"
#include "scene/read.hpp"

#include <gmock/gmock.h>

#include <map>

namespace hitbox::check {
namespace {

std::map<CaseKind, int> counts_of(const std::vector<TestCase>& tests) {
    std::map<CaseKind, int> counts;
    for (const TestCase& test : tests) {
        ++counts[test.kind];
    }
    return counts;
}

TEST(TestCases, CoverEveryTrapThatTheShapesAllow) {
    for (const auto& [a, b] : {std::pair{obb, obb}, {capsule, polygon}, {aabb, capsule}}) {
        const auto counts = counts_of(generate_cases({a, b, 1}));
        EXPECT_EQ(counts.size(), 13) << name_of(a);
        EXPECT_THAT(counts, testing::Each(testing::Pair(testing::_, testing::Ge(40)))) << name_of(a);
    }
    const auto of_circles = counts_of(generate_cases({circle, circle, 1}));
    EXPECT_EQ(of_circles.size(), 8);
    EXPECT_FALSE(of_circles.contains(CaseKind::crossed) || of_circles.contains(CaseKind::turned));
    EXPECT_FALSE(counts_of(generate_cases({ellipse, ellipse, 1})).contains(CaseKind::touching));
}

TEST(TestCases, OfEveryPairWithAnEdgeHaveTheDegenerateKinds) {
    for (const ShapeType a : {segment, aabb, obb, capsule, polygon}) {
        for (const ShapeType b : {point, points, segment, aabb, obb, circle, ellipse, capsule, polygon}) {
            auto counts = counts_of(generate_cases({a, b, static_cast<std::uint32_t>(b)}));
            SCOPED_TRACE(std::string(name_of(a)) + "," + std::string(name_of(b)));
            EXPECT_EQ(counts[CaseKind::collinear], 40);
            EXPECT_EQ(counts[CaseKind::shared_vertex], 40);
            EXPECT_EQ(counts[CaseKind::parallel], has_edges(b) ? 40 : 0);
        }
    }
}

TEST(TestCases, UnderIntegersHaveNoDecimalPoint) {
    const Conventions whole{.origin = Origin::corner, .integers = true, .radians = true};
    for (const TestType type : {TestType::overlap, TestType::bounce, TestType::sweep}) {
        for (const auto& [a, b] : {std::pair{obb, polygon}, {capsule, circle}}) {
            const std::vector<TestCase> tests = generate_cases({a, b, 1, type, whole});
            EXPECT_GE(tests.size(), 320);
            for (const TestCase& test : tests) {
                const std::string lines =
                    request_line(test, Format::plain) + request_line(test, Format::json);
                ASSERT_TRUE(lines.find('.') == lines.npos && lines.find("-0") == lines.npos) << lines;
            }
        }
    }
}

TEST(TestCases, AreSentUnderTheConventionsWithTheirMotion) {
    TestCase test{{},
                  {obb, {5, 6}, {4, 2}, 180, {7, 8}, 9},
                  ball({1, 2}, 3),
                  TestType::bounce,
                  {.origin = Origin::corner, .radians = true},
                  {-4, 0},
                  0.5};
    EXPECT_EQ(request_line(test, Format::plain), "3 5 4 2 3.141592653589793 7 8 9 1 2 3 0 0 1 0.5");
    EXPECT_THAT(request_line(test, Format::json),
                testing::EndsWith(R"("velocity": [0, 0], "mass": 1}, "restitution": 0.5})"));
    test.type = TestType::sweep;
    test.conventions = {};
    EXPECT_EQ(request_line(test, Format::plain), "5 6 4 2 180 1 2 3 -4 0");
    EXPECT_THAT(request_line(test, Format::json), testing::EndsWith(R"("angle": 0}, "move": [-4, 0]})"));
}

TEST(TestCases, FollowFromTheSeed) {
    EXPECT_TRUE(generate_cases({polygon, obb, 7}) == generate_cases({polygon, obb, 7}));
    EXPECT_FALSE(generate_cases({aabb, aabb, 7}) == generate_cases({aabb, aabb, 8}));
}

TEST(TestCases, OfEveryTypeAreExactInSinglePrecisionAndReadBackAsQueries) {
    SpriteLibrary sprites(HITBOX_DATA);
    for (const ShapeType type : {point, points, segment, aabb, obb, circle, ellipse, capsule, polygon}) {
        const std::vector<TestCase> tests = generate_cases({type, aabb, 2});
        EXPECT_GE(tests.size(), 160) << name_of(type);
        for (const TestCase& test : tests) {
            std::istringstream plain(request_line(test, Format::plain));
            for (double value = 0; plain >> value;) {
                ASSERT_EQ(value, static_cast<float>(value));
            }
            const QueryPair read = parse_query_pair(request_line(test, Format::json), "", 1, sprites);
            ASSERT_TRUE(read.a.body == body_of(test.a) && read.b.body == body_of(test.b)) << describe(test.a);
        }
    }
}

TEST(TestCases, InThePlainFormatListPointsWhereTheyAreInTheWorld) {
    EXPECT_EQ(request_line({{}, {polygon, {10, 20}, {0, 0, 4, 0, 0, 3}}, {capsule, {1, -2.5}, {8, 3}, 30}},
                           Format::plain),
              "3 10 20 14 20 10 23 1 -2.5 8 3 30");
    EXPECT_EQ(request_line({{}, {segment, {1, 1}, {-1, 0, 2, 2}}, box({5, 6}, {7, 8})}, Format::plain),
              "0 1 3 3 5 6 7 8");
}

TEST(Judging, AnyRightNormalWillDo) {
    const TestCase concentric{CaseKind::concentric, ball({5, 5}, 2), ball({5, 5}, 3)};
    EXPECT_EQ(judge(concentric, {true, -5, Vec2{-0.6, 0.8}}), Fault::none);
    EXPECT_EQ(judge(concentric, {true, -5, Vec2{}}), Fault::wrong_normal);

    const TestCase tie{CaseKind::overlapping, box({0, 0}, {4, 4}), box({3, 3}, {4, 4})};
    EXPECT_EQ(judge(tie, {true, -1, Vec2{1, 0}}), Fault::none);
    EXPECT_EQ(judge(tie, {true, -1, Vec2{0, 1}}), Fault::none);
    EXPECT_EQ(judge(tie, {true, -1, Vec2{0.6, 0.8}}), Fault::wrong_normal);
    EXPECT_EQ(judge(tie, {true, -1, Vec2{-1, 0}}), Fault::wrong_normal);
}

TEST(Judging, AllowsRoundingAndNoMore) {
    const TestCase apart{CaseKind::apart, ball({0, 0}, 1), ball({3, 3}, 1)}; // 3√2 − 2 = 2.2426
    EXPECT_EQ(judge(apart, {false, 2.24, Vec2{0.71, 0.71}}), Fault::none);
    EXPECT_EQ(judge(apart, {false, 2.26}), Fault::wrong_distance);
    EXPECT_EQ(judge(apart, {false, std::nan("")}), Fault::wrong_distance);
    EXPECT_EQ(judge(apart, {true}), Fault::false_hit);

    const TestCase touching{CaseKind::touching, ball({0, 0}, 2), ball({3, 4}, 3)};
    EXPECT_EQ(judge(touching, {false, 1e-6}), Fault::none);
    EXPECT_EQ(judge(touching, {false, 0}), Fault::missed_hit);
    EXPECT_EQ(judge(touching, {false}), Fault::missed_hit);
}

TEST(Judging, FollowsTheRuleForTouchingButSegmentsThatShareAStretchAlwaysHit) {
    const auto faults = [](double start, Touching touching) {
        const TestCase test{.a = {segment, {}, {0, 0, 4, 0}},
                            .b = {segment, {start, 0}, {0, 0, 4, 0}},
                            .conventions = {.touching = touching}};
        return std::pair{judge(test, {true}), judge(test, {false})};
    };
    EXPECT_EQ(faults(4, Touching::hit), std::pair(Fault::none, Fault::missed_hit));
    EXPECT_EQ(faults(4, Touching::miss), std::pair(Fault::false_hit, Fault::none));
    EXPECT_EQ(faults(4, Touching::either), std::pair(Fault::none, Fault::none));
    EXPECT_EQ(faults(3, Touching::miss), std::pair(Fault::none, Fault::missed_hit));
    EXPECT_EQ(faults(3, Touching::either), std::pair(Fault::none, Fault::missed_hit));
}

TEST(Judging, ABounceAndASweepAgreeWithPaper) {
    const TestCase bounce = light_on_heavy();
    EXPECT_EQ(judge(bounce, {.velocities = Velocities{{-0.5, 1}, {1.5, 0}}}), Fault::none);
    EXPECT_EQ(judge(bounce, {.velocities = Velocities{{-0.5, 1}, {1.53, 0}}}), Fault::wrong_bounce);
    EXPECT_EQ(judge(bounce, {.velocities = Velocities{{-0.5, 1}, {std::nan(""), 0}}}), Fault::wrong_bounce);

    // Corner meets corner half way, so either side's normal will do.
    const TestCase sweep{
        .a = box({}, {2, 2}), .b = box({5, 5}, {2, 2}), .type = TestType::sweep, .move = {6, 6}};
    EXPECT_EQ(judge(sweep, {true, {}, Vec2{1, 0}, 0.5}), Fault::none);
    EXPECT_EQ(judge(sweep, {true, {}, Vec2{0, 1}, 0.5}), Fault::none);
    EXPECT_EQ(judge(sweep, {true, {}, Vec2{0, -1}, 0.5}), Fault::wrong_normal);
    EXPECT_EQ(judge(sweep, {true, {}, {}, 0.502}), Fault::wrong_time);
    EXPECT_EQ(judge(sweep, {false}), Fault::missed_hit);
}

TEST(Judging, PassesAnIndependentCircleAndBoxTestInSinglePrecision) {
    const FakeProgram by_clamping = [](const TestCase& test) {
        const glm::vec2 half = glm::vec2(test.b.sizes[0], test.b.sizes[1]) / 2.0F;
        const auto angle = static_cast<float>(radians(test.b.angle));
        const glm::vec2 x{std::cos(angle), std::sin(angle)};
        const glm::vec2 y{-x.y, x.x};
        const glm::vec2 offset = glm::vec2(test.b.position) - glm::vec2(test.a.position);
        const glm::vec2 local{glm::dot(offset, x), glm::dot(offset, y)};
        glm::vec2 direction = local - glm::clamp(local, -half, half);
        float distance = glm::length(direction);
        if (distance == 0) {
            const glm::vec2 gaps = glm::abs(local) - half;
            const int axis = gaps.x > gaps.y ? 0 : 1;
            distance = gaps[axis];
            direction[axis] = local[axis] < 0 ? -1 : 1;
        }
        distance -= static_cast<float>(test.a.sizes[0]);
        return Claim{distance <= 0, distance, Vec2(glm::normalize(direction.x * x + direction.y * y))};
    };
    for (std::uint32_t seed = 1; seed <= 5; ++seed) {
        for (const TestResult& one : results_of(by_clamping, generate_cases({circle, obb, seed}))) {
            ASSERT_EQ(one.fault, Fault::none) << describe(one.test.a) << ", " << describe(one.test.b);
        }
    }
}

} // namespace
} // namespace hitbox::check
