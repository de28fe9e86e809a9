#include "platform/process.hpp"

#include "image/scratch_folder.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace hitbox {
namespace {

/// A named pipe for a script to hold open. It reads as ended once the script and its children have all gone.
struct Watch {
    ScratchFolder folder;
    std::string fifo = folder.path() / "fifo";
    int end = -1;

    Watch() {
        EXPECT_EQ(mkfifo(fifo.c_str(), 0600), 0);
        end = open(fifo.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    }
    ~Watch() { close(end); }

    [[nodiscard]] bool wait_for_all_to_end() const {
        pollfd ended{end, POLLIN, 0};
        poll(&ended, 1, 120'000);
        char byte = 0;
        return read(end, &byte, 1) == 0;
    }
};

struct Finished {
    std::string output;
    ExitStatus status;
};

Finished run_to_end(std::vector<std::string> command, std::string_view input = "") {
    ChildProcess child(std::move(command), {"GREETING=hello"});
    for (std::string output;; child.wait_briefly()) {
        const std::optional<ExitStatus> status = child.exit_status();
        child.write_input(input);
        if (input.empty()) {
            child.close_input();
        }
        output += child.read_output();
        if (status) {
            return {output, *status};
        }
    }
}

TEST(ChildProcessDeathTest, AnInterruptionEndsTheChildToo) {
    const Watch watch;
    const std::string interrupts_us = R"(exec 3>"$0"; read pair; kill -TERM $PPID; sleep 1000)";
    EXPECT_EXIT(run_to_end({"sh", "-c", interrupts_us, watch.fifo}, "\n"), testing::KilledBySignal(SIGTERM),
                "");
    EXPECT_TRUE(watch.wait_for_all_to_end());
}

TEST(ChildProcess, OneThatReadsNothingDoesNotEndUsWithSigpipe) {
    const std::string more_than_a_pipe_holds(4 << 20, '\n');
    EXPECT_EQ(run_to_end({"sh", "-c", "exec <&-; echo closed"}, more_than_a_pipe_holds).output, "closed\n");
}

TEST(ChildProcess, GetsItsArgumentsUntouchedByAnyShell) {
    EXPECT_EQ(run_to_end({"echo", "$HOME; * `x`"}).output, "$HOME; * `x`\n");
}

TEST(ChildProcess, GetsTheAddedVariables) {
    EXPECT_EQ(run_to_end({"sh", "-c", "echo $GREETING"}).output, "hello\n");
}

TEST(ChildProcess, ASignalIsToldFromAnExitCode) {
    const ExitStatus exited = run_to_end({"sh", "-c", "exit 137"}).status;
    EXPECT_EQ(exited.code, 137);
    EXPECT_EQ(exited.signal, "");
    EXPECT_THAT(run_to_end({"sh", "-c", "kill -KILL $$"}).status.signal, testing::StartsWith("Killed"));
}

TEST(ChildProcess, LeavesNothingRunning) {
    const Watch watch;
    const std::string forks = R"(exec 3>"$0"; sleep 1000 & echo started)";
    EXPECT_EQ(run_to_end({"sh", "-c", forks, watch.fifo}).output, "started\n");
    EXPECT_TRUE(watch.wait_for_all_to_end());
}

} // namespace
} // namespace hitbox
