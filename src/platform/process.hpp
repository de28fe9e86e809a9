// Runs another program, with pipes to its standard input, output and error. In a browser the only program is
// the runner of a student's file, which is the command's last word, and it runs in a worker.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitbox {

/// How a program ended.
struct ExitStatus {
    int code = 0;
    std::string signal; ///< The description of the signal that ended the program, or empty if it exited.

    [[nodiscard]] bool succeeded() const { return code == 0 && signal.empty(); }
};

/// The child, and every process that it starts, is killed when this object is destroyed or Hitbox is
/// interrupted. Only one may exist at a time. Reading and writing never block.
class ChildProcess {
public:
    /// Starts the program with no shell. Each of the `variables`, written NAME=VALUE, is added to its
    /// environment. Throws `std::system_error` if the program cannot be started.
    ChildProcess(std::vector<std::string> command, std::vector<std::string> variables);
    ~ChildProcess();

    /// Writes as much of `rest` as the pipe takes, and removes that part from `rest`.
    void write_input(std::string_view& rest);
    void close_input();

    /// Each returns the bytes that have arrived since the last call.
    [[nodiscard]] std::string read_output();
    [[nodiscard]] std::string read_errors();

    /// Returns nothing while the child runs.
    [[nodiscard]] std::optional<ExitStatus> exit_status() const;

    /// Sleeps until a pipe is ready, or for two milliseconds, since the child's exit wakes nobody.
    void wait_briefly() const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace hitbox
