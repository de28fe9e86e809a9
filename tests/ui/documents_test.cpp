#include "image/scratch_folder.hpp"
#include "ui/user.hpp"

#include <imgui_internal.h>

namespace hitbox::test {
namespace {

using testing::HasSubstr;

double mass_of_b(const User& user) { return user.sandbox.scene().bodies.at(1).body.mass; }

TEST(Editing, OneDragOfASliderIsOneUndo) {
    User user;
    const Bounds slider = user.place_of("Mass slider");
    user.move_to(center(slider));
    user.button(true);
    for (int i = 1; i < 5; ++i) {
        user.move_to(center(slider) + Vec2{10 * i, 0});
    }
    user.button(false);
    const double dragged = mass_of_b(user);
    user.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    EXPECT_EQ(mass_of_b(user), 3);
    user.press(ImGuiMod_Ctrl | ImGuiKey_Y);
    EXPECT_EQ(mass_of_b(user), dragged);
}

TEST(Editing, ArrowsNudgeAndCtrlCCopiesTheCollider) {
    User user;
    user.press(ImGuiKey_LeftArrow);
    user.press(ImGuiMod_Shift | ImGuiKey_DownArrow);
    EXPECT_EQ(motion_of(user.sandbox, 1).position, Vec2(301, 250));
    user.press(ImGuiMod_Ctrl | ImGuiKey_C);
    EXPECT_STREQ(ImGui::GetClipboardText(), R"({"type": "aabb", "size": [60, 80]})");
}

TEST(UnsavedChanges, AreKeptByCancelAndDroppedOnlyByDiscard) {
    User user;
    user.type_into("Mass", "7");
    user.frame_input.close_requested = true;
    user.frames(3);
    EXPECT_FALSE(user.last_frame.quit);
    user.click("dialog/Cancel");
    user.press(ImGuiKey_N);
    EXPECT_EQ(mass_of_b(user), 7);
    user.click("dialog/Discard");
    EXPECT_NE(user.sandbox.scene().title, "Two jets");
}

TEST(UnsavedChanges, AreSavedByEitherEnterKey) {
    for (const ImGuiKey enter : {ImGuiKey_Enter, ImGuiKey_KeypadEnter}) {
        User user;
        user.type_into("Mass", "7");
        user.press(ImGuiKey_N);
        user.frames(3);
        user.press(enter);
        EXPECT_TRUE(user.interface.files.is_open());
    }
}

TEST(UnsavedChanges, CanBeSavedOnTheWayToADroppedScene) {
    ScratchFolder scratch;
    const std::filesystem::path path = scratch.path() / "kept.json";
    User user;
    user.type_into("Mass", "7");
    user.frame_input.dropped = {
        scratch.add("other.json", std::string_view(R"({"title": "Other", "bodies": []})"))};
    user.frames(3);
    user.click("dialog/Save");
    user.frames(3);
    user.press(ImGuiKey_Escape); // Calling off the save calls off the leaving too.
    user.frames(3);
    EXPECT_EQ(mass_of_b(user), 7);
    EXPECT_FALSE(user.interface.leaving);

    perform(user.sandbox, command::Save{path});
    user.type_into("Mass", "8");
    user.frame_input.dropped = {scratch.path() / "other.json"};
    user.frames(3);
    user.click("dialog/Save");
    EXPECT_EQ(user.sandbox.scene().title, "Other");
    EXPECT_THAT(read_file(path), HasSubstr(R"("mass": 8)"));
}

TEST(TheKeyboard, ReachesTheControlsOfEveryPanelByTab) {
    User user;
    bool shaped = false;
    bool shown = false;
    for (int i = 0; i < 90 && !(shaped && shown); ++i) {
        user.press(ImGuiKey_Tab);
        const ImGuiContext& context = *ImGui::GetCurrentContext();
        const Vec2 focus = from_imgui(
            ImGui::WindowRectRelToAbs(context.NavWindow, context.NavWindow->NavRectRel[0]).GetCenter());
        const bool on_circle = contains(user.place_of("Circle"), focus);
        const bool on_plots = contains(user.place_of("Plots"), focus);
        if (on_circle || on_plots) {
            user.press(ImGuiKey_Space);
        }
        shaped = shaped || on_circle;
        shown = shown || on_plots;
    }
    EXPECT_EQ(user.sandbox.snapshot().pair->b.type(), ShapeType::circle);
    EXPECT_EQ(user.sandbox.inspector().drawer, Drawer::plots);
    EXPECT_TRUE(user.sandbox.run().playing); // Space was the control's.
}

} // namespace
} // namespace hitbox::test
