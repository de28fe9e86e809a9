#include "image/scratch_folder.hpp"
#include "sandbox/picture.hpp"
#include "support/pictures.hpp"
#include "ui/user.hpp"

#include <imgui_internal.h>

namespace hitbox::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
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

TEST(TheCourse, ConvertsOrRefusesAGuessWithAUnitAndGoesThroughSeveralQuestions) {
    User user;
    open_lesson(user, "momentum");
    user.type_into("Guess", "3 kg");
    EXPECT_THAT(user.sandbox.messages().error, HasSubstr("type it in m/s"));
    EXPECT_EQ(user.course.attempt->page, Page::question);
    user.click("dialog/OK");
    user.type_into("Guess", "15 cm/s");
    user.frames(30, 0.1);
    EXPECT_THAT(user.screen.lines, Contains("Answer: 0.15 m/s  ✓ as you said"));
    user.click("Next page");
    EXPECT_EQ(user.interface.typed_guess, "");
    user.click("Next page");
    user.click("guess/A's, because it is lighter");
    EXPECT_EQ(guess_of(*user.course.attempt, user.sandbox.preferences()), 0);
}

TEST(NumberFields, AllTakeADecimalCommaAndRefuseWhatIsAmbiguous) {
    User user;
    open_lesson(user, "momentum");
    user.type_into("Guess", "1,500");
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("type 1500 if the comma marks thousands")));
    user.press(ImGuiKey_Enter);
    EXPECT_EQ(user.sandbox.messages().error, "");
    user.type_into("Guess", "0,122");
    EXPECT_EQ(guess_of(*user.course.attempt, user.sandbox.preferences()), 0.122);

    user.click("Try it");
    user.type_into("Mass of A", "2,5");
    EXPECT_EQ(user.sandbox.scene().bodies[0].body.mass, 2.5);
    user.type_into("Mass of A", "150,000");
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("type 150000 if the comma marks thousands")));
    EXPECT_EQ(user.sandbox.scene().bodies[0].body.mass, 2.5);
}

TEST(TheCourse, HasARecordForEachStudent) {
    User user;
    open_lesson(user, "way-out");
    user.type_into("Guess", "20");
    user.click("Lesson");
    user.click("menu/Student: no name yet");
    user.type_into("Another student's name", "Al");
    EXPECT_EQ(user.interface.typed_guess, "");
    user.click("Lesson");
    user.click("menu/Student: Al");
    user.click("menu/no name yet");
    EXPECT_EQ(user.interface.typed_guess, "20");
}

TEST(TheFileMenu, ShowsALessonsMeasuredAnswerAtATimeThatFollowsTheScene) {
    User user;
    user.sandbox = built_in("Carts");
    const auto open_form = [&] {
        user.click("File");
        user.click("menu/Save as lesson…");
        user.frames(3);
    };
    open_form();
    user.interface.forms.draft.questions.at(0).fields.text = "How fast does B leave?";
    user.frames(3);
    EXPECT_THAT(user.screen.lines, Contains("Hitbox measures: 0.3 m/s"));
    user.click("dialog/Cancel");
    perform(user.sandbox, command::Select{0});
    perform(user.sandbox, command::SetVelocity{{0.15, 0}});
    open_form();
    EXPECT_THAT(user.screen.lines, Contains("Hitbox measures: 0.075 m/s"));
    user.type_into("After", "0,5", ImGuiKey_Tab);
    EXPECT_THAT(user.screen.lines, Contains("Hitbox measures: 0 m/s"));
}

