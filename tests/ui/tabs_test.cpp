#include "sandbox/inspector.hpp"
#include "sandbox/picture.hpp"
#include "support/pictures.hpp"
#include "ui/user.hpp"

namespace hitbox::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(StepsTab, GoesForwardAndBackAndFollowsADragAtOnce) {
    User user;
    user.click("Steps");
    user.click("Forward");
    user.click("Forward");
    user.click("Forward");
    user.click("Back");
    EXPECT_THAT(user.screen.lines, Contains("Gap: 272 − 190 = 82 px"));
    user.move_to(user.on_canvas({302, 240}));
    user.button(true);
    user.move_to(user.on_canvas({210, 240}));
    user.frames(1);
    EXPECT_THAT(user.screen.lines, Contains("Overlap: 190 − 180 = 10 px"));
}

TEST(StepsTab, OffersGjkWhereSatDoesNotApply) {
    User user;
    user.click("Ellipse");
    user.click("Steps");
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("SAT cannot take an ellipse")));
    user.click("Use GJK instead");
    EXPECT_THAT(words_in(picture_of(user.sandbox)), Contains("origin"));
}

TEST(StepsTab, LetsTheUserTurnAnAxisByItsDial) {
    User user;
    user.click("Steps");
    user.click("By hand");
    const Vec2 dial = user.on_canvas(axis_dial(user.sandbox.camera()).center);
    user.drag(dial + Vec2{30, 20}, dial + Vec2{0, 60});
    EXPECT_THAT(user.screen.lines, Contains("Overlap: 240 − 200 = 40 px"));
}

TEST(ResponseTab, PreviewsTheOutcomeAsTheMassChanges) {
    User user;
    user.click("Response");
    EXPECT_THAT(user.screen.lines, Contains("B along n: 0 → 25 px/s"));
    user.type_into("Mass", "1");
    EXPECT_THAT(user.screen.lines, Contains("B along n: 0 → 50 px/s"));
}

TEST(ResponseTab, NamesTheRuleThatKeepsThePairFromBouncing) {
    User user;
    user.click("Response");
    Body sensor = user.sandbox.scene().bodies[user.sandbox.selection().selected.value()].body;
    sensor.is_sensor = true;
    perform(user.sandbox, command::SetRules{sensor});
    user.frames(1);
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("is a sensor")));
}

TEST(ResponseTab, SaysWhenTooManyBodiesMoveForBouncesToBeRecorded) {
    for (const bool is_static : {true, false}) {
        Scene scene{.bodies = {{"ball", {{Circle{4}}, {{0, -50}}}}}};
        for (std::size_t i = 0; i < most_bodies_with_impacts; ++i) {
            const Body post{.shape = {Circle{4}}, .motion = {Vec2{10 * i, 0}}, .is_static = is_static};
            scene.bodies.push_back({"post " + std::to_string(i), post});
        }
        User user;
        perform(user.sandbox, command::Load{scene});
        user.click("Response");
        EXPECT_EQ(user.sandbox.playback().records_impacts(), is_static);
        EXPECT_THAT(user.screen.lines, Contains(HasSubstr("are not recorded")).Times(is_static ? 0 : 1));
    }
}

TEST(MistakesTab, OpensASceneInWhichEachMistakeShows) {
    User user;
    user.click("Mistakes");
    for (const MistakeInfo& info : all_mistakes()) {
        user.click(info.title);
        user.click("Open a scene that shows it");
        const std::vector<Body>& bodies = user.sandbox.snapshot().world.bodies;
        EXPECT_NE(verdict_of(info.mistake, bodies[0], bodies[1]), Verdict::agree) << info.id;
    }
}

} // namespace
} // namespace hitbox::test
