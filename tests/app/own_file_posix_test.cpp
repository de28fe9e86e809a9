// `hitbox check FILE`, `--test move` and `hitbox cure`.
#include "app/commands.hpp"
#include "base/strings.hpp"
#include "image/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class OwnFile : public testing::Test {
protected:
    Outcome check(const std::string& name, const std::string& text, std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"check", folder.add(name, text), "--timeout", "120"});
        return run_command(options);
    }

    ScratchFolder folder;
};

TEST_F(OwnFile, ASeamIsNamedWithOneSmallMoveAndItsSceneReplaysWithNoCode) {
    const std::string scene = folder.path() / "wrong.json";
    const Outcome outcome = check("game.js", read_file(HITBOX_TESTS "/check/movers/side_by_centres.js"),
                                  {"--test", "move", "--save", scene});
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.out,
                AllOf(HasSubstr("WRONG  Catches on seams"), HasSubstr("w 16, h 16\n  Wish"),
                      Not(HasSubstr("Passes through")), HasSubstr("cure axes --language javascript")));
    std::filesystem::remove(folder.path() / "game.js");
    const std::string figure = folder.path() / "wrong.svg";
    ASSERT_EQ(run_command({"render", scene, "--seconds", "1", "-o", figure}).err, "");
    EXPECT_THAT(read_file(figure), HasSubstr("caught on a seam"));
    EXPECT_EQ(run_command({"simulate", scene, "--seconds", "1"}).err, "");
    EXPECT_THAT(run_command({"simulate", scene, "--seconds", "3"}).err,
                HasSubstr("no answer for 2 of its moves"));
}

TEST_F(OwnFile, WithNoFunctionOfThatNameTheOthersAreListed) {
    const std::string game = "def jump(): pass\nclass Player:\n    def update(self, tiles): pass\n";
    const Outcome outcome = check("game.py", game);
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("no function `move`"),
                                   HasSubstr("\n  jump()\n  Player.update(self, tiles)")));
}

TEST_F(OwnFile, AFileForAnotherTestIsToldTheOptions) {
    const std::string file = folder.add("game.js", "function hits(...numbers) { return true; }");
    EXPECT_THAT(run_command({"check", file}).err, HasSubstr("`hits`, add --test overlap and the two shapes"));
}

TEST_F(OwnFile, TheLinesThatAdaptAFunctionOfAnotherFormMakeItPass) {
    const std::vector<std::string> boxes{"--shapes", "aabb,aabb", "--origin", "corner", "--touching", "miss"};
    const auto mover = [](const char* language, std::string_view usual, const char* other) {
        std::string text = run_command({"cure", "axes", "--language", language}).out;
        return text.replace(text.find(usual), usual.size(), other);
    };
    const std::vector<std::tuple<std::string, std::string, std::vector<std::string>>> files{
        {"a.py",
         mover("python", "move(box, dx, dy, solids):",
               "move(rect, movement, tiles):\n"
               "    box, (dx, dy), solids = rect, movement, tiles"),
         {}},
        {"a.js", mover("javascript", "move(box, dx, dy, solids)", "move(box, solids, dx, dy)"), {}},
        {"a.lua",
         mover("lua", "move(box, dx, dy, solids)", "move(box, vel, solids) local dx, dy = vel.x, vel.y"),
         {}},
        {"b.py",
         "def hits(a, b): return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.height and b.y < a.y "
         "+ a.h",
         boxes},
        {"b.js",
         "const hits = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.height && b.y < a.y + "
         "a.h;",
         boxes},
        {"b.lua",
         "function hits(a, b) return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + "
         "a.h end",
         boxes}};
    for (const auto& [name, text, options] : files) {
        SCOPED_TRACE(name);
        const Outcome refused = check(name, text, options);
        ASSERT_EQ(refused.code, 2);
        const std::string adapter = refused.err.substr(refused.err.find("\n\n"));
        EXPECT_EQ(std::ranges::count(trimmed(adapter), '\n'), 2);
        const Outcome adapted = check(name, text + adapter, options);
        EXPECT_EQ(adapted.code, 0) << adapted.out << adapted.err;
    }
}

TEST_F(OwnFile, AnErrorShowsItsLineAndWhatWasPrintedIsNoAnswer) {
    const Outcome outcome =
        check("game.lua", "function move(box, dx, dy, solids)\n  print(1, 2)\n  return box.x + nil\nend");
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("game.lua, line 3: "), HasSubstr("\n  return box.x + nil\n"),
                                   HasSubstr("What it printed ended with:\n  | 1 2")));
}

TEST_F(OwnFile, AnEndlessLoopIsEnded) {
    const std::string file =
        folder.add("game.lua", "function move(box, dx, dy, solids) while true do end end");
    const Outcome outcome = run_command({"check", file, "--timeout", "0.5"});
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.out, HasSubstr("gave no answer to move 1 of"));
}

TEST_F(OwnFile, CodeForWholeNumbersIsToldTheOptionUnderWhichItPasses) {
    const Outcome outcome =
        run_command({"check", HITBOX_TESTS "/check/movers/alternate_pixels.lua", "--timeout", "2"});
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("passes under other options"),
                                   HasSubstr("pixels.lua --test move --integers")));
}

TEST_F(OwnFile, AMoverThatKeepsASkinNeedNotCopeWithABoxThatTouches) {
    const Outcome outcome = check("game.lua", R"(
        local function meets(b, s) return b.x <= s.right and s.x <= b.right and b.y <= s.bottom and s.y <= b.bottom end
        function move(b, dx, dy, solids)
          b.x = b.x + dx
          for _, s in ipairs(solids) do if meets(b, s) then b.x = dx > 0 and s.x - b.w - 0.01 or s.right + 0.01 end end
          b.y = b.y + dy
          for _, s in ipairs(solids) do if meets(b, s) then b.y = dy > 0 and s.y - b.h - 0.01 or s.bottom + 0.01 end end
        end)");
    EXPECT_EQ(outcome.code, 0) << outcome.out;
}

TEST_F(OwnFile, AProgramInAnyLanguageTakesAMoveAsJson) {
    const std::string ghost =
        "import json, sys\nfor m in map(json.loads, sys.stdin):\n"
        "    print(json.dumps({'x': m['box']['x'] + m['dx'], 'y': m['box']['y'] + m['dy']}))";
    const Outcome outcome =
        run_command({"check", "--test", "move", "--timeout", "120", "--", "python3", "-c", ghost});
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("Ends inside a solid"), Not(HasSubstr("Stops short"))));
}

TEST(CureCommand, ListsTheCuresAndPrintsOneWithoutItsMarks) {
    EXPECT_THAT(run_command({"cure"}).out, AllOf(HasSubstr("\n  axes "), HasSubstr("\n  sweep-and-slide ")));
    EXPECT_THAT(run_command({"cure", "axes"}).out, AllOf(HasSubstr("    x += dx\n"), Not(HasSubstr("# !"))));
    EXPECT_THAT(run_command({"cure", "axis"}).err, HasSubstr("did you mean `axes`"));
    EXPECT_THAT(run_command({"cure", "axes", "--language", "rust"}).err, HasSubstr("csharp"));
}

} // namespace
} // namespace hitbox
