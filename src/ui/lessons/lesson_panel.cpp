// The open lesson: its question or its tasks, and the buttons that go from page to page.
#include "base/errors.hpp"
#include "base/quantities.hpp"
#include "base/strings.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <utility>

namespace hitbox {
namespace {

void lesson_menu(Ui& ui, const Attempt& attempt) {
    const std::string& student = ui.sandbox.preferences().present_student().name;
    const std::string label = fmt::format(
        "{}{}  ▾",
        attempt.index ? fmt::format("Lesson {} of {}", *attempt.index + 1, attempt.series.size()) : "Lessons",
        student.empty() ? "" : " · " + shortened(student, 12));
    if (const Scope list = drop_down(ui, "Lesson", "Choose another lesson, or another student",
                                     {.width = share_of_line(1), .label = label})) {
        lesson_items(ui);
        ImGui::Separator();
        const bool hides_some = ui.sandbox.view().controls.has_value();
        menu_item(ui, "Show all controls", command::ShowAllControls{},
                  {.ticked = !hides_some, .enabled = hides_some});
    }
}

void page_row(Ui& ui, const Attempt& attempt) {
    constexpr std::array<Option, 2> pages{{
        {"Predict", "A question to answer before you try anything"},
        {"Try it", "The explanation and the tasks. Click again to put the scene back; your ticks stay."},
    }};
    if (const auto chosen = choice_row(ui, pages, attempt.page < Page::text ? 0 : 1, Ink::accent)) {
        ui.send(command::GoToPage{chosen == 0 ? Page::question : Page::text});
    }
}

void tasks(Ui& ui, const Attempt& attempt) {
    const std::set<std::size_t> ticks = ticks_of(attempt, ui.sandbox.preferences());
    if (!attempt.lesson.tasks.empty()) {
        rule();
    }
    for (std::size_t i = 0; i < attempt.lesson.tasks.size(); ++i) {
        const Task& task = attempt.lesson.tasks[i];
        const bool done = ticks.contains(i);
        const float top = ImGui::GetCursorPosY();
        text_line(ui, done ? inked(Ink::good, "✓") : "○");
        ImGui::SetCursorPosY(top);
        ImGui::Indent(20);
        lesson_paragraph(ui, task.text, done ? Ink::good : Ink::text);
        if (!done && attempt.hint == i) {
            lesson_paragraph(ui, task.hint, Ink::accent);
        } else if (!done && !task.hint.empty()) {
            const Scope font = with_font(legible(small_font));
            ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, 1);
            button(ui, fmt::format("Hint {}", i + 1), "Show how to do this task", command::ShowHint{i},
                   {.label = "Hint"});
            ImGui::PopStyleVar();
        }
        ImGui::Unindent(20);
        ImGui::Dummy({1, 1});
    }
}

constexpr float reveal_width = 72;

struct TypedGuess {
    std::optional<double> value;
    std::string fault; ///< Why the text cannot be read, if it is neither a number nor blank.
};

TypedGuess read_guess(const std::string& typed, std::string_view unit) {
    try {
        return {trimmed(typed).empty() ? std::nullopt : std::optional(read_quantity(typed, unit))};
    } catch (const InputError& error) {
        return {.fault = error.what()};
    }
}

/// Whether the key was pressed with no field, list or dialog to take it.
bool is_lesson_key_pressed(ImGuiKeyChord key) {
    return !ImGui::GetIO().WantTextInput && !is_any_popup_open() && ImGui::IsKeyChordPressed(key);
}

/// Enter belongs first to a control that has the focus, or to a polygon that is being drawn.
bool is_enter_for_lesson(const Ui& ui) {
    return !is_tabbing() && ui.sandbox.selection().tool == Tool::move &&
           (is_lesson_key_pressed(ImGuiKey_Enter) || is_lesson_key_pressed(ImGuiKey_KeypadEnter));
}

/// Whether the digit that stands for this choice was pressed.
bool is_choice_key_pressed(std::size_t choice) {
    const auto offset = static_cast<int>(choice);
    return choice < 9 &&
           (is_lesson_key_pressed(ImGuiKey_1 + offset) || is_lesson_key_pressed(ImGuiKey_Keypad1 + offset));
}

/// True in the first frame of each page. The control that had the focus has gone by then.
bool is_new_page(const Attempt& attempt) {
    const auto page =
        static_cast<int>(ImGui::GetID(fmt::format("{} {}", attempt.id, page_index(attempt)).c_str()));
    return std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("page")), page) != page;
}

