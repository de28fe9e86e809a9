#include "platform/process.hpp"
#include "platform/system.hpp"

#include <gmock/gmock.h>

#include <system_error>

namespace hitbox {
namespace {

/// Runs a program to its end, and returns what it printed and its exit code.
std::pair<std::string, int> finish(ChildProcess& child, std::string_view input = {}) {
    std::string output;
    while (!child.exit_status()) {
        child.write_input(input);
        if (input.empty()) {
            child.close_input();
        }
        output += child.read_output();
        child.wait_briefly();
    }
    return {output + child.read_output(), child.exit_status()->code};
}

TEST(ChildProcess, GetsTheAddedVariablesAndGivesItsExitCode) {
    ChildProcess child({"cmd", "/c", "echo %HITBOX_GREETING%& exit 7"}, {"HITBOX_GREETING=hello"});
    EXPECT_EQ(finish(child), std::pair(std::string("hello\r\n"), 7));
}

TEST(ChildProcess, OneThatReadsNothingDoesNotHoldUsUp) {
    ChildProcess child({"cmd", "/c", "exit 0"}, {});
    EXPECT_EQ(finish(child, std::string(3 << 20, 'x')).second, 0);
}

TEST(ChildProcess, OneThatIsNotThereIsToldSo) {
    EXPECT_THAT([] { const ChildProcess child({"no such program"}, {}); },
                testing::Throws<std::system_error>(testing::Property(
                    &std::system_error::code, std::make_error_code(std::errc::no_such_file_or_directory))));
}

TEST(ShellWords, AreQuotedAsWindowsProgramsSplitThem) {
    EXPECT_EQ(shell_word(R"(src\mine.py)"), R"(src\mine.py)");
    EXPECT_EQ(shell_word(R"(my game\)"), R"("my game\\")");
    EXPECT_EQ(shell_word(R"(a\"b)"), R"("a\\\"b")");
    EXPECT_EQ(shell_word(""), R"("")");
}

} // namespace
} // namespace hitbox
