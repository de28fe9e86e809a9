#include "explain/lab/response.hpp"
#include "geometry/polygon.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/picture.hpp"
#include "support/near.hpp"
#include "support/pictures.hpp"
#include "support/random_shapes.hpp"
#include "support/sandboxes.hpp"

#include <gmock/gmock.h>

namespace hitbox::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

std::vector<std::string> sentences(Sandbox& sandbox, Algorithm algorithm) {
    perform(sandbox, command::Explain{algorithm});
    std::vector<std::string> all;
    const OpenStep open = *open_step(sandbox);
    for (const WalkthroughStep& step : open.walk.steps) {
        all.push_back(plain(step.sentence));
    }
    return all;
}

TEST(EveryStep, OfEveryAlgorithmRendersLegiblyForEveryPairOfShapes) {
    Sandbox sandbox = built_in();
    int trial = 0;
    for_random_pairs(all_types, 2, [&](const Placed& a, const Placed& b) {
        const Vec2 apart{++trial % 2 == 0 ? 110 : 0, 0};
        perform(sandbox,
                command::Load{{.bodies = {{"a", {a.shape, {a.pose.position, a.pose.angle, {900, 40}}}},
                                          {"b", {b.shape, {b.pose.position + apart, b.pose.angle}}}}}});
        for (std::size_t i = 0; i < algorithm_names.size(); ++i) {
            perform(sandbox, command::Explain{static_cast<Algorithm>(i)});
            const OpenStep open = *open_step(sandbox);
            for (std::size_t index = 0; index <= open.last(); ++index) {
                const WalkthroughStep& step = open.walk.steps[index];
                EXPECT_TRUE(step.line < open.walk.pseudocode.size() || open.walk.instead);
                perform(sandbox, command::GoToStep{index});
                const DrawList figure = figure_of(sandbox);
                ASSERT_TRUE(is_legible(figure)) << algorithm_names.at(i) << " step " << index;
                for (const std::string& words : words_in(figure)) {
                    ASSERT_TRUE(words.find("nan") == std::string::npos &&
                                words.find("inf") == std::string::npos)
                        << words;
                }
            }
        }
    });
}

TEST(TheDifference, ReachesAsFarAsAPlusBTheOtherWay) {
    for_random_pairs(convex_types, 3, [](const Placed& a, const Placed& b) {
        const std::vector<Vec2> of_a = outline(a.collider().core(0), 0.1);
        const std::vector<Vec2> of_b = outline(b.collider().core(0), 0.1);
        const std::vector<Vec2> difference = minkowski_difference(of_a, of_b);
        for (int degree = 0; degree < 360; degree += 7) {
            const Vec2 way = rotate(rotation(degree), {1, 0});
            EXPECT_NEAR(shadow({.corners = difference}, way).max,
                        shadow({.corners = of_a}, way).max - shadow({.corners = of_b}, way).min, 1e-9);
        }
    });
}

TEST(Sat, StopsAtTheFirstGapAndOtherwiseNamesTheWinner) {
    Sandbox sandbox = built_in();
    EXPECT_THAT(sentences(sandbox, Algorithm::sat), testing::SizeIs(4));
    EXPECT_THAT(sentences(sandbox, Algorithm::sat).back(), HasSubstr("stops early"));
    perform(sandbox, command::Seek{5});
    EXPECT_THAT(sentences(sandbox, Algorithm::sat).back(), HasSubstr("Axis 2 has the least overlap"));
}

TEST(Sweep, ShowsTheBulletJumpTheWallAndThenCatchesIt) {
    Sandbox sandbox = built_in("A bullet");
    EXPECT_THAT(sentences(sandbox, Algorithm::shape_cast), Contains(HasSubstr("tunnelling")));
    perform(sandbox, command::GoToStep{final_algorithm_step});
    // 191 px to go, at 200 px/s.
    EXPECT_EQ(plain(open_step(sandbox)->step().formula.back().value), "0.955 s from now");
}

TEST(Steps, PlayByThemselvesToTheEndAndStop) {
    Sandbox sandbox = built_in();
    perform(sandbox, command::Explain{Algorithm::sat});
    perform(sandbox, command::PlaySteps{});
    play_for(sandbox, 10, 0.25);
    EXPECT_EQ(open_step(sandbox)->index, open_step(sandbox)->last());
    EXPECT_FALSE(is_animating(sandbox));
}

TEST(Response, CartsThatWaitForABurstKeepTheFramesComing) {
    Sandbox sandbox = built_in("Recoil");
    perform(sandbox, command::Play{true});
    for (int frame = 0; frame < 90; ++frame) {
        perform(sandbox, command::Tick{1.0 / 60});
        ASSERT_FALSE(sandbox.playback().is_still()) << "at " << sandbox.playback().time() << " s";
    }
    EXPECT_NEAR(sandbox.playback().world().bodies[0].motion.velocity.x, -0.6, 1e-9);
}

TEST(Response, PreviewsExactlyTheBounceThatThenHappens) {
    Sandbox sandbox = built_in("Heavy against light");
    perform(sandbox, command::SetMass{5});
    const Impact preview = inspected_hit(sandbox)->impact;
    EXPECT_TRUE(is_previewing(sandbox));
    EXPECT_TRUE(near(preview.b_after.velocity, {120, 0})); // 2 × 10 × 90 / 15
    play_for(sandbox, 2);
    EXPECT_FALSE(is_previewing(sandbox));
    EXPECT_EQ(inspected_hit(sandbox)->impact.normal_impulse, preview.normal_impulse);
}

TEST(Response, ThePreviewGivesUpOnABodyThatRattlesBetweenTheWalls) {
    for (const Stepper stepper : {Stepper::exact, Stepper::solver}) {
        BouncePreview preview;
        const auto sees_a_hit = [&](double rattle) {
            const Body ball{{Circle{10}}, {{20, 15}, 0, {100, rattle}}};
            const Body post{{Aabb{{10, 30}}}, {{100, 15}}};
            const Settings settings{.stepper = stepper, .walls = Bounds{{0, 0}, {200, 30}}};
            return preview.next_hit(make_world(settings, {ball, post}), {0, 1}).has_value();
        };
        EXPECT_TRUE(sees_a_hit(100));
        EXPECT_FALSE(sees_a_hit(1e6));
        EXPECT_TRUE(sees_a_hit(100));
    }
}

TEST(Response, ReadsTheSameWhicheverBodyIsA) {
    const Impact hit =
        bounce({{}, {50, 20}, 1, 1, 0.01}, {{20, 5}, {}, 0, 0.5, 0.01}, {10, 0}, {1, 0}, {0.5, 0.3});
    const Impact turned = seen_from_a(hit, {1, 0});
    EXPECT_EQ(impulse_on_b(turned), -impulse_on_b(hit));
    EXPECT_EQ(turned.a_after.velocity, hit.b_after.velocity);
}

} // namespace
} // namespace hitbox::test
