// Collecting work: students' records, hand-ins and the table of marks.
#include "course/fixture.hpp"
#include "course/hand_in.hpp"
#include "course/marks.hpp"

namespace hitbox::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Marking : Lessons {
    ScratchFolder scratch;

    /// Its answer is the gap.
    static std::string gap_lesson(int gap, std::string_view text = "Look.") {
        return fmt::format(
            R"({{"title": "Gap", "text": "{}", "question": {{"text": "The gap?", "ask": "distance"}},
            "scene": {{"bodies": [{{"shape": {{"type": "point"}}, "position": [0, 0]}},
                                  {{"shape": {{"type": "point"}}, "position": [{}, 0]}}]}}}})",
            text, gap);
    }

    void answer_with(double value, std::size_t question = 0) {
        send(c::GoToPage{Page::question, question});
        send(c::Guess{value});
        answer_to(question);
    }

    [[nodiscard]] std::vector<LessonWork> work() const {
        return work_of(sandbox.preferences().present_student(), course);
    }

    [[nodiscard]] std::vector<FirstGuess> first_guesses() const {
        std::vector<FirstGuess> all;
        for (const LessonWork& one : work()) {
            all.insert(all.end(), one.guesses.begin(), one.guesses.end());
        }
        return all;
    }
};

TEST_F(Marking, TheFirstGuessIsHandedInAndOneMadeAfterTryItIsFlagged) {
    open("momentum");
    send(c::Guess{9});
    send(c::Guess{0.15});
    answer_to(0);
    answer_with(0.3, 1);
    send(c::GoToPage{Page::text});
    act(c::Tick{1});
    restart_program();

    open("momentum");
    answer_with(0.45, 1);
    answer_with(0, 2);
    answer_with(1, 2);
    const std::filesystem::path path = scratch.path() / "mine.json";
    send(c::SaveHandIn{path, " Zoë "});
    EXPECT_EQ(
        parse_hand_in(read_file(path), ""),
        (HandIn{
            "Zoë",
            {{"momentum",
              1,
              3,
              {{"0.15 m/s", true}, {"0.3 kg·m/s", false}, {"A's, because it is lighter", false, true}}}}}));
}

TEST_F(Marking, AGuessIsStillInItsBoxAfterARestartUntilTheLessonIsStartedOver) {
    open("way-out");
    answer_with(17);
    restart_program();
    open("way-out");
    EXPECT_EQ(guess(), 17);
    send(c::RestartLesson{});
    restart_program();
    open("way-out");
    EXPECT_EQ(guess(), std::nullopt);
    EXPECT_THAT(first_guesses(), ElementsAre(FirstGuess{"17 px", false}));
}

TEST_F(Marking, ASecondLessonOfTheSameNameHasARecordOfItsOwn) {
    send(c::OpenAny{scratch.add("lesson.json", gap_lesson(30))});
    answer_with(30);
    send(c::OpenAny{scratch.add("lesson.json", gap_lesson(50))});
    EXPECT_EQ(guess(), std::nullopt);
    answer_with(7);
    std::filesystem::remove(scratch.path() / "lesson.json");
    restart_program();
    EXPECT_THAT(first_guesses(),
                testing::UnorderedElementsAre(FirstGuess{"30 px", true}, FirstGuess{"7 px", false}));
}

TEST_F(Marking, ASecondDownloadIsTheSameLessonWhateverItsEncodingOrExplanation) {
    send(c::OpenAny{scratch.add("lesson.json", gap_lesson(30))});
    answer_with(7);
    EXPECT_EQ(course.attempt->id, "3fb68bce7be4ecdb") << "Stored records depend on this hash.";
    send(c::OpenAny{
        scratch.add("lesson (1).json", "\xEF\xBB\xBF// Week 3\r\n" + gap_lesson(30, "Look again."))});
    answer_with(30);
    EXPECT_THAT(first_guesses(), ElementsAre(FirstGuess{"7 px", false}));
}

