// Finds each label a place near what it names, inside the view and clear of every other label.
#pragma once

#include "draw/draw_list.hpp"

namespace hitbox {

struct Label {
    Text text;
    Bounds beside;    ///< What it names, in view units.
    Vec2 side{0, -1}; ///< Where it would like to be, seen from there.
    double size = 13;
    std::optional<Ink> frame; ///< A framed label matters more, and is placed first.
    bool pinned = false;      ///< It stays on its side, whatever it covers there.
};

/// Something that labels would rather not cover.
struct KeepClear {
    Bounds area;
    double weight = 1;
};

struct PlacedLabel {
    Label label;
    Bounds box;
};

/// A label is left out if what it names is out of view, or if there is no room for it.
[[nodiscard]] std::vector<PlacedLabel> place_labels(std::vector<Label> labels,
                                                    std::span<const KeepClear> obstacles, Vec2 view_size);

void draw_label(DrawList& list, const PlacedLabel& placed);

} // namespace hitbox
