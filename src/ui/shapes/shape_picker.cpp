// The ten kinds of shape, as a grid of icons.
#include "ui/panels.hpp"

#include <array>

namespace hitbox {
namespace {

/// In the order of `ShapeType`.
constexpr std::array<Option, std::variant_size_v<Form>> shape_kinds{{
    {"Point", "A single point, with no size at all (1)"},
    {"Set of points", "A few points, called probes. The body is hit when any one of them is. (2)"},
    {"Line segment", "A straight line with two ends and no thickness (3)"},
    {"Axis-aligned box (AABB)",
     "A box whose sides stay level and upright, so it grows when the body turns (4)"},
    {"Oriented box (OBB)", "A box that turns with the body (5)"},
    {"Circle", "The quickest shape to test, and the same at every angle (6)"},
    {"Ellipse", "A circle that is stretched in one direction (7)"},
    {"Capsule", "A rectangle with round ends, often used for characters (8)"},
    {"Polygon", "An outline of straight edges, whose corners you can move (9)"},
    {"Pixel mask", "The picture's own solid pixels: the closest fit, and the slowest test (0)"},
    {"Tile map", ""},
    {"Compound", ""},
}};

void draw_shape_icon(ShapeType type, Vec2 middle, ImU32 color) {
    constexpr float thickness = 1.6F;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto at = [&](Vec2 offset) { return to_imgui(middle + offset); };
    const auto outline = [&](std::initializer_list<Vec2> corners) {
        for (const Vec2 corner : corners) {
            list.PathLineTo(at(corner));
        }
        list.PathStroke(color, ImDrawFlags_Closed, thickness);
    };
    switch (type) {
    case ShapeType::point:
        return list.AddCircleFilled(at({}), 3.5F, color);
    case ShapeType::points:
        for (const Vec2 probe : {Vec2{0, -6}, Vec2{-8, 5}, Vec2{8, 5}}) {
            list.AddCircleFilled(at(probe), 2.8F, color);
        }
        return;
    case ShapeType::segment:
        return list.AddLine(at({-10, 7}), at({10, -8}), color, thickness);
    case ShapeType::aabb:
        return outline({{-11, -8}, {11, -8}, {11, 8}, {-11, 8}});
    case ShapeType::obb:
        return outline({{-12, -1}, {6, -10}, {12, 1}, {-6, 10}});
    case ShapeType::circle:
        return list.AddCircle(at({}), 10, color, 0, thickness);
    case ShapeType::ellipse:
        return list.AddEllipse(at({}), {13, 7}, color, 0, 0, thickness);
    case ShapeType::capsule:
        return list.AddRect(at({-14, -6}), at({14, 6}), color, 6, 0, thickness);
    case ShapeType::polygon:
        return outline({{0, -10}, {10, -3}, {6, 9}, {-6, 9}, {-10, -3}});
    case ShapeType::mask:
        for (const Vec2 pixel : {Vec2{0, -1}, Vec2{-1, 0}, Vec2{0, 0}, Vec2{1, 0}, Vec2{-1, 1}, Vec2{1, 1}}) {
            list.AddRectFilled(at(7.0 * pixel - 3.0), at(7.0 * pixel + 3.0), color);
        }
        return;
    case ShapeType::tiles:
    case ShapeType::compound:
        return; // No body can be switched to these.
    }
}

} // namespace

const char* full_name_of(ShapeType type) { return shape_kinds.at(static_cast<std::size_t>(type)).name; }

void shape_picker(Ui& ui, ShapeType current, Ink ink) {
    constexpr std::size_t to_a_line = 5;
    show_explanation(ui, {{.rows = {{"Shape", full_name_of(current)}}}});
    const float width = share_of_line(to_a_line);
    for (std::size_t i = 0; i < switchable_shape_types; ++i) {
        const auto type = static_cast<ShapeType>(i);
        if (i % to_a_line != 0) {
            ImGui::SameLine();
        }
        const std::string tip = std::string(shape_kinds.at(i).name) + "\n" + shape_kinds.at(i).tip;
        button(ui, title_of(type), tip, command::SwitchShape{type},
               {.width = width, .lit = type == current, .ink = ink, .label = " ", .height = 32});
        draw_shape_icon(type, center(item_bounds()), ui.packed(type == current ? Ink::canvas : Ink::text));
    }
}

} // namespace hitbox
