// These start real programs. The broken ones are a line of shell each.
#include "check/check.hpp"
#include "image/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace hitbox::check {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr double long_enough = 120; // Seconds. Only the programs that never answer are given less.

const std::string starters = HITBOX_DATA "/assets/starters/";

TestPlan plan_for(std::vector<std::string> command, Format format = Format::plain) {
    return {.program = {std::move(command), format, long_enough}};
}

/// The script finds the right program in $0.
TestPlan script(const std::string& text) { return plan_for({"sh", "-c", text, HITBOX_STARTER}); }

/// On one line, since sentences are wrapped.
std::string report_for(const TestPlan& plan) {
    std::string report = report_text(plan, check_program(plan));
    std::ranges::replace(report, '\n', ' ');
    return report;
}

TEST(Starters, TheOneInCppPasses) {
    EXPECT_THAT(report_for(plan_for({HITBOX_STARTER})),
                HasSubstr("All 320 answers are right. Checked: hit or miss, distance and normal."));
}

bool is_installed(const std::string& interpreter) {
    return check_program(script("command -v " + interpreter + " >/dev/null && exec \"$0\"")).passed();
}

TEST(Starters, TheOneInJavaScriptPasses) {
    if (!is_installed("node")) {
        GTEST_SKIP() << "There is no node.";
    }
    EXPECT_THAT(report_for(plan_for({"node", starters + "plain.js"})), HasSubstr("Checked: hit or miss."));
}

TEST(Starters, TheOneInLuaPasses) {
    if (!is_installed("lua")) {
        GTEST_SKIP() << "There is no lua.";
    }
    EXPECT_THAT(report_for(plan_for({"lua", starters + "plain.lua"})), HasSubstr("Checked: hit or miss."));
}

TEST(Starters, ThoseInPythonPass) {
    if (!is_installed("python3")) {
        GTEST_SKIP() << "There is no python3.";
    }
    EXPECT_THAT(report_for(plan_for({"python3", starters + "plain.py"})), HasSubstr("Checked: hit or miss."));
    EXPECT_THAT(report_for(plan_for({"python3", starters + "with_json.py"}, Format::json)),
                HasSubstr("Checked: hit or miss, distance and normal."));
}

TEST(Checks, AFailureIsCountedNamedShrunkAndShownWithItsDebugOutput) {
    const TestPlan plan = script(R"(awk '{ print "dx is", $4 - $1 > "/dev/stderr"
                                       print (($4 - $1)^2 + ($5 - $2)^2 < ($3 + $6)^2) }')");
    EXPECT_THAT(report_for(plan),
                AllOf(testing::ContainsRegex("WRONG exactly touching +0 of +40 right +40 missed hits"),
                      HasSubstr("Likely mistake: < in place of <="), HasSubstr("Yours  miss"),
                      HasSubstr("Right  hit, distance 0,"),
                      testing::ContainsRegex(":   \\| dx is -?[0-9] $")));
}

TEST(Checks, AnAnswerThatDependsOnEarlierLinesIsPointedOut) {
    EXPECT_THAT(report_for(script("awk '{ print (NR > 1) }'")), HasSubstr("not set afresh"));
}

TEST(Checks, AProgramThatCrashesOnFractionsIsFirstToldOfIntegers) {
    const TestPlan plan =
        script(R"(awk '/[.]/ { exit 1 } { print (($4 - $1)^2 + ($5 - $2)^2 <= ($3 + $6)^2) }')");
    EXPECT_THAT(
        report_for(plan),
        AllOf(testing::StartsWith("Your program passes under other options: it works in whole numbers."),
              HasSubstr("--format plain --integers --timeout 120 -- sh -c 'awk '\\''/[.]/"),
              HasSubstr("exit code 1")));
}

TEST(Checks, AFaultUnderOtherConventionsIsLedToThemAndThenNamed) {
    TestPlan plan = script("awk '{ print ($1 < $5 + $7 && $1 + $3 > $5 && $2 < $6 + $8 && $2 + $3 > $6) }'");
    plan.set.a = plan.set.b = ShapeType::aabb;
    const TestPlan closer = check_program(plan).closer_plan.value();
    EXPECT_THAT(command_line(closer), HasSubstr("--origin corner --touching miss"));
    EXPECT_THAT(report_for(closer), HasSubstr("Likely mistake: Width and height mixed up"));
}

