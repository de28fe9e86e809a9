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
    if (begin_menu(ui, "Lesson", "Choose another lesson", {.width = share_of_line(1), .label = label})) {
        lesson_items(ui);
        ImGui::Separator();
        if (menu_item(ui, "Show all controls", nullptr, !ui.sandbox.view().controls,
                      ui.sandbox.view().controls.has_value())) {
            ui.send(command::ShowAllControls{});
        }
        ImGui::EndPopup();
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
            ImGui::PushFont(nullptr, small_font);
            ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, 1);
            if (button(ui, fmt::format("Hint {}", i + 1), "Show how to do this task", {.label = "Hint"})) {
                ui.send(command::ShowHint{i});
            }
            ImGui::PopStyleVar();
            ImGui::PopFont();
        }
        ImGui::Unindent(20);
        ImGui::Dummy({1, 1});
    }
}

void guess_row(Ui& ui, const Attempt& attempt, std::string& typed) {
    const Measure& asked = *attempt.lesson.question->answer;
    constexpr float reveal_width = 72;
    const float room = share_of_line(1) - reveal_width - 5;
    bool entered = false;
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
    if (button(ui, "Reveal", "Show what happens, and the answer",
               {.width = reveal_width, .lit = attempt.guess.has_value(), .ink = Ink::accent}) ||
        entered) {
        ui.send(command::GoToPage{Page::answer});
    }
}

void question_page(Ui& ui, const Attempt& attempt, std::string& typed_guess) {
    lesson_paragraph(ui, attempt.lesson.question->text);
    ImGui::Spacing();
    if (attempt.page == Page::question) {
        guess_row(ui, attempt, typed_guess);
    } else {
        show_answer(ui, attempt);
    }
}

void text_page(Ui& ui, const Attempt& attempt) {
    lesson_paragraph(ui, attempt.lesson.text);
    if (!attempt.lesson.tasks.empty()) {
        rule();
        tasks(ui, attempt);
    }
}

void back_and_next(Ui& ui, const Attempt& attempt) {
    const float width = share_of_line(3);
    const auto go = [&](const char* name, const char* label, std::size_t index, bool lit) {
        const bool exists = attempt.index && index < ui.course.lessons.size();
        ImGui::BeginDisabled(!exists);
        if (button(ui, name, exists ? fmt::format("{}: {}", name, ui.course.lessons[index].title) : "",
                   {width, lit && exists, Ink::accent, label})) {
            ui.send(command::OpenAny{ui.course.lessons[index].path});
        }
        ImGui::EndDisabled();
    };
    if (attempt.page < Page::text || !attempt.lesson.question) {
        go("Previous lesson", "‹ Back", attempt.index.value_or(0) - 1, false);
    } else if (button(ui, "Previous page", "Go back to the question", {.width = width, .label = "‹ Back"})) {
        ui.send(command::GoToPage{Page::question});
    }
    ImGui::SameLine();
    if (button(ui, "Start over", "Clear your ticks and your guess, and begin this lesson again",
               {.width = width})) {
        ui.send(command::RestartLesson{});
    }
    ImGui::SameLine();
    if (attempt.page >= Page::text) {
        go("Next lesson", "Next ›", attempt.index.value_or(0) + 1,
           is_finished(attempt.id, ui.sandbox.preferences()));
    } else if (button(ui, "Next page", "Go on to the explanation and the tasks",
                      {width, attempt.answer.has_value(), Ink::accent, "Next ›"})) {
        ui.send(command::GoToPage{Page::text});
    }
}

} // namespace

void lesson_items(Ui& ui) {
    const Preferences& preferences = ui.sandbox.preferences();
    const auto item = [&](const std::string& label, const std::string& id,
                          const std::filesystem::path& path) {
        const auto ticks = preferences.lesson_ticks.find(id);
        const bool begun = ticks != preferences.lesson_ticks.end() && !ticks->second.empty();
        if (menu_item(ui, label, begun ? "begun" : nullptr, is_finished(id, preferences))) {
            ui.leave_for(command::OpenAny{path});
        }
    };
    // Each chapter is a column.
    const auto chapters = std::ranges::count_if(
        ui.course.lessons, [](const LessonEntry& entry) { return !entry.chapter.empty(); });
    if (ImGui::BeginTable("chapters", std::max(static_cast<int>(chapters), 1),
                          ImGuiTableFlags_SizingFixedFit)) {
        for (std::size_t i = 0; i < ui.course.lessons.size(); ++i) {
            const LessonEntry& entry = ui.course.lessons[i];
            if (i == 0 || !entry.chapter.empty()) {
                ImGui::TableNextColumn();
                heading(ui, entry.chapter);
            }
            item(fmt::format("{}. {}", i + 1, entry.title), entry.id, entry.path);
        }
        ImGui::EndTable();
    }
    // A teacher's own lessons follow, once they have been worked on.
    std::set<std::string> known = preferences.lessons_done;
    for (const auto& [id, ticks] : preferences.lesson_ticks) {
        known.insert(id);
    }
    for (const std::string& id : known) {
        const std::filesystem::path path = id;
        if (std::error_code ignored; path.is_absolute() && std::filesystem::exists(path, ignored)) {
            ImGui::PushID(id.c_str());
            item(shortened(path.filename().string(), 40), id, path);
            ImGui::PopID();
        }
    }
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
                                                    ImGui::GetColorU32(ui.color(Ink::accent, 0.8F)));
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
        paragraph(ui, muted("Watch what happens…"));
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
    ImGui::Spacing();
    lesson_paragraph(ui, question.because);
}

void lesson_panel(Ui& ui, std::string& typed_guess) {
    const Attempt& attempt = *ui.course.attempt;
    lesson_menu(ui, attempt);
    if (attempt.lesson.question) {
        page_row(ui, attempt);
    }
    // Each page scrolls by itself, so that the next one starts at its top.
    ImGui::PushID(fmt::format("{} {}", attempt.id, attempt.page < Page::text).c_str());
    begin_part("lesson",
               std::max(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing(), 1.0F));
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 4);
    ImGui::PushFont(nullptr, 19);
    ImGui::Spacing();
    lesson_paragraph(ui, attempt.lesson.title);
    ImGui::PopFont();
    ImGui::Spacing();
    if (attempt.page < Page::text) {
        question_page(ui, attempt, typed_guess);
    } else {
        text_page(ui, attempt);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopID();
    back_and_next(ui, attempt);
}

} // namespace hitbox
