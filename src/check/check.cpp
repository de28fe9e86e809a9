#include "check/check.hpp"

#include "base/strings.hpp"
#include "check/generator.hpp"
#include "check/shrinker.hpp"
#include "explain/contact_picture.hpp"
#include "scene/names.hpp"

#include <fmt/format.h>

#include <map>
#include <sstream>

namespace hitbox::check {
namespace {

constexpr std::size_t columns = 80;
constexpr std::size_t most_error_lines = 12;

std::string paragraph(const std::string& text, std::string_view indent = "") {
    std::string lines;
    std::string line;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (!line.empty() && line.size() + 1 + word.size() > columns) {
            lines += line + '\n';
            line.clear();
        }
        line += (line.empty() ? std::string(indent) : " ") + word;
    }
    return lines + line + '\n';
}

std::string row(std::string_view name, std::string_view text) {
    return fmt::format("  {:<7}{}\n", name, text);
}

std::string summary_table(std::span<const TestResult> results) {
    std::map<CaseKind, std::map<Fault, int>> counts;
    for (const TestResult& result : results) {
        ++counts[result.test.kind][result.fault];
    }
    std::string table;
    for (auto& [kind, faults] : counts) {
        const int right = faults[Fault::none];
        int all = right;
        std::string wrong;
        for (const auto& [fault, count] : faults) {
            if (fault != Fault::none) {
                wrong += fmt::format("{}{} {}{}", wrong.empty() ? "   " : ", ", count, name_of(fault),
                                     count == 1 ? "" : "s");
                all += count;
            }
        }
        table += fmt::format("  {:<5} {:<17}{:>4} of {:>3} right{}\n", wrong.empty() ? "ok" : "WRONG",
                             name_of(kind), right, all, wrong);
    }
    return table;
}

std::string pair_rows(const TestCase& test, Format format) {
    std::string rows = row("A", describe(test.a)) + row("B", describe(test.b)) +
                       row("Sent", request_line(test.a, test.b, format));
    if (format == Format::plain) {
        rows += row("", plain_legend(test));
    }
    return rows;
}

/// Quotes the last lines of the program's standard error, with control characters blanked out.
std::string quote_errors(const std::string& standard_error) {
    std::vector<std::string> lines;
    std::istringstream text(standard_error);
    for (std::string line; std::getline(text, line);) {
        std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
        lines.push_back(line);
    }
    std::string quoted = lines.empty() ? "" : "\nIts standard error ended with:\n";
    for (const std::string& line : std::span(lines).last(std::min(lines.size(), most_error_lines))) {
        quoted += "  | " + line + '\n';
    }
    return quoted;
}

std::string success_text(std::span<const TestResult> results) {
    const auto any_has = [&](auto part) {
        return std::ranges::any_of(results,
                                   [&](const TestResult& one) { return (one.claim.*part).has_value(); });
    };
    const std::string_view parts = any_has(&Claim::distance)
                                       ? (any_has(&Claim::normal) ? ", distance and normal" : " and distance")
                                       : (any_has(&Claim::normal) ? " and normal" : "");
    return fmt::format("\nAll {} answers are right. Checked: hit or miss{}.\n", results.size(), parts);
}

std::string failure_text(const Report& report, Format format) {
    const auto& [test, claim, fault] = *report.failure;
    const auto wrong =
        std::ranges::count_if(report.results, [](const TestResult& one) { return one.fault != Fault::none; });
    std::string text = fmt::format("\n{} of {} answers {} wrong.\n", wrong, report.results.size(),
                                   wrong == 1 ? "is" : "are");
    if (report.diagnosis) {
        text +=
            "\nLikely mistake: " + report.diagnosis->title + '\n' + paragraph(report.diagnosis->advice, "  ");
    }
    text += fmt::format("\nA small example of a {} ({}):\n", name_of(fault), name_of(test.kind)) +
            pair_rows(test, format) + row("Yours", claim_text(claim)) +
            row("Right", claim_text(right_claim(test)));
    if (!report.reproducible) {
        text +=
            '\n' + paragraph("Sent this pair alone, your program answers differently. Look for a variable "
                             "that is not set afresh for each line.");
    }
    return text;
}

} // namespace

Report check_program(const TestPlan& plan) {
    const std::vector<TestCase> tests = generate_cases(plan.a, plan.b, plan.seed);
    const RunResult answers = run_program(plan.program, tests);
    if (answers.error) {
        return {.error = answers.error, .standard_error = answers.standard_error};
    }
    Report report;
    for (std::size_t i = 0; i < tests.size(); ++i) {
        report.results.push_back({tests[i], answers.claims[i], judge(tests[i], answers.claims[i])});
    }
    const TestResult& worst = *std::ranges::min_element(report.results, {}, &TestResult::fault);
    if (worst.fault == Fault::none) {
        return report;
    }
    report.diagnosis = diagnose(report.results);
    const TestResult& failure = report.failure.emplace(shrink(
        worst, [&](std::span<const TestCase> simpler) { return collect_answers(plan.program, simpler); }));

    // The shrunk case is run once more alone, so that the program's debugging output is about that case.
    const RunResult alone = run_program(plan.program, {&failure.test, 1});
    report.reproducible = !alone.claims.empty() && judge(failure.test, alone.claims[0]) == failure.fault;
    report.standard_error = alone.standard_error;
    return report;
}

std::string report_text(const TestPlan& plan, const Report& report) {
    if (const std::optional<RunError>& error = report.error) {
        const std::optional<TestCase>& test = error->test;
        return paragraph(error->message) +
               (test ? fmt::format("\nThe pair ({}):\n", name_of(test->kind)) +
                           pair_rows(*test, plan.program.format)
                     : "") +
               quote_errors(report.standard_error);
    }
    return fmt::format("A: {}, B: {}, seed {}\n\n", name_of(plan.a), name_of(plan.b), plan.seed) +
           summary_table(report.results) +
           (report.failure ? failure_text(report, plan.program.format) + quote_errors(report.standard_error)
                           : success_text(report.results));
}

std::optional<Scene> failure_scene(const Report& report) {
    if (!report.failure && !(report.error && report.error->test)) {
        return std::nullopt;
    }
    const TestCase& test = report.failure ? report.failure->test : *report.error->test;
    const Body a = body_of(test.a);
    const Body b = body_of(test.b);
    Scene scene{.settings = {.response = Response::none},
                .show = {{"contacts", true}, {"gap", true}, {"hold", false}, {"state", true}},
                .bodies = {{std::string(name_of(test.a.type)), a}, {std::string(name_of(test.b.type)), b}}};
    if (!report.failure) {
        scene.title = "Check: no answer";
        scene.description = "Your program gave no answer for this pair.";
        return scene;
    }
    scene.title = fmt::format("Check: {}", name_of(report.failure->fault));
    scene.description = "Your program's answer is in red.";
    if (const std::optional<Diagnosis>& diagnosis = report.diagnosis) {
        scene.description += fmt::format(" Likely mistake: {}.", lower_case(diagnosis->title));
    }
    scene.claim = {{a.shape, pose_of(a)}, {b.shape, pose_of(b)}, report.failure->claim};
    return scene;
}

} // namespace hitbox::check
