#include "explain/words.hpp"
#include "ui/panels.hpp"

#include <array>

namespace hitbox {
namespace {

void gap(float width) { ImGui::SameLine(0, width); }

void file_menu(Ui& ui) {
    if (begin_menu(ui, "File", "")) {
        if (ImGui::BeginMenu("Built-in scenes")) {
            scene_items(ui);
            ImGui::EndMenu();
        }
        if (menu_item(ui, "Export figure…", "Ctrl+E")) {
            ui.wants_file = FileTask::export_figure;
        }
        if (menu_item(ui, "Export run as CSV…")) {
            ui.wants_file = FileTask::export_table;
        }
        ImGui::Separator();
        if (menu_item(ui, "Quit", "Ctrl+Q")) {
            ui.quit = true;
        }
        ImGui::EndPopup();
    }
}

void view_menu(Ui& ui) {
    if (!begin_menu(ui, "View", "")) {
        return;
    }
    const Vec2 middle = ui.sandbox.camera.size / 2.0;
    if (menu_item(ui, "Fit to view", "F")) {
        ui.send(command::Fit{});
    }
    if (menu_item(ui, "Zoom in", "+")) {
        ui.send(command::Zoom{middle, 1.25});
    }
    if (menu_item(ui, "Zoom out", "−")) {
        ui.send(command::Zoom{middle, 0.8});
    }
    ImGui::Separator();
    if (menu_item(ui, "Minkowski difference", "M", ui.sandbox.study.difference)) {
        ui.send(command::ShowDifference{!ui.sandbox.study.difference});
    }
    if (menu_item(ui, "Hold at each hit", "H", ui.sandbox.hold_hits)) {
        ui.send(command::HoldHits{!ui.sandbox.hold_hits});
    }
    const bool light = ui.sandbox.theme == Theme::light;
    if (menu_item(ui, "Light theme", "T", light)) {
        ui.send(command::SetTheme{light ? Theme::dark : Theme::light});
    }
    ImGui::EndPopup();
}

void transport(Ui& ui) {
    const bool playing = ui.sandbox.playing;
    if (button(ui, playing ? "Pause" : "Play",
               "Run or stop the clock (Space). While paused, bodies can be dragged into each other.",
               {.width = 70, .lit = true})) {
        ui.send(command::Play{!playing});
    }
    ImGui::SameLine();
    if (button(ui, "Step", "Advance by one timestep (S)")) {
        ui.send(command::Step{});
    }
    ImGui::SameLine();
    if (button(ui, "Restart",
               "Back to the start (R). Shapes and masses keep your changes; choose the scene again to drop "
               "them.")) {
        ui.send(command::Restart{});
    }
    ImGui::SameLine();
    const std::string speed = number(ui.sandbox.speed, 3) + "× ▾";
    if (begin_menu(ui, "Speed", "Slow motion ([ slower, ] faster)", {.width = 72, .label = speed})) {
        for (const double factor : {4.0, 2.0, 1.0, 0.5, 0.25, 0.1, 0.02}) {
            if (menu_item(ui, number(factor) + "×", nullptr, factor == ui.sandbox.speed)) {
                ui.send(command::SetSpeed{factor});
            }
        }
        ImGui::EndPopup();
    }
}

void responses(Ui& ui) {
    struct Entry {
        Response response;
        const char* name;
        const char* tip;
    };
    constexpr std::array<Entry, 4> options{{
        {Response::none, "Nothing", "Bodies pass through each other; the hit is only logged (C cycles)"},
        {Response::reset, "Reset", "Two bodies that meet go back to how they started (C cycles)"},
        {Response::separate, "Separate",
         "Push them apart by the penetration vector; the lighter moves more (C cycles)"},
        {Response::bounce, "Bounce", "Give them equal and opposite impulses (C cycles)"},
    }};
    const Response current = ui.sandbox.moment.world.settings.response;
    if (ImGui::GetWindowWidth() < 800) {
        const std::string label = std::string(options.at(static_cast<std::size_t>(current)).name) + " ▾";
        if (begin_menu(ui, "On contact", "What happens when two bodies meet (C cycles)", {.label = label})) {
            for (const Entry& entry : options) {
                if (menu_item(ui, entry.name, nullptr, entry.response == current)) {
                    ui.send(command::SetResponse{entry.response});
                }
            }
            ImGui::EndPopup();
        }
        ImGui::SameLine();
        return;
    }
    for (const auto& [response, name, tip] : options) {
        if (button(ui, name, tip, {.lit = current == response})) {
            ui.send(command::SetResponse{response});
        }
        ImGui::SameLine();
    }
}

void add_menu(Ui& ui) {
    if (!begin_menu(ui, "+ Add", "Add a sprite or a bare shape", {.width = 76})) {
        return;
    }
    struct Preset {
        const char* name;
        const char* sprite;
        ShapeType type;
    };
    heading(ui, "Sprites");
    for (const auto& [name, sprite, type] :
         {Preset{"Jet", "jet.png", ShapeType::aabb}, Preset{"Ship", "ship.png", ShapeType::ellipse},
          Preset{"Rock", "rock.png", ShapeType::polygon}, Preset{"Ball", "ball.png", ShapeType::circle},
          Preset{"Crate", "crate.png", ShapeType::obb}}) {
        if (menu_item(ui, name)) {
            ui.send(command::AddBody{type, sprite});
        }
    }
    heading(ui, "Bare shapes");
    for (int i = 0; i <= static_cast<int>(ShapeType::polygon); ++i) {
        if (menu_item(ui, title_of(static_cast<ShapeType>(i)))) {
            ui.send(command::AddBody{static_cast<ShapeType>(i)});
        }
    }
    ImGui::EndPopup();
}

} // namespace

void toolbar(Ui& ui) {
    const bool roomy = ImGui::GetWindowWidth() >= 1080;
    if (roomy) {
        ImGui::GetWindowDrawList()->AddText(nullptr, title_font, {ImGui::GetCursorScreenPos().x, 12},
                                            ImGui::GetColorU32(ImGuiCol_Text), "Hitbox");
        ImGui::Dummy({68, 1});
        ImGui::SameLine();
    }
    ImGui::PushStyleColor(ImGuiCol_Button, ui.color(Ink::panel));
    file_menu(ui);
    gap(0);
    view_menu(ui);
    gap(0);
    help_menu(ui);
    ImGui::PopStyleColor();

    ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, roomy ? 12 : 6);
    gap(roomy ? 28 : 8);
    transport(ui);
    gap(roomy ? 24 : 12);
    if (roomy) {
        ImGui::AlignTextToFramePadding();
        ImGui::TextDisabled("On contact");
        gap(10);
    }
    responses(ui);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - 76, 0.0F));
    add_menu(ui);
    ImGui::PopStyleVar();
}

} // namespace hitbox
