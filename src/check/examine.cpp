#include "check/examine.hpp"

#include "check/make_trials.hpp"
#include "check/shrink.hpp"

namespace hitbox::check {

Findings examine(const Exam& exam) {
    const std::vector<Trial> trials = make_trials(exam.a, exam.b, exam.seed);
    const Interview answers = interview(exam.program, trials);
    if (answers.breakdown) {
        return {.breakdown = answers.breakdown, .errors = answers.errors};
    }
    Findings findings;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        findings.attempts.push_back({trials[i], answers.claims[i], judge(trials[i], answers.claims[i])});
    }
    const Attempt& worst = *std::ranges::min_element(findings.attempts, {}, &Attempt::fault);
    if (worst.fault == Fault::none) {
        return findings;
    }
    findings.diagnosis = diagnose(findings.attempts);
    const Attempt& failure = findings.failure.emplace(
        shrink(worst, [&](std::span<const Trial> simpler) { return quick_answers(exam.program, simpler); }));

    // Once more by itself, so that whatever the program prints for debugging is about this pair.
    const Interview alone = interview(exam.program, {&failure.trial, 1});
    findings.repeats = !alone.claims.empty() && judge(failure.trial, alone.claims[0]) == failure.fault;
    findings.errors = alone.errors;
    return findings;
}

} // namespace hitbox::check
