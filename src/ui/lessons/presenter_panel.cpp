#include "course/working.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// Issues `contents` at the largest scale at which they fit the panel. Nobody scrolls a slide.
void fit_to_slide(Ui& ui, const std::function<void()>& contents) {
    constexpr float smallest = 0.55F;
    const float room = ImGui::GetContentRegionAvail().y;
    const ImVec2 top = ImGui::GetCursorPos();
    const std::size_t lines_before = ui.screen.lines.size();
    const auto height_at = [&](float scale) {
        const float usual = std::exchange(ImGui::GetStyle().FontScaleMain, scale);
        ui.screen.lines.resize(lines_before);
        ImGui::SetCursorPos(top);
        ImGui::PushFont(nullptr, 15);
        ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, std::round(3 * scale));
        contents();
        ImGui::PopStyleVar();
        ImGui::GetStyle().FontScaleMain = usual;
        ImGui::PopFont();
        return ImGui::GetCursorPosY() - top.y;
    };
    float scale = 1;
    ImGui::PushClipRect({}, {}, false); // The trials are not seen.
    while (scale > smallest && height_at(scale) > room) {
        scale -= 0.07F;
    }
    ImGui::PopClipRect();
    height_at(scale);
}

/// Everything that the open tab works out: an algorithm's step with its pseudocode, or a formula.
void working(Ui& ui, const Explanation& explanation, const std::optional<OpenStep>& open) {
    if (!open) {
        show_explanation(ui, explanation);
        return;
    }
    heading(ui, explanation.front().heading);
    paragraph(ui, open->step().sentence);
    ImGui::Spacing();
    show_explanation(ui, {{.rows = open->step().formula}});
    rule();
    pseudocode(ui, *open);
}

/// The words of a slide: a lesson's page, or else the scene's description if the tab's working leaves room.
void slide_words(Ui& ui, std::optional<Page> page, bool has_room) {
    const std::optional<Attempt>& attempt = ui.course.attempt;
    const Scope font = with_font(page == Page::question ? 20 : 17);
    if (page == Page::text) {
        lesson_paragraph(ui, attempt->lesson.text);
    } else if (page == Page::question || page == Page::answer) {
        heading(ui, question_heading(*attempt));
        lesson_paragraph(ui, attempt->question().text, page == Page::answer ? Ink::muted : Ink::text);
        if (page == Page::answer) {
            rule();
            show_answer(ui, *attempt);
        } else if (const Question& question = attempt->question(); question.answer.words.empty()) {
            for (std::size_t i = 0; i < question.choices.size(); ++i) {
                paragraph(ui, in_violet(fmt::format("{}. ", i + 1)) + question.choices[i]);
            }
        }
    } else if (!page && has_room && !ui.sandbox.scene().description.empty()) {
        paragraph(ui, ui.sandbox.scene().description);
        rule();
    }
}

void slide(Ui& ui) {
    std::optional<Page> page;
    if (const std::optional<Attempt>& attempt = ui.course.attempt) {
        page = attempt->page;
        const std::string lesson =
            attempt->index ? fmt::format("Lesson {} of {}  ·  ", *attempt->index + 1, attempt->series.size())
                           : "";
        heading(ui, fmt::format("{}Slide {} of {}", lesson, page_index(*attempt) + 1,
                                pages_of(attempt->lesson, true).size()));
    }
    const Explanation explanation = working_of(ui.sandbox);
    const std::optional<OpenStep> open = open_step(ui.sandbox);
    fit_to_slide(ui, [&] {
        paragraph(ui, ui.sandbox.scene().title, title_font);
        ImGui::Spacing();
        slide_words(ui, page, ui.sandbox.inspector().tab == Tab::why || explanation.empty());
        if (!page || page == Page::working) {
            working(ui, explanation, open);
        }
    });
}

} // namespace

void presenter_panel(Ui& ui) {
    ImGui::BeginChild(
        "slide", {0, std::max(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing(), 1.0F)},
        ImGuiChildFlags_None, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    slide(ui);
    ImGui::EndChild();

    const float width = share_of_line(5);
    const auto offer = [&](const char* name, const char* label, const char* tip, const Action& action) {
        button(ui, name, tip, action, {.width = width, .label = label});
        ImGui::SameLine();
    };
    const bool playing = ui.sandbox.run().playing;
    const Scope font = with_font(legible(14));
    offer("Page up", "◀", "Back (Page Up)", command::FlipPage{false});
    offer("Page down", "▶", "On (Page Down)", command::FlipPage{});
    ImGui::BeginDisabled(!ui.shows(Control::play));
    offer(playing ? "Pause" : "Play", "", "Run or stop the clock (Space)", command::Play{!playing});
    offer("Back to the start", "↺", "Go back to the start (R)", command::Restart{});
    ImGui::EndDisabled();
    offer("Exit", "", "Stop presenting (Esc)", command::Present{false});
}

} // namespace hitbox
