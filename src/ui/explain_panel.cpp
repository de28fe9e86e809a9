#include "explain/explanation.hpp"
#include "explain/mistakes/show.hpp"
#include "explain/response.hpp"
#include "explain/words.hpp"
#include "sandbox/inspector.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

#include <array>

namespace hitbox {
namespace {

/// In a crowd, the hit that just happened is seldom the chosen pair's.
void offer_latest_pair(Ui& ui) {
    const Playback& playback = ui.sandbox.playback();
    std::size_t count = playback.impacts_so_far();
    while (count > 0 && is_wall(playback.log().impacts()[count - 1].item.pair.b)) {
        --count;
    }
    if (count > 0 && ui.sandbox.scene().bodies.size() > 2 &&
        button(ui, "Choose the pair that hit last", "Make those two A and B", {.width = share_of_line(1)})) {
        const BodyPair pair = playback.log().impacts()[count - 1].item.pair;
        ui.send(command::Select{pair.a});
        ui.send(command::Select{pair.b});
        ui.send(command::Preview{false});
    }
}

void response_tab(Ui& ui) {
    const bool previewing = is_previewing(ui.sandbox);
    const std::optional<InspectedHit> last = last_hit(ui.sandbox);
    const float width = share_of_line(2);
    ImGui::BeginDisabled(!last);
    const std::string label = last ? fmt::format("Hit at {:.2f} s", last->impact.time) : "No hit yet";
    if (button(ui, "Last hit", "The latest bounce of A and B", {width, !previewing, Ink::accent, label})) {
        ui.send(command::Preview{false});
    }
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (button(ui, "Preview the next",
               "The next bounce of A and B. Move a mass slider and watch it "
               "change.",
               {width, previewing, Ink::accent})) {
        ui.send(command::Preview{true});
    }
    if (const std::optional<InspectedHit> hit = inspected_hit(ui.sandbox)) {
        show_explanation(ui, explain_impact(*hit, ui.sandbox.snapshot().appearances));
        if (previewing && ui.sandbox.scene().settings.response != Response::bounce) {
            paragraph(ui, muted("Choose Bounce, at the top, to see it."));
        }
    } else {
        paragraph(ui, muted("No bounce of A and B is in sight. Click one, and aim it with its v handle."));
    }
    offer_latest_pair(ui);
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
        paragraph(ui, muted("Choose one to run that wrong code beside the right code. The canvas shades "
                            "where they disagree."));
        return;
    }
    const MistakeInfo& info = info_of(*open);
    if (!ui.course.attempt && button(ui, "Show me", "Replace the scene with one in which this mistake shows",
                                     {.width = share_of_line(1), .label = "Open a scene that shows it"})) {
        ui.leave_for(command::ShowMistake{*open});
    }
    ImGui::PushFont(nullptr, 15);
    text_line(ui, inked(Ink::bad, fmt::format("✗ {}", info.wrong_code)));
    text_line(ui, inked(Ink::good, fmt::format("✓ {}", info.right_code)));
    show_explanation(ui, explain_mistake(ui.sandbox.snapshot(), *open));
    ImGui::PopFont();
}

} // namespace

void explain_panel(Ui& ui) {
    constexpr std::array<Option, 4> tabs{{
        {"Why", "The test that decided whether A and B intersect (E cycles)"},
        {"Steps", "Walk through an algorithm, on these two shapes (E cycles)"},
        {"Response", "A bounce, worked out (E cycles)"},
        {"Mistakes", "Well-known wrong code, beside the right code (E cycles)"},
    }};
    const Tab tab = ui.sandbox.inspector().tab;
    std::vector<Tab> shown;
    std::vector<Option> options;
    for (std::size_t i = 0; i < tabs.size(); ++i) {
        // The four tabs are in the same order in `Tab` and in `Control`.
        if (ui.shows(static_cast<Control>(static_cast<std::size_t>(Control::why) + i)) ||
            (static_cast<Tab>(i) == tab && tab != Tab::why)) {
            shown.push_back(static_cast<Tab>(i));
            options.push_back(tabs.at(i));
        }
    }
    if (shown.empty()) {
        return;
    }
    rule();
    if (const auto chosen = choice_row(ui, options, std::ranges::find(shown, tab) - shown.begin(), Ink::a)) {
        ui.send(command::ShowTab{shown[*chosen]});
    }
    begin_part(tabs.at(static_cast<std::size_t>(tab)).name,
               std::max(ImGui::GetContentRegionAvail().y, 160.0F));
    if (!ui.sandbox.snapshot().pair) {
        paragraph(ui, muted("It takes two bodies to collide. Use + Add, at the top."));
    } else if (tab == Tab::why) {
        show_explanation(ui, why(*ui.sandbox.snapshot().pair));
    } else if (tab == Tab::steps) {
        steps_tab(ui);
    } else if (tab == Tab::response) {
        response_tab(ui);
    } else {
        mistakes_tab(ui);
    }
    ImGui::EndChild();
}

} // namespace hitbox
