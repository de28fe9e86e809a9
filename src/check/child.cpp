#include "check/child.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <filesystem>
#include <system_error>

extern char** environ; // NOLINT(readability-redundant-declaration): macOS has it in no header.

namespace hitbox::check {
namespace {

/// The child leads a process group of its own, so one signal ends whatever it has started too. That also
/// puts it out of the reach of the terminal's Ctrl+C, which we must therefore pass on.
std::atomic<pid_t> running_group = 0;

void end_child_and_self(int number) {
    if (const pid_t group = running_group; group > 0) {
        kill(-group, SIGKILL);
        kill(group, SIGKILL);
        waitpid(group, nullptr, 0);
    }
    signal(number, SIG_DFL);
    raise(number);
}

void open_pipe(PipeEnd& read_end, PipeEnd& write_end) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    // The copies stay clear of 0, 1 and 2, even if Hitbox was started with one of those closed.
    read_end.reset(fcntl(ends[0], F_DUPFD_CLOEXEC, 3));
    write_end.reset(fcntl(ends[1], F_DUPFD_CLOEXEC, 3));
    close(ends[0]);
    close(ends[1]);
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

/// Returns 0 or an error number. Unlike `execvp`, `posix_spawnp` hands no file to a shell.
int spawn(pid_t& id, std::vector<std::string> command, const std::array<PipeEnd, 3>& streams) {
    // Python then prints each answer at once, which shows where it hangs with no search.
    std::vector<std::string> variables{"PYTHONUNBUFFERED=1"};
    for (char** variable = environ; *variable != nullptr; ++variable) {
        variables.emplace_back(*variable);
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream) {
        posix_spawn_file_actions_adddup2(&actions, streams.at(stream).get(), stream);
    }
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const int error = posix_spawnp(&id, command.at(0).c_str(), &actions, &attributes,
                                   pointers_to(command).data(), pointers_to(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

std::string cure_for(const std::string& program, int error) {
    const std::filesystem::path path = program;
    std::error_code ignored;
    const bool exists = std::filesystem::is_regular_file(path, ignored);
    if (!exists && program.find(' ') != std::string::npos) {
        return "leave out the quotes, so that the program and its arguments are separate words";
    }
    if (path.extension() == ".py") {
        return "put the interpreter first: " + excerpt("-- python3 " + program);
    }
    if (path.extension() == ".cpp" || path.extension() == ".c") {
        return "compile it first, and name the program that the compiler makes";
    }
    if (exists && !path.has_parent_path()) {
        return "for a program in this folder, write " + excerpt("./" + program);
    }
    return error == ENOENT && !exists ? "check its spelling, and that it is installed"
                                      : "name an executable file, or put its interpreter first";
}

} // namespace

void PipeEnd::reset(int descriptor) {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
    descriptor_ = descriptor;
}

Child::Child(const std::vector<std::string>& command) {
    std::array<PipeEnd, 3> theirs;
    open_pipe(theirs[0], input);
    open_pipe(output, theirs[1]);
    open_pipe(errors, theirs[2]);
    for (const PipeEnd* ours : {&input, &output, &errors}) {
        fcntl(ours->get(), F_SETFL, O_NONBLOCK);
    }
    take_signals();
    const int error = spawn(id_, command, theirs);
    if (error == 0) {
        running_group = id_;
        return;
    }
    give_back_signals();
    if (error == EAGAIN || error == ENOMEM || error == EMFILE || error == ENFILE || error == EBADF) {
        throw std::system_error(error, std::generic_category(), "cannot start a program");
    }
    throw InputError(fmt::format("cannot run {}: {}; {}", excerpt(command[0]),
                                 lower_case(std::generic_category().message(error)),
                                 cure_for(command[0], error)));
}

Child::~Child() {
    // It has not been waited for yet, so its number cannot have passed to another process.
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);
    running_group = 0;
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
    give_back_signals();
}

std::optional<ExitStatus> Child::status() const {
    siginfo_t info{};
    if (waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) {
        return std::nullopt;
    }
    return info.si_code == CLD_EXITED ? ExitStatus{.code = info.si_status}
                                      : ExitStatus{.signal = info.si_status};
}

void Child::take_signals() {
    for (std::size_t i = 0; i < handled.size(); ++i) {
        sigaction(handled[i], nullptr, &former_actions_[i]);
        if (handled[i] == SIGPIPE) {
            signal(SIGPIPE, SIG_IGN);
        } else if (handled[i] == SIGCHLD) {
            signal(SIGCHLD, SIG_DFL); // If it were ignored, the exit code would be thrown away.
        } else if (former_actions_[i].sa_handler != SIG_IGN) {
            signal(handled[i], end_child_and_self);
        }
    }
}

void Child::give_back_signals() {
    for (std::size_t i = 0; i < handled.size(); ++i) {
        sigaction(handled[i], &former_actions_[i], nullptr);
    }
}

} // namespace hitbox::check
