#include "course/fixture.hpp"
#include "course/working.hpp"
#include "explain/handout.hpp"

#include <cmath>

namespace hitbox::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

Command to(double x, double y) { return c::SetPosition{{x, y}}; }

/// The answers to each lesson's questions, worked out on paper. 1 is yes, or the second choice.
std::map<std::string, std::vector<double>> answers_on_paper() {
    return {
        {"collider", {1}},
        {"corner-or-centre", {1}},
        {"two-intervals", {60}},
        {"circles", {10}},
        {"way-out", {20}},
        {"probes", {0}},
        {"turning", {140 / std::sqrt(2)}},
        {"separating-axes", {1}},
        {"minkowski", {160}},
        {"gjk", {30}},
        {"concave", {10}},
        {"respond", {60}},
        {"impulse", {60}},
        {"glancing", {90}},
        {"tunnelling", {0}},
        {"rest", {0}},
        {"candidates", {1}},
        {"which-side", {1}},
        {"sticking", {0}},
        {"seams", {1}},
        {"slopes", {0}},
        {"sensors", {120}},
        {"platforms", {180}},
        {"two-bricks", {-120}},
        {"falling-through", {1200}},
        {"momentum", {0.15, 0.45, 2}},
        {"energy", {1, 0.24, 0.18}},
        {"centre-of-mass", {0.1, 2, -0.8}},
        {"two-dimensions", {2, 0.14 * std::sqrt(3), 0.192}},
        {"junction", {5, degrees(std::atan2(4, 3))}},
        {"recoil", {0.2, 0.12}},
        {"bumper", {0.45 / (std::numbers::pi * std::sqrt(0.375 / 200)), 0.6 * std::sqrt(0.375 / 200)}},
        {"ballistic-pendulum", {std::pow(3 / 2.01, 2) / 19.62, 1}},
        {"hinged-rod", {2, degrees(1 / (0.96 + 0.5))}},
    };
}

/// A swing and a squeeze are worked out in steps, and on paper the rod and the putty have no thickness.
double share_allowed_in(std::string_view id) {
    return id == "bumper" || id == "ballistic-pendulum" || id == "hinged-rod" ? 2e-3 : 0;
}

// tests/ui/hints_test.cpp does the tasks.
TEST_F(Lessons, EachAnswerIsTheOneWorkedOutOnPaper) {
    for (const LessonEntry& entry : course.lessons) {
        SCOPED_TRACE(entry.id);
        if (entry.id.starts_with("write-")) {
            continue; // These ask for code, and have no questions: see tests/ui/own_code_posix_test.cpp.
        }
        const std::vector<double> answers = answers_on_paper().at(entry.id);
        open(entry.id);
        const Attempt& attempt = course.attempt.value();
        EXPECT_EQ(attempt.page, Page::question);
        ASSERT_EQ(attempt.lesson.questions.size(), answers.size());
        for (std::size_t i = 0; i < answers.size(); ++i) {
            send(c::GoToPage{Page::question, i});
            send(c::Guess{answers[i]});
            send(c::GoToPage{Page::answer, i});
            wait_for_answer();
            EXPECT_NEAR(attempt.answer.value(), answers[i], 1e-6 + share_allowed_in(entry.id) * answers[i]);
            EXPECT_TRUE(guessed_right(attempt, sandbox.preferences()));
        }
        EXPECT_EQ(sandbox.messages().error, "");
    }
}

TEST_F(Lessons, TheSlidesOfWorkingWorkOutTheMomentInQuestion) {
    const auto slides_of = [&](std::string_view id) {
        open(id);
        send(c::GoToPage{Page::text});
        std::string words;
        for (send(c::FlipPage{}); course.attempt->page == Page::working; send(c::FlipPage{})) {
            words += to_markdown(working_of(sandbox));
        }
        return words;
    };
    perform(sandbox, c::Present{});
    EXPECT_THAT(slides_of("way-out"), AllOf(HasSubstr("260 − 230 = 30 px"), HasSubstr("250 − 230 = 20 px")));
    EXPECT_THAT(slides_of("tunnelling"), HasSubstr("27 / 80"));
    EXPECT_THAT(slides_of("rest"), HasSubstr("j = 20 kg·px/s"));
    EXPECT_THAT(slides_of("which-side"), HasSubstr("this is a wall"));
    // A step is 1/60 s, at 100 px/s along each axis.
    EXPECT_THAT(slides_of("sticking"),
                AllOf(HasSubstr("Wish: (1.67, 1.67) px"), HasSubstr("Moved: (0, 0) px")));
    EXPECT_THAT(slides_of("seams"), HasSubstr("makes it a ceiling"));
    EXPECT_THAT(slides_of("slopes"), AllOf(HasSubstr("backs out along x"), HasSubstr("Moved: (0, 0) px")));
    EXPECT_THAT(slides_of("sensors"), AllOf(HasSubstr("coin 1"), HasSubstr("(2, 0) px")));
    EXPECT_THAT(slides_of("platforms"), HasSubstr("carried by: (0.667, 0) px"));

    open("slopes");
    send(c::GoToPage{Page::working});
    act(c::GoToStep{2});
    EXPECT_THAT(words_in_picture(), HasSubstr("wall")) << "The picture agrees with the lesson's words.";
}

