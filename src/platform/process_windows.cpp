// The child runs in a job object. Windows kills every process of the job when its last handle is closed,
// which also happens when Hitbox itself is interrupted or killed.
#include "platform/process.hpp"

#include "platform/system.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <windows.h>

#include <algorithm>
#include <cstdlib>
#include <system_error>

namespace hitbox {

struct OwnedHandle : std::unique_ptr<void, decltype(&CloseHandle)> {
    explicit OwnedHandle(HANDLE handle = nullptr) : unique_ptr(handle, CloseHandle) {}
};

namespace {

constexpr DWORD pipe_capacity = 1 << 20;

/// The end that the child gets is inherited by it, and the other is not.
void open_pipe(OwnedHandle& read_end, OwnedHandle& write_end, bool child_reads) {
    HANDLE reader = nullptr;
    HANDLE writer = nullptr;
    if (CreatePipe(&reader, &writer, nullptr, pipe_capacity) == 0) {
        throw std::system_error(std::make_error_code(std::errc::too_many_files_open), "cannot make a pipe");
    }
    read_end.reset(reader);
    write_end.reset(writer);
    SetHandleInformation(child_reads ? reader : writer, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
}

std::string read_available(HANDLE pipe) {
    DWORD count = 0;
    if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) == 0 || count == 0) {
        return "";
    }
    std::string bytes(count, '\0');
    bytes.resize(ReadFile(pipe, bytes.data(), count, &count, nullptr) != 0 ? count : 0);
    return bytes;
}

/// A program that crashes exits with the code of its exception.
std::string crash_named(DWORD code) {
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION:
        return "Access violation";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return "Division by zero";
    case EXCEPTION_STACK_OVERFLOW:
        return "Stack overflow";
    default:
        return code >> 24 == 0xC0 ? fmt::format("Exception {:#x}", code) : "";
    }
}

} // namespace

struct ChildProcess::Handles {
    OwnedHandle job;
    OwnedHandle process;
    OwnedHandle input;
    OwnedHandle output;
    OwnedHandle errors;
};

ChildProcess::ChildProcess(std::vector<std::string> command, std::vector<std::string> variables)
    : handles_(std::make_unique<Handles>()) {
    OwnedHandle child_input;
    OwnedHandle child_output;
    OwnedHandle child_errors;
    open_pipe(child_input, handles_->input, true);
    open_pipe(handles_->output, child_output, false);
    open_pipe(handles_->errors, child_errors, false);
    DWORD mode = PIPE_NOWAIT;
    SetNamedPipeHandleState(handles_->input.get(), &mode, nullptr, nullptr);

    handles_->job.reset(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // The second flag stops a crash from waiting on a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(handles_->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

    for (std::string& variable : variables) {
        _putenv(variable.data()); // The child inherits Hitbox's own environment.
    }
    for (std::string& word : command) {
        word = shell_word(word);
    }
    std::string line = fmt::format("{}", fmt::join(command, " "));
    STARTUPINFOA streams{.cb = sizeof streams,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = child_input.get(),
                         .hStdOutput = child_output.get(),
                         .hStdError = child_errors.get()};
    PROCESS_INFORMATION child{};
    // The child waits until it is in the job, or it could start a process that is not.
    if (CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED | CREATE_NO_WINDOW,
                       nullptr, nullptr, &streams, &child) == 0) {
        const bool is_missing =
            GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND;
        throw std::system_error(std::make_error_code(is_missing ? std::errc::no_such_file_or_directory
                                                                : std::errc::executable_format_error),
                                "cannot start a program");
    }
    handles_->process.reset(child.hProcess);
    const OwnedHandle thread(child.hThread);
    AssignProcessToJobObject(handles_->job.get(), child.hProcess);
    ResumeThread(child.hThread);
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::write_input(std::string_view& rest) {
    // A pipe that does not wait takes all of a write or none of it, so the writes are short.
    constexpr std::size_t piece = 4096;
    for (DWORD count = 1; handles_->input && count > 0 && !rest.empty(); rest.remove_prefix(count)) {
        count = 0;
        if (WriteFile(handles_->input.get(), rest.data(), static_cast<DWORD>(std::min(rest.size(), piece)),
                      &count, nullptr) == 0) {
            close_input();
        }
    }
}

void ChildProcess::close_input() { handles_->input.reset(); }

std::string ChildProcess::read_output() { return read_available(handles_->output.get()); }

std::string ChildProcess::read_errors() { return read_available(handles_->errors.get()); }

std::optional<ExitStatus> ChildProcess::exit_status() const {
    DWORD code = 0;
    if (WaitForSingleObject(handles_->process.get(), 0) != WAIT_OBJECT_0 ||
        GetExitCodeProcess(handles_->process.get(), &code) == 0) {
        return std::nullopt;
    }
    return ExitStatus{static_cast<int>(code), crash_named(code)};
}

void ChildProcess::wait_briefly() const { WaitForSingleObject(handles_->process.get(), 2); }

} // namespace hitbox
