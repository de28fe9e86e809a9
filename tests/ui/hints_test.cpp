// Follows the hint of every task in the course, word for word, on the real panels and at a human pace.
#include "explain/words.hpp"
#include "ui/user.hpp"

namespace hitbox::test {
namespace {

constexpr int frames_a_second = 20; // That of a slow machine, with several steps to a frame.
constexpr BodyId body_a = 0;
constexpr BodyId body_b = 1;

/// A user who stops to read after each thing that they do. The clock runs on meanwhile, if it is playing.
struct Learner {
    User user;
    double pause = 0;

    void tick() { pass_time(user.course, user.sandbox, {1.0 / frames_a_second}); }
    void wait(double seconds) {
        for (int frame = 0; frame < seconds * frames_a_second; ++frame) {
            tick();
        }
        user.frames(1);
    }
    /// Watches until A's x is between the two.
    void wait_for_x(double from, double to) {
        const auto x = [&] { return motion_of(user.sandbox, body_a).position.x; };
        for (int frame = 0; frame < 20 * frames_a_second && (x() < from || x() > to); ++frame) {
            tick();
        }
    }
};

using Deed = std::function<void(Learner&)>;

Deed unhurried(const std::function<void(User&)>& act) {
    return [act](Learner& learner) {
        act(learner.user);
        learner.wait(learner.pause);
    };
}

Deed click_on(const std::string& name) {
    return unhurried([name](User& user) { user.click(name); });
}

Deed set_to(const std::string& name, const char* text) {
    return unhurried([name, text](User& user) { user.type_into(name, text); });
}

Deed tap(ImGuiKey key) {
    return unhurried([key](User& user) { user.press(key); });
}

Deed drag_to(BodyId id, double x, double y) {
    return unhurried([=](User& user) {
        user.drag(user.on_canvas(motion_of(user.sandbox, id).position), user.on_canvas({x, y}));
    });
}

Deed click_body(BodyId id) {
    return unhurried([id](User& user) {
        const Vec2 place = user.on_canvas(motion_of(user.sandbox, id).position);
        user.drag(place, place);
    });
}

void step_to_the_end(Learner& learner) {
    for (std::size_t clicks = open_step(learner.user.sandbox).value().last(); clicks > 0; --clicks) {
        click_on("Forward")(learner);
    }
}

Deed watch_for(double seconds) {
    return [seconds](Learner& learner) { learner.wait(seconds); };
}

Deed until_x(double from, double to) {
    return [=](Learner& learner) { learner.wait_for_x(from, to); };
}

Deed key_down(ImGuiKey key, bool down = true) {
    return [=](Learner& learner) {
        ImGui::GetIO().AddKeyEvent(key, down);
        learner.user.frames(1);
    };
}

Deed key_up(ImGuiKey key) { return key_down(key, false); }

void jump_once(Learner& learner) {
    key_down(ImGuiKey_Space)(learner);
    learner.wait(0.15);
    key_up(ImGuiKey_Space)(learner);
    learner.wait(1);
}

struct HintedLesson {
    const char* id;
    /// A task that has nothing to do may be done along with the one before it.
    std::vector<std::vector<Deed>> tasks;
};

const Deed press_play = click_on("Play");
const Deed press_again = click_on("Back to the start");

Deed choose_shape(ShapeType type) { return click_on(title_of(type)); }

std::vector<HintedLesson> hints_about_shapes() {
    using enum ShapeType;
    const auto b_to = [](double x, double y) { return drag_to(body_b, x, y); };
    const Deed left = tap(ImGuiKey_LeftArrow);
    return {
        {"collider",
         {{b_to(215, 270)},
          {click_body(body_b), choose_shape(polygon)},
          {choose_shape(point), b_to(200, 200)}}},
        {"corner-or-centre", {{b_to(300, 200)}, {b_to(140, 155)}}},
        {"two-intervals", {{b_to(200, 265)}, {b_to(330, 170)}, {b_to(292, 170), left, left}}},
        {"circles", {{b_to(280, 200)}, {click_body(body_a), choose_shape(aabb)}, {b_to(283, 283)}}},
        {"way-out", {{b_to(275, 210)}, {b_to(200, 260)}, {b_to(200, 200)}}},
        {"probes", {{b_to(263, 200)}, {b_to(180, 245)}, {b_to(195, 205), set_to("Radius", "75")}}},
        {"turning",
         {{click_body(body_a), set_to("Angle", "45")},
          {b_to(255, 145)},
          {click_body(body_a), choose_shape(obb)}}},
        {"separating-axes", {{set_to("Axis", "50")}, {click_on("SAT"), step_to_the_end}, {b_to(230, 230)}}},
        {"minkowski",
         {{b_to(220, 230)},
          {b_to(220, 248), tap(ImGuiKey_UpArrow), tap(ImGuiKey_UpArrow)},
          {click_body(body_b), choose_shape(circle)}}},
        {"gjk",
         {{step_to_the_end},
          {b_to(250, 210), click_on("Back")},
          {click_body(body_b), choose_shape(ellipse), click_on("SAT")}}},
        {"concave", {{b_to(200, 210)}, {b_to(221, 228)}, {choose_shape(mask), b_to(230, 228)}}},
        {"respond",
         {{press_play, watch_for(2)},
          {press_again, click_on("Push apart"), press_play, watch_for(2)},
          {press_again, click_on("Bounce"), press_play, watch_for(2)}}},
        {"impulse",
         {{press_play},
          {press_again, set_to("Mass", "1"), press_play},
          {press_again, set_to("Elasticity", "0"), press_play}}},
        {"glancing",
         {{drag_to(body_a, 70, 165), press_play},
          {press_again, click_body(body_b), choose_shape(obb), drag_to(body_a, 70, 164), press_play},
          {press_again, drag_to(body_a, 70, 202), press_play}}},
        {"tunnelling",
         {{click_on("Advance"), click_on("Advance"), click_on("Advance")},
          {press_again, click_on("Steps"), click_on("Sweep"), step_to_the_end},
          {click_on("World"), click_on("Exact"), tap(ImGuiKey_Escape), press_again, press_play}}},
        {"rest",
         {{press_play},
          {click_on("World"), click_on("Solver"), tap(ImGuiKey_Escape), press_again, press_play,
           watch_for(8)},
          {},
          {click_on("Steps"), click_on("Stack"), step_to_the_end}}},
        {"candidates", {{b_to(200, 150)}, {click_on("Grid cells")}, {set_to("Crowd size", "1000")}}},
    };
}

std::vector<HintedLesson> hints_about_games() {
    constexpr ImGuiKey left = ImGuiKey_LeftArrow;
    constexpr ImGuiKey right = ImGuiKey_RightArrow;
    constexpr ImGuiKey down = ImGuiKey_DownArrow;
    const Deed a_while = watch_for(2);
    return {
        {"which-side",
         {{press_play, key_down(right), a_while, key_up(right)},
          {key_down(left), until_x(130, 160), key_up(left), a_while, jump_once},
          {key_down(left), watch_for(4), tap(ImGuiKey_Escape), key_up(left), click_on("Steps"),
           step_to_the_end}}},
        {"sticking",
         {{press_play, key_down(right), key_down(down), a_while, key_up(right), key_up(down)},
          {click_on("Axes"), key_down(right), key_down(down), a_while, key_up(right), key_up(down)}}},
        {"seams",
         {{press_play, key_down(right), a_while, jump_once, key_up(right)},
          {click_on("Axes"), key_down(right), a_while, jump_once, key_up(right)}}},
        {"slopes",
         {{press_play, key_down(right), a_while, jump_once, jump_once, a_while, key_up(right)},
          {click_on("Slide"), key_down(left), until_x(255, 270), key_up(left), a_while},
          {choose_shape(ShapeType::circle), key_down(left), a_while, key_up(left)}}},
        {"sensors",
         {{click_body(body_b), click_on("Sensor"), press_play, key_down(right), a_while, key_up(right)},
          {click_on("Sensor"), click_on("##layers 1 0"), key_down(left), a_while, key_up(left)}}},
        {"platforms",
         {{press_play, until_x(185, 215), jump_once},
          {click_body(body_b), click_on("One-way"), until_x(185, 215), jump_once},
          {}}},
        {"two-bricks",
         {{drag_to(body_a, 150, 88)},
          {press_again, drag_to(body_a, 182, 180), click_on("Bounce"), press_play}}},
        {"falling-through", {{press_play, watch_for(6)}, {press_again, click_on("Bounce"), press_play}}},
    };
}

std::vector<HintedLesson> hints_about_momentum() {
    const Deed clay = set_to("Elasticity", "0");
    return {
        {"momentum",
         {{press_play},
          {press_again, set_to("Mass of A", "1.5"), press_play},
          {press_again, clay, set_to("Velocity of B", "-0.6"), press_play}}},
        {"energy",
         {{set_to("Elasticity", "1"), press_play},
          {press_again, clay, set_to("Mass of B", "4"), press_play},
          {press_again, set_to("Mass of B", "1"), set_to("Velocity of B", "-0.8"), press_play}}},
        {"centre-of-mass",
         {{click_on("Watch from the centre of mass"), press_play},
          {press_again, clay, press_play},
          {press_again, set_to("Velocity of B", "-0.35")}}},
        {"two-dimensions",
         {{press_play},
          {press_again, drag_to(body_a, 0.25, 0.6), press_play},
          {press_again, set_to("Mass of A", "0.4"), press_play}}},
        {"junction",
         {{set_to("Mass of B", "2400"), press_play}, {press_again, click_on("Bounce"), clay, press_play}}},
        {"recoil",
         {{set_to("Mass of B", "0.05"), press_play},
          {press_again, set_to("Velocity of A", "0.7"), press_play}}},
        {"bumper", {{set_to("Stiffness", "50"), press_play}, {clay, press_play}}},
        {"ballistic-pendulum", {{set_to("Mass of B", "1"), press_play}, {click_on("Bounce"), press_play}}},
        {"hinged-rod", {{press_play}, {press_again, set_to("Mass of B", "0.4"), press_play}}},
    };
}

void follow_hints(Learner& learner, const HintedLesson& hinted) {
    User& user = learner.user;
    open_any(user.course, user.sandbox, find_lesson(user.course, hinted.id).path);
    user.frames(3);
    click_on("Try it")(learner);
    const Attempt& attempt = user.course.attempt.value();
    EXPECT_THAT(attempt.held, testing::Each(false));
    ASSERT_EQ(attempt.lesson.tasks.size(), hinted.tasks.size());
    for (std::size_t i = 0; i < hinted.tasks.size(); ++i) {
        SCOPED_TRACE(attempt.lesson.tasks[i].hint);
        const auto is_ticked = [&] { return ticks_of(attempt, user.sandbox.preferences()).contains(i); };
        EXPECT_NE(attempt.lesson.tasks[i].hint, "");
        EXPECT_TRUE(hinted.tasks[i].empty() || !is_ticked()) << "It was done before its turn.";
        for (const Deed& deed : hinted.tasks[i]) {
            ASSERT_NO_THROW(deed(learner));
        }
        EXPECT_TRUE(is_ticked());
        learner.wait(learner.pause);
    }
    EXPECT_EQ(user.sandbox.messages().error, "");
}

/// The parameter is the pause between two deeds, in seconds.
using Hints = testing::TestWithParam<int>;

TEST_P(Hints, LeadThroughTheWholeCourse) {
    Learner learner{.user = User(), .pause = static_cast<double>(GetParam())};
    for (const auto& chapter : {hints_about_shapes(), hints_about_games(), hints_about_momentum()}) {
        for (const HintedLesson& hinted : chapter) {
            SCOPED_TRACE(hinted.id);
            EXPECT_EQ(next_to_do(learner.user.course.lessons, learner.user.sandbox.preferences()).id,
                      hinted.id);
            follow_hints(learner, hinted);
        }
    }
    // own_code_posix_test.cpp has the last chapter, which needs interpreters.
    EXPECT_EQ(next_to_do(learner.user.course.lessons, learner.user.sandbox.preferences()).id,
              "write-overlap");
}

INSTANTIATE_TEST_SUITE_P(AtTwoPaces, Hints, testing::Values(2, 7));

} // namespace
} // namespace hitbox::test
