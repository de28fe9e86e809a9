#include "check/exchange.hpp"

#include "base/strings.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>

namespace hitbox::check {
namespace {

constexpr std::size_t longest_line = 65536; // Bytes, with the blank lines before it.
constexpr std::size_t errors_kept = 4096;   // Bytes.
constexpr std::size_t pipe_bytes = 1 << 20; // The most that a pipe holds.

using Clock = std::chrono::steady_clock;

bool may_retry() { return errno == EAGAIN || errno == EINTR; }

void send_some(PipeEnd& pipe, std::string_view& rest) {
    const ssize_t count = write(pipe.get(), rest.data(), rest.size());
    rest.remove_prefix(count > 0 ? count : 0);
    if (rest.empty() || (count < 0 && !may_retry())) {
        pipe.reset();
    }
}

/// What the pipe holds now.
std::string receive(PipeEnd& pipe) {
    std::string bytes;
    std::array<char, 16384> buffer{};
    while (pipe.get() >= 0 && bytes.size() < pipe_bytes) {
        const ssize_t count = read(pipe.get(), buffer.data(), buffer.size());
        if (count > 0) {
            bytes.append(buffer.data(), count);
        } else if (count < 0 && may_retry()) {
            break;
        } else {
            pipe.reset();
        }
    }
    return bytes;
}

/// False if there is more than any answers could need.
bool add_output(Transcript& transcript, std::string_view bytes, std::size_t lines_wanted) {
    std::string& line = transcript.unfinished;
    bool blank = trimmed(line).empty();
    for (const char byte : bytes) {
        if (byte == '\n' && !blank) {
            transcript.lines.emplace_back(trimmed(line));
            line.clear();
            blank = true;
        } else {
            line += byte;
            blank = blank && trimmed({&byte, 1}).empty();
        }
        if (line.size() > longest_line || transcript.lines.size() > lines_wanted) {
            return false;
        }
    }
    return true;
}

void add_errors(std::string& errors, const std::string& bytes) {
    errors += bytes;
    if (errors.size() > errors_kept) {
        errors.erase(0, errors.size() - errors_kept);
    }
}

} // namespace

Transcript exchange(const std::vector<std::string>& command, std::string_view input, std::size_t lines_wanted,
                    Patience patience) {
    Child child(command);
    Transcript transcript;
    Clock::time_point last_line = Clock::now();
    for (;;) {
        // Asked first, so that all that it wrote before it ended is read below.
        const std::optional<ExitStatus> status = child.status();
        if (child.input.get() >= 0) {
            send_some(child.input, input);
        }
        const std::size_t lines_before = transcript.lines.size();
        const bool flooded = !add_output(transcript, receive(child.output), lines_wanted);
        add_errors(transcript.errors, receive(child.errors));
        if (flooded) {
            transcript.end = Transcript::End::flooded;
            return transcript;
        }
        if (status) {
            // The last line needs no line end. After a crash, though, it may be cut short.
            if (status->code == 0 && status->signal == 0) {
                add_output(transcript, "\n", lines_wanted);
            }
            transcript.end = Transcript::End::exited;
            transcript.status = *status;
            return transcript;
        }
        if (transcript.lines.size() > lines_before) {
            last_line = Clock::now();
        }
        const double limit =
            transcript.lines.size() < lines_wanted ? patience.for_a_line : patience.for_the_end;
        if (std::chrono::duration<double>(Clock::now() - last_line).count() >= limit) {
            return transcript;
        }
        // Its end cannot be polled for, and something that it started may hold the pipes open.
        constexpr int milliseconds = 2;
        std::array<pollfd, 3> pipes{{{child.input.get(), POLLOUT, 0},
                                     {child.output.get(), POLLIN, 0},
                                     {child.errors.get(), POLLIN, 0}}};
        poll(pipes.data(), pipes.size(), milliseconds);
    }
}

} // namespace hitbox::check
