#include "course/worksheet.hpp"

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "course/question.hpp"
#include "draw/svg.hpp"
#include "image/codecs.hpp"
#include "sandbox/picture.hpp"

#include <fmt/format.h>

#include <cmath>
#include <deque>
#include <numeric>

namespace hitbox {
namespace {

constexpr std::string_view worksheet_style = R"(
@page { margin: 16mm; }
body { font: 10.5pt/1.4 'DejaVu Sans', Verdana, sans-serif; color: #000; background: #fff;
       max-width: 178mm; margin: 0 auto; }
@media screen { body { padding: 12mm; } .key { margin-top: 30mm; } }
h1 { font-size: 15pt; margin: 0 0 3mm; }
h2 { font-size: inherit; margin: 0; flex: 0 0 8mm; }
p { margin: 0 0 2mm; overflow-wrap: anywhere; }
header p { display: flex; justify-content: space-between; color: #444; }
section { display: flex; gap: 3mm; align-items: flex-start; break-inside: avoid;
          border-top: 0.2mm solid #999; padding: 3mm 0; }
section div { flex: 1; }
svg { flex: none; width: 82mm; height: auto; border: 0.2mm solid #bbb; }
.blank { margin-top: 7mm; }
.choice { margin: 0 0 1mm 5mm; text-indent: -4.5mm; }
.key { break-before: page; }
.solution { font-size: 9.5pt; padding: 2mm 0; }
.solution svg { width: 66mm; }
.solution p { margin: 0; }
)";

std::string paragraphs_html(std::string_view text) {
    std::string html;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find('\n', begin), text.size());
        if (const std::string_view line = trimmed(text.substr(begin, end - begin)); !line.empty()) {
            html += fmt::format("<p>{}</p>", markup_escaped(line));
        }
    }
    return html;
}

/// The figure that the sandbox shows. `id_prefix` keeps its ids apart from those of the other figures.
std::string figure_svg(const Sandbox& posed, const char* title, const std::string& id_prefix) {
    const bool on_difference = posed.view().figure->is_on_difference;
    DrawList picture =
        figure_of(posed, {.size = Vec2{440, 280}, .panes = {!on_difference, on_difference, false}});
    picture.title = title;
    return to_svg(picture, encode_png, id_prefix);
}

std::string question_html(const Question& question, const Sandbox& posed, int number) {
    std::string blank;
    for (const std::string& choice : question.choices) {
        blank += fmt::format(R"(<p class="choice">☐ {}</p>)", markup_escaped(choice));
    }
    if (blank.empty()) {
        blank = fmt::format(R"(<p class="blank">Answer: ______________{}</p>)",
                            unit_of(question.answer.dimension, posed.units()));
    }
    return fmt::format("<section class=\"question\"><h2>{}.</h2><div>{}{}</div>\n{}</section>\n", number,
                       paragraphs_html(question.text), blank,
                       figure_svg(posed, "The figure of the question", fmt::format("q{}-", number)));
}

std::string solution_html(const Question& question, double answer, const Sandbox& solved, int number) {
    return fmt::format(
        "<section class=\"solution\"><h2>{}.</h2><div><p><b>{}</b></p>{}</div>\n{}</section>\n", number,
        markup_escaped(answer_text(question, answer, solved.units())), paragraphs_html(question.because),
        figure_svg(solved, "The figure of the answer", fmt::format("a{}-", number)));
}

struct Exercises {
    int count = 0;
    std::string questions; ///< In HTML, as is the key.
    std::string key;
};

/// Takes the lesson's questions in turn, until there are enough or each has run out of new numbers.
/// Among questions that ask for a number, one with choices is asked only once.
Exercises draw_exercises(const WorksheetOptions& options, const Lesson& usual, Sandbox sandbox) {
    const int most_draws = usual.has_ranges ? 200 : 1;
    std::mt19937 random(options.seed);
    std::set<std::pair<std::string, std::vector<std::string>>> seen;
    Exercises exercises;
    const auto add_new = [&](std::size_t index) {
        for (int draw = 0; draw < most_draws; ++draw) {
            const Lesson drawn = parse_lesson(usual.source, options.lesson, sandbox.sprites(), &random);
            // A question that states the usual numbers must be answered with them.
            const Lesson& lesson = drawn.questions[index].text == usual.questions[index].text ? usual : drawn;
            const Question& question = lesson.questions[index];
            if (!seen.emplace(question.text, question.choices).second) {
                continue;
            }
            const double answer = reveal_answer(lesson, question, sandbox);
            if (!std::isnan(answer) && all_hold(question.when, sandbox)) {
                exercises.key += solution_html(question, answer, sandbox, ++exercises.count);
                pose_question(lesson, question, sandbox);
                exercises.questions += question_html(question, sandbox, exercises.count);
                return true;
            }
        }
        return false;
    };

    std::deque<std::size_t> waiting(usual.questions.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    const auto is_numeric = [](const Question& question) { return question.choices.empty(); };
    const bool repeats_choices = std::ranges::none_of(usual.questions, is_numeric);
    for (; !waiting.empty() && exercises.count < options.count; waiting.pop_front()) {
        if (add_new(waiting.front()) && (repeats_choices || is_numeric(usual.questions[waiting.front()]))) {
            waiting.push_back(waiting.front());
        }
    }
    return exercises;
}

const char* cure_for_too_few(const Lesson& lesson, int found) {
    if (found == 0) {
        return "see that each question has an answer, and that its `when` can hold";
    }
    return lesson.has_ranges ? "ask for fewer, or widen the ranges of the `numbers` that the questions show"
                             : "ask for fewer, or give the lesson `numbers` with ranges";
}

} // namespace

std::string worksheet_html(const WorksheetOptions& options, const Sandbox& sandbox) {
    const std::string file = options.lesson.string();
    const Lesson lesson = read_lesson(options.lesson, sandbox.sprites());
    if (lesson.questions.empty()) {
        throw InputError(fmt::format("{}: this lesson has no question; add one, or choose another", file));
    }
    const auto [count, questions, key] = draw_exercises(options, lesson, sandbox);
    if (count < options.count) {
        throw InputError(fmt::format("{}: {} different questions are wanted, but this lesson gave {}; {}",
                                     file, options.count, count, cure_for_too_few(lesson, count)));
    }
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head><meta charset="utf-8"><title>{0}</title><style>{1}</style></head>
<body>
<header><h1>{0}</h1><p><span>Name: ________________________________</span><span>Sheet {2}</span></p></header>
{3}<div class="key">
<header><h1>Key: {0}</h1><p>Sheet {2}</p></header>
{4}</div>
</body>
</html>
)",
                       markup_escaped(lesson.title), worksheet_style, options.seed, questions, key);
}

} // namespace hitbox
