// The child leads a process group of its own, so one signal kills all that it has started. The terminal's
// Ctrl+C does not reach that group, so Hitbox catches the interruption and passes it on.
//
// The reproc library does not do this job: it makes no process group, reports a signal as an exit code, and
// hands a file that is not executable code to a shell.
#include "platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

extern char** environ; // NOLINT(readability-redundant-declaration): macOS has it in no header.

namespace hitbox {
namespace {

std::atomic<pid_t> running_child = 0;

/// The child is reaped only here, so its process id cannot have passed to another process.
void kill_running_child() {
    if (const pid_t child = running_child; child > 0) {
        kill(-child, SIGKILL);
        kill(child, SIGKILL); // The child may have left its group.
        running_child = 0;
        while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
}

void on_interruption(int number) {
    kill_running_child();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

} // namespace

/// Sets the signal handlers that running a child needs, and restores the former ones when destroyed.
class SignalHandlers {
public:
    SignalHandlers() {
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            sigaction(numbers[i], nullptr, &former_[i]);
            // The window has handlers of its own, which save the user's work and then end the child.
            if (former_[i].sa_handler == SIG_DFL) {
                std::signal(numbers[i], on_interruption);
            }
        }
        std::signal(SIGPIPE, SIG_IGN); // A write to a child that has closed its input must only fail.
        std::signal(SIGCHLD, SIG_DFL); // Ignoring SIGCHLD would discard the exit status.
    }
    SignalHandlers(const SignalHandlers&) = delete;
    ~SignalHandlers() {
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            sigaction(numbers[i], &former_[i], nullptr);
        }
    }

private:
    static constexpr std::array numbers{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGCHLD};
    std::array<struct sigaction, numbers.size()> former_{};
};

struct PipeEnd {
    int descriptor = -1; ///< A closed end has -1, which `poll` skips.

    PipeEnd() = default;
    PipeEnd(const PipeEnd&) = delete;
    ~PipeEnd() { close(); }

    void close() {
        if (descriptor >= 0) {
            ::close(descriptor);
        }
        descriptor = -1;
    }
};

namespace {

void open_pipe(PipeEnd& read_end, PipeEnd& write_end) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    // The copies stay clear of 0, 1 and 2, even if Hitbox was started with a standard stream closed.
    read_end.descriptor = fcntl(ends[0], F_DUPFD_CLOEXEC, 3);
    write_end.descriptor = fcntl(ends[1], F_DUPFD_CLOEXEC, 3);
    close(ends[0]);
    close(ends[1]);
}

bool may_retry() { return errno == EAGAIN || errno == EINTR; }

std::string read_available(PipeEnd& end) {
    constexpr std::size_t pipe_capacity = 1 << 20; // The limit stops a child that never stops printing.
    std::string bytes;
    std::array<char, 16384> buffer{};
    while (end.descriptor >= 0 && bytes.size() < pipe_capacity) {
        const ssize_t count = read(end.descriptor, buffer.data(), buffer.size());
        if (count > 0) {
            bytes.append(buffer.data(), count);
        } else if (count < 0 && may_retry()) {
            break;
        } else {
            end.close();
        }
    }
    return bytes;
}

std::vector<char*> null_terminated(std::vector<std::string>& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

/// Unlike `execvp`, `posix_spawnp` hands no file to a shell.
pid_t spawn(char** command, char** variables, const std::array<PipeEnd, 3>& streams) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream) {
        posix_spawn_file_actions_adddup2(&actions, streams.at(stream).descriptor, stream);
    }
    sigset_t ignored_by_hitbox;
    sigemptyset(&ignored_by_hitbox);
    sigaddset(&ignored_by_hitbox, SIGPIPE);
    sigaddset(&ignored_by_hitbox, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_by_hitbox);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    pid_t child = 0;
    const int error = posix_spawnp(&child, command[0], &actions, &attributes, command, variables);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start a program");
    }
    return child;
}

} // namespace

struct ChildProcess::Handles {
    SignalHandlers signal_handlers;
    PipeEnd input;
    PipeEnd output;
    PipeEnd errors;
    bool has_more_input = false; ///< The last write did not fit in the pipe.
};

ChildProcess::ChildProcess(std::vector<std::string> command, std::vector<std::string> variables)
    : handles_(std::make_unique<Handles>()) {
    std::array<PipeEnd, 3> child_streams;
    open_pipe(child_streams[0], handles_->input);
    open_pipe(handles_->output, child_streams[1]);
    open_pipe(handles_->errors, child_streams[2]);
    for (const PipeEnd* end : {&handles_->input, &handles_->output, &handles_->errors}) {
        fcntl(end->descriptor, F_SETFL, O_NONBLOCK);
    }
    for (char** variable = environ; *variable != nullptr; ++variable) {
        variables.emplace_back(*variable);
    }
    running_child = spawn(null_terminated(command).data(), null_terminated(variables).data(), child_streams);
}

ChildProcess::~ChildProcess() { kill_running_child(); }

void ChildProcess::write_input(std::string_view& rest) {
    if (handles_->input.descriptor < 0) {
        return;
    }
    const ssize_t count = write(handles_->input.descriptor, rest.data(), rest.size());
    rest.remove_prefix(count > 0 ? count : 0);
    if (count < 0 && !may_retry()) {
        close_input();
    }
    handles_->has_more_input = !rest.empty();
}

void ChildProcess::close_input() { handles_->input.close(); }

std::string ChildProcess::read_output() { return read_available(handles_->output); }

std::string ChildProcess::read_errors() { return read_available(handles_->errors); }

std::optional<ExitStatus> ChildProcess::exit_status() const {
    siginfo_t info{};
    const auto child = static_cast<id_t>(running_child.load());
    if (waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
        return std::nullopt;
    }
    return info.si_code == CLD_EXITED ? ExitStatus{.code = info.si_status}
                                      : ExitStatus{.signal = strsignal(info.si_status)};
}

void ChildProcess::wait_briefly() const {
    std::array<pollfd, 3> pipes{{{handles_->has_more_input ? handles_->input.descriptor : -1, POLLOUT, 0},
                                 {handles_->output.descriptor, POLLIN, 0},
                                 {handles_->errors.descriptor, POLLIN, 0}}};
    poll(pipes.data(), pipes.size(), 2);
}

} // namespace hitbox
