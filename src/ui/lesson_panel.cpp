#include "base/strings.hpp"
#include "explain/words.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace hitbox {
namespace {

void lesson_menu(Ui& ui, const Attempt& attempt) {
    const std::string label =
        attempt.index ? fmt::format("Lesson {} of {}  ▾", *attempt.index + 1, ui.course.lessons.size())
                      : "Lessons  ▾";
    if (begin_menu(ui, "Lesson", "Choose a lesson, or leave the course",
                   {.width = share_of_line(1), .label = label})) {
        lesson_items(ui);
        ImGui::Separator();
        if (menu_item(ui, "Show all controls", nullptr, !ui.sandbox.view().controls,
                      ui.sandbox.view().controls.has_value())) {
            ui.send(command::ShowAllControls{});
        }
        if (menu_item(ui, "Leave the course", "L")) {
            ui.send(command::LeaveLesson{});
        }
        ImGui::EndPopup();
    }
}

void tasks(Ui& ui, const Attempt& attempt) {
    for (std::size_t i = 0; i < attempt.done.size(); ++i) {
        const Ink ink = attempt.done[i] ? Ink::good : Ink::text;
        const float top = ImGui::GetCursorPosY();
        text_line(ui, inked(ink, attempt.done[i] ? "✓" : "○"));
        ImGui::SetCursorPosY(top);
        ImGui::Indent(20);
        paragraph(ui, inked(ink, attempt.lesson.tasks[i].text));
        ImGui::Unindent(20);
        ImGui::Dummy({1, 1});
    }
}

void guess_row(Ui& ui, const Attempt& attempt, std::string& typed) {
    const Measure& asked = *attempt.lesson.question->answer;
    constexpr float reveal_width = 72;
    const float room = share_of_line(1) - reveal_width - 5;
    bool entered = false;
    ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, 0.85F);
    ImGui::BeginDisabled(attempt.answer.has_value());
    if (asked.words.empty()) {
        typed = attempt.guess || ImGui::IsAnyItemActive() ? typed : "";
        ImGui::SetNextItemWidth(room);
        entered = ImGui::InputTextWithHint(
            "##guess",
            fmt::format("your guess{}{}", asked.unit.empty() ? "" : ", in ", trimmed(asked.unit)).c_str(),
            &typed, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CharsDecimal);
        if (ImGui::IsItemEdited()) {
            ui.send(command::Guess{to_number(typed)});
        }
        describe(ui, "Guess", "Type a number, then Enter");
        ImGui::SameLine();
    }
    for (std::size_t i = 0; i < asked.words.size(); ++i) {
        if (button(ui, fmt::format("guess/{}", asked.words[i]), "",
                   {.width = asked.is_flag() ? (room - 5) / 2 : 0,
                    .lit = attempt.guess == static_cast<double>(i),
                    .label = asked.words[i]})) {
            ui.send(command::Guess{static_cast<double>(i)});
        }
        ImGui::SameLine();
        if (ImGui::GetContentRegionAvail().x < reveal_width - 1) {
            ImGui::NewLine();
        }
    }
    ImGui::EndDisabled();
    ImGui::PopStyleVar();
    if (button(ui, "Reveal", "Set the scene up as the question says, and read off the answer",
               {.width = reveal_width, .lit = attempt.guess && !attempt.answer, .ink = Ink::accent}) ||
        entered) {
        ui.send(command::Reveal{});
    }
}

void back_and_next(Ui& ui, const Attempt& attempt) {
    const float width = share_of_line(3);
    const auto go = [&](const char* name, const char* label, std::size_t index, bool lit) {
        const bool exists = attempt.index && index < ui.course.lessons.size();
        ImGui::BeginDisabled(!exists);
        if (button(ui, name, exists ? ui.course.lessons[index].title : "",
                   {.width = width, .lit = lit && exists, .label = label})) {
            ui.send(command::OpenAny{ui.course.lessons[index].path});
        }
        ImGui::EndDisabled();
    };
    go("Previous lesson", "‹ Back", attempt.index.value_or(0) - 1, false);
    ImGui::SameLine();
    if (button(ui, "Start over", "Put the lesson's scene back as it began. Your ticks stay.",
               {.width = width})) {
        ui.send(command::RestartLesson{});
    }
    ImGui::SameLine();
    go("Next lesson", "Next ›", attempt.index.value_or(0) + 1, std::ranges::count(attempt.done, false) == 0);
}

} // namespace

void lesson_items(Ui& ui) {
    for (std::size_t i = 0; i < ui.course.lessons.size(); ++i) {
        const LessonEntry& entry = ui.course.lessons[i];
        if (menu_item(ui, fmt::format("{}. {}", i + 1, entry.title), nullptr,
                      ui.sandbox.preferences().lessons_done.contains(entry.id))) {
            ui.leave_for(command::OpenAny{entry.path});
        }
    }
}

void show_answer(Ui& ui, const Attempt& attempt) {
    if (!attempt.answer) {
        return;
    }
    const Prediction& question = *attempt.lesson.question;
    Text answer = "Answer: " + in_pink(text_of(*question.answer, *attempt.answer));
    if (attempt.guess) {
        answer = answer + (guessed_right(attempt)
                               ? inked(Ink::good, "  ✓ as you said")
                               : muted("  (you said " + text_of(*question.answer, *attempt.guess) + ")"));
    }
    paragraph(ui, answer);
    paragraph(ui, question.because);
}

void lesson_panel(Ui& ui, std::string& typed_guess) {
    const Attempt& attempt = *ui.course.attempt;
    const Lesson& lesson = attempt.lesson;
    lesson_menu(ui, attempt);
    // Each lesson scrolls by itself, so that the next one starts at its top.
    ImGui::PushID(static_cast<int>(attempt.index.value_or(ui.course.lessons.size())));
    begin_part("lesson",
               std::max(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing(), 1.0F));

    ImGui::PushFont(nullptr, 19);
    ImGui::Spacing();
    paragraph(ui, lesson.title);
    ImGui::PopFont();

    ImGui::Spacing();
    paragraph(ui, lesson.text);
    if (!lesson.tasks.empty()) {
        ImGui::Spacing();
        heading(ui, "TRY IT");
        tasks(ui, attempt);
    }
    if (lesson.question) {
        ImGui::Spacing();
        heading(ui, "PREDICT");
        paragraph(ui, lesson.question->text);
        ImGui::Spacing();
        guess_row(ui, attempt, typed_guess);
        ImGui::Spacing();
        show_answer(ui, attempt);
        // A new answer scrolls into view.
        const ImGuiID seen = ImGui::GetID("answer seen");
        if (attempt.answer && !ImGui::GetStateStorage()->GetBool(seen)) {
            ImGui::SetScrollHereY(1);
        }
        ImGui::GetStateStorage()->SetBool(seen, attempt.answer.has_value());
    }

    if (ui.shows(Control::overlays)) {
        rule();
        show_controls(ui);
    }
    ImGui::EndChild();
    ImGui::PopID();
    back_and_next(ui, attempt);
}

} // namespace hitbox
