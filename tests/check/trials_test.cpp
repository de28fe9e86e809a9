#include "check/programs.hpp"
#include "scene/names.hpp"
#include "scene/read.hpp"

#include <gmock/gmock.h>

#include <map>

namespace hitbox::check {
namespace {

std::map<Kind, int> counts_of(const std::vector<Trial>& trials) {
    std::map<Kind, int> counts;
    for (const Trial& trial : trials) {
        ++counts[trial.kind];
    }
    return counts;
}

TEST(Trials, CoverEveryTrapThatTheShapesAllow) {
    for (const auto& [a, b] : {std::pair{obb, obb}, {capsule, polygon}, {aabb, capsule}}) {
        const auto counts = counts_of(make_trials(a, b, 1));
        EXPECT_EQ(counts.size(), kind_names.size()) << name_of(a);
        EXPECT_THAT(counts, testing::Each(testing::Pair(testing::_, testing::Ge(40)))) << name_of(a);
    }
    const auto of_circles = counts_of(make_trials(circle, circle, 1));
    EXPECT_EQ(of_circles.size(), 6);
    EXPECT_FALSE(of_circles.contains(Kind::crossed) || of_circles.contains(Kind::turned));
    EXPECT_FALSE(counts_of(make_trials(ellipse, ellipse, 1)).contains(Kind::touching));
}

TEST(Trials, FollowFromTheSeed) {
    EXPECT_TRUE(make_trials(polygon, obb, 7) == make_trials(polygon, obb, 7));
    EXPECT_FALSE(make_trials(aabb, aabb, 7) == make_trials(aabb, aabb, 8));
}

TEST(Trials, OfEveryTypeAreExactInSinglePrecisionAndReadBackAsQueries) {
    SpriteLibrary sprites(HITBOX_DATA);
    for (const ShapeType type : {point, points, segment, aabb, obb, circle, ellipse, capsule, polygon}) {
        const std::vector<Trial> trials = make_trials(type, aabb, 2);
        EXPECT_GE(trials.size(), 160) << name_of(type);
        for (const auto& [kind, a, b] : trials) {
            std::istringstream plain(question_line(a, b, Format::plain));
            for (double value = 0; plain >> value;) {
                ASSERT_EQ(value, static_cast<float>(value));
            }
            const QueryPair read = parse_query_pair(question_line(a, b, Format::json), "", 1, sprites);
            ASSERT_TRUE(read.a.body == body_of(a) && read.b.body == body_of(b)) << describe(a);
        }
    }
}

TEST(Trials, InThePlainFormatListPointsWhereTheyAreInTheWorld) {
    EXPECT_EQ(question_line({polygon, {10, 20}, {0, 0, 4, 0, 0, 3}}, {capsule, {1, -2.5}, {8, 3}, 30},
                            Format::plain),
              "3 10 20 14 20 10 23 1 -2.5 8 3 30");
    EXPECT_EQ(question_line({segment, {1, 1}, {-1, 0, 2, 2}}, box({5, 6}, {7, 8}), Format::plain),
              "0 1 3 3 5 6 7 8");
}

TEST(Judging, AnyRightNormalWillDo) {
    const Trial concentric{Kind::concentric, ball({5, 5}, 2), ball({5, 5}, 3)};
    EXPECT_EQ(judge(concentric, {true, -5, Vec2{-0.6, 0.8}}), Fault::none);
    EXPECT_EQ(judge(concentric, {true, -5, Vec2{}}), Fault::wrong_normal);

    const Trial tie{Kind::overlapping, box({0, 0}, {4, 4}), box({3, 3}, {4, 4})};
    EXPECT_EQ(judge(tie, {true, -1, Vec2{1, 0}}), Fault::none);
    EXPECT_EQ(judge(tie, {true, -1, Vec2{0, 1}}), Fault::none);
    EXPECT_EQ(judge(tie, {true, -1, Vec2{0.6, 0.8}}), Fault::wrong_normal);
    EXPECT_EQ(judge(tie, {true, -1, Vec2{-1, 0}}), Fault::wrong_normal);
}

TEST(Judging, AllowsRoundingAndNoMore) {
    const Trial apart{Kind::apart, ball({0, 0}, 1), ball({3, 3}, 1)}; // 3√2 − 2 = 2.2426
    EXPECT_EQ(judge(apart, {false, 2.24, Vec2{0.71, 0.71}}), Fault::none);
    EXPECT_EQ(judge(apart, {false, 2.26}), Fault::wrong_distance);
    EXPECT_EQ(judge(apart, {false, std::nan("")}), Fault::wrong_distance);
    EXPECT_EQ(judge(apart, {true}), Fault::false_hit);

    const Trial touching{Kind::touching, ball({0, 0}, 2), ball({3, 4}, 3)};
    EXPECT_EQ(judge(touching, {false, 1e-6}), Fault::none);
    EXPECT_EQ(judge(touching, {false, 0}), Fault::missed_hit);
    EXPECT_EQ(judge(touching, {false}), Fault::missed_hit);
}

TEST(Judging, PassesAnIndependentCircleAndBoxTestInSinglePrecision) {
    const Student by_clamping = [](const Trial& trial) {
        const glm::vec2 half = glm::vec2(trial.b.sizes[0], trial.b.sizes[1]) / 2.0F;
        const auto angle = static_cast<float>(radians(trial.b.angle));
        const glm::vec2 x{std::cos(angle), std::sin(angle)};
        const glm::vec2 y{-x.y, x.x};
        const glm::vec2 offset = glm::vec2(trial.b.position) - glm::vec2(trial.a.position);
        const glm::vec2 local{glm::dot(offset, x), glm::dot(offset, y)};
        glm::vec2 way = local - glm::clamp(local, -half, half);
        float distance = glm::length(way);
        if (distance == 0) {
            const glm::vec2 gaps = glm::abs(local) - half;
            const int axis = gaps.x > gaps.y ? 0 : 1;
            distance = gaps[axis];
            way[axis] = local[axis] < 0 ? -1 : 1;
        }
        distance -= static_cast<float>(trial.a.sizes[0]);
        return Claim{distance <= 0, distance, Vec2(glm::normalize(way.x * x + way.y * y))};
    };
    for (std::uint32_t seed = 1; seed <= 5; ++seed) {
        for (const Attempt& one : attempts_of(by_clamping, make_trials(circle, obb, seed))) {
            ASSERT_EQ(one.fault, Fault::none) << describe(one.trial.a) << ", " << describe(one.trial.b);
        }
    }
}

} // namespace
} // namespace hitbox::check
