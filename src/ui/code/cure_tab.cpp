#include "explain/game/symptom_words.hpp"
#include "sandbox/code/own_code.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

void diagnosis_of(Ui& ui, Symptom symptom) {
    text_line(ui, inked(Ink::bad, fmt::format("✗ {}", info_of(symptom).title)), title_font);
    const std::optional<CaughtMove> caught = caught_move(ui.sandbox);
    note(ui, (caught ? wish_and_move(caught->move.boxes.move, caught->move.box_end) + " " : "") +
                 info_of(symptom).cause);
}

void cure_menu(Ui& ui, Cure shown, float width) {
    const std::string label = fmt::format("{} ▾", info_of(shown).title);
    if (const Scope list =
            drop_down(ui, "Which cure", "Choose other code to take home", {.width = width, .label = label})) {
        for (const CureInfo& info : all_cures()) {
            const auto cure = static_cast<Cure>(&info - all_cures().data());
            menu_item(ui, info.title, command::ChooseCure{cure}, {.ticked = cure == shown});
        }
    }
}

void lesson_button(Ui& ui, std::string_view id) {
    const auto lesson = std::ranges::find(ui.course.lessons, id, &LessonEntry::id);
    if (lesson != ui.course.lessons.end()) {
        const std::string label = fmt::format("Lesson {}", lesson - ui.course.lessons.begin() + 1);
        button(ui, "Its lesson", lesson->title, LeaveFor{command::OpenAny{lesson->path}},
               {.width = share_of_line(1), .label = label});
    }
}

} // namespace

void code_box(Ui& ui, const std::string& name, std::span<const CureLine> lines, float height) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ui.color(Ink::canvas));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {8, 6});
    ImGui::BeginChild(name.c_str(), {0, height}, ImGuiChildFlags_AlwaysUseWindowPadding,
                      ImGuiWindowFlags_HorizontalScrollbar);
    push_code_font();
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
    const auto first_marked = std::ranges::find_if(lines, &CureLine::matters);
    for (const CureLine& line : lines) {
        if (const float top = ImGui::GetCursorScreenPos().y - 1; line.matters) {
            const float left = ImGui::GetWindowPos().x;
            ImGui::GetWindowDrawList()->AddRectFilled(
                {left, top}, {left + ImGui::GetWindowWidth(), top + ImGui::GetTextLineHeightWithSpacing()},
                ui.packed(Ink::good, 0.18F));
        }
        const std::string_view code = trimmed(line.text);
        const bool is_comment = code.starts_with('#') || code.starts_with("//") || code.starts_with("--");
        ImGui::PushStyleColor(ImGuiCol_Text, ui.color(is_comment ? Ink::muted : Ink::text));
        ImGui::TextUnformatted(line.text.c_str());
        ImGui::PopStyleColor();
        ui.screen.lines.push_back(line.text);
        if (ImGui::IsWindowAppearing() && first_marked != lines.end() && &line == &*first_marked) {
            ImGui::SetScrollHereY(0.2F);
        }
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

void cure_tab(Ui& ui) {
    // In the order of `Language`.
    constexpr std::array<Option, 5> languages{{{"Python", "For pygame, or any other Python game"},
                                               {"JS", "JavaScript"},
                                               {"Lua", "For LÖVE, or any other Lua game"},
                                               {"C#", "For Unity, Godot or MonoGame"},
                                               {"C++", "C++17"}}};
    const Sandbox& sandbox = ui.sandbox;
    const Cure cure = fitting_cure(sandbox);
    const Language language = sandbox.code().language;
    const std::optional<Symptom> symptom = sandbox.inspector().cure ? std::nullopt : symptom_to_cure(sandbox);
    if (symptom) {
        diagnosis_of(ui, *symptom);
    } else {
        note(ui, fmt::format("{} Paste it into your game.", info_of(cure).purpose));
    }
    ImGui::Spacing();
    ui.send_if<command::SetLanguage>(choice_row(ui, languages, language, Ink::accent));
    const Text summary = check_summary(sandbox.code().news);
    const float below = ImGui::GetFrameHeightWithSpacing() * (summary.spans.empty() ? 1.0F : 2.0F) + 4;
    code_box(ui, std::string(info_of(cure).name) + ending_of(language), cure_lines(cure, language),
             std::max(ImGui::GetContentRegionAvail().y - below, 120.0F));
    ImGui::Spacing();
    const bool is_roomy = ImGui::GetContentRegionAvail().x > 420;
    if (button(ui, "Copy the whole file", "Copy this code, to paste into your game in place of your own",
               {.lit = true, .label = is_roomy ? "" : "Copy"})) {
        ImGui::SetClipboardText(cure_text(cure, language).c_str());
        ui.send(
            command::Tell{"Copied. Paste it over your own function, and call it as its first lines show."});
    }
    ImGui::SameLine();
    cure_menu(ui, cure, share_of_line(1) - (ui.course.attempt ? 0.0F : 100.0F));
    if (!ui.course.attempt) {
        ImGui::SameLine();
        lesson_button(ui, symptom ? info_of(*symptom).lesson : info_of(cure).lesson);
    }
    if (!summary.spans.empty()) {
        ImGui::Spacing();
        text_line(ui, summary);
    }
}

} // namespace hitbox
