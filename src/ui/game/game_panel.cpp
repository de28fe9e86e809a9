// The panel of a scene with a player: the mover, the tile brushes, a body's rules and the layers.
#include "physics/pair_rule.hpp"
#include "scene/limits.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

struct RuleSwitch {
    const char* name;
    bool Body::* flag;
    const char* tip;
};

constexpr auto rule_switches = std::to_array<RuleSwitch>({
    {"Sensor", &Body::is_sensor, "Notices what touches it, but neither pushes nor is pushed, like a coin."},
    {"Kinematic", &Body::is_kinematic,
     "Keeps its own velocity whatever it hits, and carries or pushes other bodies, like a lift."},
    {"One-way", &Body::one_way, "Solid only to a body that comes down on it."},
    {"Fixed rotation", &Body::fixed_rotation, "Hits never make it spin."},
});

/// Changes `body` as the user asks.
void switch_rows(Ui& ui, Body& body) {
    for (std::size_t i = 0; i < rule_switches.size(); ++i) {
        const auto& [name, flag, tip] = rule_switches.at(i);
        if (i % 2 == 1) {
            ImGui::SameLine(ImGui::GetWindowWidth() / 2);
        }
        body.*flag = body.*flag != checkbox(ui, name, body.*flag, tip);
    }
    if (checkbox(ui, "Player: the keys drive it", body.player.has_value(),
                 "The arrow keys or WASD move it, and Space makes it jump.")) {
        body.player = body.player ? std::nullopt : std::optional(usual_player(ui.sandbox.units()));
    }
}

void number_rows(Ui& ui, Body& body, Ink ink) {
    const auto row = [&](const char* name, const char* unit, const char* tip, double high, double& value) {
        value = slider_row(ui, {name, unit, tip, 0, high, up_to(limit::speed)}, value, ink).value_or(value);
    };
    if (body.player) {
        row("Run speed", ui.names().speed, "How fast the keys move the player", 600 * ui.pixel_length(),
            body.player->speed);
        row("Jump speed", ui.names().speed, "How fast the player leaves the floor", 1000 * ui.pixel_length(),
            body.player->jump);
        row("Push", ui.sandbox.units() == Units::pixels ? "" : " N",
            "The greatest force with which the player shoves a loose body, or weighs it down. At 0 it moves "
            "none. A crate slides when this is above its friction × mass × gravity.",
            5000 * ui.pixel_length(), body.player->push);
        row("Step up", ui.names().length, "The highest step that the Slide mover walks up with no jump",
            32 * ui.pixel_length(), body.player->step_up);
        row("Max slope", "°", "The steepest surface that is a floor. A steeper one is a wall.",
            steepest_max_slope, body.player->max_slope);
        body.player->max_slope = std::min(body.player->max_slope, steepest_max_slope);
    } else if (body.is_kinematic) {
        row("Reverse in", " s", "The body turns back after this long, again and again. At 0 it never does.",
            10, body.reverse_every);
    }
}

void on_hit_row(Ui& ui, Body& body, Ink ink) {
    // In the order of `OnHit`.
    constexpr std::array<Option, 3> choices{{
        {"Stay", "Nothing special happens when another body hits this one."},
        {"Remove",
         "A hit removes this body from the run, like a coin or a brick. In a file, on_hit is remove."},
        {"Reset both",
         "A hit sends both bodies back to their starts, like spikes. In a file, on_hit is reset."},
    }};
    start_row("When hit");
    const Scope font = with_font(legible(14));
    body.on_hit = choice_row(ui, choices, body.on_hit, ink).value_or(body.on_hit);
}

void layer_row(Ui& ui, const Body& body) {
    start_row("Layer");
    std::string name = ui.sandbox.scene().layers.at(body.layer);
    text_field(ui, "Layer", name,
               "Type a name, and press Enter. Bodies with the same name are in one layer.");
    if (ImGui::IsItemDeactivatedAfterEdit()) {
        ui.send(command::SetLayer{std::string(trimmed(name))});
    }
}

