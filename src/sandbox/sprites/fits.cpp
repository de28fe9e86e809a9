#include "sandbox/sprites/fits.hpp"

#include "draw/sketch.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

constexpr double heading_height = 50;
constexpr double line_height = 15;

Bounds cell_of(std::size_t index, Vec2 view_size) {
    const std::size_t columns = view_size.x > view_size.y ? 4 : 3;
    const std::size_t rows = 12 / columns;
    const Vec2 cell = glm::max((view_size - Vec2{8, heading_height + 4}) / Vec2{columns, rows}, 8.0);
    const std::size_t row = index / columns;
    const Vec2 corner = Vec2{4, heading_height} + cell * Vec2{index % columns, row};
    return grown({corner, corner + cell}, -3);
}

/// A share as a percentage. Only a perfect fit reads 0%.
std::string percent(double share) {
    return share > 0 && share < 0.005 ? "<1%" : fmt::format("{:.0f}%", 100 * share);
}

DrawList cell_picture(const FitTable& table, const FitEntry& entry, const Bounds& framed, Vec2 cell, Ink ink,
                      Theme theme) {
    const Vec2 room = glm::max(cell - Vec2{0, 3 * line_height + 4}, 16.0);
    const Vec2 to_fill = (room - 12.0) / size(framed);
    const Camera camera{room, center(framed), std::min(to_fill.x, to_fill.y), table.sprite->cutout.units};
    Sketch sketch(camera, theme);
    const Bitmap& pixels = *table.sprite->pixels;
    sketch.add(PlacedImage{table.sprite->sharp, to_view(camera, Vec2{}),
                           Vec2{pixels.width, pixels.height} * table.scale * camera.zoom, 0, 0.85,
                           table.scale * camera.zoom * pixels.width > 2 * table.sprite->sharp->width});
    sketch.shape(Collider(entry.shape, {}), {ink, 1.4}, 0.16);
    const auto write = [&](const Text& text, int line) {
        const Vec2 at{(cell.x - text_width(text, least_font)) / 2, room.y + (line + 0.5) * line_height};
        sketch.add(TextLine{text, at, least_font});
    };
    const auto [empty, missed] = entry.error;
    write(entry.name, 0);
    write(empty == 0 && missed == 1 ? muted("no area") : muted("empty ") + percent(empty), 1);
    write(muted("missed ") + inked(missed > 0 ? Ink::bad : Ink::text, percent(missed)), 2);
    DrawList picture = std::move(sketch).finish();
    picture.size = cell;
    return picture;
}

} // namespace

void update_fits(FitTable& table, const SceneBody& body) {
    const Sprite& sprite = *body.sprite;
    const auto add = [&](const char* name, const std::optional<Shape>& shape) {
        if (shape) {
            table.entries.push_back({name, *shape, fit_error(*shape, sprite, body.scale)});
        }
    };
    if (table.sprite != body.sprite || table.scale != body.scale) {
        table = {body.sprite, body.scale};
        for (const ShapeType type :
             {ShapeType::point, ShapeType::points, ShapeType::segment, ShapeType::aabb, ShapeType::obb,
              ShapeType::circle, ShapeType::ellipse, ShapeType::capsule, ShapeType::polygon}) {
            add(title_of(type), fit_to_sprite(type, sprite, body.scale));
        }
        add("Concave", fit_concave_to_sprite(sprite, body.scale));
        add("Mask", fit_to_sprite(ShapeType::mask, sprite, body.scale));
    } else if (table.entries.back().shape == body.body.shape) {
        return;
    } else {
        table.entries.pop_back();
    }
    add("In use", body.body.shape);
}

DrawList fits_picture(const FitTable& table, Ink ink, Vec2 view_size, Theme theme) {
    DrawList picture{view_size, theme};
    const Text heading = "Click a shape to use it. " +
                         muted("Empty space inside causes false hits. Pixels outside are never hit.");
    Vec2 pen{10, 12};
    for (const Text& line : wrap(heading, least_font, view_size.x - 2 * pen.x)) {
        picture.items.emplace_back(TextLine{line, pen, least_font});
        pen.y += line_height;
    }
    Bounds framed;
    for (const FitEntry& entry : table.entries) {
        framed = merged(framed, Collider(entry.shape, {}).bounds());
    }
    for (std::size_t i = 0; i < table.entries.size(); ++i) {
        const Bounds cell = cell_of(i, view_size);
        const bool in_use = table.entries[i].shape == table.entries.back().shape;
        picture.items.emplace_back(Clip{{{}, view_size}});
        picture.items.emplace_back(Fill{corners_of(cell), Ink::panel});
        picture.items.emplace_back(
            Stroke{corners_of(cell), {in_use ? ink : Ink::control, in_use ? 2.0 : 1.0}, true});
        inset(picture,
              cell_picture(table, table.entries[i], framed, size(cell), in_use ? ink : Ink::accent, theme),
              cell.min);
    }
    return picture;
}

std::optional<std::size_t> fit_at(const FitTable& table, Vec2 view_size, Vec2 point) {
    for (std::size_t i = 0; i < table.entries.size(); ++i) {
        if (contains(cell_of(i, view_size), point)) {
            return i;
        }
    }
    return std::nullopt;
}

} // namespace hitbox
