#include "geometry/shape.hpp"
#include "physics/pair_rule.hpp"
#include "scene/limits.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

/// Two buttons that choose whether the panel edits A or B.
void pair_switch(Ui& ui) {
    const Selection& selection = ui.sandbox.selection();
    const float width = share_of_line(2);
    for (const auto& [role, id, ink] :
         {std::tuple{"A", selection.choice.a, Ink::a}, {"B", selection.choice.b, Ink::b}}) {
        if (id) {
            const std::string label =
                fmt::format("{}  {}", role, shortened(ui.sandbox.scene().bodies[*id].name, 13));
            const std::string tip = fmt::format("Show and change the numbers of {}. To make any two bodies A "
                                                "and B, click one and then the other.",
                                                role);
            button(
                ui, role, tip, command::Select{*id},
                {.width = width, .lit = id == selection.selected, .ink = ink, .label = label, .height = 28});
            ImGui::SameLine();
        }
    }
    ImGui::NewLine();
    ImGui::Spacing();
}

void size_row(Ui& ui, Shape shape, double angle, Ink ink) {
    const auto field = [&](const char* name, const char* tip, double low, double high) {
        return NumberField{name,
                           ui.names().length,
                           tip,
                           low * ui.pixel_length(),
                           high * ui.pixel_length(),
                           up_to(limit::coordinate)};
    };
    const Vec2 sides = size(form_bounds(shape.form));
    std::optional<Vec2> wanted;
    if (const auto* circle = std::get_if<Circle>(&shape.form)) {
        if (const auto radius =
                slider_row(ui, field("Radius", "The circle's radius", 0, 200), circle->radius, ink)) {
            wanted = Vec2{2 * *radius};
        }
    } else if (const auto* map = std::get_if<TileMap>(&shape.form)) {
        constexpr Interval allowed{limit::least_scale, limit::coordinate};
        const NumberField tile{"Tile size", ui.names().length, "The side of each cell", 4, 128, allowed};
        if (const auto side = slider_row(ui, tile, map->tile_size(), ink)) {
            wanted = *side * Vec2(map->counts());
        }
    } else if (type_of(shape) == ShapeType::segment && glm::length(sides) > 0) {
        const char* tip = "The distance from one end to the other";
        if (const auto length = slider_row(ui, field("Length", tip, 1, 400), glm::length(sides), ink)) {
            wanted = direction_of(sides) * *length;
        }
    } else if (const auto* capsule = std::get_if<Capsule>(&shape.form)) {
        const char* tip = "The length of the straight part, and the radius of the round ends";
        if (const auto both =
                pair_row(ui, field("Length, r", tip, 0, 400), {capsule->length, capsule->radius})) {
            wanted = Vec2{both->x + 2 * both->y, 2 * both->y};
        }
    } else {
        const Scope disabled =
            disabled_if(type_of(shape) == ShapeType::point || type_of(shape) == ShapeType::mask);
        const bool grown = type_of(shape) == ShapeType::aabb && std::fmod(angle, 180) != 0;
        const char* tip = "The shape's width and height, before it turns";
        wanted = pair_row(ui, field(grown ? "Size at 0°" : "Size", tip, 0, 400), sides);
    }
    if (wanted) {
        shape.form = resized(shape.form, *wanted);
        ui.send(command::SetShape{std::move(shape)});
    }
}

void mass_row(Ui& ui, const Body& body, Ink ink) {
    if (!ui.shows(Control::mass) || type_of(body.shape) == ShapeType::tiles || body.player) {
        return;
    }
    const char* tip = "In a bounce or a push, the heavier body is moved less than the lighter one.";
    const double most = ui.sandbox.units() == Units::metres ? 10 : 100;
    const NumberField field{"Mass", " kg", tip, 0.1, most, {limit::least_mass, limit::mass}, true};
    const Scope disabled = disabled_if(!is_dynamic(body));
    ui.send_if<command::SetMass>(slider_row(ui, field, body.mass, ink));
}

