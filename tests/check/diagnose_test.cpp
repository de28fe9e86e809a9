#include "check/diagnose.hpp"
#include "check/programs.hpp"
#include "check/shrink.hpp"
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

std::string title_for(const Student& student, ShapeType a = round, ShapeType b = aabb) {
    return diagnose(attempts_of(student, make_trials(a, b, 1))).value_or(Diagnosis{"none"}).title;
}

/// No velocities are sent, and an AABB is never turned.
bool can_be_seen(Mistake mistake, const Trial& trial) {
    return applies(mistake, body_of(trial.a), body_of(trial.b)) && mistake != Mistake::no_approach_check &&
           (mistake != Mistake::box_not_resized || trial.a.type == obb || trial.b.type == obb);
}

TEST(Diagnoses, EachKnownMistakeThatCanBeSeenIsCaughtAndNamed) {
    for (const auto& [a, b] : pairs) {
        const std::vector<Trial> trials = make_trials(a, b, 1);
        EXPECT_FALSE(diagnose(attempts_of(right_claim, trials)));
        for (const MistakeInfo& info : all_mistakes()) {
            const auto found = diagnose(attempts_of(making(info.mistake), trials));
            EXPECT_EQ(found ? found->title : "none",
                      can_be_seen(info.mistake, trials[0]) ? info.title : "none")
                << name_of(a) << "," << name_of(b);
        }
    }
}

TEST(Diagnoses, HitOrMissAloneIsEnoughEvenBesideAStrictComparison) {
    const Student twice_wrong = [](const Trial& trial) {
        return Claim{making(Mistake::corner_for_center)(trial).distance < 0.0};
    };
    EXPECT_EQ(title_for(twice_wrong, aabb, aabb), info_of(Mistake::corner_for_center).title);
}

TEST(Diagnoses, OtherCommonSlipsAreNamed) {
    EXPECT_EQ(title_for([](const Trial&) { return Claim{}; }), "Always the same answer");
    EXPECT_EQ(title_for(spoiling([](Claim& c) { c.intersects = !c.intersects; })), "Hit and miss swapped");
    EXPECT_EQ(title_for([](const Trial& t) {
                  return Claim{overlaps(collider_of(t.a).bounds(), collider_of(t.b).bounds())};
              }),
              "Testing only the bounding boxes");
    EXPECT_EQ(
        title_for(
            [](const Trial& t) { return Claim{!corners_inside(collider_of(t.a), collider_of(t.b)).empty()}; },
            aabb, aabb),
        info_of(Mistake::corners_only).title);
    EXPECT_EQ(title_for(spoiling([](Claim& c) { c.distance = std::abs(*c.distance); })),
              "Distance's sign flipped");
    EXPECT_EQ(title_for(spoiling([](Claim& c) { *c.normal *= 3.0; })), "Normal not of length 1");
    EXPECT_EQ(title_for(spoiling([](Claim& c) { c.distance = std::min(*c.distance, 0.0); })),
              "Wrong numbers for shapes that are apart");
    const Student dividing = [](const Trial& t) {
        return Claim{right_claim(t).intersects, {}, glm::normalize(t.b.position - t.a.position)};
    };
    EXPECT_EQ(title_for(dividing, round, round), "A length of zero not handled");
}

TEST(Diagnoses, AnUnknownMistakeIsNotGivenAName) {
    EXPECT_EQ(title_for(spoiling([](Claim& c) { c.intersects = c.distance < 3.0; })), "none");
    EXPECT_EQ(title_for(spoiling([](Claim& c) { *c.distance += 1; })), "none");
    EXPECT_EQ(title_for(spoiling([](Claim& c) { c.normal = perpendicular(*c.normal); })), "none");
}

Attempt shrunk(const Student& student, ShapeType a, ShapeType b) {
    const std::vector<Attempt> attempts = attempts_of(student, make_trials(a, b, 1));
    return shrink(std::ranges::min(attempts, {}, &Attempt::fault), [&](std::span<const Trial> trials) {
        std::vector<Claim> claims;
        std::ranges::transform(trials, std::back_inserter(claims), student);
        return claims;
    });
}

TEST(Shrinking, LeavesAFailureInSmallWholeNumbers) {
    for (const auto& [a, b] : pairs) {
        const Trial sample = make_trials(a, b, 1).front();
        for (const MistakeInfo& info : all_mistakes()) {
            if (!can_be_seen(info.mistake, sample)) {
                continue;
            }
            const auto [trial, claim, fault] = shrunk(making(info.mistake), a, b);
            SCOPED_TRACE(info.id + (": " + describe(trial.a) + "; " + describe(trial.b)));
            EXPECT_TRUE(is_fair(trial));
            EXPECT_NE(judge(trial, making(info.mistake)(trial)), Fault::none);
            for (Specimen specimen : {trial.a, trial.b}) {
                specimen.sizes.insert(specimen.sizes.end(), {specimen.position.x, specimen.position.y});
                for (const double value : specimen.sizes) {
                    EXPECT_TRUE(value == std::round(value) && std::abs(value) <= 12) << value;
                }
            }
        }
    }
}

TEST(Shrinking, KeepsAFaultThatGoesAwayAtTheOrigin) {
    const Student forgetting_where_a_is = [](Trial trial) {
        trial.a.position = {};
        return Claim{right_claim(trial).intersects};
    };
    const Trial trial = shrunk(forgetting_where_a_is, round, round).trial;
    EXPECT_NE(trial.a.position, Vec2{});
    EXPECT_LE(glm::length(trial.a.position), 12);
}

} // namespace
} // namespace hitbox::check
