// `hitbox check` is property-based testing of a student's collision code:
//
//   1. Generate random test cases (generator.hpp).
//   2. Run the program on the cases (runner.hpp), one line each way for each case (protocol.hpp).
//   3. Judge each answer against Hitbox's own (judge.hpp).
//   4. If any is wrong, look for other options under which the program passes (plan.hpp).
//   5. Name the likely mistake (diagnosis.hpp), and shrink the worst failure (shrinker.hpp).
//   6. Report the result as text, and as a scene that shows the failure.
//
// A mover has no one right answer, so steps 3 and 5 give way to a search for its symptoms
// (movers/verdict.hpp).
#pragma once

#include "check/diagnosis.hpp"
#include "check/movers/verdict.hpp"
#include "check/plan.hpp"
#include "scene/scene.hpp"

namespace hitbox::check {

struct Report {
    std::vector<TestResult> results; ///< There are no results after an error.
    std::optional<RunError> error;
    std::optional<TestPlan> passing_plan; ///< Other options, under which the program was run and passed.
    std::optional<TestPlan> closer_plan;  ///< Other options, under which it got far fewer answers wrong.
    std::vector<Diagnosis> diagnoses;
    std::optional<TestResult> failure; ///< A shrunk case with the worst fault.
    bool reproducible = true;          ///< Whether the program also fails when it is sent that case alone.
    std::string standard_error;        ///< What the program printed there during the failure or the error.
    std::size_t move_count = 0;        ///< How many moves a mover was asked for.
    std::vector<WrongMove> symptoms;

    [[nodiscard]] bool passed() const { return !error && !failure && symptoms.empty(); }
};

/// Steps 3 and 5 for a full set of answers, with no shrinking. This needs no further run of the program.
[[nodiscard]] Report report_on(std::span<const TestCase> tests, std::span<const Claim> claims);

/// How many answers are wrong. For a mover, it is how many symptoms it has.
[[nodiscard]] std::ptrdiff_t count_faults(const Report& report);

/// Throws `InputError` if the program cannot be started, or the two shapes cannot be given this test.
[[nodiscard]] Report check_program(const TestPlan& plan);

/// Lays the report out for a terminal.
[[nodiscard]] std::string report_text(const TestPlan& plan, const Report& report);

/// Returns the pair that went wrong, at rest, with the program's answer if it gave one. For a mover, returns
/// a replay of its first symptom.
[[nodiscard]] std::optional<Scene> failure_scene(const Report& report);

} // namespace hitbox::check
