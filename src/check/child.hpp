// Another program, running with pipes to its standard input, output and error.
#pragma once

#include <signal.h> // NOLINT(modernize-deprecated-headers): <csignal> need not declare sigaction.
#include <sys/types.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace hitbox::check {

/// One end of a pipe, which closes itself.
class PipeEnd {
public:
    PipeEnd() = default;
    PipeEnd(const PipeEnd&) = delete;
    PipeEnd& operator=(const PipeEnd&) = delete;
    ~PipeEnd() { reset(); }

    /// -1 once it is closed, which `poll` passes over.
    [[nodiscard]] int get() const { return descriptor_; }
    void reset(int descriptor = -1);

private:
    int descriptor_ = -1;
};

/// How a program ended: by a signal, or else with an exit code.
struct ExitStatus {
    int code = 0;
    int signal = 0;
};

/// The program and all that it starts are ended with this object, or with Hitbox if that is interrupted.
/// There can be one at a time. Reading and writing never block, and a closed pipe only fails the write.
class Child {
public:
    /// Starts the program directly, with no shell. Throws `InputError` if it cannot be run.
    explicit Child(const std::vector<std::string>& command);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Nothing while it runs.
    [[nodiscard]] std::optional<ExitStatus> status() const;

    PipeEnd input;
    PipeEnd output;
    PipeEnd errors;

private:
    static constexpr std::array handled{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGCHLD};
    using Action = struct sigaction;

    void take_signals();
    void give_back_signals();

    pid_t id_ = 0;
    std::array<Action, handled.size()> former_actions_{};
};

} // namespace hitbox::check
