// The keys in a dialog, and its text boxes.
#include "course/hand_in.hpp"
#include "image/scratch_folder.hpp"
#include "platform/files.hpp"
#include "ui/user.hpp"

#include <imgui_internal.h>

#include <sstream>

namespace hitbox::test {
namespace {

struct Forms : testing::Test {
    User user;

    void open_form(const std::string& item) {
        user.click("File");
        user.click("menu/" + item);
        user.frames(3);
    }
};

TEST_F(Forms, EnterInAFieldOfOneLineSubmits) {
    open_form("Save as lesson…");
    user.type_into("Question", "Why?");
    EXPECT_EQ(user.interface.forms.draft.questions.at(0).fields.text, "Why?\n");
    EXPECT_TRUE(user.interface.in_form);
    user.type_into("Title", "!");
    EXPECT_TRUE(user.interface.files.is_open());
    EXPECT_EQ(user.interface.forms.draft.title, "Two jets!");
}

TEST_F(Forms, CtrlEnterInATextBoxSubmits) {
    open_form("Save as lesson…");
    user.click("Question");
    user.type("Why?");
    user.press(ImGuiMod_Ctrl | ImGuiKey_Enter);
    EXPECT_TRUE(user.interface.files.is_open());
    EXPECT_EQ(user.interface.forms.draft.questions.at(0).fields.text, "Why?");
}

TEST_F(Forms, EnterInANumberSubmitsUnlessTheNumberIsRefused) {
    open_any(user.course, user.sandbox, find_lesson(user.course, "energy").path);
    open_form("Make a worksheet…");
    user.type_into("Questions", "500");
    EXPECT_THAT(user.sandbox.messages().error, testing::HasSubstr("from 1 to 100"));
    user.press(ImGuiKey_Enter);
    user.frames(3);
    EXPECT_FALSE(user.interface.files.is_open());
    user.type_into("Questions", "5");
    EXPECT_TRUE(user.interface.files.is_open());
    EXPECT_EQ(user.interface.forms.worksheet.count, 5);
}

TEST_F(Forms, TheLessonFormEditsAndReordersAllOfAnOpenLesson) {
    open_any(user.course, user.sandbox, find_lesson(user.course, "energy").path);
    open_form("Save as lesson…");
    user.click("Later");
    user.click("Add a question");
    user.type("The impulse?"); // A new question's box has the keyboard.
    user.press(ImGuiKey_Escape);
    user.click("Answer");
    user.click("menu/The impulse of the hit");
    EXPECT_THAT(user.screen.lines, testing::Contains("Hitbox measures: 0.6 kg·m/s"));
    user.click("Add a question");
    user.type_into("Question", "Your weight?", ImGuiKey_Escape);
    user.click("Answer");
    user.click("menu/My own number");
    user.click("Unit");
    user.click("menu/N");
    user.type_into("Number", "700", ImGuiKey_Tab);
    user.type_into("Within, %", "10", ImGuiKey_Tab);
    user.click("Tasks");
    user.click("Delete");
    user.click("Add a task");
    user.type_into("Task", "Slow B down", ImGuiKey_Escape);
    user.click("Earlier");

    const Lesson saved =
        parse_lesson(drafted_lesson(user.interface.forms.draft, draft_source(user.course, user.sandbox)).json,
                     "a.json", user.sandbox.sprites());
    ASSERT_EQ(saved.questions.size(), 5);
    EXPECT_EQ(saved.questions[0].answer.name, "energy_lost");
    EXPECT_EQ(saved.questions[1].choices.size(), 4);
    EXPECT_EQ(answer_text(saved.questions[4], reveal_answer(saved, saved.questions[4], user.sandbox),
                          Units::metres),
              "700 N");
    EXPECT_TRUE(is_right(saved.questions[4], 765, 700, Units::metres));
    EXPECT_FALSE(is_right(saved.questions[4], 775, 700, Units::metres));
    ASSERT_EQ(saved.tasks.size(), 3);
    EXPECT_EQ(saved.tasks[1].text, "Slow B down");
    EXPECT_EQ(saved.tasks[2].when.size(), 2) << "A condition that the form cannot show is kept.";
}

TEST_F(Forms, AFolderOfHandInsThatIsDroppedShowsItsMarksAndSavesThem) {
    ScratchFolder folder;
    folder.add("al/work.json", to_json(HandIn{"Al", {{"energy", 2, 3, {{"0.24 J", true}}}}, "007"}));
    folder.add("bo.json", to_json(HandIn{"=Bo", {}}));
    folder.add("notes.txt", std::string_view("Late: Cy"));
    user.frame_input.dropped = {folder.path()};
    user.frames(4);
    EXPECT_THAT(user.screen.lines, testing::Contains("Al 007 | 2 of 3 | 1 | 1 of 1"));
    EXPECT_THAT(user.screen.lines, testing::Contains(testing::HasSubstr("notes.txt")));
    perform(user.course, user.sandbox,
            command::SaveMarks{folder.path() / "marks.csv", user.interface.forms.marks.csv});
    EXPECT_THAT(read_file(folder.path() / "marks.csv"),
                testing::AllOf(testing::HasSubstr("name,number,file,"), testing::HasSubstr("007")));
}

TEST_F(Forms, EscClosesOnlyTheOpenList) {
    for (const bool with_tab : {false, true}) {
        open_form("Make a worksheet…");
        user.click("Worksheet lesson");
        if (with_tab) {
            user.press(ImGuiKey_Tab);
        }
        ASSERT_TRUE(user.screen.places.contains("menu/Tunnelling"));
        user.press(ImGuiKey_Escape);
        EXPECT_FALSE(user.screen.places.contains("menu/Tunnelling"));
        EXPECT_TRUE(user.interface.in_form);
        user.press(ImGuiKey_Escape);
        EXPECT_FALSE(user.interface.in_form);
    }
}

TEST_F(Forms, ATextBoxWrapsOnScreenAndNotInItsText) {
    std::string words;
    for (int i = 0; i < 40; ++i) {
        words += "word ";
    }
    open_form("Save as lesson…");
    const std::string& kept = user.interface.forms.draft.questions.at(0).fields.text;
    user.type_into("Question", words.c_str());
    user.type("end");
    words += "\nend";
    EXPECT_EQ(kept, words);

    std::istringstream shown(ImGui::GetCurrentContext()->InputTextState.TextA.Data);
    std::vector<std::size_t> lengths;
    for (std::string line; std::getline(shown, line);) {
        EXPECT_LT(static_cast<double>(line.size()) * 7, size(user.place_of("Question")).x);
        lengths.push_back(line.size());
    }
    ASSERT_GE(lengths.size(), 4);

    user.press(ImGuiMod_Ctrl | ImGuiKey_A);
    user.press(ImGuiMod_Ctrl | ImGuiKey_X);
    EXPECT_EQ(ImGui::GetClipboardText(), words);
    user.press(ImGuiMod_Ctrl | ImGuiKey_Z);
    EXPECT_EQ(kept, words);

    user.press(ImGuiMod_Ctrl | ImGuiKey_Home);
    user.press(ImGuiKey_DownArrow);
    user.type("X");
    user.press(ImGuiKey_Escape);
    EXPECT_EQ(kept, words.insert(lengths[0] + 1, "X")) << "Down goes to the second line on screen.";
    EXPECT_TRUE(user.interface.in_form);
}

} // namespace
} // namespace hitbox::test
