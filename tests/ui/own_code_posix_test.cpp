// A student's own file in the real panels, with the real interpreters.
#include "image/scratch_folder.hpp"
#include "sandbox/code/own_code.hpp"
#include "sandbox/picture.hpp"
#include "support/pictures.hpp"
#include "ui/user.hpp"

#include <fmt/ranges.h>

namespace hitbox::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class OwnCodeInWindow : public testing::Test {
protected:
    /// Each frame waits for its answers, so the result does not depend on the machine's speed.
    void play(double seconds) {
        for (int frame = 0; frame <= seconds * 20; ++frame) {
            user.frames(2, frame > 0 ? 0.025 : 0);
            while (user.interface.code.is_busy()) {
                user.frames(1);
            }
        }
        user.frames(1);
    }

    void save(const std::string& name, const std::string& text) {
        file = folder.add(name, text);
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) +
                                                   std::chrono::hours(++saves));
    }

    void drop(const std::string& name, const std::string& text) {
        save(name, text);
        user.frame_input.dropped = {file};
        play(0.1);
    }

    void open_lesson_on_tasks(const char* id) {
        open_any(user.course, user.sandbox, find_lesson(user.course, id).path);
        user.frames(3);
    }

    [[nodiscard]] std::string words_on_canvas() const {
        return fmt::to_string(fmt::join(words_in(picture_of(sandbox)), "\n"));
    }

    [[nodiscard]] std::set<std::size_t> ticks() const {
        return ticks_of(user.course.attempt.value(), sandbox.preferences());
    }

    ScratchFolder folder;
    User user;
    const Sandbox& sandbox = user.sandbox;
    std::filesystem::path file;
    int saves = 0;
};

std::string beginners_mover(const std::string& name) {
    return read_file(HITBOX_TESTS "/check/movers/" + name);
}

class BrokenMover : public OwnCodeInWindow,
                    public testing::WithParamInterface<std::pair<const char*, Symptom>> {};

TEST_P(BrokenMover, IsCaughtAndPassesOnceTheCureIsPastedAndSaved) {
    const auto [name, symptom] = GetParam();
    drop(name, beginners_mover(name));
    play(3);
    ASSERT_FALSE(sandbox.run().playing);
    EXPECT_EQ(caught_move(sandbox).value().finding.symptom, symptom);
    EXPECT_EQ(sandbox.inspector().tab, Tab::cure);
    EXPECT_THAT(words_on_canvas(), HasSubstr("Axes, on the same keys"));

    user.click("Copy the whole file");
    std::string game = beginners_mover(name) + "\n" + ImGui::GetClipboardText();
    save(name, game);
    play(1);
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("delete the old one")));
    game.insert(game.find(" move(") + 1, "old_");
    // Two of the games leave it to their own function to change the player, which the cure does not do.
    if (const std::size_t bare_call = std::min(game.find(" move(player, 3"), game.find(" move(pl,dx"));
        bare_call != std::string::npos) {
        save(name, game);
        play(1);
        EXPECT_THAT(user.screen.lines, Contains(HasSubstr("this call drops it")));
        game.insert(bare_call, " player.x, player.y =");
    }
    save(name, game);
    play(6);
    EXPECT_TRUE(sandbox.run().playing);
    EXPECT_GT(sandbox.playback().time(), 5.9);
    EXPECT_THAT(sandbox.playback().symptom_log().symptoms(), IsEmpty());
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("move() passes")));
    EXPECT_FALSE(has_unsaved_changes(sandbox));
}

INSTANTIATE_TEST_SUITE_P(InEachLanguage, BrokenMover,
                         testing::Values(std::pair{"shortest_push.py", Symptom::seams},
                                         std::pair{"swept_no_slide.js", Symptom::sticks},
                                         std::pair{"zero_the_speed.lua", Symptom::stops_short}));

TEST_F(OwnCodeInWindow, NeitherRewindingNorOpeningASceneRunsAnyCode) {
    std::string text = cure_text(Cure::axes, Language::lua);
    text.insert(text.find('\n', text.find("function move")), " print('called')");
    drop("game.lua", text);
    play(2);
    const Vec2 reached = motion_of(sandbox, 0).position;
    perform(user.sandbox, command::Play{false});
    const std::int64_t steps = sandbox.playback().world().steps;
    const std::size_t answers = sandbox.code().answers->corners.size();
    for (const std::int64_t step : {std::int64_t{0}, steps / 2, steps}) {
        perform(user.sandbox, command::Seek{step});
        user.frames(1);
        EXPECT_FALSE(user.interface.code.is_busy());
    }
    EXPECT_EQ(sandbox.code().answers->corners.size(), answers);

    const std::filesystem::path scene = folder.path() / "run.json";
    perform(user.sandbox, command::Save{scene});
    user.frame_input.dropped = {scene};
    play(3);
    EXPECT_FALSE(sandbox.code().is_on);
    EXPECT_EQ(sandbox.code().news.printed, "");
    EXPECT_FALSE(sandbox.run().playing) << "It stops where the recorded answers end.";
    EXPECT_LT(glm::distance(motion_of(sandbox, 0).position, reached), 12);
}

