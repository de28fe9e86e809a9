// Lays a report out for a terminal.
#include "check/check.hpp"

#include "explain/game/symptom_words.hpp"
#include "explain/shapes/claim_picture.hpp"
#include "explain/words.hpp"
#include "scene/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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
    std::vector<std::pair<CaseKind, std::map<Fault, int>>> counts;
    for (const TestResult& result : results) {
        if (counts.empty() || counts.back().first != result.test.kind) {
            counts.emplace_back().first = result.test.kind;
        }
        ++counts.back().second[result.fault];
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

std::string rect_text(const Rect& rect) {
    return fmt::format("x {}, y {}, w {}, h {}", number(rect.x), number(rect.y), number(rect.w),
                       number(rect.h));
}

std::string move_rows(const BoxMove& move) {
    std::string rows = row("Box", rect_text(move.box));
    for (const Rect& solid : move.solids) {
        rows += row(&solid == move.solids.data() ? "Solids" : "", rect_text(solid));
    }
    return rows + row("Wish", fmt::format("dx {}, dy {}", number(move.dx), number(move.dy)));
}

std::string pair_rows(const TestCase& test, Format format) {
    std::string rows;
    for (const auto& [name, shape] : {std::pair{"A", &test.a}, std::pair{"B", &test.b}}) {
        rows += row(name, describe(*shape, test.conventions));
        if (test.type == TestType::bounce) {
            rows += row("", fmt::format("velocity {}, mass {}", vector_text(shape->velocity), shape->mass));
        }
    }
    if (test.type == TestType::bounce) {
        rows += row("e", number(test.restitution));
    } else if (test.type == TestType::sweep) {
        rows += row("Move", vector_text(test.move));
    }
    rows += row("Sent", request_line(test, format));
    if (format == Format::plain) {
        rows += row("", plain_legend(test));
    }
    return rows;
}

/// Quotes the last lines of the program's standard error, with control characters blanked out.
std::string quote_errors(const Program& program, const std::string& standard_error) {
    std::vector<std::string> lines;
    std::istringstream text(standard_error);
    for (std::string line; std::getline(text, line);) {
        std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
        lines.push_back(line);
    }
    const char* heading =
        program.function ? "\nWhat it printed ended with:\n" : "\nIts standard error ended with:\n";
    std::string quoted = lines.empty() ? "" : heading;
    for (const std::string& line : std::span(lines).last(std::min(lines.size(), most_error_lines))) {
        quoted += "  | " + line + '\n';
    }
    return quoted;
}

/// "a", "a and b", "a, b and c"
std::string listed(std::span<const std::string> items) {
    return items.size() == 1
               ? items.front()
               : fmt::format("{} and {}", fmt::join(items.first(items.size() - 1), ", "), items.back());
}

std::string other_options_text(const TestPlan& plan, const Report& report) {
    const std::optional<TestPlan>& other = report.passing_plan ? report.passing_plan : report.closer_plan;
    if (!other) {
        return "";
    }
    return paragraph((report.passing_plan ? "Your program passes under other options: it "
                                          : "Your program gets far fewer answers wrong if it ") +
                     listed(differences(plan, *other)) + ". If that is what you meant, check it with") +
           "\n  " + command_line(*other) + "\n\nUnder the options that you gave, it fails.\n\n";
}

std::string success_text(std::span<const TestResult> results) {
    std::vector<std::string> parts{results.front().claim.velocities ? "both velocities" : "hit or miss"};
    const auto add_if_any_has = [&](auto part, std::string_view name) {
        if (std::ranges::any_of(results,
                                [&](const TestResult& one) { return (one.claim.*part).has_value(); })) {
            parts.emplace_back(name);
        }
    };
    add_if_any_has(&Claim::distance, "distance");
    add_if_any_has(&Claim::time, "t");
    add_if_any_has(&Claim::normal, "normal");
    return fmt::format("\nAll {} answers are right. Checked: {}.\n", results.size(), listed(parts));
}

std::string failure_text(const Report& report, Format format) {
    const auto& [test, claim, fault] = *report.failure;
    const std::ptrdiff_t wrong = count_faults(report);
    std::string text = fmt::format("\n{} of {} answers {} wrong.\n", wrong, report.results.size(),
                                   wrong == 1 ? "is" : "are");
    if (report.passing_plan && !report.diagnoses.empty()) {
        text += "\nWhat follows matters only if the command at the top is not what you meant.\n";
    }
    for (const Diagnosis& diagnosis : report.diagnoses) {
        text += (&diagnosis == report.diagnoses.data() ? "\nLikely mistake: " : "\nYour answers also fit: ") +
                diagnosis.title + '\n' + paragraph(diagnosis.advice, "  ");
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

/// Only the symptoms that were found are named, so that the report is about the student's own bug.
std::string mover_text(const TestPlan& plan, const Report& report) {
    const bool is_fast = plan.set.conventions.fast;
    std::string text =
        paragraph(fmt::format("Tried {} moves, with seed {}: along floors, walls and ceilings, round "
                              "corners, down steps and through gaps.",
                              report.move_count, plan.set.seed));
    if (report.symptoms.empty()) {
        return text + fmt::format("\nAll {} moves are right.{}\n", report.move_count,
                                  is_fast ? "" : " To try moves longer than a tile, add --fast.");
    }
    for (const WrongMove& wrong : report.symptoms) {
        const BoxMove& move = wrong.test.box_move;
        text += fmt::format("\nWRONG  {}, in {} of the moves\n", info_of(wrong.symptom).title, wrong.count) +
                paragraph(info_of(wrong.symptom).cause, "  ") + '\n' + move_rows(move) +
                row("Yours", fmt::format("x {}, y {}, which is a move of {}", number(wrong.end.x),
                                         number(wrong.end.y), vector_text(wrong.end - corner_of(move.box))));
    }
    const std::optional<FileFunction>& function = plan.program.function;
    const Language language = function ? *language_of(function->file) : Language::python;
    return text + fmt::format("\nFor a mover that is right, run: hitbox cure {} --language {}\n",
                              info_of(is_fast ? Cure::sweep_and_slide : Cure::axes).name,
                              language_names.at(static_cast<std::size_t>(language)));
}

} // namespace

std::string report_text(const TestPlan& plan, const Report& report) {
    const std::string other_options = other_options_text(plan, report);
    const std::string printed = quote_errors(plan.program, report.standard_error);
    if (const std::optional<RunError>& error = report.error) {
        // A message may end with a line of code, which must not be wrapped.
        const std::size_t code = std::min(error->message.find('\n'), error->message.size());
        std::string text = other_options + paragraph(error->message.substr(0, code));
        text += code < error->message.size() ? error->message.substr(code + 1) + '\n' : "";
        if (const std::optional<TestCase>& test = error->test; test && test->type == TestType::move) {
            text += "\nThe move:\n" + move_rows(test->box_move);
        } else if (test) {
            text += fmt::format("\nThe pair ({}):\n", name_of(test->kind)) +
                    pair_rows(*test, plan.program.format);
        }
        return text + printed;
    }
    const TestSet& set = plan.set;
    if (set.type == TestType::move) {
        return other_options + mover_text(plan, report) + printed;
    }
    constexpr auto headings = std::to_array<std::string_view>({"", "Bounce of ", "Sweep of "});
    return other_options +
           fmt::format("{}A: {}, B: {}, seed {}\n\n", headings.at(static_cast<std::size_t>(set.type)),
                       name_of(set.a), name_of(set.b), set.seed) +
           summary_table(report.results) +
           (report.failure ? failure_text(report, plan.program.format) + printed
                           : success_text(report.results) + (plan.program.function ? printed : ""));
}

} // namespace hitbox::check