TEST(Checks, ASweptBoxThatIgnoresItsStillAxisIsNamed) {
    TestPlan plan = script(R"(awk '{ entry = -1e30; leave = 1e30
        for (i = 1; i <= 2; i++) if ($(8 + i) != 0) {
            near = ($(4 + i) - $i - $(2 + i)) / $(8 + i); far = ($(4 + i) + $(6 + i) - $i) / $(8 + i)
            if (near > far) { swap = near; near = far; far = swap }
            if (near > entry) entry = near; if (far < leave) leave = far }
        if (entry > leave || leave < 0 || entry > 1) print 0; else print 1, (entry < 0 ? 0 : entry) }')");
    plan.set = {.a = ShapeType::aabb,
                .b = ShapeType::aabb,
                .type = TestType::sweep,
                .conventions = {.origin = Origin::corner}};
    EXPECT_THAT(report_for(plan), HasSubstr("Likely mistake: Still axis ignored"));
}

TEST(Checks, AProgramThatPassesUnderNoOptionsIsOfferedNone) {
    EXPECT_FALSE(check_program(script("awk '{ print ($4 > $1) }'")).passing_plan);
}

TEST(Programs, MayKeepAllTheirOutputUntilTheEnd) {
    EXPECT_TRUE(check_program(script(R"sh(printf %s "$("$0")")sh")).passed());
}

TEST(Programs, MayEndBadlyOrNeverOnceTheyHaveAnswered) {
    EXPECT_TRUE(check_program(script(R"("$0"; exit 1)")).passed());
    EXPECT_TRUE(check_program(script(R"("$0"; sleep 1000)")).passed());
}

TEST(Programs, MayPrintMuchToStandardErrorBeforeTheyRead) {
    EXPECT_TRUE(check_program(script(R"(yes | head -c 3000000 >&2; "$0")")).passed());
}

TEST(Programs, ACrashIsTracedToItsPairEvenIfEarlierAnswersAreLost) {
    const TestPlan plan = script(R"(all=$(awk '$1 == $4 && $2 == $5 { exit 1 } { print 0 }') ||
                                { printf 'oops\033[2J\n' >&2; kill -KILL $$; }; echo "$all")");
    EXPECT_THAT(report_for(plan), AllOf(HasSubstr("crashed on pair 121 of 320: killed"),
                                        HasSubstr("The pair (concentric)"), HasSubstr("| oops [2J")));
}

TEST(Programs, OneThatHangsIsStopped) {
    TestPlan plan = script("sleep 1000");
    plan.program.timeout = 0.02;
    EXPECT_THAT(report_for(plan), AllOf(HasSubstr("no answer to pair 1 of 320"), HasSubstr("--timeout")));
}

TEST(Programs, EachOtherRunErrorIsToldItsCure) {
    EXPECT_THAT(report_for(script("read pair; echo 1")), HasSubstr("ended after 1 of 320 answers"));
    EXPECT_THAT(report_for(script("exit 3")), HasSubstr("exit code 3 on pair 1 "));
    EXPECT_THAT(report_for(script("echo 0; echo dx = 4")),
                AllOf(HasSubstr("Line 2 of your program's output is `dx = 4`"), HasSubstr("standard error")));
    EXPECT_THAT(report_for(script("yes 1")), HasSubstr("more lines than the 320"));
    EXPECT_THAT(report_for(script("yes ''")), HasSubstr("kept printing"));
    EXPECT_THAT(report_for(script("yes 1 | tr -d '\\n'")), HasSubstr("kept printing"));
    EXPECT_THAT(report_for(script(R"("$0" | tr '\n' ' ')")), HasSubstr("with a new line"));
}

TEST(Programs, TheStarterWithTheWrongOptionsIsToldWhich) {
    EXPECT_THAT(report_for(plan_for({HITBOX_STARTER}, Format::json)), HasSubstr("add --format plain"));
    TestPlan against_a_box = plan_for({HITBOX_STARTER});
    against_a_box.set.b = ShapeType::aabb;
    EXPECT_THAT(report_for(against_a_box), HasSubstr("B: x y width height"));
}

TEST(Programs, OneThatCannotStartIsBadInputWithACure) {
    ScratchFolder folder;
    const std::filesystem::path no_first_line = folder.add("mine", std::string("echo 1\n"));
    std::filesystem::permissions(no_first_line, std::filesystem::perms::owner_all);
    const auto refusal_of = [](const std::string& program) {
        return refusal([&] { return check_program(plan_for({program})); });
    };
    EXPECT_THAT(refusal_of("no-such-program"), HasSubstr("check its spelling"));
    EXPECT_THAT(refusal_of("python3 mine.py"), HasSubstr("leave out the quotes"));
    EXPECT_THAT(refusal_of("mine.py"), HasSubstr("`-- python3 mine.py`"));
    EXPECT_THAT(refusal_of("mine.js"), HasSubstr("`-- node mine.js`"));
    EXPECT_THAT(refusal_of("mine.cpp"), HasSubstr("compile it first"));
    EXPECT_THAT(refusal_of(no_first_line), HasSubstr("put its interpreter first"));
}

} // namespace
} // namespace hitbox::check
