#include "explain/explanation.hpp"
#include "explain/mistakes/show.hpp"
#include "sandbox/job.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

#include <array>

namespace hitbox {
namespace {

void why_tab(Ui& ui) {
    Explanation explanation = why(ui.sandbox.snapshot());
    if (const Verdict verdict = shown_verdict(ui.sandbox); verdict != Verdict::agree) {
        const char* words = verdict == Verdict::false_hit
                                ? "This is a false hit: the shapes meet, but the pictures do not."
                                : "This is a missed hit: the pictures meet, but the shapes do not.";
        explanation.insert(std::ranges::find_if(explanation, &Section::is_aside),
                           {.remark = inked(Ink::bad, words)});
    }
    const Scope gap = with_line_gap(6);
    show_explanation(ui, explanation);
}

void mistakes_tab(Ui& ui) {
    const std::optional<Mistake> open = ui.sandbox.inspector().mistake;
    for (const MistakeInfo& info : all_mistakes()) {
        const bool on = info.mistake == open;
        if ((on || !open || !ui.sandbox.view().controls) && radio(ui, info.title, on, info.symptom)) {
            ui.send(command::SetMistake{on ? std::nullopt : std::optional(info.mistake)});
        }
    }
    if (!open) {
        ImGui::Spacing();
        note(ui, "Choose one to run that wrong code beside the right code. The canvas shades "
                 "where they disagree.");
        return;
    }
    const MistakeInfo& info = info_of(*open);
    if (!ui.course.attempt) {
        button(ui, "Open a scene that shows it", "Replace the scene with one in which this mistake shows",
               LeaveFor{command::ShowMistake{*open}}, {.width = share_of_line(1)});
    }
    const Scope font = with_font(15);
    text_line(ui, inked(Ink::bad, fmt::format("✗ {}", info.wrong_code)));
    text_line(ui, inked(Ink::good, fmt::format("✓ {}", info.right_code)));
    show_explanation(ui, explain_mistake(ui.sandbox.snapshot(), *open));
}

} // namespace

void explain_panel(Ui& ui) {
    // In the order of `Tab`.
    std::array<Option, 6> tabs{{
        {"Why", "The test that decides whether A and B intersect, with its numbers"},
        {"Steps", "Go through a well-known algorithm on these two shapes, one step at a time"},
        {"Response", "How a bounce changes the velocities of A and B"},
        {"Mistakes", "Common mistakes in collision code, beside the right code"},
        {"Cure", "Right code to paste into your own game, in five languages"},
        {"Code", "Run a function of your own game here, and see what it gets wrong"},
    }};
    const bool in_game = job_of(ui.sandbox) == Job::game;
    if (in_game) {
        tabs[0].tip = "The player's last move: what it wished, what it got, and what it hit";
        tabs[1].tip = "Pause, and go through the tests that the mover made for that move, one at a time";
    }
    const Tab tab = ui.sandbox.inspector().tab;
    const std::vector<Tab> offered = offered_tabs(ui.sandbox);
    std::vector<Option> options;
    std::ranges::transform(offered, std::back_inserter(options),
                           [&](Tab one) { return tabs.at(static_cast<std::size_t>(one)); });
    const auto current = static_cast<std::size_t>(std::ranges::find(offered, tab) - offered.begin());
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, 6);
    if (const auto chosen = choice_row(ui, options, current, Ink::a)) {
        ui.send(command::ShowTab{offered[*chosen]});
    }
    ImGui::PopStyleVar();
    if (current == offered.size()) {
        return;
    }
    ImGui::Spacing();
    const Scope part =
        scrolling_part(options[current].name, std::max(ImGui::GetContentRegionAvail().y, 1.0F));
    if (tab >= Tab::cure) {
        tab == Tab::cure ? cure_tab(ui) : code_tab(ui);
    } else if (in_game && tab == Tab::why) {
        show_explanation(ui, explain_why(ui.sandbox));
    } else if (!in_game && !ui.sandbox.snapshot().pair) {
        note(ui, "It takes two bodies to collide. Use + Add to put in another.");
    } else if (tab == Tab::why) {
        why_tab(ui);
    } else if (tab == Tab::steps) {
        steps_tab(ui);
    } else if (tab == Tab::response) {
        response_tab(ui);
    } else {
        mistakes_tab(ui);
    }
}

} // namespace hitbox
