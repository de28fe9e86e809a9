// A runner (code_file.hpp) that stays alive while the window asks it one thing after another. Nothing here
// waits for it, so the student's code can never freeze the window.
#pragma once

#include "check/runner.hpp"

#include <chrono>
#include <utility>

namespace hitbox::check {

class LiveRunner {
public:
    /// Throws `InputError` if the file's interpreter cannot be started.
    explicit LiveRunner(const std::filesystem::path& file);

    /// Call only while the runner is not busy. `patience` is how many seconds each reply may take.
    void ask(std::span<const std::string> requests, double patience);
    [[nodiscard]] bool is_busy() const { return awaited_ > 0; }

    /// Returns the replies once they have all come. Throws `InputError` if the runner has ended.
    [[nodiscard]] std::optional<std::vector<std::string>> poll();
    /// Whether `poll` has heard nothing for too long. The runner is then of no more use.
    [[nodiscard]] bool is_hung() const;
    void wait_briefly() const { child_->wait_briefly(); }

    /// What the student's code has printed since the last call.
    [[nodiscard]] std::string take_printed() { return std::exchange(printed_, {}); }

private:
    std::string file_name_;
    std::unique_ptr<ChildProcess> child_;
    std::string unsent_;
    std::string received_;
    std::string printed_;
    std::ptrdiff_t awaited_ = 0; ///< How many replies are still to come.
    double patience_ = 0;
    bool has_started_ = false;
    std::chrono::steady_clock::time_point heard_at_;
};

} // namespace hitbox::check
