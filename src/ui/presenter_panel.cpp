#include "explain/words.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/picture.hpp"
#include "ui/panels.hpp"

namespace hitbox {
namespace {

/// Shows the open tab's explanation. A brief one leaves out remarks, to make room for the caption.
void formula(Ui& ui, bool brief) {
    Explanation explanation = caption_for(ui.sandbox);
    if (const std::optional<OpenStep> open = open_step(ui.sandbox)) {
        heading(ui, explanation.front().heading);
        paragraph(ui, open->step().sentence);
        ImGui::Spacing();
        explanation = {{.rows = open->step().formula}};
    } else if (brief && explanation.size() > 2) {
        explanation.erase(explanation.begin() + 1, explanation.end() - 1);
    }
    for (Section& section : explanation) {
        section.remark = brief ? Text{} : section.remark;
    }
    ImGui::PushFont(nullptr, 15);
    show_explanation(ui, explanation);
    ImGui::PopFont();
}

void caption(Ui& ui) {
    const std::optional<Attempt>& attempt = ui.course.attempt;
    ImGui::PushFont(nullptr, title_font);
    paragraph(ui, ui.sandbox.scene().title);
    ImGui::PopFont();
    ImGui::Spacing();
    if (attempt && attempt->page != Page::text) {
        heading(ui, "PREDICT");
        ImGui::PushFont(nullptr, 19);
        paragraph(ui, attempt->lesson.question->text);
        ImGui::Spacing();
        ImGui::Spacing();
        show_answer(ui, *attempt);
        ImGui::PopFont();
        return;
    }
    const std::optional<OpenStep> open = open_step(ui.sandbox);
    const std::string& text = attempt ? attempt->lesson.text : ui.sandbox.scene().description;
    const bool captioned =
        !text.empty() && (!open || open->index == 0) && (attempt || ui.sandbox.inspector().tab == Tab::why);
    if (captioned) {
        ImGui::PushFont(nullptr, 17);
        paragraph(ui, text);
        ImGui::PopFont();
        rule();
    }
    if (ui.sandbox.inspector().tab != Tab::why || ui.shows(Control::why)) {
        formula(ui, captioned);
    }
}

} // namespace

void presenter_panel(Ui& ui) {
    begin_part("caption",
               std::max(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing(), 1.0F));
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 3);
    caption(ui);
    ImGui::PopStyleVar();
    ImGui::EndChild();

    const float width = share_of_line(5);
    const auto offer = [&](const char* name, const char* label, const char* tip, const auto& command) {
        if (button(ui, name, tip, {.width = width, .label = label})) {
            ui.send(command);
        }
        ImGui::SameLine();
    };
    const bool playing = ui.sandbox.run().playing;
    ImGui::PushFont(nullptr, 14);
    offer("Page up", "◀", "Back (Page Up)", command::FlipPage{false});
    offer("Page down", "▶", "On (Page Down)", command::FlipPage{});
    offer(playing ? "Pause" : "Play", "", "Run or stop the clock (Space)", command::Play{!playing});
    offer("Restart", "", "Back to the start (R)", command::Restart{});
    offer("Exit", "", "Stop presenting (Esc)", command::Present{false});
    ImGui::PopFont();
}

} // namespace hitbox