TEST_F(Lessons, AQuestionShowsItsArrangementAndHidesItsAnswer) {
    open("glancing");
    EXPECT_TRUE(sandbox.playback().at_start());
    EXPECT_FALSE(shows(sandbox, Control::play));
    EXPECT_FALSE(shows(sandbox, Control::impulse));

    open("way-out");
    EXPECT_EQ(sandbox.snapshot().pair->contact.distance, -20);
    EXPECT_THAT(words_in_picture(), AllOf(Not(HasSubstr("penetration")), Not(HasSubstr("shortest"))));
}

TEST_F(Lessons, TheAnswersPictureShowsWhatItsTextSays) {
    const auto picture_of_answer = [&](std::string_view id) {
        open(id);
        send(c::GoToPage{Page::answer});
        wait_for_answer();
        return words_in_picture();
    };
    EXPECT_THAT(picture_of_answer("corner-or-centre"), HasSubstr("The faulty code says: hit"));
    EXPECT_THAT(picture_of_answer("way-out"),
                AllOf(HasSubstr("left 140 px"), HasSubstr("right 30 px"), HasSubstr("up 120 px"),
                      HasSubstr("down 20 px, the shortest")));
    EXPECT_THAT(picture_of_answer("glancing"), HasSubstr("90°"));
    EXPECT_THAT(picture_of_answer("tunnelling"), AllOf(HasSubstr("x = 180"), HasSubstr("x = 260")));
    EXPECT_THAT(picture_of_answer("rest"), HasSubstr("overlap 3 px wide, 6 px high"));
}

TEST_F(Lessons, AClickerGoesThroughTheQuestionTheAnswerTheTextAndTheWorking) {
    perform(sandbox, c::Present{});
    open("5");
    EXPECT_FALSE(course.attempt->answer);
    send(c::FlipPage{});
    EXPECT_EQ(course.attempt->answer, 20);
    send(c::FlipPage{});
    EXPECT_EQ(course.attempt->page, Page::text);
    send(c::FlipPage{});
    EXPECT_EQ(course.attempt->page, Page::working);
    send(c::FlipPage{});
    EXPECT_EQ(course.attempt->index, 5);
    send(c::FlipPage{false});
    EXPECT_EQ(course.attempt->index, 4);
    EXPECT_EQ(course.attempt->page, Page::working) << "One click too many is undone by one click back.";
}

TEST_F(Lessons, AClickerPlaysTheCollisionBeforeItRevealsTheEnd) {
    open("impulse");
    send(c::FlipPage{});
    EXPECT_TRUE(sandbox.run().playing);
    EXPECT_TRUE(sandbox.playback().at_start());
    EXPECT_FALSE(course.attempt->answer);
    EXPECT_NEAR(wait_for_answer(), 1.5, 0.05);
    EXPECT_FALSE(sandbox.run().playing);

    send(c::FlipPage{false});
    send(c::FlipPage{});
    send(c::FlipPage{});
    EXPECT_EQ(course.attempt->answer, 60) << "A second click skips to the end.";
}

TEST_F(Lessons, AClickerReachesTheEndOfTheCourseAndComesBack) {
    perform(sandbox, c::Present{});
    open("1");
    for (const bool forward : {true, false}) {
        for (int click = 0; click < 400; ++click) {
            send(c::FlipPage{forward});
        }
        EXPECT_EQ(course.attempt->index, forward ? 36 : 0);
    }
    EXPECT_EQ(course.attempt->page, Page::question);
}

TEST_F(Lessons, AnotherSceneEndsTheLessonAndBringsTheControlsBack) {
    open("turning");
    send(c::GoToPage{Page::text});
    EXPECT_FALSE(shows(sandbox, Control::mass));
    send(c::OpenAny{sandbox.built_in_scenes()[0].path});
    EXPECT_FALSE(course.attempt);
    EXPECT_TRUE(shows(sandbox, Control::mass));
}