/// A tick for each pair of layers that meet. It is a triangle, since A meeting B is B meeting A.
void layer_matrix(Ui& ui) {
    constexpr float column = 26;
    std::map<std::uint8_t, LayerSet> ignored; // By any body of each layer that is in use.
    for (const Body& body : ui.sandbox.snapshot().world.bodies) {
        ignored[body.layer] |= body.ignores;
    }
    if (ignored.size() < 2 && ignored.begin()->second == 0) {
        return;
    }
    const std::vector<std::string>& names = ui.sandbox.scene().layers;
    heading(ui, "Which layers meet");
    ImGui::BeginChild("layers", {}, ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_NavFlattened,
                      ImGuiWindowFlags_HorizontalScrollbar);
    for (std::size_t i = 0; i < ignored.size(); ++i) {
        ImGui::SetCursorPosX(column * static_cast<float>(i) + 4);
        text_line(ui, muted(std::to_string(i + 1)));
        ImGui::SameLine();
    }
    ImGui::NewLine();
    for (auto row = ignored.begin(); row != ignored.end(); ++row) {
        for (auto other = ignored.begin(); other != std::next(row); ++other) {
            const bool meet = layers_meet({row->second, row->first}, {other->second, other->first});
            const std::string pair = fmt::format("{} and {}", names.at(row->first), names.at(other->first));
            ImGui::SetCursorPosX(column * static_cast<float>(std::distance(ignored.begin(), other)));
            checkbox(ui, fmt::format("##layers {} {}", row->first, other->first).c_str(), meet,
                     "Whether " + pair + " collide", command::SetLayersMeet{row->first, other->first, !meet});
            ImGui::SameLine();
        }
        ImGui::SetCursorPosX(column * static_cast<float>(ignored.size()));
        text_line(ui, muted(fmt::format("{}  ", std::distance(ignored.begin(), row) + 1)) +
                          shortened(names.at(row->first), 20));
    }
    ImGui::EndChild();
}

/// The one fold, which stays open or closed from body to body.
bool body_fold(Ui& ui, const SceneBody& body) {
    const std::string title = fmt::format(
        fmt::runtime(body.body.player ? "The {name}: shape, speed, jump" : "“{name}”: rules and numbers"),
        fmt::arg("name", shortened(body.name, 12)));
    ImGuiStorage& folds = *ImGui::GetStateStorage();
    folds.SetBool(ImGui::GetID(title.c_str()), folds.GetBool(ImGui::GetID("body")));
    const bool is_open =
        fold(ui, title, "The selected body's numbers and rules. Click another body to see its own.");
    folds.SetBool(ImGui::GetID("body"), folds.GetBool(ImGui::GetID(title.c_str())));
    return is_open;
}

void mover_and_body_rows(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    if (ui.shows(Control::mover)) {
        mover_row(ui, *player_of(sandbox.snapshot()));
    }
    const BodyId id = *sandbox.selection().selected;
    const Body& body = sandbox.snapshot().world.bodies[id];
    const Ink ink = body.player ? Ink::a : Ink::b;
    const bool is_map = type_of(body.shape) == ShapeType::tiles;
    if (is_map && ui.shows(Control::shape)) {
        brush_row(ui, ink);
    }
    // A lesson's few rows need no fold.
    if (ui.shows(Control::editor) && !body_fold(ui, sandbox.scene().bodies[id])) {
        return;
    }
    const Scope own = with_id(id);
    if (!is_map && ui.shows(Control::shape)) {
        shape_picker(ui, type_of(body.shape), ink);
    }
    if (ui.shows(Control::rules)) {
        rule_rows(ui, id, ink);
    }
    body_number_rows(ui, body, ink);
}

} // namespace