TEST_F(Marking, TwoStudentsOnOneAccountEachHaveTheirOwnRecord) {
    open("way-out");
    answer_with(20);
    send(c::SaveHandIn{scratch.path() / "zoe.json", "Zoë"});
    send(c::GoToPage{Page::text});
    send(c::ChangeStudent{" Al "});
    EXPECT_EQ(course.attempt->page, Page::question);
    EXPECT_EQ(guess(), std::nullopt);
    answer_with(5);
    restart_program();
    EXPECT_EQ(sandbox.preferences().present_student().name, "Al");
    EXPECT_THAT(first_guesses(), ElementsAre(FirstGuess{"5 px", false}));
    send(c::ChangeStudent{"zoë"});
    EXPECT_THAT(first_guesses(), ElementsAre(FirstGuess{"20 px", true}));
}

TEST_F(Marking, ALessonFinishedBeforeGuessesWereKeptTakesOnlyALateGuess) {
    start_program(R"({"lessons_done": ["way-out"]})");
    open("way-out");
    send(c::RestartLesson{});
    answer_with(20);
    EXPECT_THAT(work(), ElementsAre(LessonWork{"way-out", 3, 3, {{"20 px", true, true}}}));
}

TEST_F(Marking, ALessonThatIsSavedAgainWithItsOwnPictureIsTheSameLesson) {
    const std::filesystem::path path = scratch.path() / "lesson.json";
    const std::filesystem::path image =
        scratch.add("art/own.png", std::string_view(read_file(HITBOX_DATA "/assets/sprites/coin.png")));
    perform(sandbox, c::Open{image});
    send(c::SaveLesson{path, {"Mine", "Look."}});
    std::filesystem::remove(image);
    send(c::OpenAny{path});
    const std::string id = course.attempt.value().id;
    send(c::SaveLesson{path, {"Mine", "Look again."}});
    EXPECT_EQ(course.attempt.value().lesson.text, "Look again.");
    EXPECT_EQ(course.attempt.value().id, id);
}

// Release ad71eee wrote the settings and the hand-in in one sitting. Its folder of lessons is FOLDER here.
TEST_F(Marking, ProgressThatWasStoredByPathOpensWhole) {
    std::string settings = read_file(HITBOX_TESTS "/course/fixtures/settings-2.json");
    for (std::size_t at = 0; (at = settings.find("\"FOLDER/gap.json\"")) != std::string::npos;) {
        settings.replace(at, std::string_view("\"FOLDER/gap.json\"").size(),
                         to_json((scratch.path() / "gap.json").string()));
    }
    const std::vector<LessonWork> handed_in =
        parse_hand_in(read_file(HITBOX_TESTS "/course/fixtures/hand-in-1.json"), "").lessons;
    start_program(settings);
    EXPECT_EQ(work().size(), handed_in.size() - 1) << "The teacher's lesson waits for its file.";
    start_program(settings_text(sandbox.preferences(), settings));
    send(c::OpenAny{scratch.add("gap.json", gap_lesson(30))});
    answer_with(7); // This is no first guess.
    restart_program();

    std::vector<LessonWork> now = work();
    for (LessonWork& one : now) {
        one.content_id.clear();
    }
    EXPECT_THAT(now, testing::UnorderedElementsAreArray(handed_in));
}

// A record knows a built-in lesson by its id, and a task or a question by its place. The fixture has those of
// release ad71eee.
TEST_F(Marking, TheWholeCourseAsItWasOnceWordedStillCounts) {
    const std::string old_file = read_file(HITBOX_TESTS "/course/fixtures/hand-in-1-whole-course.json");
    const std::vector<LessonWork> handed_in = parse_hand_in(old_file, "").lessons;
    std::vector<std::string> ids;
    for (const LessonWork& one : handed_in) {
        ids.push_back(to_json(one.lesson));
    }
    start_program(fmt::format(R"({{"lessons_done": [{}]}})", fmt::join(ids, ", ")));
    EXPECT_EQ(next_to_do(course.lessons, sandbox.preferences()).id, course.lessons.at(handed_in.size()).id);
    EXPECT_THAT(work(), testing::UnorderedElementsAreArray(handed_in));

    scratch.add("zo.json", old_file);
    const std::string old_marks = marks_in(scratch.path(), course).csv;
    scratch.add("zo.json", to_json(HandIn{"Zo", work()}));
    EXPECT_EQ(marks_in(scratch.path(), course).csv, old_marks);
}

