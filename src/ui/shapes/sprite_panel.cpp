// The rows for a user's own art: its background and frames, its collider's parts, and the export to an
// engine.
#include "base/errors.hpp"
#include "sandbox/tools/collider_tool.hpp"
#include "scene/limits.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

void sheet_rows(Ui& ui, const SceneBody& body) {
    const Sheet sheet = sheet_of(body);
    const char* tip = "The width and the height of each frame";
    const NumberField frame{"Frame size", " px", tip, 0, 100, {1, limit::image_side}};
    if (const std::optional<Vec2> sides = pair_row(ui, frame, Vec2{sheet.frame_size})) {
        ui.send(command::SetSheet{glm::round(*sides), sheet.gaps});
    }
    const NumberField gaps{"Gaps", " px", "The margin before the first frame, and the spacing between frames",
                           0,      40,    up_to(limit::image_side)};
    if (const std::optional<Vec2> both = pair_row(ui, gaps, {sheet.gaps.margin, sheet.gaps.spacing})) {
        const glm::ivec2 whole = glm::round(*both);
        ui.send(command::SetSheet{sheet.frame_size, {whole.x, whole.y}});
    }
}

void fit_buttons(Ui& ui, bool is_sheet) {
    const float width = share_of_line(2);
    button(ui, is_sheet ? "Fit this frame" : "Fit the picture",
           "Fit a shape of the present kind around the solid pixels", command::FitFrames{false},
           {.width = width});
    ImGui::SameLine();
    if (is_sheet) {
        button(ui, "Fit all frames",
               "Fit one shape around every frame, so that the collider stays the same as the sprite animates",
               command::FitFrames{true}, {.width = width});
    } else {
        fits_button(ui, width);
    }
}

void part_rows(Ui& ui, const SceneBody& body) {
    const std::size_t parts = parts_of(body.body.shape).size();
    heading(ui, fmt::format("{}, {}",
                            parts > 1 ? fmt::format("Part {} of {}", ui.sandbox.selection().part + 1, parts)
                                      : "The collider",
                            body.sprite ? "in the picture's pixels" : "from the body's position"));
    const Bounds box = part_box(ui.sandbox);
    const bool in_pixels = ui.sandbox.units() == Units::pixels;
    const char* unit = body.sprite ? " px" : ui.names().length;
    const double most = body.sprite ? 100 : 100 * ui.pixel_length();
    const char* tip = in_pixels ? "The top left corner of the box around it"
                                : "The bottom left corner of the box around it";
    if (const auto corner = pair_row(ui, {in_pixels ? "Top left" : "Corner", unit, tip, 0, most}, box.min)) {
        ui.send(command::SetPartBox{moved(box, *corner - box.min)});
    }
    const NumberField sides{"Size", unit, "The width and the height of the box around it",
                            0,      most, up_to(limit::coordinate)};
    if (const auto wanted = pair_row(ui, sides, size(box))) {
        ui.send(command::SetPartBox{{box.min, box.min + *wanted}});
    }
    const float width = share_of_line(4);
    for (const auto& [name, type] : {std::pair{"+ Box", ShapeType::obb},
                                     {"+ Circle", ShapeType::circle},
                                     {"+ Capsule", ShapeType::capsule}}) {
        button(ui, name, "Add a part. Together the parts make a compound shape, which moves as one.",
               command::AddPart{type}, {.width = width});
        ImGui::SameLine();
    }
    button(ui, "Remove", "Remove the chosen part (Delete)", command::RemovePart{},
           {.width = width, .enabled = parts != 1});
}

void copy_export(Ui& ui) {
    try {
        ImGui::SetClipboardText(exported_colliders(ui.sandbox, std::nullopt).c_str());
        ui.send(command::Tell{"Copied."});
    } catch (const InputError& error) {
        ui.send(command::Tell{error.what(), true});
    }
}