TEST_F(Lessons, APartDoneLessonOpensOnItsTasksAfterARestart) {
    ScratchFolder scratch;
    const std::filesystem::path own =
        scratch.add("mine.json", read_file(find_lesson(course, "way-out").path));
    for (const std::filesystem::path& path : {find_lesson(course, "way-out").path, own}) {
        send(c::OpenAny{path});
        EXPECT_THAT(ticks(), IsEmpty());
        send(c::GoToPage{Page::text});
        act(to(275, 210));
        restart_program();
        send(c::OpenAny{path});
        EXPECT_EQ(course.attempt->page, Page::text);
        EXPECT_THAT(ticks(), ElementsAre(0));
    }
}

TEST_F(Lessons, StartOverForgetsTheTicksAndTheGuessEvenOfALessonFinishedInVersion1) {
    start_program(read_file(HITBOX_TESTS "/course/fixtures/settings-1.json"));
    EXPECT_EQ(next_to_do(course.lessons, sandbox.preferences()).id, "two-intervals");
    open("collider");
    EXPECT_THAT(ticks(), ElementsAre(0, 1, 2));
    send(c::Guess{1});
    send(c::RestartLesson{});
    EXPECT_THAT(ticks(), IsEmpty());
    EXPECT_FALSE(guess());
    EXPECT_EQ(course.attempt->page, Page::question);
    EXPECT_EQ(next_to_do(course.lessons, sandbox.preferences()).id, "collider");
}

TEST_F(Lessons, TheGlossaryFindsWholeTermsOnceAndPrefersTheLongest) {
    const std::string text = "AABBs in an AABB tree are satisfying; a shadow is a Shadow.";
    std::vector<std::string> found;
    for (const auto& [term, begin, end] : find_terms(course.glossary, text)) {
        found.push_back(text.substr(begin, end - begin));
        EXPECT_THAT(read_file(HITBOX_TESTS "/../docs/glossary.md"), HasSubstr("| " + term->meaning + " |"));
    }
    EXPECT_THAT(found, UnorderedElementsAre("AABBs", "AABB tree", "shadow"));
}

TEST_F(Lessons, OnlyWhatIsChangedAfterLeavingALessonCountsAsUnsaved) {
    for (const Page page : {Page::question, Page::answer, Page::text}) {
        open("circles");
        send(c::GoToPage{page});
        act(c::SetMass{5});
        send(c::LeaveLesson{});
        act(c::Tick{1});
        act(c::Restart{});
        act(c::SetMass{5});
        EXPECT_FALSE(has_unsaved_changes(sandbox));
        act(c::SetMass{6});
        EXPECT_TRUE(has_unsaved_changes(sandbox));
    }
}

TEST_F(Lessons, AMistakeInAFileIsRefusedWithItsPlaceAndCure) {
    EXPECT_EQ(refusal_of(R"("tasks": [{"text": "x", "when": {"depth": [3, {"min": 9}]}}])"), "accepted");
    EXPECT_THAT(refusal_of(R"("tasks": [{"text": "x", "when": {"dpeth": 3}}])"),
                HasSubstr("did you mean `depth`"));
    EXPECT_THAT(refusal_of(R"("tasks": [{"text": "x", "when": {}}])"),
                HasSubstr("tasks[0].when: a task needs"));
    EXPECT_THAT(refusal_of(R"("tasks": [{"text": "x", "when": {"depth": {"min": 2, "max": 1}}}])"),
                HasSubstr("swap"));
    EXPECT_THAT(refusal_of(R"("question": {"text": "x", "ask": "depth", "answer": 4})"),
                HasSubstr("keep one kind of answer"));
    EXPECT_THAT(refusal_of(R"("view": {"seconds": 1e9})"), HasSubstr("view.seconds"));
    EXPECT_THAT(refusal_of(R"("version": 3)"), HasSubstr("newer Hitbox"));
}

TEST_F(Lessons, AVersion1LessonWithEveryKeyAlwaysOpens) {
    send(c::OpenAny{HITBOX_TESTS "/course/fixtures/version-1.json"});
    ASSERT_EQ(sandbox.messages().error, "");
    send(c::GoToPage{Page::text});
    EXPECT_EQ(course.attempt->lesson.tasks.at(0).when.size(), 35);
    EXPECT_EQ(sandbox.view().controls->size(), 18);
    EXPECT_EQ(sandbox.snapshot().world.bodies[1].mass, 4);
    send(c::GoToPage{Page::answer});
    EXPECT_EQ(course.attempt->answer, 30);
}

} // namespace
} // namespace hitbox::test