/// Goes through a lesson's questions with `guess` and `go_on`, which may only press keys.
void expect_each_question_answered(User& user, const std::function<void(const Question&)>& guess,
                                   const std::function<void()>& go_on) {
    const Attempt& attempt = user.course.attempt.value();
    for (std::size_t i = 0; i < attempt.lesson.questions.size(); ++i) {
        SCOPED_TRACE(attempt.id);
        ASSERT_EQ(attempt.page, Page::question);
        ASSERT_EQ(attempt.asked, i);
        guess(attempt.question());
        for (int frame = 0; frame < 100 && !attempt.answer; ++frame) {
            user.frames(1, 0.1);
        }
        user.frames(2);
        EXPECT_TRUE(attempt.answer);
        EXPECT_EQ(guess_of(attempt, user.sandbox.preferences()), 1);
        go_on();
    }
    EXPECT_EQ(attempt.page, Page::text);
}

TEST(TheCourse, CanBeAnsweredWithTheDigitsAndEnter) {
    User user;
    const auto guess = [&](const Question& question) {
        user.press(question.choices.empty() ? ImGuiKey_Enter : ImGuiKey_2);
        user.type(question.choices.empty() ? "1" : "");
        user.press(ImGuiKey_Enter);
    };
    user.press(ImGuiKey_L);
    user.press(ImGuiKey_Enter);
    for (const LessonEntry& entry : user.course.lessons) {
        ASSERT_EQ(user.course.attempt.value().id, entry.id);
        expect_each_question_answered(user, guess, [&] { user.press(ImGuiKey_Enter); });
        for (int press = 0; press < 50 && user.course.attempt->id == entry.id; ++press) {
            user.press(ImGuiKey_PageDown);
        }
    }
}

TEST(TheCourse, TellsAScreenReaderTheChoicesAndTheirKeys) {
    User user;
    user.press(ImGuiKey_L);
    EXPECT_THAT(user.screen.spoken,
                testing::IsSupersetOf({"1. no", "2. yes", "Press the number of your choice."}));
    user.press(ImGuiKey_2);
    EXPECT_THAT(user.screen.spoken, Contains("You picked 2. Press Enter to reveal the answer."));
    open_lesson(user, "way-out");
    EXPECT_THAT(user.screen.spoken, Contains(HasSubstr("type your guess")));
}

TEST(TheCourse, KeepsTheFocusOfTabOnWhatComesNext) {
    User user;
    const auto tab_to = [&](const std::string& name) {
        const ImGuiContext& imgui = *ImGui::GetCurrentContext();
        for (int press = 0; press < 40; ++press) {
            user.press(ImGuiKey_Tab);
            const ImRect focus = ImGui::WindowRectRelToAbs(imgui.NavWindow, imgui.NavWindow->NavRectRel[0]);
            if (contains(user.place_of(name), from_imgui(focus.GetCenter()))) {
                return;
            }
        }
        FAIL() << "Tab does not reach " << name;
    };
    open_lesson(user, "centre-of-mass");
    tab_to("Guess");
    const auto guess = [&](const Question& question) {
        if (question.choices.empty()) {
            user.type("1");
        } else {
            user.press(ImGuiKey_Tab);
            user.press(ImGuiKey_Space);
            tab_to("Reveal");
        }
        user.press(ImGuiKey_Enter);
    };
    expect_each_question_answered(user, guess, [&] {
        user.press(ImGuiKey_Enter);
        user.frames(2);
    });
}

TEST(TheCourse, ShowsNoTabOrPlotBesideAnAnswerThatAnotherQuestionFollows) {
    User user;
    for (const LessonEntry& entry : user.course.lessons) {
        open_lesson(user, entry.id);
        const Lesson& lesson = user.course.attempt->lesson;
        for (std::size_t i = 0; i + 1 < lesson.questions.size(); ++i) {
            SCOPED_TRACE(lesson.questions[i].text);
            Sandbox trial = user.sandbox;
            const Question& next = lesson.questions[i + 1];
            std::string secret = answer_text(next, reveal_answer(lesson, next, trial), trial.units());
            secret.erase(0, secret.starts_with("−") ? std::string_view("−").size() : 0);
            perform(user.course, user.sandbox, command::GoToPage{Page::answer, i});
            user.frames(30, 0.1);
            ASSERT_TRUE(user.course.attempt->answer);
            EXPECT_THAT(offered_tabs(user.sandbox), IsEmpty());
            EXPECT_EQ(user.sandbox.inspector().drawer, Drawer::none);
            EXPECT_THAT(user.screen.lines, Not(Contains(HasSubstr(secret))));
            EXPECT_THAT(words_in(picture_of(user.sandbox)), Not(Contains(HasSubstr(secret))));
        }
    }
}

