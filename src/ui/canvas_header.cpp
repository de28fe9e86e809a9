// The strip above the canvas: the scene's caption, and three menus that keep the rest of the window calm.
// "+ Add" has all that can be put into a scene, "Show" all that is only drawn, and "World" all the settings
// that belong to no one body.
#include "explain/game/symptom_words.hpp"
#include "sandbox/code/own_code.hpp"
#include "sandbox/job.hpp"
#include "sandbox/switches.hpp"
#include "scene/names.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace hitbox {
namespace {

constexpr float header_button_width = 74;

struct Caption {
    std::string idea;
    std::string advice;
};

/// The description's first sentence is the scene's idea, and the rest says what to try.
Caption idea_and_advice(const Scene& scene) {
    const std::string& words = scene.description;
    const std::size_t stop = words.find(". ");
    return stop == std::string::npos ? Caption{words}
                                     : Caption{words.substr(0, stop + 1), words.substr(stop + 2)};
}

/// While the run is paused on a wrong move, that is what the caption tells of.
Caption caption_of(const Sandbox& sandbox) {
    const std::optional<CaughtMove> caught = caught_move(sandbox);
    if (!caught) {
        return idea_and_advice(sandbox.scene());
    }
    const Mover mover = caught->move.body.player->mover;
    const char* advice = mover != Mover::mine
                             ? "Paused on that step. Try another mover, and ↺ replays the keys."
                         : !sandbox.code().is_on ? "Paused on that step. Drop your file here to try it again."
                         : in_browser ? "Paused on that step. Mend it and press Run, to replay the keys."
                                      : "Paused on that step. Save {file}, and the keys are replayed.";
    return {fmt::format(fmt::runtime(info_of(caught->finding.symptom).headline),
                        fmt::arg("mover", title_of(mover))),
            fmt::format(fmt::runtime(advice),
                        fmt::arg("file", shortened(sandbox.code().file.filename().string(), 24)))};
}

void scene_caption(Ui& ui, const Caption& caption) {
    const Scope gap = with_line_gap(3);
    paragraph(ui, caption.idea, is_upright() ? body_font : 19);
    if (!caption.advice.empty() && !is_upright()) {
        note(ui, caption.advice);
    }
    ImGui::Dummy({}); // The tails of g and y reach below the last line, and would be clipped.
}

void add_items(Ui& ui) {
    menu_item(ui, "Your own image…", FileTask::add_image);
    menu_item(ui, "Draw a polygon", command::UseTool{Tool::draw},
              {.keys = is_game_key(ui.sandbox, ImGuiKey_D) ? "" : "D"});
    game_add_items(ui);
    if (job_of(ui.sandbox) == Job::game) {
        return;
    }
    submenu(ui, "A joint", joint_add_items, !ui.sandbox.scene().bodies.empty());
    heading(ui, "A picture with a shape around it");
    menu_item(ui, "Jet", command::AddBody{ShapeType::aabb, "jet.png"});
    menu_item(ui, "Ship", command::AddBody{ShapeType::ellipse, "ship.png"});
    menu_item(ui, "Rock", command::AddBody{ShapeType::polygon, "rock.png"});
    menu_item(ui, "Ball", command::AddBody{ShapeType::circle, "ball.png"});
    menu_item(ui, "Crate", command::AddBody{ShapeType::obb, "crate.png"});
    heading(ui, "A shape by itself");
    for (int i = 0; i <= static_cast<int>(ShapeType::polygon); ++i) {
        menu_item(ui, full_name_of(static_cast<ShapeType>(i)), command::AddBody{static_cast<ShapeType>(i)});
    }
}

void overlay_group(Ui& ui, const char* title, OverlayGroup wanted) {
    for (const OverlaySwitch& entry : all_overlay_switches()) {
        if (entry.group != wanted || !is_listed(ui.sandbox, entry)) {
            continue;
        }
        if (title != nullptr) {
            heading(ui, std::exchange(title, nullptr));
        }
        const bool on = ui.sandbox.view().overlays.*entry.overlay;
        checkbox(ui, entry.name, on, entry.tip, command::Show{entry.overlay, !on});
    }
}

void show_items(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    ImGui::BeginGroup();
    overlay_group(ui, "On every body", OverlayGroup::bodies);
    overlay_group(ui, "Motion", OverlayGroup::motion);
    overlay_group(ui, "Beside the scene", OverlayGroup::views);
    if (job_of(sandbox) != Job::shapes) {
        overlay_group(ui, "Between A and B", OverlayGroup::pair);
        ImGui::EndGroup();
        return;
    }
    const bool has_difference = second_view(sandbox) == SecondView::difference;
    checkbox(ui, "Minkowski difference", has_difference,
             "The shape made by subtracting every point of B from every point of A. It covers the origin "
             "exactly when A and B intersect. (M)",
             command::ShowDifference{!has_difference});
    checkbox(ui, "Broad phase", sandbox.inspector().drawer == Drawer::crowd,
             "How the few pairs worth testing are found among many bodies (U)", toggling(ui, Drawer::crowd));
    ImGui::EndGroup();
    if (!is_upright()) {
        ImGui::SameLine(0, 20);
    }
    ImGui::BeginGroup();
    overlay_group(ui, "Between A and B", OverlayGroup::pair);
    ImGui::Spacing();
    heading(ui, "Which two are A and B");
    const bool follows = sandbox.selection().follows_action;
    checkbox(ui, "Follow the action", follows,
             "The selected body is paired with whichever body it meets. Clicking two bodies in a row picks "
             "them as A and B, and turns this off.",
             command::FollowAction{!follows});
    ImGui::EndGroup();
}

void surroundings(Ui& ui) {
    const Settings& settings = ui.sandbox.snapshot().world.settings;
    const NumberField gravity{"Gravity", ui.names().acceleration, "How fast a falling body gains speed", 0,
                              2000 * ui.pixel_length()};
    const double now = as_seen(settings.gravity, settings.units).y;
    if (const auto down = ui.sandbox.scene().is_track ? std::nullopt : slider_row(ui, gravity, now, Ink::a)) {
        ui.send(command::SetGravity{as_seen(Vec2{settings.gravity.x, *down}, settings.units)});
    }
    if (job_of(ui.sandbox) != Job::lab || ui.sandbox.view().controls) {
        const char* tip =
            "How far the clock moves between two tests for collisions. Changing it goes back to the start.";
        const NumberField timestep{"Timestep", " s", tip, 0.002, 0.5, {1e-4, 10}, true};
        ui.send_if<command::SetTimestep>(slider_row(ui, timestep, settings.timestep, Ink::a));
    }
    checkbox(ui, "Walls", settings.walls.has_value(),
             "Put walls around what is in view. Bodies always bounce off them.",
             command::SetWalls{!settings.walls});
}

void method_choice(Ui& ui) {
    // In the order of `Stepper`.
    constexpr std::array<Option, 4> methods{{
        {"Automatic", "Hitbox chooses the most accurate method that can run this scene."},
        {"Discrete", "Move every body, and then look for overlaps, as most first games do. A fast body can "
                     "jump over a thin one."},
        {"Exact", "Work out the very moment of each impact. This takes circles and unturned boxes, with no "
                  "gravity or friction."},
        {"Solver", "Adjust all the contacts together, as a physics engine does. This takes any shape, and "
                   "lets bodies rest and stack."},
    }};
    const World& world = ui.sandbox.snapshot().world;
    heading(ui, "Simulation method");
    ui.send_if<command::SetStepper>(choice_row(ui, methods, world.settings.stepper, Ink::a));
    const char* chosen = methods.at(static_cast<std::size_t>(stepper_for(world))).name;
    const std::string in_use =
        world.settings.stepper == Stepper::automatic ? fmt::format("Hitbox has chosen {}. ", chosen) : "";
    paragraph(ui, in_use + muted(stepper_reason(world)));
}

void world_items(Ui& ui) {
    ImGui::Dummy({std::min(330.0F, ImGui::GetIO().DisplaySize.x - 28), 1});
    if (ui.shows(Control::world)) {
        surroundings(ui);
        ImGui::Spacing();
    }
    if (ui.shows(Control::stepper)) {
        method_choice(ui);
    }
}

struct HeaderMenu {
    const char* name;
    const char* label;
    const char* tip;
    float list_width;
    void (*items)(Ui&);
};

std::vector<HeaderMenu> header_menus(const Ui& ui) {
    const Job job = job_of(ui.sandbox);
    std::vector<HeaderMenu> offered;
    if (edits_bodies(ui.sandbox)) {
        offered.push_back({"+ Add", "+ Add", "Put another body into the scene", 250,
                           job == Job::lab || ui.sandbox.scene().is_track ? lab_add_items : add_items});
    }
    if (ui.shows(Control::overlays)) {
        offered.push_back({"Show", "Show ▾", "Choose what is drawn over and beside the scene",
                           job == Job::shapes ? 400.0F : 220.0F, show_items});
    }
    if (ui.shows(Control::world) || ui.shows(Control::stepper)) {
        offered.push_back({"World", "World ▾", "The settings that belong to no one body, such as the walls",
                           360, world_items});
    }
    return offered;
}

void menu_buttons(Ui& ui, std::span<const HeaderMenu> offered) {
    for (const auto& [name, label, tip, list_width, items] : offered) {
        if (const Scope list = drop_down(
                ui, name, tip,
                {.width = header_button_width, .label = label, .list_width = list_width, .height = 28})) {
            items(ui);
        }
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

} // namespace

void header_in_panel(Ui& ui) {
    if (const std::string advice = idea_and_advice(ui.sandbox.scene()).advice;
        !advice.empty() && !ui.course.attempt) {
        note(ui, advice);
    }
    menu_buttons(ui, header_menus(ui));
}

double canvas_header(Ui& ui, const Bounds& area) {
    const Vec2 margin{16, is_upright() ? 4 : 12};
    // An upright window has the menus in its panel.
    const std::vector<HeaderMenu> offered = is_upright() ? std::vector<HeaderMenu>() : header_menus(ui);
    const double menus_width = static_cast<double>(offered.size()) * (header_button_width + 5);
    const Vec2 menus_at{area.max.x - menus_width - 6, area.min.y + margin.y};
    double bottom = offered.empty() ? area.min.y : menus_at.y + 30;

    // A lesson has its words in its own panel.
    const Caption caption = ui.course.attempt ? Caption{} : caption_of(ui.sandbox);
    if (const double width = menus_at.x - area.min.x - 1.5 * margin.x; width > 200 && !caption.idea.empty()) {
        ImGui::SetNextWindowPos(to_imgui(area.min + margin));
        // A long caption scrolls.
        ImGui::SetNextWindowSizeConstraints({1, 1}, to_imgui({width, size(area).y / 4}));
        ImGui::BeginChild("caption", to_imgui({width, 0}),
                          ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_NavFlattened);
        scene_caption(ui, caption);
        bottom = std::max(bottom, area.min.y + margin.y + ImGui::GetWindowHeight() + 1);
        ImGui::EndChild();
    }

    ImGui::SetCursorScreenPos(to_imgui(menus_at));
    if (!offered.empty()) {
        menu_buttons(ui, offered);
    }
    ImGui::Dummy({});
    return bottom - area.min.y;
}

} // namespace hitbox