bool reveal_button(Ui& ui, const Attempt& attempt) {
    return button(ui, "Reveal", "Show what happens, and the answer (Enter, after a guess)",
                  {.width = reveal_width,
                   .lit = guess_of(attempt, ui.sandbox.preferences()).has_value(),
                   .ink = Ink::accent});
}

void number_row(Ui& ui, const Attempt& attempt, std::string& typed) {
    const std::string_view unit = trimmed(unit_of(attempt.question().answer.dimension, ui.sandbox.units()));
    if (!ImGui::IsAnyItemActive()) {
        const std::optional<double> guess = guess_of(attempt, ui.sandbox.preferences());
        typed = guess ? fmt::format("{:.10g}", *guess) : "";
    }
    if (is_enter_for_lesson(ui)) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(share_of_line(1) - reveal_width - 5);
    const bool entered = ImGui::InputTextWithHint(
        "##guess", fmt::format("your guess{}{}", unit.empty() ? "" : ", in ", unit).c_str(), &typed,
        ImGuiInputTextFlags_EnterReturnsTrue);
    if (ImGui::IsItemEdited()) {
        ui.send(command::Guess{read_guess(typed, unit).value});
    }
    const bool was_left = ImGui::IsItemDeactivatedAfterEdit();
    describe(ui, "Guess",
             "Click or press Enter. Type a number, with a unit if you like, and press Enter again.");
    ImGui::SameLine();
    const bool reveals = reveal_button(ui, attempt) || (entered && !trimmed(typed).empty());
    if (const std::string fault = reveals || was_left ? read_guess(typed, unit).fault : ""; !fault.empty()) {
        ui.send(command::Tell{fault, true});
    } else if (reveals) {
        ui.send(command::GoToPage{Page::answer, attempt.asked});
    }
}

/// A lesson's own choices may be whole sentences, so each has a line and is wrapped.
void choice_list(Ui& ui, const Attempt& attempt) {
    const std::vector<std::string>& choices = attempt.question().choices;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Scope own = with_id(i);
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {1, touch_padding(1)});
        const bool clicked = ImGui::RadioButton("##choice", guess_of(attempt, ui.sandbox.preferences()) ==
                                                                static_cast<double>(i));
        ImGui::PopStyleVar();
        describe(ui, "guess/" + choices[i], "");
        ImGui::SameLine();
        ImGui::BeginGroup();
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + touch_padding(0));
        paragraph(ui, in_violet(fmt::format("{}. ", i + 1)) + choices[i]);
        ImGui::EndGroup();
        if (clicked || ImGui::IsItemClicked() || is_choice_key_pressed(i)) {
            ui.send(command::Guess{static_cast<double>(i)});
        }
        if (!is_upright()) {
            ImGui::Spacing();
        }
    }
}

void word_buttons(Ui& ui, const Attempt& attempt) {
    const Question& question = attempt.question();
    const float width = question.answer.is_flag() ? (share_of_line(1) - reveal_width - 10) / 2 : 0;
    for (std::size_t i = 0; i < question.choices.size(); ++i) {
        if (button(ui, "guess/" + question.choices[i], i < 9 ? fmt::format("Guess this ({})", i + 1) : "",
                   {.width = width,
                    .lit = guess_of(attempt, ui.sandbox.preferences()) == static_cast<double>(i),
                    .label = question.choices[i]}) ||
            is_choice_key_pressed(i)) {
            ui.send(command::Guess{static_cast<double>(i)});
        }
        ImGui::SameLine();
        if (ImGui::GetContentRegionAvail().x < reveal_width - 1) {
            ImGui::NewLine();
        }
    }
}

