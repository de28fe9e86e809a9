#include "sandbox/tools/collider_tool.hpp"

#include "explain/words.hpp"
#include "sandbox/handlers.hpp"
#include "scene/limits.hpp"

#include <cmath>

namespace hitbox {
namespace {

constexpr double side_reach = 9; // In view units.

/// Where the eight handles are on a part's box, from (0, 0) at its top left to (1, 1).
constexpr std::array<Vec2, 8> side_places{
    {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};

Shape chosen_part(const Sandbox& sandbox) {
    return parts_of(sandbox.selected_body().shape).at(sandbox.selection().part);
}

/// The sprite's top left corner on its body.
Vec2 sprite_corner(const SceneBody& body) {
    return body.sprite ? Vec2{pixel_size(*body.sprite)} * body.scale / -2.0 : Vec2{};
}

/// The length of the unit in which `part_box` measures.
double box_unit(const SceneBody& body) { return body.sprite ? body.scale : 1; }

/// Dragging goes by the sprite's pixels, or without a sprite by a round length that is a few dots on screen.
double drag_step(const Sandbox& sandbox) {
    const SceneBody& body = sandbox.selected_entry();
    return body.sprite ? body.scale : round_number_above(4 / sandbox.camera().zoom);
}

/// A point of the scene as a point of the body, moved to the nearest step.
Vec2 stepped_point(const Sandbox& sandbox, Vec2 point) {
    const Vec2 corner = sprite_corner(sandbox.selected_entry());
    const double step = drag_step(sandbox);
    return corner + glm::round((to_local(pose_of(sandbox.selected_body()), point) - corner) / step) * step;
}

/// A part's box. An upright capsule is a level one turned by 90°, so the box takes in whole quarter turns,
/// and its frame has only the rest of the tilt. "The top side" is then what the user sees at the top.
struct PartBox {
    Pose frame; ///< On the body.
    Bounds sides;

    [[nodiscard]] Vec2 at(Vec2 place) const { return to_world(frame, glm::mix(sides.min, sides.max, place)); }
};

PartBox box_of(const Shape& part) {
    const double slight = std::remainder(part.tilt, 90);
    return {{part.offset, slight}, Collider({part.form, {}, part.tilt - slight}, {}).bounds()};
}

/// The part with a box of another size, as far as its type allows. The place `kept` of its box stays put.
Shape with_size(Shape part, Vec2 wanted, Vec2 kept) {
    const PartBox old = box_of(part);
    wanted = glm::min(wanted, limit::coordinate);
    if (type_of(part) == ShapeType::circle) {
        const Vec2 change = glm::abs(wanted - size(old.sides));
        wanted = Vec2{change.x > change.y ? wanted.x : wanted.y};
    } else if (type_of(part) == ShapeType::capsule) {
        part.tilt = old.frame.angle + (wanted.y > wanted.x ? 90 : 0); // It lies along the longer side.
    }
    const bool is_on_end = std::abs(std::remainder(part.tilt - old.frame.angle, 180)) > 45;
    part.form = resized(part.form, is_on_end ? Vec2{wanted.y, wanted.x} : wanted);
    part.offset += old.at(kept) - box_of(part).at(kept);
    return part;
}

void set_parts(Editor& editor, std::vector<Shape> parts) {
    for (Shape& part : parts) { // Rounding removes the noise that rotations leave.
        part.offset = glm::clamp(glm::round(part.offset * 1e9) / 1e9, -limit::coordinate, limit::coordinate);
    }
    handle_undoably(editor, command::SetShape{parts.size() == 1 ? parts[0] : Shape{CompoundShape{parts}}});
}

/// Puts `part`, moved by `shift`, in place of the chosen part.
void set_chosen_part(Editor& editor, const Shape& part, Vec2 shift = {}) {
    std::vector<Shape> parts = parts_of(editor.sandbox.selected_body().shape);
    parts.at(editor.selection.part) = {part.form, part.offset + shift, part.tilt};
    set_parts(editor, std::move(parts));
}

/// The sides that the handle is on go to `to`, and the opposite ones stay.
Shape with_side_at(const Shape& part, Vec2 place, Vec2 to, double least) {
    const PartBox box = box_of(part);
    const Vec2 reached = to_local(box.frame, to);
    Vec2 wanted = size(box.sides);
    for (int axis = 0; axis < 2; ++axis) {
        if (place[axis] != 0.5) {
            const Vec2 span = place[axis] == 0 ? box.sides.max - reached : reached - box.sides.min;
            wanted[axis] = std::max(span[axis], least);
        }
    }
    return with_size(part, wanted, 1.0 - place);
}

void set_part_box(Editor& editor, const Bounds& box) {
    const double unit = box_unit(editor.sandbox.selected_entry());
    set_chosen_part(editor, with_size(chosen_part(editor.sandbox), size(box) * unit, {0, 0}),
                    (box.min - part_box(editor.sandbox).min) * unit);
}

/// A new part has half the size of the chosen one, and stands astride its right side.
void add_part(Editor& editor, ShapeType type) {
    const Body& body = editor.sandbox.selected_body();
    std::vector<Shape> parts = parts_of(body.shape);
    if (type_of(body.shape) == ShapeType::mask) {
        editor.tell("A mask cannot have parts. Choose another shape first.");
    } else if (parts.size() >= limit::parts) {
        editor.tell("A compound shape has at most 256 parts.");
    } else {
        const double step = drag_step(editor.sandbox);
        const PartBox beside = box_of(chosen_part(editor.sandbox));
        const Vec2 sides = glm::max(glm::round(size(beside.sides) / (4 * step)), 2.0) * (2 * step);
        const Vec2 middle = stepped_point(editor.sandbox, to_world(pose_of(body), beside.at({1, 0.5})));
        editor.selection.part = parts.size();
        parts.push_back(with_size({plain_form(type, Vec2{step}), middle}, sides, {0.5, 0.5}));
        set_parts(editor, std::move(parts));
    }
}

void remove_part(Editor& editor) {
    std::vector<Shape> parts = parts_of(editor.sandbox.selected_body().shape);
    if (parts.size() == 1) {
        editor.tell("A collider needs at least one part.");
        return;
    }
    parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(std::exchange(editor.selection.part, 0)));
    set_parts(editor, std::move(parts));
}

bool has_sides(const Shape& part) {
    return type_of(part) != ShapeType::point && type_of(part) != ShapeType::mask;
}

void draw_pixel_grid(Sketch& sketch, const SceneBody& body, const Pose& pose) {
    const Vec2 corner = sprite_corner(body);
    const glm::ivec2 counts = pixel_size(*body.sprite);
    const auto at = [&](int x, int y) { return to_world(pose, corner + Vec2{x, y} * body.scale); };
    if (body.scale * sketch.camera().zoom >= 6) {
        for (int x = 1; x < counts.x; ++x) {
            sketch.line(at(x, 0), at(x, counts.y), {Ink::muted, 1, 0.16});
        }
        for (int y = 1; y < counts.y; ++y) {
            sketch.line(at(0, y), at(counts.x, y), {Ink::muted, 1, 0.16});
        }
    }
    sketch.polygon(std::array{at(0, 0), at(counts.x, 0), at(counts.x, counts.y), at(0, counts.y)},
                   {Ink::muted, 1, 0.6, 4});
}

} // namespace

std::vector<Shape> parts_of(const Shape& shape) {
    const auto* compound = std::get_if<CompoundShape>(&shape.form);
    if (compound == nullptr) {
        return {shape};
    }
    std::vector<Shape> parts = compound->parts;
    for (Shape& part : parts) {
        const Pose pose = form_pose(part, {shape.offset, shape.tilt});
        part = {part.form, pose.position, pose.angle};
    }
    return parts;
}

Bounds part_box(const Sandbox& sandbox) {
    const SceneBody& body = sandbox.selected_entry();
    const PartBox box = box_of(chosen_part(sandbox));
    const Vec2 corner = (box.at({0, 0}) - sprite_corner(body)) / box_unit(body);
    return {corner, corner + size(box.sides) / box_unit(body)};
}

std::optional<Vec2> nearest_pixel_corner(const Sandbox& sandbox, Vec2 point) {
    if (!sandbox.selection().selected || !sandbox.selected_entry().sprite) {
        return std::nullopt;
    }
    return to_world(pose_of(sandbox.selected_body()), stepped_point(sandbox, point));
}

Vec2 held_point(const Sandbox& sandbox, const Target& held) {
    const Vec2 place = held.kind == Target::Kind::side ? side_places.at(held.index) : Vec2{};
    return to_world(pose_of(sandbox.selected_body()), box_of(chosen_part(sandbox)).at(place));
}

Target collider_target_at(const Sandbox& sandbox, Vec2 point) {
    const BodyId id = *sandbox.selection().selected;
    const double reach = side_reach / sandbox.camera().zoom;
    for (std::size_t i = 0; i < side_places.size() && has_sides(chosen_part(sandbox)); ++i) {
        const Target side{Target::Kind::side, id, i};
        if (glm::distance(held_point(sandbox, side), point) <= reach) {
            return side;
        }
    }
    // Take the smallest part under the pointer, or a part inside another could never be picked.
    Target found;
    double smallest = infinity;
    const std::vector<Shape> parts = parts_of(sandbox.selected_body().shape);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Collider part(parts[i], pose_of(sandbox.selected_body()));
        const double across = glm::length(size(part.bounds()));
        if (across <= smallest && intersects(part, Collider({Circle{reach}}, {point}))) {
            smallest = across;
            found = {Target::Kind::part, id, i};
        }
    }
    return found;
}

