#include "sandbox/job.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

#include <array>

namespace hitbox {
namespace {

void algorithm_row(Ui& ui) {
    constexpr std::array<Option, algorithm_names.size()> algorithms{{
        {"SAT", "The separating axis test. It casts the shadows of both shapes on a few lines, and looks for "
                "a gap."},
        {"By hand", "Turn the line yourself, and look for a gap between the two shadows."},
        {"GJK", "The Gilbert–Johnson–Keerthi algorithm finds the gap between any two shapes that have no "
                "dents. If they overlap, the expanding polytope algorithm (EPA) finds how deeply."},
        {"Clip", "Find where two shapes touch, by cutting an edge of one down to the part that lies against "
                 "the other."},
        {"Sweep", "Slide a fast body along its path, to find a hit that falls between two timesteps."},
        {"Ray", "Send a straight line from A toward B, and find where it first hits."},
        {"Stack", "Sequential impulses: how a game engine finds the pushes that hold up a stack of bodies."},
        {"Move", "How the player's mover works out a move, one test at a time."},
    }};
    const Algorithm current = ui.sandbox.inspector().algorithm;
    const bool has_move = current == Algorithm::move || ui.sandbox.playback().has_player();
    const auto offered = std::span(algorithms).first(algorithms.size() - (has_move ? 0 : 1));
    const Scope font = with_font(legible(has_move ? 13 : 14));
    ui.send_if<command::Explain>(choice_row(ui, offered, current, Ink::accent));
}

void step_controls(Ui& ui, const OpenStep& open) {
    button(ui, "Back", "The step before (Page Up)", command::GoToStep{open.index - 1},
           {.width = 36, .label = "◀", .enabled = open.index > 0});
    ImGui::SameLine();
    button(
        ui, "Forward", "The next step (Page Down)", command::GoToStep{open.index + 1},
        {.width = 36, .lit = true, .ink = Ink::accent, .label = "▶", .enabled = open.index != open.last()});
    ImGui::SameLine();
    const bool playing = ui.sandbox.inspector().autoplay.has_value();
    button(ui, "Play steps", "Go through the steps automatically", command::PlaySteps{!playing},
           {.width = 46, .label = playing ? "Stop" : "Auto"});
    ImGui::SameLine();
    int index = static_cast<int>(open.index);
    ImGui::SetNextItemWidth(-1);
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, ui.color(Ink::accent, 0.22F));
    ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, ui.color(Ink::accent, 0.55F));
    if (ImGui::SliderInt("##step", &index, 0, static_cast<int>(open.last()),
                         fmt::format("Step %d of {}", open.last()).c_str(), ImGuiSliderFlags_NoInput)) {
        ui.send(command::GoToStep{static_cast<std::size_t>(index)});
    }
    ImGui::PopStyleColor(2);
    describe(ui, "Step slider", "Drag to any step");
}

void impulse_switches(Ui& ui) {
    const ImpulseSwitches now = ui.sandbox.inspector().impulse_switches;
    constexpr Interval range{1, ImpulseSwitches::most_iterations};
    const char* tip =
        "How many times to go round the contacts in these steps. The running scene is not affected.";
    const NumberField field{"Iterations", "", tip, range.min, range.max, range};
    if (const auto iterations = slider_row(ui, field, now.iterations)) {
        ui.send(command::SetImpulseSwitches{{static_cast<int>(std::lround(*iterations)), now.warm_start}});
    }
    checkbox(ui, "Warm start", now.warm_start,
             "Begin with the impulses of the timestep before, and not with zero. The running scene "
             "always does that.",
             command::SetImpulseSwitches{{now.iterations, !now.warm_start}});
}

} // namespace

void pseudocode(Ui& ui, const OpenStep& open) {
    const Scope font = with_font(legible(14));
    const Scope gap = with_line_gap(2);
    for (std::size_t line = 0; line < open.walk.pseudocode.size(); ++line) {
        const bool lit = line == open.step().line;
        if (lit) {
            const ImVec2 at = ImGui::GetCursorScreenPos();
            ImGui::GetWindowDrawList()->AddRectFilled(
                {at.x, at.y - 1},
                {at.x + ImGui::GetContentRegionAvail().x, at.y + ImGui::GetTextLineHeight() + 1},
                ui.packed(Ink::accent, 0.25F), 3);
        }
        text_line(ui, inked(lit ? Ink::text : Ink::muted, fmt::format(" {}", open.walk.pseudocode[line])));
    }
}

void steps_tab(Ui& ui) {
    const OpenStep open = *open_step(ui.sandbox);
    if (job_of(ui.sandbox) != Job::game) {
        algorithm_row(ui);
    }
    if (ui.sandbox.inspector().algorithm == Algorithm::axis) {
        const NumberField field{"Axis", "°", "The direction of the line that the shadows fall on", -180, 180};
        ui.send_if<command::SetAxisAngle>(slider_row(ui, field, ui.sandbox.inspector().axis_angle));
    } else if (open.last() > 0) {
        step_controls(ui, open);
        if (ui.sandbox.inspector().algorithm == Algorithm::impulses) {
            impulse_switches(ui);
        }
    }
    ImGui::PushFont(nullptr, 15);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 3);
    paragraph(ui, open.step().sentence);
    ImGui::Spacing();
    show_explanation(ui, {{.rows = open.step().formula}});
    ImGui::PopStyleVar();
    ImGui::PopFont();
    if (open.walk.instead) {
        button(ui, "Use GJK instead", "GJK works for curved shapes too.",
               command::Explain{*open.walk.instead}, {share_of_line(1), true, Ink::accent});
    }
    // The pseudocode is at the bottom, so that it stays still while the words above change length.
    const float spare =
        ImGui::GetContentRegionAvail().y - 15 * static_cast<float>(open.walk.pseudocode.size()) - 4;
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + std::clamp(spare, 0.0F, 200.0F));
    pseudocode(ui, open);
    ImGui::Dummy({0, 0});
}

} // namespace hitbox
