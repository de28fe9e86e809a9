// The timeline: drag along it to rewind. Pink ticks are hits.
#include "explain/words.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

/// The bar stands for at least this long, so that a young run grows along it.
constexpr double least_seconds = 8;

void timeline(Ui& ui, float width) {
    const Playback& playback = ui.sandbox.playback();
    const double timestep = playback.world().settings.timestep;
    const auto first = static_cast<double>(playback.history().first_step());
    const auto last = static_cast<double>(playback.last_step());
    const double span = std::max(last + 1 - first, std::min(least_seconds / timestep, 2000.0));
    ImGui::InvisibleButton("timeline", {width, ImGui::GetFrameHeight()});
    describe(ui, "Timeline",
             "Drag to rewind (Z for one step). Pink ticks are hits. Change something and play on.");

    const double left = ImGui::GetItemRectMin().x + 8;
    const double length = std::max(width - 16.0, 1.0);
    const float y = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
    const auto x_of = [&](double step) { return static_cast<float>(left + length * (step - first) / span); };
    const auto step_at = [&](double x) { return first + (x - left) / length * span; };
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0)) {
        ui.send(command::Seek{std::llround(std::clamp(step_at(ImGui::GetIO().MousePos.x), first, last))});
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto color = [&](Ink ink, float alpha = 1) { return ImGui::GetColorU32(ui.color(ink, alpha)); };
    const double now = (playback.time() + playback.world().lost_time) / timestep;
    const auto bar = [&](double to, ImU32 fill) {
        list.AddRectFilled({x_of(first), y - 3}, {x_of(to), y + 3}, fill, 3);
    };
    bar(first + span, color(Ink::control));
    bar(last, color(Ink::a, 0.35F));
    bar(now, color(Ink::a));
    // At most one tick every few pixels, however many hits there are.
    const auto& marks = playback.log().marks();
    for (std::size_t i = count_before(marks, playback.history().first_step()); i < marks.size();) {
        const float x = x_of(static_cast<double>(marks[i].step) + 1);
        if (marks[i].step < playback.last_step() || playback.hits() > marks[i].item.hits_before) {
            list.AddLine({x, y - 9}, {x, y + 9}, color(Ink::penetration), 1.5F);
        }
        i = std::max(i + 1, count_before(marks, std::llround(step_at(x + 4.0))));
    }
    list.AddCircleFilled({x_of(now), y}, 7.5F, color(Ink::text));
}

/// Shows text in a fixed width, so that the controls stay still while the digits change.
void readout(Ui& ui, const Text& text, float width) {
    const ImVec2 at = ImGui::GetCursorPos();
    ImGui::SetCursorPosY(at.y + 4);
    text_line(ui, text);
    ImGui::SetCursorPos({at.x + width, at.y});
}

} // namespace

void time_bar(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    const Playback& playback = sandbox.playback();
    const bool roomy = ImGui::GetWindowWidth() > 560;
    const bool crowd_button = roomy && ui.shows(Control::overlays);
    readout(ui, fmt::format("{:.{}f} s", playback.time(), playback.time() < 1000 ? 2 : 0), 64);
    if (button(ui, "Previous hit", "Go to the hit before (comma)", {.width = 32, .label = "|◀"})) {
        ui.send(command::GoToHit{false});
    }
    ImGui::SameLine();
    if (button(ui, "Next hit", "Go to the next hit (period)", {.width = 32, .label = "▶|"})) {
        ui.send(command::GoToHit{});
    }
    ImGui::SameLine();
    timeline(ui, std::max(ImGui::GetContentRegionAvail().x - (roomy ? 205.0F : 45.0F) -
                              (crowd_button ? 65.0F : 0.0F),
                          1.0F));
    ImGui::SameLine();
    if (roomy) {
        const std::size_t hits = playback.hits();
        readout(ui,
                hits < 1'000'000 ? muted(fmt::format("{} {}", hits, hits == 1 ? "hit" : "hits"))
                                 : muted(fmt::format("{:.1f}M hits", static_cast<double>(hits) / 1e6)),
                100);
        if (button(ui, "Plots", "Energy, momentum and distance against time (P)",
                   {55, sandbox.inspector().drawer == Drawer::plots})) {
            toggle_drawer(ui, Drawer::plots);
        }
        ImGui::SameLine();
    }
    if (crowd_button) {
        if (button(ui, "Crowd", "The broad phase: how a few pairs are found among many bodies (U)",
                   {60, sandbox.inspector().drawer == Drawer::crowd})) {
            toggle_drawer(ui, Drawer::crowd);
        }
        ImGui::SameLine();
    }
    if (button(ui, "Fit", "Bring every body into view (F). Scroll to zoom; drag the background to pan.",
               {.width = 40})) {
        ui.send(command::FitView{});
    }
}

} // namespace hitbox
