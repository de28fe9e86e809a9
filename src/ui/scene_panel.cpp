#include "explain/words.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/switches.hpp"
#include "scene/names.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <array>

namespace hitbox {
namespace {

void scene_menu(Ui& ui) {
    const Scene& scene = ui.sandbox.scene();
    const std::string label = shortened(scene.title.empty() ? "Untitled scene" : scene.title, 26) + "  ▾";
    if (begin_menu(ui, "Scene", "Choose a scene (N for the next)",
                   {.width = share_of_line(1), .label = label})) {
        scene_items(ui);
        ImGui::EndPopup();
    }
}

void stepper_menu(Ui& ui) {
    constexpr std::array<const char*, 4> meanings{
        "exact where it can, else solver", "move, then test, as a first game does",
        "every impact at its true time", "any shape, gravity, friction and rest"};
    const World& world = ui.sandbox.snapshot().world;
    const bool automatic = world.settings.stepper == Stepper::automatic;
    const std::string label =
        fmt::format("Stepper: {}{}  ▾", name_of(stepper_for(world)), automatic ? " (auto)" : "");
    if (begin_menu(ui, "Stepper", "How time moves on. Try discrete to see what goes wrong.",
                   {.width = share_of_line(1), .label = label})) {
        for (std::size_t i = 0; i < meanings.size(); ++i) {
            const auto stepper = static_cast<Stepper>(i);
            if (menu_item(ui, std::string(name_of(stepper)), meanings.at(i),
                          stepper == world.settings.stepper)) {
                ui.send(command::SetStepper{stepper});
            }
        }
        ImGui::EndPopup();
    }
    ImGui::PushFont(nullptr, 14);
    paragraph(ui, muted(stepper_reason(world)));
    ImGui::PopFont();
}

void overlay_switches(Ui& ui) {
    const std::span<const OverlaySwitch> switches = all_overlay_switches();
    const float second_column = ImGui::GetCursorPosX() + share_of_line(2) + 6;
    for (std::size_t i = 0; i < switches.size(); ++i) {
        const auto& [key, name, overlay, tip] = switches[i];
        if (i % 2 == 1) {
            ImGui::SameLine(second_column);
        }
        if (checkbox(ui, name, ui.sandbox.view().overlays.*overlay, tip)) {
            ui.send(command::Show{overlay, !(ui.sandbox.view().overlays.*overlay)});
        }
    }
}

void world_menu(Ui& ui) {
    if (!begin_menu(ui, "World", "Gravity, walls and the timestep",
                    {.width = share_of_line(1), .label = "Gravity, walls, timestep  ▾"})) {
        return;
    }
    ImGui::Dummy({300, 1});
    const Settings& settings = ui.sandbox.snapshot().world.settings;
    if (const auto down =
            slider_row(ui, {"Gravity", " px/s²", "Downward acceleration", 0, 2000}, settings.gravity.y)) {
        ui.send(command::SetGravity{{settings.gravity.x, *down}});
    }
    if (const auto seconds = slider_row(ui,
                                        {"Timestep",
                                         " s",
                                         "The time between tests. Changing it restarts the run.",
                                         0.002,
                                         0.5,
                                         true,
                                         Ink::a,
                                         {1e-4, 10}},
                                        settings.timestep)) {
        ui.send(command::SetTimestep{*seconds});
    }
    if (checkbox(ui, "Walls", settings.walls.has_value(),
                 "Put walls around what is in view. Bodies always bounce off them.")) {
        ui.send(command::SetWalls{!settings.walls});
    }
    ImGui::EndPopup();
}

void event_log(Ui& ui) {
    const std::size_t count = ui.sandbox.playback().events_so_far();
    begin_part("log", std::max(ImGui::GetContentRegionAvail().y, 40.0F));
    ImGui::PushFont(nullptr, 14);
    if (count == 0) {
        paragraph(ui, muted("Nothing has touched yet."));
    }
    const auto name = [&](BodyId id) {
        const Ink ink = ink_of(ui.sandbox.selection().choice, id);
        return inked(ink == Ink::other ? Ink::text : ink, shortened(name_of(ui.sandbox.scene(), id), 8));
    };
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const Event& event = ui.sandbox.playback().log().events()[count - 1 - row].item;
            const Text type = event.type == Event::Type::begin ? in_pink("begin  ") : muted("end     ");
            text_line(ui, muted(fmt::format("{:.2f} s  ", event.time)) + type + name(event.a) + ", " +
                              name(event.b));
        }
    }
    ImGui::PopFont();
    ImGui::EndChild();
}

} // namespace

void scene_items(Ui& ui) {
    for (const BuiltInScene& entry : ui.sandbox.built_in_scenes()) {
        if (menu_item(ui, entry.title, nullptr, entry.title == ui.sandbox.scene().title)) {
            ui.leave_for(command::Open{entry.path});
        }
    }
}

void world_controls(Ui& ui) {
    if (ui.shows(Control::world)) {
        world_menu(ui);
    }
    if (ui.shows(Control::stepper)) {
        stepper_menu(ui);
    }
}

void show_controls(Ui& ui) {
    heading(ui, "Show");
    overlay_switches(ui);
    const bool difference = second_view(ui.sandbox) == SecondView::difference;
    if (checkbox(ui, "Minkowski difference", difference,
                 "A second view: every point of A minus every point of B (M)")) {
        ui.send(command::ShowDifference{!difference});
    }
    if (checkbox(ui, "Hold at each hit", ui.sandbox.run().hold_hits,
                 "Stop for a moment on a hit, before its response (H)")) {
        ui.send(command::HoldHits{!ui.sandbox.run().hold_hits});
    }
}

void scene_panel(Ui& ui) {
    scene_menu(ui);
    if (!ui.course.lessons.empty()) {
        const bool begun = !ui.sandbox.preferences().lessons_done.empty();
        if (button(ui, "Course", "Short lessons, with things to try and to predict (L)",
                   {.width = share_of_line(1),
                    .lit = true,
                    .ink = Ink::accent,
                    .label = is_finished(ui.course, ui.sandbox.preferences())
                                 ? "The course  ✓"
                                 : (begun ? "Go on with the course" : "Start the course")})) {
            ui.leave_for(command::OpenAny{next_to_do(ui.course, ui.sandbox.preferences()).path});
        }
    }
    ImGui::Spacing();
    if (!ui.sandbox.scene().description.empty()) {
        paragraph(ui, ui.sandbox.scene().description);
        ImGui::Spacing();
    }
    if (ui.sandbox.scene().description.size() < 150) {
        paragraph(ui, muted(ui.sandbox.run().playing ? "Try it: pause, then drag one body into another."
                                                     : "Drag a body. Its handles turn, resize and aim it."));
        ImGui::Spacing();
    }
    world_controls(ui);
    rule();
    show_controls(ui);
    rule();
    heading(ui, "Events, newest first");
    event_log(ui);
}

} // namespace hitbox
