#include "check/live_runner.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"

#include <fmt/format.h>

#include <sstream>

namespace hitbox::check {

LiveRunner::LiveRunner(const std::filesystem::path& file)
    : file_name_(file.filename().string()),
      child_(start_program({.command = runner_command(file), .function = FileFunction{file, ""}})) {}

void LiveRunner::ask(std::span<const std::string> requests, double patience) {
    patience_ = patience;
    for (const std::string& request : requests) {
        unsent_ += request + '\n';
    }
    awaited_ = std::ssize(requests);
    heard_at_ = std::chrono::steady_clock::now();
}

std::optional<std::vector<std::string>> LiveRunner::poll() {
    std::string_view rest = unsent_;
    child_->write_input(rest);
    unsent_.erase(0, unsent_.size() - rest.size());

    // The status is read before the pipes, so that nothing printed just before the exit is missed.
    const bool has_ended = child_->exit_status().has_value();
    const std::string arrived = child_->read_output();
    printed_ += child_->read_errors();
    received_ += arrived;
    awaited_ -= std::ranges::count(arrived, '\n');
    const auto now = std::chrono::steady_clock::now();
    heard_at_ = arrived.empty() ? heard_at_ : now;
    if (!is_busy()) {
        has_started_ = true;
        std::vector<std::string> replies;
        std::istringstream lines(std::exchange(received_, {}));
        for (std::string line; std::getline(lines, line);) {
            replies.emplace_back(trimmed(line));
        }
        return replies;
    }
    if (has_ended) {
        throw InputError(fmt::format("{} ended its interpreter before it gave an answer.", file_name_));
    }
    return std::nullopt;
}

bool LiveRunner::is_hung() const {
    constexpr double seconds_to_start = 120; // A browser may first have to download Python.
    const std::chrono::duration<double> silence = std::chrono::steady_clock::now() - heard_at_;
    return is_busy() && silence.count() > (has_started_ ? patience_ : seconds_to_start);
}

} // namespace hitbox::check
