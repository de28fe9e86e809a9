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
Sandbox opened(const Claim& claim) {
    const TestCase test{CaseKind::overlapping, ball({0, 0}, 2), box({3, 0}, {4, 4})};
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

TEST(SavedFailures, LoseTheirAnswerWhenABodyIsMoved) {
    Sandbox sandbox = opened({false});
    EXPECT_THAT(test::words_in(picture_of(sandbox)), Contains("✗ Yours: miss"));
    test::drag(sandbox, {4, 1}, {5, 1});
    EXPECT_THAT(test::words_in(picture_of(sandbox)), Not(Contains(HasSubstr("Yours"))));
    EXPECT_THAT(test::words_in(picture_of(sandbox)), Contains(HasSubstr("The pair has changed")));
}

TEST(SavedFailures, AreDrawnWhateverNumbersTheProgramGave) {
    for (const double value : {std::nan(""), 1e308, -1e-300, 0.0}) {
        const DrawList picture = picture_of(opened({true, value, Vec2{value}}));
        EXPECT_TRUE(test::is_legible(picture)) << value;
        EXPECT_THAT(test::words_in(picture), Contains(HasSubstr("Yours"))) << value;
    }
}

} // namespace
} // namespace hitbox::check
