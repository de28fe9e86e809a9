#include "app/commands.hpp"
#include "image/codecs.hpp"
#include "image/scratch_folder.hpp"
#include "render/needs_opengl.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(LessonsCommand, ListsIdsThatEveryCommandTakes) {
    const Outcome listed = run_command({"lessons"});
    EXPECT_EQ(std::ranges::count(listed.out, '\n'), 25);
    std::istringstream lines(listed.out);
    for (std::string id, title; lines >> id && std::getline(lines, title);) {
        EXPECT_EQ(run_command({"simulate", "--lesson", id, "--seconds", "0.5"}).code, 0) << id;
    }
    EXPECT_THAT(run_command({"explain", "--lesson", "5"}).out, HasSubstr("The shortest way out"));
    EXPECT_THAT(run_command({"explain", "--lesson", "gkj"}).err, HasSubstr("there is no lesson `gkj`"));
    EXPECT_EQ(run_command({"explain"}).code, 2);
}

TEST(Questions, GiveTheShapesAndHideTheAnswer) {
    const ScratchFolder scratch;
    const std::string path = (scratch.path() / "figure.svg").string();
    ASSERT_EQ(run_command({"render", "--lesson", "circles", "-o", path}).code, 0);
    EXPECT_THAT(read_file(path), HasSubstr("gap 50"));
    ASSERT_EQ(run_command({"render", "--lesson", "circles", "-o", path, "--question"}).code, 0);
    EXPECT_THAT(read_file(path), HasSubstr("radius 40 px, centre (340, 200)"));
    EXPECT_THAT(read_file(path), Not(HasSubstr("gap 50")));
    EXPECT_THAT(read_file(path), Not(HasSubstr("Apart")));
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
