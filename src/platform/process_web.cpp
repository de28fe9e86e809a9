// The page runs the student's file in a worker: see packaging/web/runner_host.js. A page must never wait, so
// it calls the program when output has come.
#include "platform/page.hpp"
#include "platform/process.hpp"

#include <array>

namespace hitbox {
namespace {

std::string read_from_page(int stream) {
    std::string bytes;
    std::array<char, 16384> buffer{};
    while (const int count = page_read_runner(stream, buffer.data(), static_cast<int>(buffer.size()))) {
        bytes.append(buffer.data(), count);
    }
    return bytes;
}

} // namespace

// NOLINTBEGIN(readability-convert-member-functions-to-static,performance-unnecessary-value-param): the other
// systems need these forms.

struct ChildProcess::Handles {};

ChildProcess::ChildProcess(std::vector<std::string> command, std::vector<std::string> /*variables*/) {
    page_start_runner(command.back().c_str());
}

ChildProcess::~ChildProcess() { page_stop_runner(); }

void ChildProcess::write_input(std::string_view& rest) {
    if (!rest.empty()) {
        page_write_runner(std::string(rest).c_str());
    }
    rest = {};
}

void ChildProcess::close_input() {}

std::string ChildProcess::read_output() { return read_from_page(1); }

std::string ChildProcess::read_errors() { return read_from_page(2); }

std::optional<ExitStatus> ChildProcess::exit_status() const { return std::nullopt; }

void ChildProcess::wait_briefly() const {}

// NOLINTEND(readability-convert-member-functions-to-static,performance-unnecessary-value-param)

} // namespace hitbox
