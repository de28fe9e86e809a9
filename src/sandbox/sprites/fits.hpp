// Every shape fitted to one sprite, side by side, each with what it gets wrong.
#pragma once

#include "draw/draw_list.hpp"
#include "scene/scene.hpp"

namespace hitbox {

struct FitEntry {
    std::string name;
    Shape shape;
    FitError error;
};

struct FitTable {
    std::shared_ptr<const Sprite> sprite;
    double scale = 1;
    std::vector<FitEntry> entries; ///< The last entry is the body's present shape.
};

/// Fitting takes milliseconds, so what the table already holds is kept. The body must have a sprite.
void update_fits(FitTable& table, const SceneBody& body);

[[nodiscard]] DrawList fits_picture(const FitTable& table, Ink ink, Vec2 view_size, Theme theme);

/// The index of the entry that is drawn at a point of the view, if there is one.
[[nodiscard]] std::optional<std::size_t> fit_at(const FitTable& table, Vec2 view_size, Vec2 point);

} // namespace hitbox
