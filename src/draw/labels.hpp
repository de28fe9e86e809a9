// Greedy label placement. Each label in turn tries candidate boxes in rings around its subject, and takes
// the cheapest box that is in view and clear of the labels placed before. A box costs more for being far
// away, on the wrong side, or over an obstacle.
#pragma once

#include "draw/draw_list.hpp"

namespace hitbox {

struct Label {
    Text text;
    Bounds beside;    ///< The label's subject, in view units.
    Vec2 side{0, -1}; ///< The preferred direction from the subject to the label.
    double size = 13;
    std::optional<Ink> frame; ///< A framed label matters more, and is placed first.
    bool pinned = false;      ///< A pinned label keeps to its side, even over obstacles.
};

/// Something that labels would rather not cover.
struct LabelObstacle {
    Bounds area;
    double weight = 1;
};

struct PlacedLabel {
    Label label;
    Bounds box;
};

/// A label is left out if its subject is out of view, or if there is no room.
[[nodiscard]] std::vector<PlacedLabel> place_labels(std::vector<Label> labels,
                                                    std::span<const LabelObstacle> obstacles, Vec2 view_size);

void draw_label(DrawList& list, const PlacedLabel& placed);

} // namespace hitbox
