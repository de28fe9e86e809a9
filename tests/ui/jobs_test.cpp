// What all three panels keep to, in a wide window and on a phone.
#include "sandbox/job.hpp"
#include "sandbox/picture.hpp"
#include "ui/user.hpp"

namespace hitbox::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

constexpr Vec2 phone = Vec2{390, 844} / upright_scale;

/// A slider and its number are one control. The canvas is none, nor is a heading that unfolds more of the
/// text.
std::ptrdiff_t controls_on(const User& user) {
    const Explanation text = user.sandbox.snapshot().pair ? why(user.sandbox.snapshot()) : Explanation{};
    return std::ranges::count_if(user.screen.places, [&](const auto& place) {
        return place.first != "Canvas" && !place.first.ends_with(" slider") &&
               std::ranges::count(text, place.first, &Section::heading) == 0;
    });
}

void open_scene(User& user, const std::filesystem::path& path) {
    open_any(user.course, user.sandbox, path);
    user.frames(3);
}

TEST(ThePanel, FollowsWhatTheSceneHoldsUntilTheUserChoosesAnother) {
    User user;
    for (const auto& [title, job] :
         {std::pair{"Two jets", Job::shapes}, {"Platformer", Job::game}, {"Two pucks", Job::lab}}) {
        user.sandbox = built_in(title);
        user.frames(2);
        EXPECT_EQ(job_of(user.sandbox), job);
        EXPECT_EQ(user.screen.places.contains("Mistakes"), job == Job::shapes);
        EXPECT_EQ(user.screen.places.contains("Push apart"), job == Job::shapes);
    }
    for (const char* name : {"View", "menu/Panel", "menu/Shapes", "Mistakes"}) {
        user.click(name);
    }
    EXPECT_EQ(user.sandbox.inspector().tab, Tab::mistakes);
}

TEST(ThePanel, IsShapesForAFileThatOpensOnATabWhichItsOwnLacks) {
    Sandbox sandbox = built_in("Two pucks");
    Scene scene = sandbox.scene();
    scene.tab = Tab::steps;
    perform(sandbox, command::Load{scene});
    EXPECT_EQ(job_of(sandbox), Job::shapes);
    EXPECT_EQ(sandbox.inspector().tab, Tab::steps);
}

TEST(EveryScene, OpensWithAtMost40Controls) {
    User user;
    for (const BuiltInScene& entry : user.sandbox.built_in_scenes()) {
        open_scene(user, entry.path);
        std::string names;
        for (const auto& place : user.screen.places) {
            names += place.first + ", ";
        }
        EXPECT_LE(controls_on(user), 40) << entry.title << ": " << names;
    }
}

TEST(AFold, NeverPushesTheExplanationOutOfSight) {
    for (const Vec2 window : {Vec2{1280, 720}, Vec2{1366, 650}}) {
        for (const auto& [title, tab] :
             {std::pair{"Two jets", "Why"}, {"Platformer", "Why"}, {"Two pucks", "Momentum"}}) {
            User user(window);
            user.sandbox = built_in(title);
            user.frames(3);
            const auto fold = std::ranges::find_if(user.screen.places, [](const auto& place) {
                return place.first.starts_with("Position, ") || place.first.starts_with("The robot");
            });
            ASSERT_NE(fold, user.screen.places.end()) << title;
            const auto [name, place] = *fold;
            user.click(name);
            EXPECT_EQ(user.place_of(name).min, place.min) << "A second click must close it again.";
            EXPECT_LE(user.place_of(tab).max.y, window.y - 200) << title;
        }
    }
}

TEST(AQuestion, HasNoEmptyPanelBesideItAndIsSpoken) {
    User user;
    for (const LessonEntry& lesson : user.course.lessons) {
        open_scene(user, lesson.path);
        if (lesson.id.starts_with("write-")) {
            continue; // These ask for code, and have no questions.
        }
        EXPECT_EQ(user.place_of("Canvas").max.x, 1280) << lesson.id;
        EXPECT_THAT(user.screen.spoken, Contains(user.course.attempt->question().text)) << lesson.id;
    }
}

TEST(AScreenReader, IsGivenTheExplanationAndTheControlThatHasTheKeyboard) {
    User user;
    user.frames(21, 0.1);
    EXPECT_THAT(user.screen.spoken, Contains("● Overlapping"));
    EXPECT_THAT(user.screen.spoken, Contains(HasSubstr("A.left ≤ B.right")));
    EXPECT_THAT(user.screen.spoken, Not(Contains(HasSubstr("Shape:"))));
    EXPECT_EQ(user.screen.focused, "");
    user.press(ImGuiKey_Tab);
    EXPECT_THAT(user.screen.focused, testing::StartsWith("File"));
}

void expect_touchable_and_legible(const User& user, const std::string& when) {
    const Bounds canvas = user.place_of("Canvas");
    EXPECT_GE(size(canvas).y, 150) << when;
    for (const auto& [name, place] : user.screen.places) {
        if (!name.starts_with("term/")) {
            EXPECT_GE(upright_scale * std::min(size(place).x, size(place).y), 40) << when << ": " << name;
            EXPECT_TRUE(place.min.x >= 0 && place.max.x <= phone.x) << when << ": " << name;
        }
    }
    for (const Primitive& item : picture_of(user.sandbox).items) {
        if (const auto* line = std::get_if<TextLine>(&item)) {
            EXPECT_GE(upright_scale * line->size, 14) << when << ": " << plain(line->text);
        }
    }
}

TEST(APhone, HasTheCanvasAboveThePanelWithTargetsOf40PxAndTextOf14) {
    User user(phone);
    user.press(ImGuiKey_K);
    ASSERT_EQ(second_view(user.sandbox), SecondView::fits);
    expect_touchable_and_legible(user, "Compare shapes");
    const auto try_each_side = [&](const std::string& title) {
        for (const char* side : {"Controls", "Explanation", "The lesson"}) {
            if (user.screen.places.contains(side)) {
                user.click(side);
                EXPECT_GT(user.place_of(side).min.y, user.place_of("Canvas").max.y);
            }
            expect_touchable_and_legible(user, title);
        }
    };
    for (const BuiltInScene& entry : user.sandbox.built_in_scenes()) {
        open_scene(user, entry.path);
        try_each_side(entry.title);
    }
    for (const LessonEntry& lesson : user.course.lessons) {
        open_scene(user, lesson.path);
        expect_touchable_and_legible(user, lesson.id);
        perform(user.course, user.sandbox, command::GoToPage{Page::text});
        user.frames(3);
        try_each_side(lesson.id);
    }
}

TEST(APhone, ReachesEveryLessonAndTheWayOutOfHelpAndATapOnFileChoosesNothing) {
    User user(phone);
    for (const char* name : {"☰", "File"}) {
        user.click(name);
    }
    EXPECT_EQ(user.sandbox.scene().title, "Two jets");
    user.click("menu/Help");
    user.frames(3);
    EXPECT_LE(user.place_of("dialog/Close").max.y, phone.y);
    for (const char* name : {"dialog/Close", "Lessons", "Lesson"}) {
        user.click(name);
    }
    user.move_to(phone * Vec2{0.3, 0.8});
    user.click("menu/29. Momentum in two dimensions");
    EXPECT_EQ(user.course.attempt->id, "two-dimensions");
}

TEST(Help, FitsAWideWindowWithNoScrolling) {
    User user;
    user.click("Help");
    user.frames(3);
    EXPECT_LT(user.place_of("dialog/Close").max.y, 680);
}

} // namespace
} // namespace hitbox::test