void mover_row(Ui& ui, BodyId player) {
    // In the order of `Mover`.
    constexpr std::array<Option, 5> movers{{
        {"Undo", "Move, and take the whole move back if the player then overlaps something. It sticks to "
                 "walls. In a file, this mover is cancel."},
        {"Push out",
         "Move, and then leave each tile by the shortest way. It catches on the seams between tiles."},
        {"Axes",
         "Move along x and back out, and then along y. That is right for boxes, but cannot climb a slope."},
        {"Slide",
         "Sweep the shape, stop at the first hit, and slide on with what is left. That suits any shape."},
        {"Mine", "Let the move function of your own game move the player. Drop its file on the window."},
    }};
    const Mover current = ui.sandbox.snapshot().world.bodies[player].player->mover;
    const OwnCode& code = ui.sandbox.code();
    const Text about = current == Mover::mine && (code.news.report || !code.news.error.empty())
                           ? muted(shortened(code.file.filename().string(), 20) + "  ") +
                                 tick(code.news.error.empty() && code.news.report->passed())
                           : muted("keeps the player out of walls");
    show_explanation(ui, {{.rows = {{"Mover", about}}}});
    const bool has_mine = !ui.sandbox.view().controls || ui.shows(Control::code);
    const auto chosen = choice_row(ui, std::span(movers).first(has_mine ? 5 : 4), current, Ink::good);
    chosen == Mover::mine ? choose_mine(ui) : ui.send_if<command::SetMover>(chosen);
    ImGui::Spacing();
}

void brush_row(Ui& ui, Ink ink) {
    // In the order of `Tile`.
    constexpr std::array<Option, 4> brushes{{
        {"Erase", "Click or drag on the canvas to empty cells."},
        {"Solid", "Click or drag on the canvas to paint square tiles."},
        {"Slope /", "Paint slopes that rise to the right."},
        {"Slope \\", "Paint slopes that fall to the right."},
    }};
    const Selection& selection = ui.sandbox.selection();
    const std::size_t current =
        selection.tool == Tool::paint ? static_cast<std::size_t>(selection.brush) : brushes.size();
    show_explanation(ui, {{.rows = {{"Tile map", muted("choose a brush to paint it")}}}});
    if (const auto chosen = choice_row(ui, brushes, current, ink)) {
        ui.send(command::UseTool{chosen == current ? Tool::move : Tool::paint, static_cast<Tile>(*chosen)});
    }
}

void rule_rows(Ui& ui, BodyId id, Ink ink) {
    const Body& body = ui.sandbox.playback().world().bodies[id];
    // With no fold to name the body, nothing else would say whose rules these are.
    if (!ui.shows(Control::editor)) {
        heading(ui, fmt::format("The rules of “{}”", shortened(ui.sandbox.scene().bodies[id].name, 20)));
    }
    Body wanted = body;
    number_rows(ui, wanted, ink);
    switch_rows(ui, wanted);
    on_hit_row(ui, wanted, ink);
    if (wanted != body) {
        ui.send(command::SetRules{std::move(wanted)});
    }
    layer_row(ui, body);
    layer_matrix(ui);
}

void game_add_items(Ui& ui) {
    heading(ui, "For a game");
    if (menu_item(ui, "A tile map to paint", {.enabled = ui.sandbox.units() == Units::pixels})) {
        ui.send(command::AddBody{ShapeType::tiles});
        ui.send(command::UseTool{Tool::paint});
    }
    const auto offer = [&](const char* name, ShapeType type, const char* sprite, const Body& rest) {
        menu_item(ui, name, command::AddBody{type, sprite, rest});
    };
    using enum ShapeType;
    offer("A player who runs and jumps", aabb, "robot.png", {.player = Player{.jump = 500}});
    offer("A player seen from above", aabb, "robot.png", {.player = Player{.jump = 0}});
    offer("A crate to shove", obb, "crate.png", {.restitution = 0, .friction = 0.4, .drag = 5});
    offer("A coin", circle, "coin.png", {.is_static = true, .is_sensor = true, .on_hit = OnHit::remove});
    offer("Spikes", aabb, "spikes.png", {.is_static = true, .is_sensor = true, .on_hit = OnHit::reset});
    Body lift{.restitution = 0, .friction = 0.5, .is_kinematic = true, .one_way = true, .reverse_every = 2};
    lift.motion.velocity = {0, -50};
    offer("A lift", aabb, "plank.png", lift);
}

void game_controls(Ui& ui) {
    // The tools for a sprite's collider are the same in every job.
    const bool is_on_sprite =
        ui.sandbox.selection().tool == Tool::collider || second_view(ui.sandbox) == SecondView::fits;
    is_on_sprite ? body_panel(ui) : mover_and_body_rows(ui);
}

} // namespace hitbox
