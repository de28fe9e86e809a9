// Twelve problems from a first course's chapter on momentum, each set up on the real panels and checked
// against its closed form.
#include "support/pictures.hpp"
#include "ui/user.hpp"

#include <numbers>

namespace hitbox::test {
namespace {

using std::numbers::pi;
using testing::Contains;
using testing::HasSubstr;

struct Textbook : testing::Test {
    User user;
    int deeds = 0;

    void open(std::string_view title) {
        user.sandbox = built_in(title);
        user.frames(4);
    }
    void click(std::initializer_list<const char*> names) {
        for (const char* name : names) {
            user.click(name);
            ++deeds;
        }
    }
    void set(std::initializer_list<std::pair<const char*, const char*>> numbers) {
        for (const auto& [name, text] : numbers) {
            // The pointer must be over the panel that scrolls, which may have gone past the control.
            user.move_to(user.place_of("Canvas").max * Vec2{1, 0} + Vec2{30, 150});
            ImGui::GetIO().AddMouseWheelEvent(0, 30);
            user.frames(2);
            user.type_into(name, text);
            deeds += 2;
        }
    }
    void click_on_canvas(Vec2 point) {
        user.drag(user.on_canvas(point), user.on_canvas(point));
        ++deeds;
    }
    void set_gravity() {
        click({"World"});
        user.type_into("Gravity", "9.81");
        user.press(ImGuiKey_Escape);
        deeds += 3;
    }
    void run_until(double seconds) { perform(user.sandbox, command::Seek{std::llround(60 * seconds)}); }
    [[nodiscard]] const Motion& motion(BodyId id) const { return motion_of(user.sandbox, id); }
    [[nodiscard]] const Squeeze& squeeze() const { return *user.sandbox.next_hit().value().impact.squeeze; }
    void expect_line(const char* words) {
        user.frames(2);
        EXPECT_THAT(user.screen.lines, Contains(HasSubstr(words)));
    }

