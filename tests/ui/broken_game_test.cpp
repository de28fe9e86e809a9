#include "explain/game/symptom_words.hpp"
#include "sandbox/code/own_code.hpp"
#include "ui/user.hpp"

#include <random>

namespace hitbox::test {
namespace {

void choose_bug(User& user, const std::string& words) {
    user.click("My game is broken…");
    user.click("menu/" + words);
}

TEST(BrokenGame, EachBugOfAPlayerPlaysItselfAndPausesOnItsSymptomWithItsCureAndLesson) {
    using enum Symptom;
    for (const auto& [words, symptom] : {std::pair{"I stick to walls", sticks},
                                         {"I catch on a flat floor, or my jump stops dead", seams},
                                         {"I stop before I reach the wall", stops_short},
                                         {"I end up inside a wall", inside},
                                         {"I am thrown off a ledge", thrown},
                                         {"I fall through the floor", passes_through}}) {
        SCOPED_TRACE(words);
        User user;
        choose_bug(user, words);
        EXPECT_FALSE(user.sandbox.document().file) << "Save must not replace a built-in scene.";
        user.frames(60, 0.05);
        const std::optional<CaughtMove> caught = caught_move(user.sandbox);
        ASSERT_TRUE(caught);
        EXPECT_EQ(caught->finding.symptom, symptom);
        EXPECT_EQ(user.sandbox.playback().symptom_log().symptoms().front().step + 1,
                  user.sandbox.playback().world().steps);
        EXPECT_THAT(user.screen.lines, testing::Contains(std::string("✗ ") + info_of(symptom).title));

        user.click("Slide");
        user.click("Back to the start");
        user.click("Play");
        user.frames(60, 0.05);
        EXPECT_THAT(user.sandbox.playback().symptom_log().symptoms(), testing::IsEmpty());
    }
}

TEST(BrokenGame, OnlyTheFirstOfAKindPausesAndTheGhostGoesWhereThePlayerCannot) {
    User user;
    choose_bug(user, "I catch on a flat floor, or my jump stops dead");
    user.frames(30, 0.05);
    user.click("Play");
    user.frames(16, 0.05);
    EXPECT_TRUE(user.sandbox.run().playing);
    EXPECT_LT(user.sandbox.playback().symptom_log().ghosts().back().item.motion.position.y, 128);
    EXPECT_GT(motion_of(user.sandbox, 0).position.y, 200);
}

TEST(BrokenGame, EveryCureAndSymptomLeadsToALesson) {
    const User user;
    for (const CureInfo& cure : all_cures()) {
        EXPECT_EQ(find_lesson(user.course, cure.lesson).id, cure.lesson);
    }
    for (std::size_t i = 0; i < symptom_count; ++i) {
        const char* id = info_of(static_cast<Symptom>(i)).lesson;
        EXPECT_EQ(find_lesson(user.course, id).id, id);
    }
}

TEST(BrokenGame, AMistakeOpensWithTheCureThatFitsIt) {
    User user;
    choose_bug(user, "Balls cling together and shake");
    EXPECT_EQ(user.sandbox.inspector().mistake, Mistake::no_approach_check);
    user.click("Cure");
    user.click("C#");
    user.click("Copy the whole file");
    EXPECT_EQ(ImGui::GetClipboardText(), cure_text(Cure::bounce, Language::csharp));
    user.click("Its lesson");
    EXPECT_EQ(user.course.attempt.value().id, "impulse");
}

TEST(BrokenGame, ARightMoverGetsNoTickOnRandomKeys) {
    std::mt19937 random(1);
    for (int run = 0; run < 12; ++run) {
        Sandbox sandbox = built_in("Platformer");
        if (run % 3 > 0) {
            perform(sandbox, command::Open{sandbox.assets() / "bugs" / "mine.json"});
            perform(sandbox, command::SetMover{run % 3 == 1 ? Mover::axes : Mover::slide});
        }
        for (int press = 0; press < 60; ++press) {
            perform(sandbox, command::Steer{{.x = std::array{-1.0, 0.0, 1.0, 1.0}.at(random() % 4),
                                             .jump = random() % 2 == 0}});
            play_for(sandbox, 0.25, 1.0 / 16);
        }
        EXPECT_THAT(sandbox.playback().symptom_log().symptoms(), testing::IsEmpty()) << "run " << run;
    }
}

} // namespace
} // namespace hitbox::test
