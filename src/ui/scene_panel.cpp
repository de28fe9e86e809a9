#include "explain/words.hpp"
#include "sandbox/studied.hpp"
#include "ui/fields.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

#include <array>

namespace hitbox {
namespace {

void scene_menu(Ui& ui) {
    const Scene& scene = ui.sandbox.scene;
    const std::string label = shortened(scene.title.empty() ? "Untitled scene" : scene.title, 24) + "  ▾";
    if (begin_menu(ui, "Scene", "Choose a scene (N for the next)",
                   {.width = share_of_line(1), .label = label})) {
        scene_items(ui);
        ImGui::EndPopup();
    }
}

void overlay_switches(Ui& ui) {
    struct Switch {
        const char* name;
        bool Overlays::* overlay;
        const char* tip;
    };
    constexpr std::array<Switch, 14> switches{{
        {"Vectors", &Overlays::vectors,
         "The pink penetration vector: the shortest push that parts two shapes"},
        {"Contacts", &Overlays::contact_points, "White dots where shapes press on each other"},
        {"Overlap", &Overlays::overlap, "Hatching where A and B overlap"},
        {"Ghost", &Overlays::ghost, "A dashed outline of B, moved by the penetration vector"},
        {"Gap", &Overlays::gap, "The nearest points of A and B, and the distance between them"},
        {"Shadows", &Overlays::shadows,
         "Bars that show the test in the Why tab: the stretch that each shape covers on an axis"},
        {"Diagonal", &Overlays::diagonal,
         "For two AABBs: the overlap's diagonal, which is not the shortest way out"},
        {"Probes", &Overlays::probes, "For a point set: which probes hit"},
        {"Velocities", &Overlays::velocities, "An arrow for each moving body"},
        {"State", &Overlays::state, "Apart, Touching or Overlapping"},
        {"Sprites", &Overlays::sprites, "The pictures"},
        {"Shapes", &Overlays::shapes, "The outlines that are really tested"},
        {"Names", &Overlays::names, "Names and masses"},
        {"Grid", &Overlays::grid, "Lines at round coordinates"},
    }};
    const float second_column = ImGui::GetCursorPosX() + share_of_line(2) + 6;
    for (std::size_t i = 0; i < switches.size(); ++i) {
        const auto& [name, overlay, tip] = switches[i];
        if (i % 2 == 1) {
            ImGui::SameLine(second_column);
        }
        if (checkbox(ui, name, ui.sandbox.overlays.*overlay, tip)) {
            ui.send(command::Show{overlay, !(ui.sandbox.overlays.*overlay)});
        }
    }
}

void world_menu(Ui& ui) {
    if (!begin_menu(ui, "World", "Gravity, walls and the timestep",
                    {.width = share_of_line(1), .label = "Gravity, walls, timestep  ▾"})) {
        return;
    }
    ImGui::Dummy({300, 1});
    const Settings& settings = ui.sandbox.scene.settings;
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
    const std::deque<Event>& log = ui.sandbox.playback.log();
    ImGui::BeginChild("log", {0, std::max(ImGui::GetContentRegionAvail().y, 80.0F)});
    ImGui::PushFont(nullptr, 14);
    if (log.empty()) {
        paragraph(ui, muted("Nothing has touched yet."));
    }
    const auto name = [&](BodyId id) {
        const Ink ink = ink_of(ui.sandbox.choice, id);
        return inked(ink == Ink::other ? Ink::text : ink, shortened(name_of(ui.sandbox.scene, id), 11));
    };
    ImGuiListClipper clipper;
    const std::size_t count = ui.sandbox.playback.events_so_far();
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const Event& event = log[count - 1 - row];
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
    for (const BuiltInScene& entry : ui.sandbox.built_in) {
        if (menu_item(ui, entry.title, nullptr, entry.title == ui.sandbox.scene.title)) {
            ui.send(command::Open{entry.path});
        }
    }
}

void scene_panel(Ui& ui) {
    scene_menu(ui);
    ImGui::Spacing();
    if (!ui.sandbox.scene.description.empty()) {
        paragraph(ui, ui.sandbox.scene.description);
        ImGui::Spacing();
    }
    paragraph(ui, muted(ui.sandbox.playing ? "Try it: pause, then drag one body into another."
                                           : "Drag a body. Its handles turn, resize and aim it."));
    ImGui::Spacing();
    world_menu(ui);
    rule();
    heading(ui, "Show");
    overlay_switches(ui);
    const bool difference = second_view(ui.sandbox) == SecondView::difference;
    if (checkbox(ui, "Minkowski difference", difference,
                 "A second view: every point of A minus every point of B (M)")) {
        ui.send(command::ShowDifference{!difference});
    }
    rule();
    heading(ui, "Events, newest first");
    event_log(ui);
}

} // namespace hitbox
