#include "app/commands.hpp"
#include "image/codecs.hpp"
#include "image/scratch_folder.hpp"
#include "render/needs_opengl.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(LessonsCommand, ListsIdsThatEveryCommandTakes) {
    const Outcome listed = run_command({"lessons"});
    EXPECT_EQ(std::ranges::count(listed.out, '\n'), 37);
    std::istringstream lines(listed.out);
    for (std::string id, title; lines >> id && std::getline(lines, title);) {
        EXPECT_EQ(run_command({"simulate", "--lesson", id, "--seconds", "0.5"}).code, 0) << id;
    }
    EXPECT_THAT(run_command({"explain", "--lesson", "5"}).out, HasSubstr("The shortest way out"));
    EXPECT_THAT(run_command({"explain", "--lesson", "gkj"}).err, HasSubstr("there is no lesson `gkj`"));
    EXPECT_EQ(run_command({"explain"}).code, 2);
}

TEST(ExplainCommand, PrintsALessonsOwnQuestionsAndWorkingUnlessAskedForAnAlgorithm) {
    const auto explained = [](const std::string& id) { return run_command({"explain", "--lesson", id}).out; };
    EXPECT_THAT(explained("way-out"),
                AllOf(StartsWith("# The shortest way out\n\n## Question 1\n\nB has sunk into a corner of A."),
                      HasSubstr("Answer: 20 px\n\nA gap in x"),
                      HasSubstr("A.bottom − B.top = 250 − 230 = 20 px")));
    EXPECT_THAT(explained("energy"), AllOf(HasSubstr("- 2: Only momentum\n"), HasSubstr("Answer: 0.18 J"),
                                           HasSubstr("\nLost: 0.32 − 0.08 = 0.24 J\n")));
    EXPECT_THAT(run_command({"explain", "--lesson", "way-out", "--algorithm", "auto"}).out,
                AllOf(HasSubstr("State: Apart"), Not(HasSubstr("Question"))));
}

TEST(ExplainCommand, KeepsALessonsWordsAsText) {
    ScratchFolder scratch;
    const std::filesystem::path lesson = scratch.add("mine.json", std::string_view(R"({"title": "<b>",
        "question": {"text": "<b>", "choices": ["<b>", {"text": "<b>!", "right": true}], "because": "<b>"},
        "scene": {"bodies": [{"shape": {"type": "point"}, "position": [0, 0]},
                             {"shape": {"type": "point"}, "position": [9, 0]}]}})"));
    EXPECT_THAT(run_command({"explain", lesson.string()}).out,
                AllOf(HasSubstr(R"(Answer: \<b\>\!)"), Not(HasSubstr("<b>"))));
}

TEST(Questions, GiveTheShapesAndHideTheAnswer) {
    const ScratchFolder scratch;
    const std::string path = (scratch.path() / "figure.svg").string();
    ASSERT_EQ(run_command({"render", "--lesson", "circles", "-o", path}).code, 0);
    EXPECT_THAT(read_file(path), HasSubstr("gap 50"));
    ASSERT_EQ(run_command({"render", "--lesson", "circles", "-o", path, "--question"}).code, 0);
    EXPECT_THAT(read_file(path), HasSubstr("B has a radius of 40 px"));
    EXPECT_THAT(read_file(path), Not(HasSubstr("gap 10")));
    EXPECT_THAT(read_file(path), Not(HasSubstr("Apart")));
}

TEST(Questions, AreAnsweredInTheirOwnTerms) {
    const ScratchFolder scratch;
    const std::string path = (scratch.path() / "figure.svg").string();
    ASSERT_EQ(run_command({"render", "--lesson", "way-out", "-o", path, "--question"}).code, 0);
    EXPECT_THAT(read_file(path), HasSubstr("B has sunk into a corner of A"));
    ASSERT_EQ(run_command({"render", "--lesson", "way-out", "-o", path, "--answer"}).code, 0);
    EXPECT_THAT(read_file(path), HasSubstr("down 20 px, the shortest"));
    // B leaves along the normal, 30° below x, at 110 cos 30°.
    EXPECT_THAT(run_command({"explain", "--lesson", "glancing", "--algorithm", "response"}).out,
                HasSubstr("B in x and y: (0, 0) → (82.5, 47.63) px/s"));
}

TEST(ClassCommands, WriteAWorksheetAndMarkAFolder) {
    ScratchFolder scratch;
    const std::string folder = scratch.path().string();
    const std::string sheet = folder + "/sheet.html";
    EXPECT_EQ(run_command({"worksheet", "--lesson", "26", "--count", "0", "-o", sheet}).code, 2);
    EXPECT_THAT(run_command({"worksheet", "--lesson", "26", "-o", folder + "/sheet.pdf"}).err,
                HasSubstr("name it .html"));
    ASSERT_EQ(run_command({"worksheet", "--lesson", "26", "--count", "2", "--seed", "5", "-o", sheet}).code,
              0);
    EXPECT_THAT(read_file(sheet), HasSubstr("Key: Momentum is conserved"));

    EXPECT_EQ(run_command({"marks", folder}).code, 2);
    scratch.add("a.json", std::string_view(R"({"hand_in": 1, "name": "A", "lessons": []})"));
    const Outcome marked = run_command({"marks", folder});
    EXPECT_EQ(marked.code, 0);
    EXPECT_THAT(marked.out, HasSubstr("\"A\",\"a.json\",0,0,0,0\n"));
    EXPECT_THAT(marked.err, HasSubstr("sheet.html: this is not a hand-in"));

    for (int run = 0; run < 2; ++run) {
        const Outcome written = run_command({"marks", folder, "-o", folder + "/marks.csv"});
        EXPECT_EQ(written.out, "");
        EXPECT_EQ(written.err, marked.err) << "The table is not taken for a hand-in.";
    }
    EXPECT_EQ(read_file(folder + "/marks.csv"), "\xEF\xBB\xBF" + marked.out);
    for (const char* kept : {"/a.json", "/sheet.html"}) {
        const std::string before = read_file(folder + kept);
        EXPECT_EQ(run_command({"marks", folder, "-o", folder + kept}).code, 2);
        EXPECT_EQ(read_file(folder + kept), before);
    }
}

using Gifs = NeedsOpenGl;

TEST_F(Gifs, LastAsLongAsTheRun) {
    const ScratchFolder scratch;
    const std::string path = (scratch.path() / "run.gif").string();
    EXPECT_THAT(run_command({"render", "--lesson", "impulse", "-o", path}).err, HasSubstr("--seconds"));
    ASSERT_EQ(
        run_command({"render", "--lesson", "impulse", "-o", path, "--seconds", "0.4", "--size", "320x200"})
            .code,
        0);
    const std::string bytes = read_file(path);
    EXPECT_THAT(bytes, StartsWith("GIF89a"));
    EXPECT_EQ(load_image(path).width, 320);
    int hundredths = 0;
    for (std::size_t at = 0; (at = bytes.find("\x21\xF9\x04", at + 1)) != std::string::npos;) {
        hundredths += bytes[at + 4];
    }
    EXPECT_EQ(hundredths, 44); // The moment at each end has a frame.
}

} // namespace
} // namespace hitbox
