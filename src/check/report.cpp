#include "check/report.hpp"

#include "base/strings.hpp"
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

std::string table_of(std::span<const Attempt> attempts) {
    std::map<Kind, std::map<Fault, int>> counts;
    for (const Attempt& attempt : attempts) {
        ++counts[attempt.trial.kind][attempt.fault];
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

std::string pair_rows(const Trial& trial, Format format) {
    std::string rows = row("A", describe(trial.a)) + row("B", describe(trial.b)) +
                       row("Sent", question_line(trial.a, trial.b, format));
    if (format == Format::plain) {
        rows += row("", fmt::format("(A: {}; B: {})", legend_of(trial.a.type), legend_of(trial.b.type)));
    }
    return rows;
}

/// Its last lines, with nothing that a terminal would act on.
std::string quote_errors(const std::string& errors) {
    std::vector<std::string> lines;
    std::istringstream text(errors);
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

std::string success_of(std::span<const Attempt> attempts) {
    const auto any_has = [&](auto part) {
        return std::ranges::any_of(attempts,
                                   [&](const Attempt& one) { return (one.claim.*part).has_value(); });
    };
    const std::string_view parts = any_has(&Claim::distance)
                                       ? (any_has(&Claim::normal) ? ", distance and normal" : " and distance")
                                       : (any_has(&Claim::normal) ? " and normal" : "");
    return fmt::format("\nAll {} answers are right. Checked: hit or miss{}.\n", attempts.size(), parts);
}

std::string failure_of(const Findings& findings, Format format) {
    const auto& [trial, claim, fault] = *findings.failure;
    const auto wrong =
        std::ranges::count_if(findings.attempts, [](const Attempt& one) { return one.fault != Fault::none; });
    std::string text = fmt::format("\n{} of {} answers {} wrong.\n", wrong, findings.attempts.size(),
                                   wrong == 1 ? "is" : "are");
    if (findings.diagnosis) {
        text += "\nLikely mistake: " + findings.diagnosis->title + '\n' +
                paragraph(findings.diagnosis->advice, "  ");
    }
    text += fmt::format("\nA small example of a {} ({}):\n", name_of(fault), name_of(trial.kind)) +
            pair_rows(trial, format) + row("Yours", claim_text(claim)) +
            row("Right", claim_text(right_claim(trial)));
    if (!findings.repeats) {
        text +=
            '\n' + paragraph("Sent this pair alone, your program answers differently. Look for a variable "
                             "that is not set afresh for each line.");
    }
    return text;
}

} // namespace

std::string report_of(const Exam& exam, const Findings& findings) {
    if (const std::optional<Breakdown>& breakdown = findings.breakdown) {
        const std::optional<Trial>& trial = breakdown->trial;
        return paragraph(breakdown->message) +
               (trial ? fmt::format("\nThe pair ({}):\n", name_of(trial->kind)) +
                            pair_rows(*trial, exam.program.format)
                      : "") +
               quote_errors(findings.errors);
    }
    return fmt::format("A: {}, B: {}, seed {}\n\n", name_of(exam.a), name_of(exam.b), exam.seed) +
           table_of(findings.attempts) +
           (findings.failure ? failure_of(findings, exam.program.format) + quote_errors(findings.errors)
                             : success_of(findings.attempts));
}

std::optional<Scene> scene_of(const Findings& findings) {
    if (!findings.failure && !(findings.breakdown && findings.breakdown->trial)) {
        return std::nullopt;
    }
    const Trial& trial = findings.failure ? findings.failure->trial : *findings.breakdown->trial;
    const Body a = body_of(trial.a);
    const Body b = body_of(trial.b);
    Scene scene{.settings = {.response = Response::none},
                .show = {{"diagonal", false}, {"hold", false}, {"shadows", false}},
                .bodies = {{std::string(name_of(trial.a.type)), a}, {std::string(name_of(trial.b.type)), b}}};
    if (!findings.failure) {
        scene.title = "Check: no answer";
        scene.description = "Your program gave no answer for this pair.";
        return scene;
    }
    scene.title = fmt::format("Check: {}", name_of(findings.failure->fault));
    scene.description = "Your program's answer is in red.";
    if (const std::optional<Diagnosis>& diagnosis = findings.diagnosis) {
        scene.description += fmt::format(" Likely mistake: {}.", lower_case(diagnosis->title));
    }
    scene.claim = {{a.shape, pose_of(a)}, {b.shape, pose_of(b)}, findings.failure->claim};
    return scene;
}

} // namespace hitbox::check
