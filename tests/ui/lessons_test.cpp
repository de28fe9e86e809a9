#include "ui/user.hpp"

namespace hitbox::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

void open_lesson(User& user, std::string_view id) {
    open_any(user.course, user.sandbox, find_lesson(user.course, id).path);
    user.frames(3);
}

TEST(TheCourse, IsOneClickAwayAndAsksBeforeItTells) {
    User user;
    user.click("Lessons");
    const Lesson& lesson = user.course.attempt->lesson;
    EXPECT_THAT(user.screen.lines, Contains("A collider is not the sprite"));
    EXPECT_THAT(user.screen.lines, Not(Contains(lesson.text)));
    user.click("guess/no");
    user.click("Reveal");
    EXPECT_THAT(user.screen.lines, Contains("Answer: yes  (you said no)"));
    user.click("Next page");
    EXPECT_THAT(user.screen.lines, Contains(lesson.text));
    EXPECT_FALSE(user.screen.places.contains("Mass"));
    EXPECT_TRUE(user.screen.places.contains("term/collider"));

    EXPECT_THAT(user.screen.lines, Not(Contains(lesson.tasks[0].hint)));
    user.click("Hint 1");
    EXPECT_THAT(user.screen.lines, Contains(lesson.tasks[0].hint));
    user.drag(user.on_canvas({280, 262}), user.on_canvas({215, 270}));
    EXPECT_THAT(ticks_of(*user.course.attempt, user.sandbox.preferences()), ElementsAre(0));
    user.click("Previous page");
    EXPECT_TRUE(user.screen.places.contains("Reveal"));
}

TEST(TheCourse, TakesATypedGuessAndForgetsItOnStartOver) {
    User user;
    open_lesson(user, "way-out");
    user.type_into("Guess", "20");
    EXPECT_THAT(user.screen.lines, Contains("Answer: 20 px  ✓ as you said"));
    user.click("Start over");
    EXPECT_EQ(user.interface.typed_guess, "");
}

/// The names that a text puts in quotation marks, but for those that are only a symbol.
std::vector<std::string> controls_named_in(const std::string& text) {
    constexpr std::string_view mark = "“";
    std::vector<std::string> names;
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
        at += mark.size();
        if (text[at] >= 'A' && text[at] <= 'Z') {
            names.push_back(text.substr(at, text.find("”", at) - at));
        }
    }
    return names;
}

TEST(TheCourse, NamesOnlyControlsThatAreOnScreen) {
    User user;
    for (const LessonEntry& entry : user.course.lessons) {
        open_lesson(user, entry.id);
        user.click("Try it");
        for (const Task& task : user.course.attempt->lesson.tasks) {
            for (const std::string& name : controls_named_in(task.text + task.hint)) {
                ASSERT_TRUE(user.screen.places.contains(name)) << entry.id << ": " << name;
                if (name == "World" || name == "Steps") {
                    user.click(name);
                }
            }
            user.press(ImGuiKey_Escape); // This closes a menu that is still open.
        }
    }
}

TEST(Presenting, LeavesTheCaptionAndTheFormula) {
    User user({853, 480});
    user.press(ImGuiKey_F5);
    EXPECT_FALSE(user.screen.places.contains("File"));
    EXPECT_THAT(user.screen.lines, Contains(user.sandbox.scene().description));
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("A.left")));
    user.press(ImGuiKey_Escape);
    EXPECT_TRUE(user.screen.places.contains("File"));
}

TEST(Presenting, KeepsThePseudocodeAndNumbersTheSlides) {
    User user({853, 480});
    user.press(ImGuiKey_F5);
    open_lesson(user, "gjk");
    for (int click = 0; click < 3; ++click) {
        user.press(ImGuiKey_PageDown);
    }
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("Slide 4 of 4")));
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("farthest point along d")));
}

} // namespace
} // namespace hitbox::test
