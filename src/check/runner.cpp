// The program's input is closed as soon as it is written, and its output is read all the while, so it makes
// no difference whether or when the program flushes.
#include "check/runner.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "platform/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <system_error>

namespace hitbox::check {
namespace {

constexpr std::size_t max_line_bytes = 65536; // The blank lines before a line count toward its length.
constexpr std::size_t standard_error_bytes = 4096;
constexpr double seconds_to_exit = 1; // After the last answer, the runner waits so long for surplus lines.
constexpr std::string_view debug_advice = "Print anything other than answers to standard error.";

/// What a program printed in one run. A run with no exit status and no overflow has timed out.
struct ProgramOutput {
    std::vector<std::string> lines; ///< Blank lines are left out.
    std::string unfinished;         ///< The text after the last line end.
    std::string standard_error;
    std::optional<ExitStatus> status;
    bool overflowed = false; ///< The program printed more than any answers could need.

    [[nodiscard]] bool succeeded() const { return status && status->succeeded(); }
};

std::string cure_for(const std::string& program, int error) {
    const std::filesystem::path path = program;
    std::error_code ignored;
    const bool exists = std::filesystem::is_regular_file(path, ignored);
    if (!exists && program.find(' ') != std::string::npos) {
        return "leave out the quotes, so that the program and its arguments are separate words";
    }
    if (language_of(path)) {
        return "put the interpreter first: " +
               excerpt(fmt::format("-- {} {}", runner_command(path)[0], program));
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

/// Splits the bytes into lines. Returns false if there is more output than any answers could need.
bool add_output(ProgramOutput& output, std::string_view bytes, std::size_t lines_wanted) {
    std::string& line = output.unfinished;
    bool blank = trimmed(line).empty();
    for (const char byte : bytes) {
        if (byte == '\n' && !blank) {
            output.lines.emplace_back(trimmed(line));
            line.clear();
            blank = true;
        } else {
            line += byte;
            blank = blank && trimmed({&byte, 1}).empty();
        }
        if (line.size() > max_line_bytes || output.lines.size() > lines_wanted) {
            return false;
        }
    }
    return true;
}

/// Runs the program until it exits, overflows or times out. `grace` is the timeout after the last answer.
ProgramOutput run_once(const Program& program, std::string_view unsent, double grace) {
    using std::chrono::steady_clock;
    const auto count = static_cast<std::size_t>(std::ranges::count(unsent, '\n'));
    const std::unique_ptr<ChildProcess> child = start_program(program);
    ProgramOutput output;
    for (steady_clock::time_point last_line = steady_clock::now();; child->wait_briefly()) {
        // The status is read before the pipes, so that nothing printed just before the exit is missed.
        const std::optional<ExitStatus> status = child->exit_status();
        child->write_input(unsent);
        if (unsent.empty()) {
            child->close_input();
        }
        const std::size_t lines_before = output.lines.size();
        output.overflowed = !add_output(output, child->read_output(), count);
        std::string& errors = output.standard_error += child->read_errors();
        errors.erase(0, errors.size() - std::min(errors.size(), standard_error_bytes));
        if (output.overflowed) {
            return output;
        }
        if (status) {
            // The last line needs no line end, unless a crash may have cut the line short.
            if (status->succeeded()) {
                add_output(output, "\n", count);
            }
            output.status = status;
            return output;
        }
        if (output.lines.size() > lines_before) {
            last_line = steady_clock::now();
        }
        const double timeout = output.lines.size() < count ? program.timeout : grace;
        if (std::chrono::duration<double>(steady_clock::now() - last_line).count() >= timeout) {
            return output;
        }
    }
}

ProgramOutput run_once(const Program& program, std::span<const TestCase> tests, double grace) {
    std::string requests;
    for (const TestCase& test : tests) {
        requests +=
            program.function ? request_line(test, *program.function) : request_line(test, program.format);
        requests += '\n';
    }
    return run_once(program, std::string_view(requests), grace);
}

/// Parses the lines, up to the first that is not an answer.
RunResult read_answers(const ProgramOutput& output, std::span<const TestCase> tests, const Program& program) {
    RunResult result{.standard_error = output.standard_error,
                     .timed_out = !output.status && !output.overflowed && output.lines.size() < tests.size()};
    for (std::size_t i = 0; i < std::min(tests.size(), output.lines.size()); ++i) {
        const auto reply = read_answer(program, output.lines[i], i, tests[i].type);
        if (const auto* parse_error = std::get_if<ParseError>(&reply)) {
            result.error = {parse_error->reason, tests[i]};
            break;
        }
        result.claims.push_back(std::get<Claim>(reply));
    }
    return result;
}

/// The first case without an answer may not be the cause, because earlier answers can be lost in the
/// program's buffer. If that case passes alone, bisection finds the shortest run that fails.
std::size_t find_failing_case(const Program& program, std::span<const TestCase> tests, std::size_t answered) {
    const auto passes = [&](std::span<const TestCase> some) {
        return run_once(program, some, 0).lines.size() >= some.size();
    };
    if (!passes(tests.subspan(answered, 1))) {
        return answered;
    }
    std::size_t good = answered;
    std::size_t bad = tests.size();
    while (bad - good > 1) {
        const std::size_t middle = (good + bad) / 2;
        (passes(tests.first(middle)) ? good : bad) = middle;
    }
    return good;
}

RunError explain_missing_answers(const Program& program, std::span<const TestCase> tests,
                                 const ProgramOutput& output) {
    const std::size_t answered = output.lines.size();
    if (output.succeeded()) {
        return {fmt::format("Your program ended after {} of {} answers. It must read lines until its input "
                            "ends, and print one line for each.",
                            answered, tests.size()),
                tests[answered]};
    }
    const std::size_t failing = find_failing_case(program, tests, answered);
    const std::string place = fmt::format("{} {} of {}", tests[0].type == TestType::move ? "move" : "pair",
                                          failing + 1, tests.size());
    if (!output.status) {
        return {
            fmt::format("Your program gave no answer to {} in {} s, and was stopped. Look for a loop that "
                        "never ends. If it is only slow, raise --timeout.",
                        place, program.timeout),
            tests[failing]};
    }
    const auto& [code, signal] = *output.status;
    return {!signal.empty() ? fmt::format("Your program crashed on {}: {}.", place, lower_case(signal))
                            : fmt::format("Your program stopped with exit code {} on {}.", code, place),
            tests[failing]};
}

} // namespace

std::unique_ptr<ChildProcess> start_program(const Program& program) {
    const std::string& name = program.command[0];
    try {
        // Unbuffered, Python prints each answer at once, so a hang is located without a search.
        return std::make_unique<ChildProcess>(program.command,
                                              std::vector<std::string>{"PYTHONUNBUFFERED=1"});
    } catch (const std::system_error& failure) {
        const int error = failure.code().value();
        if (error == EAGAIN || error == ENOMEM || error == EMFILE || error == ENFILE || error == EBADF) {
            throw; // The machine has run out of something, which is not the user's mistake.
        }
        throw InputError(fmt::format(
            "cannot run {}: {}; {}", excerpt(name), lower_case(failure.code().message()),
            program.function ? "install it, as Hitbox runs your file with it" : cure_for(name, error)));
    }
}

std::vector<Function> list_functions(const std::filesystem::path& file) {
    std::ignore = open_file(file);
    const Program runner{.command = runner_command(file), .function = FileFunction{file, ""}};
    const std::string request = std::string(request_for_functions) + '\n';
    const ProgramOutput output = run_once(runner, std::string_view(request), 0);
    if (output.lines.empty()) {
        throw InputError(fmt::format("{} could not read {}, and may be too old. {}",
                                     excerpt(runner.command[0]), file.string(),
                                     trimmed(output.standard_error)));
    }
    return parse_functions(file, output.lines[0]);
}

std::variant<Claim, ParseError> read_answer(const Program& program, std::string_view line, std::size_t index,
                                            TestType type) {
    const std::optional<FileFunction>& function = program.function;
    if (const std::optional<std::string> error = function ? error_in(function->file, line) : std::nullopt) {
        return ParseError{*error};
    }
    std::variant<Claim, ParseError> reply = parse_reply(line, program.format, type);
    if (auto* error = std::get_if<ParseError>(&reply)) {
        error->reason =
            function ? fmt::format("`{}` returned {}, which is no answer: {}.", function->name, excerpt(line),
                                   error->reason)
                     : fmt::format("Line {} of your program's output is {}, which is no answer: {}. {}",
                                   index + 1, excerpt(line), error->reason, debug_advice);
    }
    return reply;
}

RunResult run_program(const Program& program, std::span<const TestCase> tests) {
    const ProgramOutput output = run_once(program, tests, std::min(seconds_to_exit, program.timeout));
    RunResult result = read_answers(output, tests, program);
    if (result.error) {
        if (output.lines.size() == 1 && output.lines[0].size() >= tests.size() && output.succeeded()) {
            result.error->message += " End each answer with a new line.";
        }
    } else if (output.lines.size() > tests.size()) {
        result.error = {fmt::format("Your program printed more lines than the {} that it was sent. It must "
                                    "print one for each, and stop when its input ends. {}",
                                    tests.size(), debug_advice)};
        if (program.format == Format::plain) {
            result.error->message +=
                fmt::format(" It must also read the whole of each line {}.", plain_legend(tests[0]));
        }
    } else if (output.overflowed) {
        result.error = {fmt::format("Your program kept printing without finishing an answer: {}. End each "
                                    "answer with a new line, and stop when the input ends.",
                                    excerpt(trimmed(output.unfinished)))};
    } else if (output.lines.size() < tests.size()) {
        result.error = explain_missing_answers(program, tests, output);
        if (program.format == Format::json && result.error->test == tests[0]) {
            result.error->message += " If it expects bare numbers, add --format plain.";
        }
    }
    return result;
}

RunResult collect_answers(const Program& program, std::span<const TestCase> tests) {
    return read_answers(run_once(program, tests, 0), tests, program);
}

} // namespace hitbox::check