TEST_F(Marking, ALessonThatGainsASlideOfWorkingIsTheSameLesson) {
    send(c::OpenAny{scratch.add("lesson.json", gap_lesson(30))});
    answer_with(7);
    send(
        c::OpenAny{scratch.add("lesson.json", gap_lesson(30).insert(1, R"("working": {"tab": "steps"}, )"))});
    EXPECT_FALSE(course.attempt->lesson.working.empty());
    EXPECT_EQ(guess(), 7);
}

TEST_F(Marking, MarksTakeFilesAsTheyArriveKeepNamesAsTextAndListTheRest) {
    const std::string first = to_json(HandIn{"=1+1", {{"energy", 2, 3, {{"@x", false}}}}});
    std::string utf16 = "\xFF\xFE";
    for (const char letter :
         to_json(HandIn{"Lee, \"Al\"", {{"Mine", 1, 1, {}}, {"gjk", 3, 3, {{"30 px", true}}}}})) {
        utf16 += {letter, '\0'};
    }
    scratch.add("a (1).txt", std::string_view("\xEF\xBB\xBF" + first));
    scratch.add("lee/upload", std::string_view(utf16));
    scratch.add("cut.json", std::string_view(first).substr(0, 40));
    scratch.add("essay.docx", std::string_view("PK\3\4"));
    scratch.add(".DS_Store", std::string_view("x"));
    const Marks marks = marks_in(scratch.path(), course);
    EXPECT_EQ(
        marks.csv,
        R"csv(name,file,tasks_done,guesses_made,guesses_right,guesses_late,"tasks of 3 (gjk)","guess 1 (gjk)","unit 1 (gjk)","right 1 (gjk)","late 1 (gjk)","tasks of 3 (energy)","guess 1 (energy)","unit 1 (energy)","right 1 (energy)","late 1 (energy)","tasks of 1 (Mine)"
"'=1+1","a (1).txt",2,1,0,0,0,,,,,2,"'@x",,0,0,0
"Lee, ""Al""","lee/upload",4,1,1,0,3,30,px,1,0,0,,,,,1
)csv");
    EXPECT_THAT(marks.unread,
                ElementsAre(HasSubstr("cut.json, line"), HasSubstr("essay.docx: this is a zip")));
}

TEST_F(Marking, MarksCountEachStudentAgainstTheLessonThatTheyDidAndKeepNumbersAsNumbers) {
    scratch.add("a.json", to_json(HandIn{"A", {{"Mine", 2, 2, {{"−3 m/s", true, true}}, "aa"}}}));
    scratch.add("b.json", to_json(HandIn{"B", {{"Mine", 4, 5, {{"-3", true}}, "bb"}}}));
    scratch.add("c.json", to_json(HandIn{"C", {{"Mine", 1, 5, {{"2 times", false}}, "bb"}}}));
    EXPECT_EQ(
        marks_in(scratch.path(), course).csv,
        R"csv(name,file,tasks_done,guesses_made,guesses_right,guesses_late,"tasks of 2 (Mine)","guess 1 (Mine)","unit 1 (Mine)","right 1 (Mine)","late 1 (Mine)","tasks of 5 (Mine #2)","guess 1 (Mine #2)","unit 1 (Mine #2)","right 1 (Mine #2)","late 1 (Mine #2)"
"A","a.json",2,0,0,1,2,-3,m/s,1,1,,,,,
"B","b.json",4,1,1,0,,,,,,4,-3,,1,0
"C","c.json",1,1,0,0,,,,,,1,"2 times",,0,0
)csv");
}

} // namespace
} // namespace hitbox::test
