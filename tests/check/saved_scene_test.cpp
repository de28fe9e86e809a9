#include "check/check.hpp"
#include "check/programs.hpp"
#include "sandbox/picture.hpp"
#include "scene/write.hpp"
#include "support/pictures.hpp"
#include "support/sandboxes.hpp"

#include <gmock/gmock.h>

namespace hitbox::check {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// Saved, opened again and left running.
Sandbox opened(const Claim& claim,
               const TestCase& test = {CaseKind::overlapping, ball({0, 0}, 2), box({3, 0}, {4, 4})}) {
    const Scene scene = failure_scene({.failure = TestResult{test, claim, judge(test, claim)}}).value();
    Sandbox sandbox = test::built_in();
    perform(sandbox, command::Load{parse_scene(to_json(scene), "", sandbox.sprites())});
    test::play_for(sandbox, 0.5);
    return sandbox;
}

TEST(SavedFailures, OpenAtRestWithBothAnswers) {
    const Sandbox sandbox = opened({true, -1, Vec2{-1, 0}});
    EXPECT_FALSE(is_animating(sandbox));
    EXPECT_TRUE(test::is_legible(picture_of(sandbox)));
    EXPECT_THAT(
        test::words_in(picture_of(sandbox)),
        testing::IsSupersetOf({"✗ Yours: hit, distance −1, normal (−1, 0)",
                               "✓ Right: hit, distance −1, normal (1, 0)", "your normal", "right normal"}));
}

const TestCase falling_ball{
    .a = ball({}, 1), .b = box({0, 6}, {2, 2}), .type = TestType::sweep, .move = {0, 16}};

TEST(SavedFailures, OfABounceShowEachVelocity) {
    const Sandbox sandbox =
        opened({.intersects = true, .velocities = Velocities{{2, 1}, {4, 0}}}, light_on_heavy());
    EXPECT_FALSE(is_animating(sandbox));
    EXPECT_TRUE(test::is_legible(picture_of(sandbox)));
    EXPECT_THAT(test::words_in(picture_of(sandbox)),
                testing::IsSupersetOf({"✓ Right: A (−0.5, 1), B (1.5, 0)", "before: A (4, 1)",
                                       "yours: A (2, 1)", "right: B (1.5, 0)"}));
    EXPECT_EQ(sandbox.scene().bodies[1].body.mass, 3);
}

TEST(SavedFailures, OfABounceLoseTheirAnswerWhenAMassChanges) {
    Sandbox sandbox = opened({.intersects = true, .velocities = Velocities{}}, light_on_heavy());
    Scene scene = sandbox.scene();
    scene.bodies[1].body.mass = 4;
    perform(sandbox, command::Load{scene});
    EXPECT_THAT(test::words_in(picture_of(sandbox)), Contains(HasSubstr("The pair has changed")));
}

TEST(SavedFailures, OfASweepShowWhereEachAnswerStops) {
    const Sandbox sandbox = opened({false}, falling_ball);
    EXPECT_TRUE(test::is_legible(picture_of(sandbox)));
    EXPECT_THAT(test::words_in(picture_of(sandbox)),
                testing::IsSupersetOf({"right: t = 0.25", "yours: no hit"}));
}

TEST(SavedFailures, KeepTheRuleForTouchingAndTheWayUp) {
    const TestCase test{
        .a = ball({}, 1), .b = ball({0, 2}, 1), .conventions = {.touching = Touching::miss, .y_up = true}};
    EXPECT_THAT(test::words_in(picture_of(opened({true}, test))),
                Contains("✓ Right: miss, distance 0, normal (0, −1)"));
}

TEST(SavedFailures, LoseTheirAnswerWhenABodyIsMoved) {
    Sandbox sandbox = opened({false});
    EXPECT_THAT(test::words_in(picture_of(sandbox)), Contains("✗ Yours: miss"));
    test::drag(sandbox, {4, 1}, {5, 1});
    EXPECT_THAT(test::words_in(picture_of(sandbox)), Not(Contains(HasSubstr("Yours"))));
    EXPECT_THAT(test::words_in(picture_of(sandbox)), Contains(HasSubstr("The pair has changed")));
}

TEST(SavedFailures, AreDrawnWhateverNumbersTheProgramGave) {
    for (const double value : {std::nan(""), 1e308, -1e-300, 0.0}) {
        for (const Sandbox& sandbox :
             {opened({true, value, Vec2{value}}), opened({true, {}, Vec2{value}, value}, falling_ball),
              opened({.intersects = true, .velocities = Velocities{Vec2{value}, Vec2{value}}},
                     light_on_heavy())}) {
            const DrawList picture = picture_of(sandbox);
            EXPECT_TRUE(test::is_legible(picture)) << value;
            EXPECT_THAT(test::words_in(picture), Contains(HasSubstr("Yours"))) << value;
        }
    }
}

} // namespace
} // namespace hitbox::check
