// Setting work: questions, folders of lessons, and Save as lesson.
#include "course/fixture.hpp"
#include "image/codecs.hpp"
#include "sandbox/inspector.hpp"

namespace hitbox::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

struct Class : Lessons {
    ScratchFolder scratch;

    std::filesystem::path add_lesson(const std::string& name, const std::string& title,
                                     const std::string& rest = R"("text": "")") {
        return scratch.add(name, std::string_view(R"({"title": ")" + title + "\", " + rest +
                                                  R"(, "scene": {"units": "metres", "bodies": [
            {"shape": {"type": "circle", "radius": 0.1}, "position": [0, 0]},
            {"shape": {"type": "circle", "radius": 0.1}, "position": [0, 0.198]},
            {"name": "third", "shape": {"type": "point"}, "position": [2, 0], "velocity": [3, 4], "mass": 2}]}})"));
    }
};

TEST_F(Class, QuestionsInMetresHaveTheirUnitsTheirUpAndTheirSlack) {
    send(c::OpenAny{add_lesson("a.json", "A",
                               R"("questions": [{"text": "?", "ask": "depth"}, {"text": "?", "ask": "push"},
        {"text": "?", "ask": "momentum_y", "of": "third"}, {"text": "?", "ask": "energy", "of": "third"},
        {"text": "?", "ask": "total_momentum"}])")});
    send(c::Guess{0});
    EXPECT_EQ(answer_to(0), "0.002 m");
    EXPECT_FALSE(guessed_right(*course.attempt, sandbox.preferences()));
    EXPECT_EQ(answer_to(1), "up");
    EXPECT_EQ(answer_to(2), "8 kg·m/s");
    EXPECT_EQ(answer_to(3), "25 J");
    EXPECT_EQ(answer_to(4), "10 kg·m/s");
}

TEST_F(Class, AQuestionHidesTheTableThePlotsAndTheSecondView) {
    for (const char* id : {"momentum", "energy", "centre-of-mass", "two-dimensions"}) {
        open(id);
        for (std::size_t i = 0; i < 3; ++i) {
            send(c::GoToPage{Page::question, i});
            EXPECT_TRUE(offered_tabs(sandbox).empty());
            EXPECT_EQ(sandbox.inspector().drawer, Drawer::none);
            EXPECT_EQ(second_view(sandbox), SecondView::none);
            EXPECT_THAT(words_in_picture(),
                        AllOf(HasSubstr(" m/s"), Not(HasSubstr("kg·m/s")), Not(HasSubstr("Seen"))));
        }
        send(c::GoToPage{Page::text});
        EXPECT_TRUE(sandbox.inspector().by_momentum);
    }
}

TEST_F(Class, ABadQuestionIsRefusedWithItsCure) {
    EXPECT_THAT(refusal_of(R"("question": {"text": "?", "choices": ["a", "b"]})"),
                HasSubstr(R"("right": true)"));
    EXPECT_THAT(refusal_of(R"("question": {"text": "?", "ask": "speed", "of": "nobody"})"),
                HasSubstr("question.of"));
    EXPECT_THAT(refusal_of(R"("questions": [], "question": {"text": "?", "ask": "depth"})"),
                HasSubstr("move this one"));
}

TEST_F(Class, AFolderOpensAsACourseInOrderAndStaysInTheMenu) {
    add_lesson("week 10.JSON", "Ten", R"("tasks": [{"text": "x", "when": {"hits": 9}}])");
    add_lesson("week 2.json", "Two");
    scratch.add("broken.json", std::string_view("{\"title\": "));
    scratch.add("scene.json", std::string_view(R"({"bodies": []})"));
    send(c::OpenAny{scratch.path() / ""});
    EXPECT_EQ(course.attempt->lesson.title, "Two");
    EXPECT_THAT(sandbox.messages().error,
                AllOf(HasSubstr("broken.json, line 1"), Not(HasSubstr("scene.json"))));
    send(c::FlipPage{});
    EXPECT_EQ(course.attempt->lesson.title, "Ten");

    restart_program();
    EXPECT_EQ(course.folders.at(scratch.path()).size(), 2);
    send(c::OpenAny{scratch.path()});
    EXPECT_EQ(course.attempt->lesson.title, "Ten") << "A course opens on its first unfinished lesson.";
    perform(sandbox, c::ListCourse{scratch.path(), false});
    watch(course, sandbox);
    EXPECT_TRUE(course.folders.empty());
}

TEST_F(Class, ASavedLessonOpensOnTheSamePairAndView) {
    sandbox = built_in("Carts");
    perform(sandbox, c::SetObserver{Observer::center_of_mass});
    const std::filesystem::path path = scratch.path() / "carts.json";
    LessonDraft draft{"\"Carts\" {1}", "Two\nlines", {{{"How fast?", "velocity_x_b", 2}}}};
    send(c::SaveLesson{path, draft});
    draft.questions[0].fields.source = AnswerSource::choices;
    draft.questions[0].fields.choices = "Left\r\n * Right \n\n";
    send(c::SaveLesson{scratch.path() / "choice.json", draft});
    draft.questions[0].fields = {"How fast?", "energy_lost", 0};
    send(c::SaveLesson{path, draft});
    EXPECT_THAT(sandbox.messages().error, HasSubstr("has no answer"));

    send(c::OpenAny{path});
    EXPECT_EQ(course.attempt->lesson.title, draft.title);
    EXPECT_EQ(answer_to(0), "0.15 m/s") << "B leaves at 0.3 m/s, and the observer moves at 0.15 m/s.";
    EXPECT_EQ(sandbox.inspector().drawer, Drawer::plots);
    send(c::OpenAny{scratch.path() / "choice.json"});
    EXPECT_EQ(answer_to(0), "Right");
}

TEST_F(Class, EveryBuiltInSceneCanBeSavedAsALessonAboutItsChosenPair) {
    const std::vector<BuiltInScene> scenes = sandbox.built_in_scenes();
    for (const BuiltInScene& scene : scenes) {
        send(c::OpenAny{scene.path});
        if (sandbox.scene().bodies.size() < 2) {
            continue;
        }
        perform(sandbox, c::Select{static_cast<BodyId>(sandbox.scene().bodies.size() - 1)});
        const Choice choice = sandbox.selection().choice;
        std::ignore = write_lesson(scratch.path() / "saved.json", {"T"}, {sandbox});
        const Lesson lesson = read_lesson(scratch.path() / "saved.json", sandbox.sprites());
        EXPECT_EQ(lesson.scene.bodies[0].body.motion, sandbox.scene().bodies[*choice.a].body.motion)
            << scene.title;
        EXPECT_EQ(lesson.scene.bodies[1].body.motion, sandbox.scene().bodies[*choice.b].body.motion)
            << scene.title;
        for (std::size_t k = 0; k < lesson.scene.joints.size(); ++k) {
            EXPECT_EQ(name_of(lesson.scene, lesson.scene.joints[k].a),
                      name_of(sandbox.scene(), sandbox.scene().joints[k].a));
        }
        std::filesystem::remove(scratch.path() / "saved.json");
    }
}

TEST_F(Class, SavingOverTheOpenLessonKeepsItsQuestionsTasksTextAndRanges) {
    const std::filesystem::path path =
        scratch.add("mine.json", read_file(find_lesson(course, "energy").path));
    send(c::OpenAny{path});
    const Lesson old = course.attempt->lesson;
    send(c::GoToPage{Page::text});
    act(c::Select{1});
    act(c::SetPosition{{1.2, 0.2}});
    LessonDraft draft = draft_of(old);
    draft.questions.push_back({{"And {{B}}?", "speed_b", 1}});
    send(c::SaveLesson{path, draft});
    ASSERT_EQ(sandbox.messages().error, "");

    const Lesson& saved = course.attempt->lesson;
    EXPECT_EQ(saved.text, old.text);
    EXPECT_EQ(saved.controls, old.controls);
    EXPECT_EQ(saved.tasks.size(), 3);
    EXPECT_EQ(saved.scene.bodies[1].body.motion.position.x, 1.2);
    ASSERT_EQ(saved.questions.size(), 4);
    EXPECT_EQ(saved.questions[3].text, "And {B}?");
    EXPECT_EQ(answer_to(0), "Only momentum");
    EXPECT_EQ(answer_to(1), "0.24 J");
    EXPECT_EQ(answer_to(2), "0.18 J");
    EXPECT_EQ(answer_to(3), "0.6 m/s");
    EXPECT_THAT(read_file(path), AllOf(HasSubstr(R"("mass": "{mb}")"), HasSubstr("Cart A, of {ma} kg")));
    for (int seed = 1; seed < 4; ++seed) {
        EXPECT_THAT(worksheet_html({path, 4, seed}, sandbox), HasSubstr("<h2>4.</h2><div><p><b>0.6 m/s</b>"));
    }

    send(c::GoToPage{Page::text});
    act(c::SetMass{5});
    const std::string before = read_file(path);
    send(c::SaveLesson{path, draft});
    EXPECT_THAT(sandbox.messages().error, HasSubstr("comes from the lesson's `numbers`"));
    EXPECT_EQ(read_file(path), before);
}

TEST_F(Class, EveryBuiltInLessonKeepsItsAnswersWhenSavedAsALesson) {
    for (const LessonEntry& entry : std::vector(course.lessons)) {
        open(entry.id);
        const std::filesystem::path path = scratch.path() / entry.path.filename();
        EXPECT_THAT(write_lesson(path, draft_of(course.attempt->lesson), draft_source(course, sandbox))
                        .changed_answers,
                    testing::IsEmpty())
            << entry.id;
        const Lesson saved = read_lesson(path, sandbox.sprites());
        EXPECT_EQ(saved.questions.size(), course.attempt->lesson.questions.size());
        EXPECT_EQ(saved.tasks.size(), course.attempt->lesson.tasks.size());
        EXPECT_EQ(saved.text, course.attempt->lesson.text);
    }
}

TEST_F(Class, ASceneAddsToItsOwnEarlierLessonButNeverReplacesAnother) {
    sandbox = built_in("Carts");
    const std::filesystem::path path = scratch.path() / "carts.json";
    LessonDraft draft{"Carts", "My words", {{{"B?", "speed_b", 2}}}};
    send(c::SaveLesson{path, draft});
    act(c::Select{0});
    act(c::SetVelocity{{0.8, 0}});
    draft.text = sandbox.scene().description;
    draft.questions.push_back({{"A's speed?", "speed_a", 2}});
    course.last_saved.clear(); // As on another day.
    send(c::SaveLesson{path, draft});
    EXPECT_THAT(sandbox.messages().status, HasSubstr("The answer to question 1 is now 0.4 m/s"));
    draft.questions[1].fields = {"A?", "velocity_x_a", 2};
    send(c::SaveLesson{path, draft});
    const std::string before = read_file(path);
    course.last_saved.clear();
    send(c::SaveLesson{path, {"Carts"}});
    EXPECT_THAT(sandbox.messages().error, HasSubstr("open that lesson")) << "Its questions would be lost.";
    send(c::SaveLesson{path, {"Other"}});
    EXPECT_THAT(sandbox.messages().error, HasSubstr("is another lesson, “Carts”"));
    EXPECT_EQ(read_file(path), before);

    send(c::OpenAny{path});
    EXPECT_EQ(course.attempt->lesson.text, "My words");
    ASSERT_EQ(course.attempt->lesson.questions.size(), 2);
    EXPECT_EQ(answer_to(1), "−0.4 m/s");
}

TEST_F(Class, ALessonThatAnEditorHasChangedSinceItWasOpenedIsNotReplaced) {
    const std::filesystem::path path = add_lesson("a.json", "A");
    send(c::OpenAny{path});
    const std::string edited = read_file(add_lesson("a.json", "A", R"("text": "New words")"));
    send(c::SaveLesson{path, {"A"}});
    EXPECT_THAT(sandbox.messages().error, HasSubstr("has changed since"));
    EXPECT_EQ(read_file(path), edited);
}

TEST_F(Class, ALessonFromAMapAndWithAPictureOfItsOwnOpensWithNothingBesideIt) {
    send(c::OpenAny{HITBOX_TESTS "/tiled/data/flips/csv.tmj"});
    perform_or_throw(sandbox, c::Import{sandbox.messages().question.value().guess});
    // Noise does not compress, so the lesson is several megabytes long.
    Bitmap noise{700, 700, std::vector<std::uint8_t>(std::size_t{4} * 700 * 700)};
    std::ranges::generate(noise.rgba, [random = std::mt19937(1)]() mutable {
        return static_cast<std::uint8_t>(random() | 128);
    });
    const std::filesystem::path picture = scratch.add("art/ball.png", encode_png(noise));
    perform_or_throw(sandbox, c::Open{picture});
    const Scene made = sandbox.scene();
    send(c::SaveLesson{scratch.path() / "art/level.json", {"Level"}});
    ASSERT_EQ(sandbox.messages().error, "");

    const ScratchFolder elsewhere;
    std::filesystem::rename(scratch.path() / "art/level.json", elsewhere.path() / "level.json");
    std::filesystem::remove(picture);
    restart_program();
    send(c::OpenAny{elsewhere.path() / "level.json"});
    ASSERT_EQ(sandbox.messages().error, "");
    const Scene& opened = course.attempt.value().lesson.scene;
    ASSERT_EQ(opened.art.tiles.size(), made.art.tiles.size());
    EXPECT_EQ(opened.art.tiles.at(0).sprite->pixels->rgba, made.art.tiles.at(0).sprite->pixels->rgba);
    EXPECT_EQ(std::ranges::count_if(opened.bodies,
                                    [&](const SceneBody& body) {
                                        return body.sprite && body.sprite->pixels->rgba == noise.rgba;
                                    }),
              1);
}

TEST_F(Class, NumbersMayComeInAnyOrderButNotInACircle) {
    send(c::OpenAny{add_lesson("a.json", "{p} and {q}",
                               R"("numbers": {"q": "p+1", "p": "m*2", "m": {"min": 3, "max": 4}})")});
    EXPECT_EQ(course.attempt->lesson.title, "6 and 7");
    EXPECT_THAT(refusal_of(R"("numbers": {"a": "b", "b": "a+1"})"), HasSubstr("(a uses b uses a)"));
    EXPECT_THAT(refusal_of(R"("numbers": {"a": "c"})"), HasSubstr("uses `c`; add that to `numbers`"));
}

} // namespace
} // namespace hitbox::test
