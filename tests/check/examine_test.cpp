// These start real programs. The broken ones are a line of shell each.
#include "check/exchange.hpp"
#include "check/make_trials.hpp"
#include "check/report.hpp"
#include "image/scratch_folder.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace hitbox::check {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr double long_enough = 120; // Seconds. Only the programs that never answer are given less.

const std::string starters = HITBOX_DATA "/assets/starters/";

Exam exam_of(std::vector<std::string> command, Format format = Format::plain) {
    return {.program = {std::move(command), format, long_enough}};
}

/// The script finds the right program in $0.
Exam script(const std::string& text) { return exam_of({"sh", "-c", text, HITBOX_STARTER}); }

/// On one line, since sentences are wrapped.
std::string report_for(const Exam& exam) {
    std::string report = report_of(exam, examine(exam));
    std::ranges::replace(report, '\n', ' ');
    return report;
}

/// A named pipe for a script to hold open. It reads as ended once the script and its children have all gone.
struct Watch {
    ScratchFolder folder;
    std::string fifo = folder.path() / "fifo";
    PipeEnd end;

    Watch() {
        EXPECT_EQ(mkfifo(fifo.c_str(), 0600), 0);
        end.reset(open(fifo.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    }

    [[nodiscard]] bool wait_for_all_to_end() const {
        pollfd ended{end.get(), POLLIN, 0};
        poll(&ended, 1, static_cast<int>(1000 * long_enough));
        char byte = 0;
        return read(end.get(), &byte, 1) == 0;
    }
};

TEST(Starters, TheOneInCppPasses) {
    EXPECT_THAT(report_for(exam_of({HITBOX_STARTER})),
                HasSubstr("All 240 answers are right. Checked: hit or miss, distance and normal."));
}

TEST(Starters, ThoseInPythonPass) {
    if (!passed(examine(script("command -v python3 >/dev/null && exec \"$0\"")))) {
        GTEST_SKIP() << "There is no python3.";
    }
    EXPECT_THAT(report_for(exam_of({"python3", starters + "plain.py"})), HasSubstr("Checked: hit or miss."));
    EXPECT_THAT(report_for(exam_of({"python3", starters + "with_json.py"}, Format::json)),
                HasSubstr("Checked: hit or miss, distance and normal."));
}

TEST(Checks, AFailureIsCountedNamedShrunkAndShownWithItsDebugOutput) {
    const Exam exam = script(R"(awk '{ print "dx is", $4 - $1 > "/dev/stderr"
                                       print (($4 - $1)^2 + ($5 - $2)^2 < ($3 + $6)^2) }')");
    EXPECT_THAT(report_for(exam),
                AllOf(testing::ContainsRegex("WRONG exactly touching +0 of +40 right +40 missed hits"),
                      HasSubstr("Likely mistake: < in place of <="), HasSubstr("Yours  miss"),
                      HasSubstr("Right  hit, distance 0,"),
                      testing::ContainsRegex(":   \\| dx is -?[0-9] $")));
}

TEST(Checks, AnAnswerThatDependsOnEarlierLinesIsPointedOut) {
    EXPECT_THAT(report_for(script("awk '{ print (NR > 1) }'")), HasSubstr("not set afresh"));
}

TEST(Programs, MayKeepAllTheirOutputUntilTheEnd) {
    EXPECT_TRUE(passed(examine(script(R"sh(printf %s "$("$0")")sh"))));
}

TEST(Programs, MayEndBadlyOrNeverOnceTheyHaveAnswered) {
    EXPECT_TRUE(passed(examine(script(R"("$0"; exit 1)"))));
    EXPECT_TRUE(passed(examine(script(R"("$0"; sleep 1000)"))));
}

TEST(Programs, MayPrintMuchToStandardErrorBeforeTheyRead) {
    EXPECT_TRUE(passed(examine(script(R"(yes | head -c 3000000 >&2; "$0")"))));
}

TEST(Programs, ACrashIsTracedToItsPairEvenIfEarlierAnswersAreLost) {
    const Exam exam = script(R"(all=$(awk '$1 == $4 && $2 == $5 { exit 1 } { print 0 }') ||
                                { printf 'oops\033[2J\n' >&2; kill -KILL $$; }; echo "$all")");
    EXPECT_THAT(report_for(exam), AllOf(HasSubstr("crashed on pair 121 of 240: killed"),
                                        HasSubstr("The pair (concentric)"), HasSubstr("| oops [2J")));
}

TEST(Programs, OneThatHangsIsStopped) {
    Exam exam = script("sleep 1000");
    exam.program.timeout = 0.02;
    EXPECT_THAT(report_for(exam), AllOf(HasSubstr("no answer to pair 1 of 240"), HasSubstr("--timeout")));
}

TEST(Programs, EachOtherBreakdownIsToldItsCure) {
    EXPECT_THAT(report_for(script("read pair; echo 1")), HasSubstr("ended after 1 of 240 answers"));
    EXPECT_THAT(report_for(script("exit 3")), HasSubstr("exit code 3 on pair 1 "));
    EXPECT_THAT(report_for(script("echo 0; echo dx = 4")),
                AllOf(HasSubstr("Line 2 of your program's output is `dx = 4`"), HasSubstr("standard error")));
    EXPECT_THAT(report_for(script("yes 1")), HasSubstr("more lines than the 240"));
    EXPECT_THAT(report_for(script("yes ''")), HasSubstr("kept printing"));
    EXPECT_THAT(report_for(script("yes 1 | tr -d '\\n'")), HasSubstr("kept printing"));
    EXPECT_THAT(report_for(script(R"("$0" | tr '\n' ' ')")), HasSubstr("with a new line"));
}

TEST(Programs, TheStarterWithTheWrongOptionsIsToldWhich) {
    EXPECT_THAT(report_for(exam_of({HITBOX_STARTER}, Format::json)), HasSubstr("add --format plain"));
    Exam against_a_box = exam_of({HITBOX_STARTER});
    against_a_box.b = ShapeType::aabb;
    EXPECT_THAT(report_for(against_a_box), HasSubstr("B: x y width height"));
}

TEST(ProgramsDeathTest, AnInterruptionEndsTheProgramToo) {
    const Watch watch;
    const std::string interrupts_us = R"(exec 3>"$0"; read pair; kill -TERM $PPID; sleep 1000)";
    EXPECT_EXIT(std::ignore = exchange({"sh", "-c", interrupts_us, watch.fifo}, "\n", 1, {long_enough}),
                testing::KilledBySignal(SIGTERM), "");
    EXPECT_TRUE(watch.wait_for_all_to_end());
}

TEST(Programs, OneThatReadsNothingDoesNotEndUsWithSigpipe) {
    const std::string more_than_a_pipe_holds(4 << 20, '\n');
    const Transcript transcript =
        exchange({"sh", "-c", "exec <&-; echo closed"}, more_than_a_pipe_holds, 2, {long_enough});
    EXPECT_THAT(transcript.lines, testing::ElementsAre("closed"));
}

TEST(Programs, GetTheirArgumentsUntouchedByAnyShell) {
    EXPECT_THAT(exchange({"echo", "$HOME; * `x`"}, "", 1, {long_enough}).lines,
                testing::ElementsAre("$HOME; * `x`"));
}

TEST(Programs, LeaveNothingRunning) {
    const Watch watch;
    const std::string forks = R"(exec 3>"$0"; sleep 1000 & echo started)";
    EXPECT_EQ(exchange({"sh", "-c", forks, watch.fifo}, "", 2, {long_enough}).lines.size(), 1);
    EXPECT_TRUE(watch.wait_for_all_to_end());
}

TEST(Programs, OneThatCannotStartIsBadInputWithACure) {
    ScratchFolder folder;
    const std::filesystem::path no_first_line = folder.add("mine", std::string("echo 1\n"));
    std::filesystem::permissions(no_first_line, std::filesystem::perms::owner_all);
    const auto refusal_of = [](const std::string& program) {
        return refusal([&] { return examine(exam_of({program})); });
    };
    EXPECT_THAT(refusal_of("no-such-program"), HasSubstr("check its spelling"));
    EXPECT_THAT(refusal_of("python3 mine.py"), HasSubstr("leave out the quotes"));
    EXPECT_THAT(refusal_of("mine.py"), HasSubstr("`-- python3 mine.py`"));
    EXPECT_THAT(refusal_of("mine.cpp"), HasSubstr("compile it first"));
    EXPECT_THAT(refusal_of(no_first_line), HasSubstr("put its interpreter first"));
}

} // namespace
} // namespace hitbox::check