void position_size_and_velocity(Ui& ui, const Body& body, Ink ink) {
    const char* y_way = ui.sandbox.units() == Units::metres ? "upward" : "downward";
    if (ui.shows(Control::position)) {
        const std::string tip =
            fmt::format("x is measured to the right, and y {}. The arrow keys move the body too.", y_way);
        const Bounds room =
            ui.sandbox.scene().settings.walls.value_or(Bounds{{}, Vec2{400 * ui.pixel_length()}});
        const NumberField field{"Position", ui.names().length, tip, room.min.x, room.max.x};
        ui.send_if<command::SetPosition>(pair_row(ui, field, body.motion.position));
    }
    if (ui.shows(Control::size)) {
        size_row(ui, body.shape, body.motion.angle, ink);
    }
    if (ui.shows(Control::velocity)) {
        const std::string tip =
            fmt::format("How fast the body moves. x is positive to the right, and y {}.", y_way);
        const NumberField field{"Velocity", ui.names().speed, tip, -200 * ui.pixel_length(),
                                200 * ui.pixel_length()};
        const Scope disabled = disabled_if(body.is_static);
        ui.send_if<command::SetVelocity>(pair_row(ui, field, body.motion.velocity));
    }
}

const char* positive_turn(const Ui& ui) {
    return ui.sandbox.units() == Units::metres ? "anticlockwise" : "clockwise";
}

/// The rest of what a body has. A lesson shows these only along with the whole editor.
void editor_rows(Ui& ui, const Body& body, Ink ink) {
    const SceneBody& in_scene = ui.sandbox.scene().bodies[*ui.sandbox.selection().selected];
    const std::string spin_tip =
        fmt::format("How fast the body turns. A positive spin is {}.", positive_turn(ui));
    ui.send_if<command::SetSpin>(slider_row(ui, {"Spin", "°/s", spin_tip, -360, 360}, body.motion.spin, ink));
    const char* grip = "How much the surface resists sliding: 0 is like ice, and 1 like rubber. Two bodies "
                       "use the square root of their two frictions multiplied.";
    ui.send_if<command::SetFriction>(
        slider_row(ui, {"Friction", "", grip, 0, 1, up_to(limit::friction)}, body.friction, ink));
    const char* slowing =
        "How fast the body slows by itself, as in air or on a table seen from above. With a drag "
        "of 1, it keeps 37% of its speed after each second.";
    ui.send_if<command::SetDrag>(
        slider_row(ui, {"Drag", "/s", slowing, 0, 5, up_to(limit::drag)}, body.drag, ink));
    if (in_scene.sprite) {
        const char* tip = "Makes the picture and its shape larger or smaller together";
        constexpr Interval allowed{limit::least_scale, limit::scale};
        const NumberField field{"Scale", "×", tip, 0.05 * ui.pixel_length(), 8 * ui.pixel_length(),
                                allowed, true};
        ui.send_if<command::SetScale>(slider_row(ui, field, in_scene.scale, ink));
    }
    start_row("Name");
    if (std::string name = in_scene.name; text_field(ui, "Name", name, "")) {
        ui.send(command::Rename{name});
    }
    if (checkbox(ui, "Static: nothing can move it", body.is_static,
                 "A static body stays where it is, like a wall or a floor.")) {
        Body wanted = body;
        wanted.is_static = !body.is_static;
        ui.send(command::SetRules{std::move(wanted)});
    }
    const Scope font = with_font(15);
    const float half = share_of_line(2);
    fits_button(ui, half);
    ImGui::SameLine();
    collider_button(ui, half);
    button(ui, "Move corners", "Drag, add and remove the shape's corners or points (V)",
           toggling(ui, Tool::points), {half, ui.sandbox.selection().tool == Tool::points, Ink::accent});
    ImGui::SameLine();
    button(ui, "Delete", "Remove this body from the scene (Delete)", command::DeleteSelected{},
           {.width = half});
}

void angle_row(Ui& ui, const Body& body, Ink ink) {
    if (ui.shows(Control::angle) && type_of(body.shape) != ShapeType::tiles && !body.player) {
        const std::string tip = fmt::format("How far the body is turned, {} (Q and W)", positive_turn(ui));
        const double angle = std::remainder(body.motion.angle, 360);
        ui.send_if<command::SetAngle>(slider_row(ui, {"Angle", "°", tip, -180, 180}, angle, ink));
    }
}

void shape_row(Ui& ui, const Body& body, Ink ink) {
    if (ui.shows(Control::shape)) {
        type_of(body.shape) == ShapeType::tiles ? brush_row(ui, ink)
                                                : shape_picker(ui, type_of(body.shape), ink);
        ImGui::Spacing();
    }
}

/// A scene that opens on a bounce, on an algorithm or on a crowd is about that, so its shapes are folded
/// away.
bool is_about_shapes(const Ui& ui) {
    const Scene& scene = ui.sandbox.scene();
    return !ui.shows(Control::editor) || second_view(ui.sandbox) == SecondView::fits ||
           ((scene.tab == Tab::why || scene.tab == Tab::mistakes) && !scene.crowd);
}