/// A screen reader cannot see the controls, so it is told their keys, and which choice is picked.
void speak_keys(Ui& ui, const Attempt& attempt) {
    const Question& question = attempt.question();
    std::vector<std::string>& lines = ui.screen.lines;
    for (std::size_t i = 0; i < question.answer.words.size(); ++i) {
        lines.push_back(fmt::format("{}. {}", i + 1, question.choices[i]));
    }
    if (question.choices.empty()) {
        lines.emplace_back("Press Enter, type your guess, and press Enter again.");
    } else if (const std::optional<double> guess = guess_of(attempt, ui.sandbox.preferences())) {
        lines.push_back(fmt::format("You picked {}. Press Enter to reveal the answer.", *guess + 1));
    } else {
        lines.emplace_back("Press the number of your choice.");
    }
}

void question_page(Ui& ui, const Attempt& attempt, std::string& typed_guess) {
    const Question& question = attempt.question();
    if (attempt.lesson.questions.size() > 1) {
        heading(ui, question_heading(attempt));
    }
    lesson_paragraph(ui, question.text);
    ImGui::Spacing();
    if (attempt.page == Page::answer) {
        show_answer(ui, attempt);
        if (is_enter_for_lesson(ui)) {
            ui.send(command::FlipPage{});
        }
    } else if (question.choices.empty()) {
        number_row(ui, attempt, typed_guess);
    } else {
        (question.answer.words.empty() ? choice_list : word_buttons)(ui, attempt);
        if (reveal_button(ui, attempt) ||
            (guess_of(attempt, ui.sandbox.preferences()) && is_enter_for_lesson(ui))) {
            ui.send(command::GoToPage{Page::answer, attempt.asked});
        }
    }
}

void lesson_page(Ui& ui, const Attempt& attempt, std::string& typed_guess, float height, bool moves_focus) {
    // Each page scrolls by itself, so that the next one starts at its top.
    const Scope own = with_id(
        ImGui::GetID(fmt::format("{} {} {}", attempt.id, attempt.page < Page::text, attempt.asked).c_str()));
    const Scope part = scrolling_part("lesson", height);
    ImGui::PushFont(nullptr, 19);
    ImGui::Spacing();
    lesson_paragraph(ui, attempt.lesson.title);
    ImGui::PopFont();
    ImGui::Spacing();
    if (moves_focus && attempt.page == Page::question) {
        ImGui::SetWindowFocus(); // Otherwise the button Next, which is still there, would keep the focus.
        ImGui::SetKeyboardFocusHere();
    }
    if (attempt.page < Page::text) {
        question_page(ui, attempt, typed_guess);
    } else {
        lesson_paragraph(ui, attempt.lesson.text);
        tasks(ui, attempt);
    }
    if (attempt.page == Page::question) {
        speak_keys(ui, attempt);
    }
}

void back_and_next(Ui& ui, const Attempt& attempt, bool focus_on_next) {
    const float width = share_of_line(3);
    const auto go = [&](const char* name, const char* label, std::size_t index, bool lit) {
        const bool exists = attempt.index && index < attempt.series.size();
        const std::string tip = exists ? fmt::format("{}: {}", name, attempt.series[index].title) : "";
        if (button(ui, name, tip,
                   {.width = width,
                    .lit = lit && exists,
                    .ink = Ink::accent,
                    .label = label,
                    .enabled = exists})) {
            ui.send(command::OpenAny{attempt.series[index].path});
        }
    };
    // The page of the tasks counts as coming after the last question.
    const std::size_t questions = attempt.lesson.questions.size();
    const std::size_t at = attempt.page < Page::text ? attempt.asked : questions;
    if (at == 0) {
        go("Previous lesson", "‹ Back", attempt.index.value_or(0) - 1, false);
    } else {
        button(ui, "Previous page", "Go back to the question", command::GoToPage{Page::question, at - 1},
               {.width = width, .label = "‹ Back"});
    }
    ImGui::SameLine();
    button(ui, "Start over", "Clear your ticks, and begin again. A hand-in keeps your first guesses.",
           command::RestartLesson{}, {.width = width});
    ImGui::SameLine();
    if (focus_on_next) {
        ImGui::SetKeyboardFocusHere();
    }
    if (attempt.page >= Page::text) {
        go("Next lesson", "Next ›", attempt.index.value_or(0) + 1,
           is_finished(attempt.id, ui.sandbox.preferences()));
    } else if (button(ui, "Next page",
                      at + 1 < questions ? "Go on to the next question"
                                         : "Go on to the explanation and the tasks",
                      {width, attempt.answer.has_value(), Ink::accent, "Next ›"})) {
        ui.send(at + 1 < questions ? command::GoToPage{Page::question, at + 1}
                                   : command::GoToPage{Page::text});
    }
}

} // namespace

