#include "explain/words.hpp"
#include "ui/panels.hpp"

#include <array>

namespace hitbox {
namespace {

void gap(float width) { ImGui::SameLine(0, width); }

void transport(Ui& ui) {
    const bool playing = ui.sandbox.run().playing;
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
    if (ImGui::GetWindowWidth() < 700) {
        return;
    }
    ImGui::SameLine();
    const std::string speed = number(ui.sandbox.run().speed, 3) + "× ▾";
    if (begin_menu(ui, "Speed", "Slow motion ([ slower, ] faster)", {.width = 72, .label = speed})) {
        for (const double factor : {4.0, 2.0, 1.0, 0.5, 0.25, 0.1, 0.02}) {
            if (menu_item(ui, number(factor) + "×", nullptr, factor == ui.sandbox.run().speed)) {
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
    const Response current = ui.sandbox.snapshot().world.settings.response;
    if (ImGui::GetWindowWidth() < 960) {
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
    if (!begin_menu(ui, "+ Add", "Add a sprite or a bare shape", {.width = 66, .list_width = 220})) {
        return;
    }
    struct Preset {
        const char* name;
        const char* sprite;
        ShapeType type;
    };
    if (menu_item(ui, "Your own image…")) {
        ui.wants_file = FileTask::add_image;
    }
    if (menu_item(ui, "Draw a polygon", "D")) {
        ui.send(command::UseTool{Tool::draw});
    }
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
    const bool roomy = ImGui::GetWindowWidth() >= 1220;
    if (roomy) {
        ImGui::GetWindowDrawList()->AddText(nullptr, title_font, {ImGui::GetCursorScreenPos().x, 12},
                                            ImGui::GetColorU32(ImGuiCol_Text), "Hitbox");
        ImGui::Dummy({68, 1});
        ImGui::SameLine();
    }
    ImGui::PushStyleColor(ImGuiCol_Button, ui.color(Ink::panel));
    menus(ui);
    ui.wants_help = button(ui, "Help", "The mouse and the keys (F1)");
    ImGui::PopStyleColor();

    ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, roomy ? 12 : 6);
    if (ui.shows(Control::play)) {
        gap(roomy ? 24 : 8);
        transport(ui);
    }
    gap(roomy ? 24 : 12);
    if (ui.shows(Control::response)) {
        if (roomy) {
            ImGui::AlignTextToFramePadding();
            ImGui::TextDisabled("On contact");
            gap(10);
        }
        responses(ui);
    }
    const bool presents = ImGui::GetWindowWidth() >= 800;
    const float needed = (ui.shows(Control::editor) ? 71.0F : 0.0F) + (presents ? 76.0F : 0.0F);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - needed, 0.0F));
    if (ui.shows(Control::editor)) {
        add_menu(ui);
        ImGui::SameLine();
    }
    if (presents &&
        button(ui, "Present", "Full screen, with large text and thick lines (F5)", {.width = 76})) {
        ui.send(command::Present{});
    }
    ImGui::SameLine(0, 0);
    ImGui::Dummy({0, 0});
    ImGui::PopStyleVar();
}

} // namespace hitbox
