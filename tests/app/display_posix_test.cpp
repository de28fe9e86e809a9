#include "app/export.hpp"
#include "app/window.hpp"
#include "base/errors.hpp"
#include "platform/data_folder.hpp"
#include "render/needs_opengl.hpp"

#include <imgui.h>

#include <iostream>

namespace hitbox {
namespace {

class Headless : public NeedsOpenGl {
protected:
    void SetUp() override {
        NeedsOpenGl::SetUp();
        if (!IsSkipped() && !HasFailure()) {
            window.emplace(Display::optional);
        }
    }

    std::optional<GlWindow> window;
};

DrawList blue_square() { return {{40, 30}, Theme::dark, {Disc{{0, 0}, 500, Ink::a}}}; }

TEST(DataFolder, ItIsFoundBesideTheExecutable) {
    EXPECT_TRUE(std::filesystem::equivalent(data_folder(), HITBOX_DATA));
}

TEST_F(Headless, APictureIsOpaqueAndAsDenseAsAsked) {
    const Bitmap bitmap =
        paint({{40, 30}, Theme::dark, {Disc{{10, 10}, 5, Ink::a}, Disc{{30, 20}, 5, Ink::b, 0.5}}}, 2);
    ASSERT_EQ(bitmap.width, 80);
    ASSERT_EQ(bitmap.height, 60);
    EXPECT_EQ(color_at(bitmap, 28, 20), color_of(Ink::a, Theme::dark));
    EXPECT_EQ(color_at(bitmap, 31, 20), color_of(Ink::canvas, Theme::dark));
    for (std::size_t alpha = 3; alpha < bitmap.rgba.size(); alpha += 4) {
        ASSERT_EQ(bitmap.rgba[alpha], 255);
    }
}

TEST_F(Headless, ASizeThatCannotBeDrawnIsBadInput) {
    EXPECT_THROW((void)paint({{0, 10}}), InputError);
    EXPECT_THROW((void)paint({{1e12, 10}}), InputError);
}

TEST_F(Headless, TheCanvasKeepsToItsPlaceUnderThePanels) {
    const Bitmap bitmap = paint_window({100, 80}, [](const FrameInput& frame_input) {
        EXPECT_EQ(ImGui::GetIO().Fonts->Fonts.size(), 2); // The text font and the code font, once each.
        EXPECT_EQ(frame_input.seconds, 0);
        EXPECT_EQ(ImGui::GetIO().DisplaySize.x, 100);
        EXPECT_EQ(ImGui::GetIO().IniFilename, nullptr);
        ImGui::GetForegroundDrawList()->AddRectFilled({0, 0}, {30, 80}, IM_COL32(1, 2, 3, 255));
        return Frame{.canvas = blue_square(), .canvas_at = {20, 10}};
    });
    EXPECT_EQ(color_at(bitmap, 25, 20), (Color{1, 2, 3}));
    EXPECT_EQ(color_at(bitmap, 59, 39), color_of(Ink::a, Theme::dark));
    EXPECT_EQ(color_at(bitmap, 60, 39), color_of(Ink::canvas, Theme::dark));
    EXPECT_EQ(color_at(bitmap, 59, 40), color_of(Ink::canvas, Theme::dark));
}

TEST_F(Headless, APictureCanBePaintedFromInsideAFrame) {
    const Bitmap outer = paint_window({40, 30}, [](const FrameInput&) {
        EXPECT_EQ(color_at(paint({{5, 5}, Theme::light}), 0, 0), color_of(Ink::canvas, Theme::light));
        return Frame{.canvas = blue_square()};
    });
    EXPECT_EQ(color_at(outer, 5, 5), color_of(Ink::a, Theme::dark));
}

#ifdef __linux__

/// These run in a process of their own, because drivers read the environment only once.
class BareMachine : public testing::Test {
protected:
    void SetUp() override { GTEST_FLAG_SET(death_test_style, "threadsafe"); }

    /// Exits with 1 and the message if the action throws, when there is no display and `name` is set.
    static void attempt(const char* name, const char* value, void (*action)()) {
        setenv("SDL_VIDEODRIVER", "x11", 1);
        unsetenv("DISPLAY");
        setenv(name, value, 1);
        try {
            action();
        } catch (const std::runtime_error& error) {
            std::cerr << error.what() << '\n';
            std::_Exit(1);
        }
    }

    static void start_opengl() { const GlWindow window(Display::optional); }
    static void open_the_window() { const Window window; }
};

TEST_F(BareMachine, WithNoOpenGlDriverTheMessageNamesThePackages) {
    EXPECT_EXIT(attempt("__EGL_VENDOR_LIBRARY_FILENAMES", "/no/such/driver.json", start_opengl),
                testing::ExitedWithCode(1), "OpenGL 3.3.*libgl1-mesa-dri");
}

TEST_F(BareMachine, WithNoDisplayTheMessageSuggestsRender) {
    EXPECT_EXIT(attempt("HITBOX_SCALE", "", open_the_window), testing::ExitedWithCode(1),
                "no display.*hitbox render");
}

TEST_F(BareMachine, AScaleThatIsNoNumberIsRefused) {
    EXPECT_EXIT(attempt("HITBOX_SCALE", "big", open_the_window), testing::ExitedWithCode(1),
                "HITBOX_SCALE is 'big'");
}

#endif

} // namespace
} // namespace hitbox