void drag_part(Editor& editor, const Target& held, Vec2 to) {
    const Vec2 goal = stepped_point(editor.sandbox, to);
    const Shape part = chosen_part(editor.sandbox);
    if (held.kind == Target::Kind::side) {
        set_chosen_part(editor,
                        with_side_at(part, side_places.at(held.index), goal, drag_step(editor.sandbox)));
    } else {
        set_chosen_part(editor, part, goal - box_of(part).at({0, 0}));
    }
}

void nudge_part(Editor& editor, Vec2 by) {
    set_chosen_part(editor, chosen_part(editor.sandbox), by * drag_step(editor.sandbox));
}

void handle(Editor& editor, const command::PartEdit& command) {
    if (editor.selection.tool != Tool::collider) {
        return;
    }
    std::visit(Overloaded{
                   [&](const command::AddPart& add) { add_part(editor, add.type); },
                   [&](const command::RemovePart&) { remove_part(editor); },
                   [&](const command::SetPartBox& set) { set_part_box(editor, set.box); },
               },
               command);
}

void draw_collider_tool(Sketch& sketch, const Sandbox& sandbox) {
    const Ink ink = ink_of(sandbox.choice(), *sandbox.selection().selected);
    const Pose pose = pose_of(sandbox.selected_body());
    if (sandbox.selected_entry().sprite) {
        draw_pixel_grid(sketch, sandbox.selected_entry(), pose);
    }
    const Shape part = chosen_part(sandbox);
    sketch.shape(Collider(part, pose), {ink, 2.5}, 0.12);
    if (!has_sides(part)) {
        return;
    }
    std::vector<Vec2> handles(side_places.size());
    std::ranges::transform(side_places, handles.begin(),
                           [&](Vec2 place) { return to_world(pose, box_of(part).at(place)); });
    sketch.polygon(std::span(handles).first(4), {ink, 1, 0.5});
    for (const Vec2 handle : handles) {
        sketch.add(Fill{corners_of(around(to_view(sketch.camera(), handle), Vec2{6})), Ink::canvas});
        sketch.add(Fill{corners_of(around(to_view(sketch.camera(), handle), Vec2{4.5})), ink});
    }
}

} // namespace hitbox