void other_rows(Ui& ui, const Body& body, Ink ink) {
    const Sandbox& sandbox = ui.sandbox;
    position_size_and_velocity(ui, body, ink);
    // The Response tab has this row while it is open.
    if (ui.shows(Control::restitution) && !(sandbox.inspector().tab == Tab::response &&
                                            shows(sandbox, Tab::response) && sandbox.snapshot().pair)) {
        restitution_row(ui);
    }
    if (ui.shows(Control::editor)) {
        editor_rows(ui, body, ink);
    } else if (ui.shows(Control::fits)) {
        fits_button(ui, share_of_line(1));
    }
}

} // namespace

void body_number_rows(Ui& ui, const Body& body, Ink ink) {
    mass_row(ui, body, ink);
    angle_row(ui, body, ink);
    other_rows(ui, body, ink);
}

void fits_button(Ui& ui, float width) {
    button(ui, "Compare shapes", "See every kind of shape fitted to this body's picture, side by side (K)",
           toggle_fits, {width, second_view(ui.sandbox) == SecondView::fits, Ink::accent});
}

void restitution_row(Ui& ui) {
    const BodyId id = *ui.sandbox.selection().selected;
    const Body& body = ui.sandbox.snapshot().world.bodies[id];
    const Ink ink = ink_of(ui.sandbox.selection().choice, id);
    const char* tip =
        "How bouncy the body is. At 1, two bodies part as fast as they met. At 0, they do not rebound. "
        "Books also call it the coefficient of restitution, e.";
    ui.send_if<command::SetRestitution>(
        slider_row(ui, {"Elasticity", "", tip, 0, 1, up_to(1)}, body.restitution, ink));
    if (const std::optional<BodyPair> pair = pair_of(ui.sandbox.selection().choice)) {
        const double smaller = surface_of(ui.sandbox.snapshot().world, *pair).restitution;
        paragraph(ui, muted("The pair uses the smaller of its two values: ") + number(smaller, 3),
                  legible(14));
    }
}

void body_panel(Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    if (!sandbox.selection().selected) {
        note(ui, "The scene is empty. Use + Add to put a body into it.");
        return;
    }
    const BodyId id = *sandbox.selection().selected;
    const Body& body = sandbox.snapshot().world.bodies[id];
    const Ink ink = ink_of(sandbox.selection().choice, id);
    if (sandbox.selection().tool == Tool::collider) {
        shape_picker(ui, type_of(body.shape), ink);
        ImGui::Spacing();
        collider_panel(ui, ink);
        return;
    }
    pair_switch(ui);
    if (const std::optional<BodyId> player = player_of(sandbox.snapshot());
        player && ui.shows(Control::mover)) {
        mover_row(ui, *player);
    }
    const bool shows_shape = is_about_shapes(ui);
    // The folds are outside this id, so that they stay open from body to body.
    ImGui::PushID(static_cast<int>(id));
    if (shows_shape) {
        shape_row(ui, body, ink);
    }
    // An image that is dropped on the window opens beside its fits, and this is where it is made ready.
    if (ui.shows(Control::editor) && second_view(sandbox) == SecondView::fits &&
        type_of(body.shape) != ShapeType::tiles && body_to_fit(sandbox) == id) {
        picture_rows(ui);
        collider_button(ui, share_of_line(1));
        ImGui::PopID();
        return;
    }
    mass_row(ui, body, ink);
    if (shows_shape) {
        angle_row(ui, body, ink);
    }
    ImGui::PopID();

    // A lesson's few rows need no fold.
    const bool folds = ui.shows(Control::editor);
    const bool is_open =
        !folds ||
        fold(ui, shows_shape ? "Position, size, motion, surface" : "Shape, position, motion, surface",
             "The rest of this body's numbers, its game rules, and the tools for its shape");
    if (is_open) {
        const Scope own = with_id(id);
        if (!shows_shape) {
            shape_row(ui, body, ink);
            angle_row(ui, body, ink);
        }
        other_rows(ui, body, ink);
    }
    // Outside a game, the rules stay out of sight until the first fold is opened.
    if (ui.shows(Control::rules) && (is_open || sandbox.playback().has_player()) &&
        (!folds ||
         fold(ui, "Game rules and layers",
              "Make this body a sensor, a platform or a player, and choose what it collides with"))) {
        const Scope own = with_id(id);
        rule_rows(ui, id, ink);
    }
}

} // namespace hitbox