std::string question_heading(const Attempt& attempt) {
    const std::size_t count = attempt.lesson.questions.size();
    return count > 1 ? fmt::format("Question {} of {}", attempt.asked + 1, count) : "Predict";
}

void lesson_paragraph(Ui& ui, const std::string& text, Ink ink) {
    const std::vector<Mention> mentions = find_terms(ui.course.glossary, text);
    std::size_t end = 0;
    for (const Text& wrapped : wrap_to_panel(text)) {
        const std::string line = plain(wrapped);
        if (line.empty()) {
            ImGui::Dummy({1, ImGui::GetFontSize() / 4}); // An empty line parts two paragraphs.
            continue;
        }
        const std::size_t begin = std::min(text.find(line, end), text.size());
        end = std::min(begin + line.size(), text.size());
        const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
        const auto x_of = [&](std::size_t at) {
            return ImGui::CalcTextSize(text.data() + begin, text.data() + std::clamp(at, begin, end)).x;
        };
        for (const auto& [term, from, to] : mentions) {
            const Bounds box{corner + Vec2{x_of(from), 0},
                             corner + Vec2{x_of(to), ImGui::GetTextLineHeight()}};
            if (size(box).x > 0) {
                ImGui::GetWindowDrawList()->AddLine(to_imgui({box.min.x, box.max.y}), to_imgui(box.max),
                                                    ui.packed(Ink::accent, 0.8F));
                ImGui::SetCursorScreenPos(to_imgui(box.min));
                ImGui::Dummy(to_imgui(size(box)));
                describe(ui, "term/" + term->name, term->meaning);
            }
        }
        ImGui::SetCursorScreenPos(to_imgui(corner));
        text_line(ui, inked(ink, line));
        ui.screen.lines.pop_back();
    }
    ui.screen.lines.push_back(text);
}

void show_answer(Ui& ui, const Attempt& attempt) {
    if (!attempt.answer) {
        note(ui, "Watch what happens…");
        return;
    }
    const Question& question = attempt.question();
    const Units units = ui.sandbox.units();
    Text answer = "Answer: " + in_pink(answer_text(question, *attempt.answer, units));
    if (const std::optional<double> guess = guess_of(attempt, ui.sandbox.preferences())) {
        const std::string said = answer_text(question, *guess, units);
        const bool is_sentence = !question.choices.empty() && question.answer.words.empty();
        answer = answer + (guessed_right(attempt, ui.sandbox.preferences())
                               ? inked(Ink::good, "  ✓ as you said")
                               : muted(is_sentence ? fmt::format("  (you said “{}”)", said)
                                                   : fmt::format("  (you said {})", said)));
    }
    paragraph(ui, answer);
    ImGui::Spacing();
    lesson_paragraph(ui, question.because);
}

void lesson_panel(Ui& ui, std::string& typed_guess) {
    const Attempt& attempt = *ui.course.attempt;
    lesson_menu(ui, attempt);
    if (!attempt.lesson.questions.empty()) {
        page_row(ui, attempt);
    }
    const bool moves_focus = is_new_page(attempt) && is_tabbing();
    const bool finished = is_finished(attempt.id, ui.sandbox.preferences());
    const float footer =
        ImGui::GetFrameHeightWithSpacing() + (finished ? ImGui::GetTextLineHeightWithSpacing() : 0);
    lesson_page(ui, attempt, typed_guess, std::max(ImGui::GetContentRegionAvail().y - footer, 1.0F),
                moves_focus);
    if (finished) {
        text_line(ui, inked(Ink::good, "✓ You have finished this lesson."));
    }
    back_and_next(ui, attempt, moves_focus && attempt.page == Page::answer);
}

} // namespace hitbox