TEST(TheCourse, SaysWhenALessonIsFinishedAndLetsItBeLeftWithNoQuestion) {
    User user;
    open_lesson(user, "corner-or-centre");
    user.click("Try it");
    user.drag(user.on_canvas({350, 140}), user.on_canvas({300, 200}));
    EXPECT_THAT(user.screen.lines, Not(Contains(HasSubstr("finished"))));
    user.drag(user.on_canvas({300, 200}), user.on_canvas({140, 155}));
    EXPECT_THAT(user.screen.lines, Contains("✓ You have finished this lesson."));
    user.press(ImGuiKey_L);
    user.press(ImGuiKey_N);
    EXPECT_EQ(user.sandbox.scene().title, "Two jets");
}

TEST(TheCourse, HasAMenuThatFitsTheWindow) {
    User user;
    user.click("File");
    const double edge = user.place_of("menu/Save").max.x;
    user.click("menu/Lessons");
    for (const char* name : {"menu/17. A candidate is not a hit", "menu/29. Momentum in two dimensions"}) {
        EXPECT_GT(center(user.place_of(name)).x, edge) << "It would cover the rest of the File menu.";
        EXPECT_LE(user.place_of(name).max.x, 1280);
        EXPECT_LE(user.place_of(name).max.y, 720);
    }
}

TEST(TheFileMenu, SavesALessonAWorksheetAndAHandInAndOpensTheirFolder) {
    User user;
    const ScratchFolder scratch;
    const auto choose = [&](const std::string& item) {
        user.click("File");
        user.click("menu/" + item);
    };
    const auto give_path = [&](const std::filesystem::path& path) {
        user.frames(3); // The dialog has to measure itself before its controls are in their places.
        user.click("file/Name");
        user.press(ImGuiMod_Ctrl | ImGuiKey_A);
        ImGui::GetIO().AddInputCharactersUTF8(path.string().c_str());
        user.frames(2);
        user.press(ImGuiKey_Enter);
    };
    choose("Save as lesson…");
    user.click("dialog/Save…");
    give_path(scratch.path() / "mine");
    open_lesson(user, "energy");
    choose("Make a worksheet…");
    user.click("dialog/Save…");
    give_path(scratch.path() / "sheet");
    EXPECT_THAT(read_file(scratch.path() / "sheet.html"), HasSubstr("Key: Kinetic energy"));

    choose("Open a folder of lessons…");
    give_path(scratch.path());
    user.click("file/Choose");
    ASSERT_EQ(user.course.attempt->series.size(), 1);

    choose("Hand in…");
    user.click("dialog/Save…");
    EXPECT_FALSE(user.interface.files.is_open()) << "A hand-in needs a name.";
    user.frames(2);
    EXPECT_TRUE(ImGui::GetIO().WantTextInput) << "The name can be typed at once.";
    user.type_into("Your name", "Al");
    EXPECT_TRUE(user.interface.files.is_open()) << "One Enter is enough.";
    give_path(scratch.path() / "al");
    EXPECT_THAT(read_file(scratch.path() / "al.json"), HasSubstr(R"("lesson": "Two jets)"));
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
        if (user.course.attempt->page == Page::question) {
            user.click("Try it");
        }
        for (const Task& task : user.course.attempt->lesson.tasks) {
            for (const std::string& name : controls_named_in(task.text + task.hint)) {
                // The lab has a field for each body, in a row of that name.
                ASSERT_TRUE(user.screen.places.contains(name) || user.screen.places.contains(name + " of B"))
                    << entry.id << ": " << name;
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