/// Says so if the export would lose a compound's parts, and is null otherwise.
const char* caveat_on_parts(const Sandbox& sandbox, bool is_sheet) {
    const auto [format, scope] = sandbox.inspector().collider_export;
    if (type_of(sandbox.scene().bodies[*sandbox.selection().selected].body.shape) != ShapeType::compound) {
        return nullptr;
    }
    if (is_sheet && scope == FrameScope::fit_each) {
        return "Parts cannot be fitted, so each frame gets one concave polygon in their place.";
    }
    return format == ColliderFormat::rect
               ? "This is one rectangle around all the parts. The other forms keep them."
               : nullptr;
}

void export_rows(Ui& ui, bool is_sheet, Ink ink) {
    constexpr std::array<Option, 4> formats{{
        {"Shape", "The shape as Hitbox's JSON, measured from the picture's centre"},
        {"Rectangle",
         "x, y, width and height from the picture's top left, as Pygame, LÖVE and Phaser take it"},
        {"Pieces", "Convex polygons of up to 8 vertices from the picture's top left, as Box2D takes them"},
        {"Tileset", "A tileset for Tiled, with collision objects"},
    }};
    constexpr std::array<Option, 3> scopes{{
        {"This frame", "Only this frame's collider"},
        {"Same on all", "This collider, for every frame that is not empty"},
        {"Fit each", "A shape of this kind, fitted to each frame by itself"},
    }};
    const ColliderExport choice = ui.sandbox.inspector().collider_export;
    heading(ui, "For your game");
    if (const auto format = choice_row(ui, formats, choice.format, ink)) {
        ui.send(command::SetColliderExport{{*format, choice.scope}});
    }
    if (const auto scope = is_sheet ? choice_row(ui, scopes, choice.scope, ink) : std::nullopt) {
        ui.send(command::SetColliderExport{{choice.format, *scope}});
    }
    if (const char* caveat = caveat_on_parts(ui.sandbox, is_sheet)) {
        note(ui, caveat);
    }
    const float width = share_of_line(2);
    button(ui, "Copy", "Put it on the clipboard", copy_export, {.width = width});
    ImGui::SameLine();
    button(ui, "Save…", "Write it to a file", FileTask::save_colliders, {.width = width});
}

} // namespace

void picture_rows(Ui& ui) {
    const SceneBody& body = ui.sandbox.scene().bodies[*ui.sandbox.selection().selected];
    const Cutout& cutout = body.sprite->cutout;
    if (is_solid_all_over(*body.sprite)) {
        paragraph(ui, inked(Ink::bad, "This picture has no clear pixels, so all of it counts as solid."));
    }
    if ((cutout.background || background_color(*image_of(body.sprite)->pixels, {})) &&
        checkbox(ui, "Clear the background", cutout.background.has_value(),
                 "Every pixel that has exactly the colour of the image's corners counts as clear.")) {
        ui.send(command::ClearBackground{!cutout.background});
    }
    if (ui.sandbox.units() == Units::pixels &&
        checkbox(ui, "It is a sprite sheet", cutout.frame.has_value(),
                 "Cut the image into frames of one size, and show one of them.")) {
        ui.send(command::UseSheet{!cutout.frame});
        if (!cutout.frame) {
            use_collider_tool(ui);
        }
    }
}

void collider_button(Ui& ui, float width) {
    button(ui, "Edit the collider",
           "Drag the shape and its sides on the picture, add parts, and copy it for your game (O)",
           use_collider_tool, {.width = width});
}

void collider_panel(Ui& ui, Ink ink) {
    const SceneBody& body = ui.sandbox.scene().bodies[*ui.sandbox.selection().selected];
    // Sheets and exports are for games, which are in pixels.
    const bool is_for_game = body.sprite && ui.sandbox.units() == Units::pixels;
    const bool is_sheet = is_for_game && body.sprite->cutout.frame;
    if (body.sprite) {
        picture_rows(ui);
        if (is_sheet) {
            sheet_rows(ui, body);
        }
        fit_buttons(ui, is_sheet);
    }
    part_rows(ui, body);
    if (is_for_game) {
        export_rows(ui, is_sheet, ink);
    }
    ImGui::Spacing();
    button(ui, "Done", "Go back to the scene (Esc)", command::UseTool{Tool::move},
           {.width = share_of_line(1), .lit = true, .ink = Ink::accent});
}

} // namespace hitbox
