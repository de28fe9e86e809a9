// The upper half sets up an experiment: its numbers are those of the start, and a change goes back there.
// The lower half has the result.
#include "scene/limits.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// A row with a cell for A and one for B. `cell` is given the body, and its letter.
void side_by_side(Ui& ui, const char* name, const std::function<void(BodyId, const char*)>& cell) {
    const Choice& choice = ui.sandbox.selection().choice;
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {2.5F, 0});
    start_row(name);
    if (ImGui::BeginTable(name, 2, ImGuiTableFlags_SizingStretchSame)) {
        for (const auto& [letter, id] : {std::pair{"A", choice.a}, {"B", choice.b}}) {
            if (ImGui::TableNextColumn(); id) {
                const Scope own = with_id(*id);
                cell(*id, letter);
            }
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

/// `read` gives nothing for a body that lacks the quantity. `change` gives the command that sets it.
void number_pair(Ui& ui, const NumberField& field,
                 const std::function<std::optional<double>(const Body&)>& read,
                 const std::function<Command(Body, double)>& change) {
    side_by_side(ui, field.name.c_str(), [&](BodyId id, const std::string& letter) {
        const std::string name = field.name + " of " + letter;
        const Body& body = ui.sandbox.scene().bodies[id].body;
        if (const std::optional<double> value = read(body); !value) {
            button(ui, name, "", {.width = share_of_line(1), .label = "–", .enabled = false});
        } else if (const std::optional<double> wanted = number_cell(ui, name, field, *value)) {
            ui.send(command::Select{id});
            set_up(ui, change(body, *wanted));
        }
    });
}

/// A row for x and a row for y, or on a track the first alone.
template <class Set>
void vector_pair(Ui& ui, NumberField field, Vec2 Motion::* vector) {
    const bool is_track = ui.sandbox.scene().is_track;
    const std::string stem = field.name;
    for (int axis = 0; axis < (is_track ? 1 : 2); ++axis) {
        field.name = is_track ? stem : stem + (axis == 0 ? " x" : " y");
        const auto read = [&](const Body& body) {
            const bool lacks_it = body.is_static && vector == &Motion::velocity;
            return lacks_it ? std::nullopt : std::optional((body.motion.*vector)[axis]);
        };
        number_pair(ui, field, read, [&](Body body, double value) {
            (body.motion.*vector)[axis] = value;
            return Set{body.motion.*vector};
        });
    }
}

void size_pair(Ui& ui, const char* name, int axis) {
    const char* tip = "The shape's size, before it turns";
    number_pair(
        ui, {name, ui.names().length, tip, 0, 400 * ui.pixel_length(), up_to(limit::coordinate)},
        [&](const Body& body) { return size(form_bounds(body.shape.form))[axis]; },
        [&](Body body, double value) {
            Vec2 sides =
                type_of(body.shape) == ShapeType::circle ? Vec2{value} : size(form_bounds(body.shape.form));
            sides[axis] = value;
            body.shape.form = resized(body.shape.form, sides);
            return command::SetShape{body.shape};
        });
}

void shape_pair(Ui& ui) {
    side_by_side(ui, "Shape", [&](BodyId id, const std::string& letter) {
        const ShapeType now = type_of(ui.sandbox.scene().bodies[id].body.shape);
        const std::string label = fmt::format("{} ▾", title_of(now));
        if (const Scope list = drop_down(ui, "Shape of " + letter, "The body's outline",
                                         {.width = share_of_line(1), .label = label})) {
            for (int i = static_cast<int>(ShapeType::aabb); i <= static_cast<int>(ShapeType::polygon); ++i) {
                if (const auto type = static_cast<ShapeType>(i);
                    menu_item(ui, full_name_of(type), {.ticked = type == now})) {
                    ui.send(command::Select{id});
                    set_up(ui, command::SwitchShape{type});
                }
            }
        }
    });
}

void folded_rows(Ui& ui) {
    if (ui.shows(Control::position)) {
        const char* tip = "Where the body's centre starts. You can also drag the body.";
        vector_pair<command::SetPosition>(
            ui, {"Position", ui.names().length, tip, 0, 400 * ui.pixel_length()}, &Motion::position);
    }
    if (ui.shows(Control::size)) {
        size_pair(ui, "Width", 0);
        size_pair(ui, "Height", 1);
    }
    if (ui.shows(Control::shape)) {
        shape_pair(ui);
    }
    if (ui.shows(Control::angle)) {
        number_pair(
            ui, {"Angle", "°", "How far the body is turned at the start", -180, 180},
            [](const Body& body) { return body.motion.angle; },
            [](const Body&, double angle) { return command::SetAngle{angle}; });
    }
    if (!edits_bodies(ui.sandbox)) {
        return;
    }
    if (ui.shows(Control::editor)) {
        number_pair(
            ui, {"Spin", "°/s", "How fast the body turns at the start", -360, 360},
            [](const Body& body) { return body.is_static ? std::nullopt : std::optional(body.motion.spin); },
            [](const Body&, double spin) { return command::SetSpin{spin}; });
        const char* tip = "The coefficient of friction, μ. Two surfaces that rub have the geometric mean of "
                          "theirs, so give both the same.";
        number_pair(
            ui, {"Friction", "", tip, 0, 1, up_to(limit::friction)},
            [](const Body& body) { return body.friction; },
            [](const Body&, double friction) { return command::SetFriction{friction}; });
    }
    side_by_side(ui, "Name", [&](BodyId id, const std::string& letter) {
        if (std::string typed = ui.sandbox.scene().bodies[id].name;
            text_field(ui, ("Name of " + letter).c_str(), typed, "")) {
            ui.send(command::Select{id});
            ui.send(command::Rename{typed});
        }
    });
    side_by_side(ui, " ", [&](BodyId id, const std::string& letter) {
        if (button(ui, "Delete " + letter, "Remove this body from the scene", {.width = share_of_line(1)})) {
            ui.send(command::Select{id});
            set_up(ui, command::DeleteSelected{});
        }
    });
}

void experiment_rows(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    side_by_side(ui, "At the start", [&](BodyId id, const std::string& letter) {
        const std::string label =
            fmt::format("{}  {}", letter, shortened(sandbox.scene().bodies[id].name, 10));
        button(ui, letter, "Select this body. To make any two bodies A and B, click one and then the other.",
               command::Select{id}, {share_of_line(1), true, ink_of(sandbox.selection().choice, id), label});
    });
    if (ui.shows(Control::mass)) {
        const char* tip = "In a collision, the heavier body's velocity changes less.";
        number_pair(
            ui, {"Mass", " kg", tip, 0.1, 10, {limit::least_mass, limit::mass}, true},
            [](const Body& body) { return is_dynamic(body) ? std::optional(body.mass) : std::nullopt; },
            [](const Body&, double mass) { return command::SetMass{mass}; });
    }
    if (ui.shows(Control::velocity)) {
        const char* tip = "The velocity at the start. It is positive along an axis, and negative against it.";
        vector_pair<command::SetVelocity>(
            ui, {"Velocity", ui.names().speed, tip, -200 * ui.pixel_length(), 200 * ui.pixel_length()},
            &Motion::velocity);
    }
    if (sandbox.snapshot().pair) {
        meeting_rows(ui);
    }
    // A lesson's few rows need no fold.
    if (!edits_bodies(ui.sandbox) ||
        fold(ui, sandbox.scene().is_track ? "Position, name" : "Position, size, shape",
             "The rest of the numbers of A and B, their names, and buttons that delete them")) {
        folded_rows(ui);
    }
}

/// Says which collision the account is of. Returns false if the user has hidden one that is still to come.
bool collision_heading(Ui& ui) {
    if (!is_previewing(ui.sandbox)) {
        const Impact hit = last_hit(ui.sandbox)->impact;
        note(ui, fmt::format("The {} at {:.2f} s", hit.kind == HitKind::burst ? "burst" : "collision",
                             hit.squeeze ? hit.squeeze->start : hit.time));
        return true;
    }
    bool& previews = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("previews"), true);
    if (checkbox(ui, "Preview the collision", previews,
                 "Work out the collision before it happens. Untick this to predict the result first.")) {
        previews = !previews;
    }
    return previews;
}

void result_tabs(Ui& ui) {
    const bool by_momentum = ui.sandbox.inspector().by_momentum;
    const bool is_in_lesson = ui.sandbox.view().controls.has_value();
    // A lesson keeps to the account that it opens.
    if (!is_in_lesson) {
        ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, 6);
        if (const auto chosen =
                choice_row(ui, std::array{momentum_account, impulse_account}, by_momentum ? 0 : 1, Ink::a)) {
            ui.send(command::ShowMomentum{chosen == 0});
        }
        ImGui::PopStyleVar();
        ImGui::Spacing();
    }
    const Scope part = scrolling_part("result", std::max(ImGui::GetContentRegionAvail().y, 1.0F));
    if (is_in_lesson) { // A task may ask for it, so it must be in sight.
        observer_row(ui);
    }
    if (shows_wall_hit(ui.sandbox)) {
        note(ui, fmt::format("The hit on a wall at {:.2f} s", last_wall_hit(ui.sandbox)->impact.time));
        show_explanation(ui, explain_response(ui.sandbox));
    } else if (!ui.sandbox.snapshot().pair) {
        note(ui, "It takes two bodies to collide. Use + Add to put them in.");
    } else if (collision_heading(ui)) {
        collision_account(ui);
    }
    if (by_momentum && ui.sandbox.snapshot().pair && last_wall_hit(ui.sandbox)) {
        const bool on = ui.sandbox.inspector().of_wall;
        checkbox(ui, "Show the last hit on a wall", on,
                 "A wall is outside the pair, so it changes their total momentum", command::ShowWallHit{!on});
    }
    if (!is_in_lesson) {
        observer_row(ui);
    }
}

} // namespace

void set_up(Ui& ui, Command change) {
    if (!ui.sandbox.playback().at_start()) {
        ui.send(command::Restart{});
    }
    ui.send(std::move(change));
}

void lab_add_items(Ui& ui) {
    const auto offer = [&](const char* name, const command::AddBody& body) {
        if (menu_item(ui, name)) {
            set_up(ui, body);
        }
    };
    if (ui.sandbox.scene().is_track) {
        offer("A cart", {ShapeType::aabb});
    } else {
        offer("A puck or ball", {ShapeType::circle});
        offer("A block", {ShapeType::obb});
        offer("A fixed block", {ShapeType::obb, "", {.is_static = true}});
    }
    ImGui::Separator();
    joint_add_items(ui);
}

void lab_controls(Ui& ui) {
    ui.sandbox.selection().tool == Tool::collider ? body_panel(ui) : experiment_rows(ui);
}

void lab_results(Ui& ui) {
    if (ui.sandbox.inspector().tab == Tab::response) {
        result_tabs(ui);
    } else if (ui.shows(Control::impulse)) { // The scene names no tab.
        ui.send(command::ShowTab{Tab::response});
        ui.send(command::ShowMomentum{});
    }
}

} // namespace hitbox