TEST_F(OwnCodeInWindow, AnErrorShowsItsLineAndStopsTheRunUntilItIsMended) {
    drop("game.js", cure_text(Cure::axes, Language::javascript));
    save("game.js", "function move(box, dx, dy, solids) {\n  return tile.x;\n}");
    play(1);
    EXPECT_FALSE(sandbox.run().playing);
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("game.js, line 2: ")));
    save("game.js", "function move(box {");
    play(0.1);
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("game.js, line 1: ")));
    save("game.js", cure_text(Cure::axes, Language::javascript));
    play(1);
    EXPECT_TRUE(sandbox.run().playing);
}

TEST_F(OwnCodeInWindow, AnEndlessLoopIsEndedWhileTheFramesGoOn) {
    drop("game.lua", "function move(box, dx, dy, solids) while true do end end");
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("a loop that never ends")));
}

TEST_F(OwnCodeInWindow, CodeForWholeNumbersIsGivenWholeNumbers) {
    drop("game.lua", beginners_mover("alternate_pixels.lua"));
    play(6);
    EXPECT_TRUE(sandbox.code().answers->integers);
    EXPECT_THAT(sandbox.playback().symptom_log().symptoms(), IsEmpty());
    EXPECT_GT(motion_of(sandbox, 0).position.x, 400);
}

TEST_F(OwnCodeInWindow, ALevelSaysWhatTheFunctionCannotSee) {
    user.sandbox = built_in("Platformer");
    perform(user.sandbox, command::Select{0});
    perform(user.sandbox, command::SetPosition{{190, 369}});
    drop("game.lua", cure_text(Cure::axes, Language::lua));
    play(0.2);
    EXPECT_EQ(sandbox.scene().title, "Platformer");
    EXPECT_THAT(words_on_canvas(), HasSubstr("cannot see this"));
}

TEST_F(OwnCodeInWindow, AMoverNeverTakesThePlaceOfUnsavedWork) {
    perform(user.sandbox, command::SetMass{7});
    drop("game.lua", cure_text(Cure::axes, Language::lua));
    user.click("dialog/Cancel");
    play(0.1);
    EXPECT_TRUE(has_unsaved_changes(sandbox));
    EXPECT_FALSE(user.interface.leaving);
    EXPECT_THAT(user.screen.lines, Contains(HasSubstr("needs a scene with a player")));
}

TEST_F(OwnCodeInWindow, AMoverGetsItsLevelOnceUnsavedWorkIsDiscarded) {
    perform(user.sandbox, command::SetMass{7});
    drop("game.lua", cure_text(Cure::axes, Language::lua));
    user.click("dialog/Discard");
    play(0.1);
    EXPECT_TRUE(sandbox.playback().has_player());
    EXPECT_TRUE(sandbox.code().is_on);
    EXPECT_THAT(sandbox.code().news.error, IsEmpty());
}

TEST_F(OwnCodeInWindow, HitsGivesItsVerdictBesideTheRightOneForDraggedShapes) {
    drop("mine.py", "def hits(ax, ay, aw, ah, bx, by, bw, bh): return ax < bx + bw and bx < ax + aw");
    const Vec2 a = motion_of(sandbox, 0).position;
    user.drag(user.on_canvas(motion_of(sandbox, 1).position), user.on_canvas(a + Vec2{10, 90}));
    play(0);
    EXPECT_THAT(words_on_canvas(), testing::AllOf(HasSubstr("✗ Yours: hit"), HasSubstr("Right: miss")));
    user.drag(user.on_canvas(motion_of(sandbox, 1).position), user.on_canvas(a + Vec2{10, 50}));
    play(0);
    EXPECT_THAT(words_on_canvas(), HasSubstr("✓ Yours: hit"));
}

TEST_F(OwnCodeInWindow, EachLessonsStarterRunsButOnlyItsCureTicksTheTask) {
    for (const auto& [id, language] : {std::pair{"write-overlap", Language::python},
                                       {"write-bounce", Language::javascript},
                                       {"write-mover", Language::lua}}) {
        SCOPED_TRACE(id);
        open_lesson_on_tasks(id);
        EXPECT_FALSE(sandbox.code().is_on);
        drop("mine" + ending_of(language), starter_text(sandbox, language));
        EXPECT_EQ(sandbox.code().news.error, "");
        EXPECT_TRUE(sandbox.code().news.report);
        EXPECT_THAT(ticks(), IsEmpty());
        save("mine" + ending_of(language), cure_text(fitting_cure(sandbox), language));
        play(0.1);
        EXPECT_THAT(ticks(), testing::ElementsAre(0));
        if (sandbox.playback().has_player()) {
            ImGui::GetIO().AddKeyEvent(ImGuiKey_RightArrow, true);
            play(1);
            user.press(ImGuiKey_Space);
            play(1.5);
        } else if (usual_test(sandbox) == TestType::overlap) {
            user.drag(user.on_canvas(motion_of(sandbox, 1).position), user.on_canvas({230, 190}));
        }
        EXPECT_TRUE(is_finished(id, sandbox.preferences()));
    }
}

} // namespace
} // namespace hitbox::test
