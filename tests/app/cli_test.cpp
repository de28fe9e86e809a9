#include "app/commands.hpp"
#include "image/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

using testing::HasSubstr;

void expect_usage_error(const std::vector<std::string>& args, const std::string& words) {
    const Outcome outcome = run_command(args);
    EXPECT_EQ(outcome.code, 2) << words;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(words));
}

TEST(CommandLine, EveryCommandHasHelpWithAnExample) {
    const Outcome overview = run_command({"--help"});
    EXPECT_EQ(overview.code, 0);
    for (const std::string command : {"query", "simulate", "render"}) {
        EXPECT_THAT(overview.out, HasSubstr(command));
        const Outcome outcome = run_command({command, "--help"});
        EXPECT_EQ(outcome.code, 0);
        EXPECT_THAT(outcome.out, HasSubstr("Example:\n  hitbox " + command));
    }
}

TEST(CommandLine, TheExampleInTheHelpOfQueryWorks) {
    const std::string help = run_command({"query", "--help"}).out;
    const std::size_t start = help.find(R"({"a": {)");
    const std::string line = help.substr(start, help.find('\n', start) - start);
    EXPECT_THAT(run_command({"query", "-"}, line).out, HasSubstr(R"("distance": -10,)"));
}

TEST(CommandLine, TheHelpOfRenderNamesTheForcePlot) {
    EXPECT_THAT(run_command({"render", "--help"}).out, HasSubstr("force"));
}

TEST(CommandLine, TheVersionGoesToStandardOutput) {
    const Outcome outcome = run_command({"--version"});
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(outcome.out, testing::MatchesRegex("hitbox .+\\..+\\..+\n"));
}

TEST(CommandLine, AMistypedCommandGetsASuggestion) {
    expect_usage_error({"simualte", "scene.json"}, "did you mean `simulate`?");
    expect_usage_error({"fly"}, "use one of: query, simulate, render");
}

TEST(CommandLine, AUsageErrorNamesTheArgument) {
    expect_usage_error({"simulate", "scene.json"}, "--seconds is required; see `hitbox simulate --help`");
    expect_usage_error({"query"}, "FILE");
    expect_usage_error({"query", "-", "extra.jsonl"}, "extra.jsonl");
    expect_usage_error({"query", "no such file.jsonl"}, "no such file.jsonl");
    expect_usage_error({"--fast"}, "--fast");
    expect_usage_error({"scene.json", "query", "-"}, "before its file");
    for (const char* size : {"640", "640x", "0x0", "99999x480", "640.5x480", "-640x480"}) {
        expect_usage_error({"render", "scene.json", "-o", "a.png", "--size", size}, "WIDTHxHEIGHT");
    }
}

TEST(CommandLine, OutputThatCannotBeWrittenIsAFailureOfTheMachine) {
    struct FullDisk : std::streambuf {}; // The default takes no bytes.
    ScratchFolder folder;
    const std::string scene = folder.add("scene.json", R"({"bodies": []})").string();
    const std::vector<std::vector<std::string>> commands{{"simulate", scene, "--seconds", "1"},
                                                         {"query", "-"}};
    for (const std::vector<std::string>& args : commands) {
        FullDisk disk;
        std::istringstream in("{}\n");
        std::ostream out(&disk);
        std::ostringstream err;
        EXPECT_EQ(run_cli(args, in, out, err), 1);
        EXPECT_THAT(err.str(), HasSubstr("cannot write the output"));
    }
}

} // namespace
} // namespace hitbox
