// The drawer of plots under the canvas. Each plot's title is a menu that swaps it for another.
#include "sandbox/lab/plots.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// Lists the plots that are not shown, and shows the one that is chosen. Returns whether one was.
bool offer_other_plots(Ui& ui) {
    bool has_chosen = false;
    for (std::size_t i = 0; i < all_plots.size(); ++i) {
        const PlotInfo& info = all_plots.at(i);
        const bool is_flat = ui.sandbox.scene().is_track && std::string_view(info.title).ends_with(" y");
        if (ui.sandbox.inspector().plots.at(i) || is_flat) {
            continue;
        }
        if (menu_item(ui, info.title)) {
            ui.send(command::ShowPlot{static_cast<Plot>(i)});
            has_chosen = true;
        }
        ImGui::SetItemTooltip("%s", info.meaning);
    }
    return has_chosen;
}

} // namespace

void plots_drawer(Ui& ui) {
    const PlotSet& shown = ui.sandbox.inspector().plots;
    const auto count = static_cast<float>(std::ranges::count(shown, true));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float each = room.x / std::max(count, 1.0F);
    const float adder_width = touchable(each > 500 ? 120.0F : 28.0F);
    const float menu_width = std::clamp(each - adder_width - 10, 1.0F, 210.0F);
    ChartControls controls{menu_width, adder_width, ImGui::GetFrameHeight()};
    if (ImGui::IsWindowHovered() && ImGui::IsMousePosValid()) {
        controls.pointer = from_imgui(ImGui::GetMousePos()) - from_imgui(corner);
    }
    show_picture(ui, plots_picture(ui.sandbox, from_imgui(room), controls));

    ImVec2 at = corner;
    for (std::size_t i = 0; i < shown.size(); ++i) {
        if (!shown.at(i)) {
            continue;
        }
        const auto plot = static_cast<Plot>(i);
        const std::string label = plain(plot_title(plot, ui.sandbox.units())) + "  ▾";
        ImGui::SetCursorScreenPos(at);
        if (const Scope list = drop_down(ui, fmt::format("Plot of {}", all_plots.at(i).title),
                                         all_plots.at(i).meaning, {.width = menu_width, .label = label})) {
            if (offer_other_plots(ui) || (count > 1 && menu_item(ui, "Remove this plot"))) {
                ui.send(command::ShowPlot{plot, false});
            }
        }
        at.x += each;
    }
    ImGui::SetCursorScreenPos({corner.x + room.x - adder_width, corner.y});
    if (const Scope list = drop_down(ui, "+ another plot", "Show one more plot, side by side",
                                     {.width = adder_width, .label = each > 500 ? "" : "+"})) {
        offer_other_plots(ui);
    }
}

} // namespace hitbox