    void TearDown() override {
        EXPECT_EQ(user.sandbox.messages().error, "");
        EXPECT_LE(deeds, 40) << "At three seconds for each click or number, that is two minutes.";
    }
};

TEST_F(Textbook, CouplingWagons) {
    open("Carts");
    set({{"Mass of A", "20 t"}, {"Mass of B", "30 t"}, {"Velocity of A", "1"}});
    click({"Stick"});
    run_until(1.2);
    EXPECT_NEAR(motion(0).velocity.x, 0.4, 1e-9);
    EXPECT_NEAR(motion(1).velocity.x, 0.4, 1e-9);
}

TEST_F(Textbook, AnElasticHitInALine) {
    open("Carts");
    set({{"Mass of A", "2"}, {"Mass of B", "1"}, {"Velocity of B", "-0.3"}});
    run_until(1.1);
    EXPECT_NEAR(motion(0).velocity.x, 0, 1e-9);
    EXPECT_NEAR(motion(1).velocity.x, 0.9, 1e-9);
}

TEST_F(Textbook, ThreeCarts) {
    open("Carts");
    click({"+ Add", "menu/A cart"});
    run_until(1.6);
    // The new cart, of 1 kg, stands between the other two.
    EXPECT_NEAR(motion(2).velocity.x + 1.5 * motion(1).velocity.x, 0.4, 1e-9);
    run_until(2.4);
    EXPECT_NEAR(motion(1).velocity.x, 0.6 * (2 * 0.5 / 1.5) * (2 * 1 / 2.5), 1e-9);
}

TEST_F(Textbook, AReboundFromTheFloor) {
    open("A bouncing ball");
    set({{"Elasticity", "0.5"}});
    run_until(0.7);
    const double speed = std::sqrt(2 * 9.81 * 2);
    EXPECT_NEAR(last_hit(user.sandbox).value().impact.normal_impulse, 0.5 * 1.5 * speed, 1e-6);
    expect_line("and takes 4.7 kg·m/s");
}

TEST_F(Textbook, AScatteredPuck) {
    open("Two pucks");
    click({"Position, size, shape"});
    set({{"Position y of A", "1.1"}});
    run_until(1.5);
    EXPECT_NEAR(angle_of(motion(1).velocity), -30, 1e-6);
    expect_line("0.4 m/s at 0° → 0.2 m/s at 60°");
}

TEST_F(Textbook, TheJunction) {
    open("Two pucks");
    click({"Stick", "Position, size, shape", "Shape of A", "menu/Axis-aligned box (AABB)", "Shape of B",
           "menu/Axis-aligned box (AABB)"});
    set({{"Mass of A", "1200"}, {"Mass of B", "800"}, {"Velocity y of B", "0.1"}});
    run_until(1.5);
    EXPECT_NEAR(glm::distance(motion(0).velocity, {0.24, 0.04}), 0, 1e-9);
    EXPECT_NEAR(glm::distance(motion(1).velocity, {0.24, 0.04}), 0, 1e-9);
}

TEST_F(Textbook, ABulletInASlidingBlock) {
    open("A bouncing ball");
    click({"Position, size, shape", "Shape of A", "menu/Axis-aligned box (AABB)"});
    set({{"Position y of A", "0"}, {"Mass of A", "2"}, {"Friction of A", "0.25"}, {"Friction of B", "0.25"}});
    click({"+ Add", "menu/A puck or ball"});
    set({{"Width of B", "0.02"},
         {"Position x of B", "-0.5"},
         {"Position y of B", "0"},
         {"Mass of B", "10 g"},
         {"Velocity x of B", "300"}});
    click({"Stick"});
    run_until(1);
    EXPECT_NEAR(motion(0).position.x, std::pow(3 / 2.01, 2) / (2 * 0.25 * 9.81), 2e-3);
}

TEST_F(Textbook, PuttyOnARod) {
    open("Two pucks");
    click({"Stick", "Position, size, shape", "Shape of B", "menu/Oriented box (OBB)"});
    set({{"Width of B", "0.01"}, {"Height of B", "0.8"}, {"Mass of B", "3"}, {"Width of A", "0.01"}});
    click({"+ Add", "menu/A pin"});
    click_on_canvas({0.85, 1});
    click_on_canvas({0.85, 0.6});
    user.type_into("Place y", "0.6");
    run_until(1.8);
    EXPECT_NEAR(radians(motion(1).spin), -0.5 * 0.4 * 0.52 / (3 * 0.64 / 3 + 0.5 * 0.52 * 0.52), 1e-4);
    expect_line("✓ Angular momentum is conserved.");
}

TEST_F(Textbook, Recoil) {
    open("Carts");
    click({"Burst"});
    set({{"Energy", "0.12"}, {"Velocity of A", "0.5"}});
    run_until(0.6);
    EXPECT_NEAR(motion(0).velocity.x, 0.5 - 0.6, 1e-9);
    EXPECT_NEAR(motion(1).velocity.x, 0.5 + 0.2, 1e-9);
    expect_line("The burst adds 0.12 J");
    click({"Bounce"});
    EXPECT_EQ(user.sandbox.scene().bodies[0].body.motion, built_in("Carts").scene().bodies[0].body.motion);
}

TEST_F(Textbook, TheBallisticPendulum) {
    open("Two pucks");
    set_gravity();
    click({"Stick", "Position, size, shape", "Shape of B", "menu/Axis-aligned box (AABB)"});
    set({{"Mass of A", "10 g"},
         {"Mass of B", "2"},
         {"Velocity x of A", "300"},
         {"Position y of A", "1"},
         {"Width of A", "0.02"}});
    click({"+ Add", "menu/A rope"});
    click_on_canvas({0.85, 1});
    click_on_canvas({0.85, 1.9});
    double highest = 0;
    for (int step = 20; step < 40; ++step) {
        run_until(step / 60.0);
        highest = std::max(highest, motion(1).position.y - 1);
    }
    EXPECT_NEAR(highest, std::pow(3 / 2.01, 2) / (2 * 9.81), 3e-4);
    expect_line("Momentum is conserved.");
    click({"Done"});
    set({{"Velocity x of A", "30"}}); // It now falls enough on its way for the rope to feel it.
    expect_line("Momentum along x is conserved.");
}

TEST_F(Textbook, AverageForceFromAForcePlot) {
    open("Carts");
    click({"Soft"});
    set({{"Stiffness", "200"}});
    EXPECT_NEAR(squeeze().seconds(), pi * std::sqrt(0.375 / 200), 1e-4);
    EXPECT_THAT(words_in(user.screen.pictures.at(0).second),
                testing::IsSupersetOf({"area 0.45 N·s", "= 3.31 N on average × 0.136 s"}));
}

TEST_F(Textbook, TheGreatestSqueezeOfABumper) {
    open("Carts");
    click({"Soft", "Impulse"});
    set({{"Stiffness", "1.5 kN/m"}, {"Mass of A", "3"}});
    EXPECT_NEAR(squeeze().greatest_depth, 0.6 * std::sqrt(1 / 1500.0), 1e-5);
    expect_line("0.0155 m");
}

TEST_F(Textbook, AJointIsSelectedDraggedChangedDeletedAndUndone) {
    open("Two pucks");
    click({"+ Add", "menu/A spring"});
    click_on_canvas({0.85, 1});
    click_on_canvas({1.6, 1});
    const std::vector<Joint>& joints = user.sandbox.scene().joints;
    ASSERT_EQ(joints.size(), 1);
    click({"Done"});
    click_on_canvas({1.3, 1});
    user.type_into("Stiffness", "7");
    user.drag(user.on_canvas({1.6, 1}), user.on_canvas({1.6, 1.5}));
    EXPECT_NEAR(joints[0].to.value().y, 1.5, 0.02);
    EXPECT_EQ(user.sandbox.playback().world().joints.at(0).stiffness, 7);
    user.press(ImGuiKey_Delete);
    EXPECT_TRUE(joints.empty() && user.sandbox.scene().bodies.size() == 2);
    user.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    user.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    EXPECT_EQ(joints.at(0).to.value().y, 1);
    EXPECT_EQ(joints.at(0).stiffness, 7);
}

TEST_F(Textbook, TheTableSaysWhatAWallTook) {
    open("Carts");
    run_until(5);
    user.frames(2);
    user.move_to(center(user.place_of("Momentum")) + Vec2{0, 80});
    click({"Show the last hit on a wall"});
    expect_line("the right wall pushes from outside");
}

TEST_F(Textbook, StepsShowsAJointsImpulseAmongTheContacts) {
    open("Newton");
    Snapshot snapshot = user.sandbox.snapshot();
    snapshot.choice = {0, 0}; // B would bring in the island of the four that touch.
    const Walkthrough walk = walk_through(snapshot, Algorithm::impulses, 0, {});
    ASSERT_FALSE(walk.steps.back().formula.empty());
    const std::vector<FormulaRow>& rows = walk.steps.back().formula;
    EXPECT_EQ(plain(rows[0].name), "rope on striker");
    EXPECT_THAT(plain(rows[0].value), HasSubstr("j = 0.833")) << "m g cos θ over 1/480 s";
}

} // namespace
} // namespace hitbox::test
