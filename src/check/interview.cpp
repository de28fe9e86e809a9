#include "check/interview.hpp"

#include "base/strings.hpp"
#include "check/exchange.hpp"

#include <fmt/format.h>

#include <cstring>

namespace hitbox::check {
namespace {

using End = Transcript::End;

constexpr double seconds_to_end = 1; // For a program that has answered everything to show one line too many.
constexpr std::string_view debug_advice = "Print anything other than answers to standard error.";

Transcript run(const Program& program, std::span<const Trial> trials, double for_the_end) {
    std::string input;
    for (const Trial& trial : trials) {
        input += question_line(trial.a, trial.b, program.format) + '\n';
    }
    return exchange(program.command, input, trials.size(), {program.timeout, for_the_end});
}

/// Up to the first line that is nonsense.
Interview read_answers(const Transcript& transcript, std::span<const Trial> trials, Format format) {
    Interview result{.errors = transcript.errors};
    for (std::size_t i = 0; i < std::min(trials.size(), transcript.lines.size()); ++i) {
        const auto reply = parse_reply(transcript.lines[i], format);
        if (const auto* nonsense = std::get_if<Nonsense>(&reply)) {
            result.breakdown = {
                fmt::format("Line {} of your program's output is {}, which is no answer: {}. {}", i + 1,
                            excerpt(transcript.lines[i]), nonsense->reason, debug_advice),
                trials[i]};
            break;
        }
        result.claims.push_back(std::get<Claim>(reply));
    }
    return result;
}

bool ended_well(const Transcript& transcript) {
    return transcript.end == End::exited && transcript.status.code == 0 && transcript.status.signal == 0;
}

/// The first pair without an answer is not always to blame: earlier answers may have been lost in the
/// program's buffer. If that pair passes alone, bisect for the shortest run that breaks down.
std::size_t find_culprit(const Program& program, std::span<const Trial> trials, std::size_t answered) {
    const auto passes = [&](std::span<const Trial> some) {
        return run(program, some, 0).lines.size() >= some.size();
    };
    if (!passes(trials.subspan(answered, 1))) {
        return answered;
    }
    std::size_t good = answered;
    std::size_t bad = trials.size();
    while (bad - good > 1) {
        const std::size_t middle = (good + bad) / 2;
        (passes(trials.first(middle)) ? good : bad) = middle;
    }
    return good;
}

Breakdown stopped_short(const Program& program, std::span<const Trial> trials, const Transcript& transcript) {
    const std::size_t answered = transcript.lines.size();
    if (ended_well(transcript)) {
        return {fmt::format("Your program ended after {} of {} answers. It must read lines until its input "
                            "ends, and print one line for each.",
                            answered, trials.size()),
                trials[answered]};
    }
    const std::size_t culprit = find_culprit(program, trials, answered);
    const std::string place = fmt::format("pair {} of {}", culprit + 1, trials.size());
    if (transcript.end == End::silent) {
        return {
            fmt::format("Your program gave no answer to {} in {} s, and was stopped. Look for a loop that "
                        "never ends. If it is only slow, raise --timeout.",
                        place, program.timeout),
            trials[culprit]};
    }
    const auto [code, signal] = transcript.status;
    return {signal != 0 ? fmt::format("Your program crashed on {}: {}.", place, lower_case(strsignal(signal)))
                        : fmt::format("Your program stopped with exit code {} on {}.", code, place),
            trials[culprit]};
}

} // namespace

Interview interview(const Program& program, std::span<const Trial> trials) {
    const Transcript transcript = run(program, trials, std::min(seconds_to_end, program.timeout));
    Interview result = read_answers(transcript, trials, program.format);
    if (transcript.lines.size() == 1 && result.breakdown && transcript.lines[0].size() >= trials.size() &&
        ended_well(transcript)) {
        result.breakdown->message += " End each answer with a new line.";
    }
    if (result.breakdown) {
        return result;
    }
    if (transcript.lines.size() > trials.size()) {
        result.breakdown = {
            fmt::format("Your program printed more lines than the {} that it was sent. It must "
                        "print one for each, and stop when its input ends. {}",
                        trials.size(), debug_advice)};
        if (program.format == Format::plain) {
            result.breakdown->message +=
                fmt::format(" It must also read the whole of each line (A: {}; B: {}).",
                            legend_of(trials[0].a.type), legend_of(trials[0].b.type));
        }
    } else if (transcript.end == End::flooded) {
        result.breakdown = {
            fmt::format("Your program kept printing without finishing an answer: {}. End each "
                        "answer with a new line, and stop when the input ends.",
                        excerpt(trimmed(transcript.unfinished)))};
    } else if (transcript.lines.size() < trials.size()) {
        result.breakdown = stopped_short(program, trials, transcript);
        if (program.format == Format::json && result.breakdown->trial == trials[0]) {
            result.breakdown->message += " If it expects bare numbers, add --format plain.";
        }
    }
    return result;
}

std::vector<Claim> quick_answers(const Program& program, std::span<const Trial> trials) {
    return read_answers(run(program, trials, 0), trials, program.format).claims;
}

} // namespace hitbox::check
