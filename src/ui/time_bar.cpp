// The bar under the canvas, which plays and rewinds the run, and the drawer that lists the run's hits.
#include "sandbox/job.hpp"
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
    describe(
        ui, "Timeline",
        playback.has_player()
            ? "Drag to go back in time. Each grey tick is a hit, and each tall red one a move that went "
              "wrong."
            : "Drag to go back in time. Each pink tick is a hit. You can change something there, and play on "
              "to see another outcome.");

    const double left = ImGui::GetItemRectMin().x + 8;
    const double length = std::max(width - 16.0, 1.0);
    const float y = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
    const auto x_of = [&](double step) { return static_cast<float>(left + length * (step - first) / span); };
    const auto step_at = [&](double x) { return first + (x - left) / length * span; };
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0)) {
        ui.send(command::Seek{std::llround(std::clamp(step_at(ImGui::GetIO().MousePos.x), first, last))});
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const double now = (playback.time() + playback.world().lost_time) / timestep;
    const auto bar = [&](double to, ImU32 fill) {
        list.AddRectFilled({x_of(first), y - 3}, {x_of(to), y + 3}, fill, 3);
    };
    bar(first + span, ui.packed(Ink::control));
    bar(last, ui.packed(Ink::a, 0.35F));
    bar(now, ui.packed(Ink::a));
    // At most one tick every few pixels, however many hits there are.
    const auto& marks = playback.log().marks();
    for (std::size_t i = count_before(marks, playback.history().first_step()); i < marks.size();) {
        const float x = x_of(static_cast<double>(marks[i].step) + 1);
        if (marks[i].step < playback.last_step() || playback.hits() > marks[i].item.hits_before) {
            list.AddLine({x, y - 7}, {x, y + 7},
                         ui.packed(playback.has_player() ? Ink::muted : Ink::penetration), 1.5F);
        }
        i = std::max(i + 1, count_before(marks, std::llround(step_at(x + 4.0))));
    }
    const auto& symptoms = playback.symptom_log().symptoms();
    const std::size_t shown = ui.shows(Control::cure) ? count_before(symptoms, playback.last_step()) : 0;
    for (std::size_t i = count_before(symptoms, playback.history().first_step()); i < shown;) {
        const float x = x_of(static_cast<double>(symptoms[i].step) + 1);
        list.AddLine({x, y - 13}, {x, y + 13}, ui.packed(Ink::bad), 2.5F);
        i = std::max(i + 1, count_before(symptoms, std::llround(step_at(x + 4.0))));
    }
    list.AddCircleFilled({x_of(now), y}, 7.5F, ui.packed(Ink::text));
}

/// Shows text in a fixed width, so that the controls stay still while the digits change.
void readout(Ui& ui, const Text& text, float width) {
    const ImVec2 at = ImGui::GetCursorPos();
    ImGui::SetCursorPosY(at.y + ImGui::GetStyle().FramePadding.y);
    text_line(ui, text);
    ImGui::SetCursorPos({at.x + width, at.y});
}

void transport(Ui& ui) {
    const bool playing = ui.sandbox.run().playing;
    button(ui, "Back to the start",
           "Go back to the start (R). Your changes to shapes and masses stay; choose the scene again to "
           "drop them.",
           command::Restart{}, {.width = 38, .label = "↺"});
    ImGui::SameLine();
    button(ui, playing ? "Pause" : "Play",
           "Run or stop the clock (Space). While it is stopped, you can drag bodies into each other.",
           command::Play{!playing}, {.width = 72, .lit = true});
    ImGui::SameLine();
    button(ui, "Advance", "Advance the clock by one timestep (S). Z goes one back.", command::Step{},
           {.width = 38, .label = "▸|"});
}

void speed_menu(Ui& ui) {
    const std::string label = number(ui.sandbox.run().speed, 3) + "× ▾";
    if (const Scope list = drop_down(ui, "Speed", "Play in slow motion, or faster than life ([ and ])",
                                     {.width = 70, .label = label})) {
        for (const double factor : {4.0, 2.0, 1.0, 0.5, 0.25, 0.1, 0.02}) {
            menu_item(ui, number(factor) + "×", command::SetSpeed{factor},
                      {.ticked = factor == ui.sandbox.run().speed});
        }
    }
}

std::string hit_count(std::size_t hits) {
    if (hits >= 1'000'000) {
        return fmt::format("{:.1f}M hits", static_cast<double>(hits) / 1e6);
    }
    return hits == 1 ? "1 hit" : fmt::format("{} hits", hits);
}

void event_log(Ui& ui) {
    const std::size_t count = ui.sandbox.playback().events_so_far();
    if (count == 0) {
        note(ui, "Nothing has touched yet.");
    }
    const auto name = [&](BodyId id) {
        const Ink ink = ink_of(ui.sandbox.selection().choice, id);
        return inked(ink == Ink::other ? Ink::text : ink, shortened(name_of(ui.sandbox.scene(), id), 20));
    };
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const Event& event = ui.sandbox.playback().log().events()[count - 1 - row].item;
            text_line(ui, muted(fmt::format("{:.2f} s   ", event.time)) + name(event.a) + muted(" and ") +
                              name(event.b) +
                              std::array{in_pink(" begin to touch"), muted(" stop touching"),
                                         in_pink(": one crushes the other")}
                                  .at(static_cast<std::size_t>(event.type)));
        }
    }
}

} // namespace

void time_bar(Ui& ui) {
    const Playback& playback = ui.sandbox.playback();
    // A narrow window gives up the clock's digits, and then the hits and Plots, which View has too.
    const float width = ImGui::GetWindowWidth();
    const bool has_hits = width > 500 && job_of(ui.sandbox) == Job::shapes;
    const bool has_plots = width > 500 && job_of(ui.sandbox) != Job::game;
    const Scope bar = as_bar();
    transport(ui);
    ImGui::SameLine(0, width > 600 ? 12 : 4);
    if (width > 600) {
        readout(ui, fmt::format("{:.{}f} s", playback.time(), playback.time() < 1000 ? 2 : 0), 60);
    }
    const float width_after = 75.0F + (has_hits ? 96.0F : 0.0F) + (has_plots ? 69.0F : 0.0F);
    timeline(ui, std::max(ImGui::GetContentRegionAvail().x - width_after, 1.0F));
    ImGui::SameLine();
    if (has_hits) {
        readout(ui, muted(hit_count(playback.hits())), 96);
    }
    speed_menu(ui);
    if (has_plots) {
        ImGui::SameLine();
        button(ui, "Plots", "Graphs of energy, momentum and distance over time (P)",
               toggling(ui, Drawer::plots),
               {share_of_line(1), ui.sandbox.inspector().drawer == Drawer::plots});
    }
}

void hits_drawer(Ui& ui) {
    button(ui, "Previous hit", "Go back to the hit before this moment (comma)", command::GoToHit{false});
    ImGui::SameLine();
    button(ui, "Next hit", "Go on to the next hit (period)", command::GoToHit{});
    ImGui::SameLine(0, 16);
    const bool on = ui.sandbox.run().hold_hits;
    checkbox(ui, "Hold at each hit", on,
             "Freeze the picture for a moment at each hit, before the bodies respond (H)",
             command::HoldHits{!on});
    heading(ui, fmt::format("{} so far, newest first", hit_count(ui.sandbox.playback().hits())));
    const Scope part = scrolling_part("log");
    event_log(ui);
}

} // namespace hitbox
