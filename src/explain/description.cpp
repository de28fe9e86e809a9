#include "explain/description.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace hitbox {
namespace {

const char* shape_in_words(ShapeType type) {
    constexpr std::array words{"a point",   "a set of points", "a line segment", "an axis-aligned box",
                               "a box",     "a circle",        "an ellipse",     "a capsule",
                               "a polygon", "a pixel mask",    "a map of tiles", "a compound of shapes"};
    static_assert(words.size() == std::variant_size_v<Form>);
    return words.at(static_cast<std::size_t>(type));
}

const char* where_b_lies(const Snapshot& snapshot) {
    constexpr std::array ways{
        "to the right of A", "below A and to its right", "below A", "below A and to its left",
        "to the left of A",  "above A and to its left",  "above A", "above A and to its right"};
    const Bounds a = snapshot.bounds(*snapshot.choice.a);
    const Bounds b = snapshot.bounds(*snapshot.choice.b);
    if (contains(a, b) || contains(b, a)) {
        return contains(a, b) ? "in the midst of A" : "all around A";
    }
    const double angle = angle_of(as_seen(center(b) - center(a), snapshot.units()));
    return ways.at(static_cast<std::size_t>(std::lround(angle / 45) + 8) % ways.size());
}

} // namespace

std::string describe_bodies(const Snapshot& snapshot) {
    if (!snapshot.pair) {
        return fmt::format("The number of bodies is {}.", snapshot.appearances.size());
    }
    const BodyId a = *snapshot.choice.a;
    const BodyId b = *snapshot.choice.b;
    return fmt::format("Of {count} bodies, A ({a}) is {shape_a}, and B ({b}) is {shape_b}. B lies {where}.",
                       fmt::arg("count", snapshot.appearances.size()),
                       fmt::arg("a", snapshot.appearances[a].name),
                       fmt::arg("shape_a", shape_in_words(type_of(snapshot.body(a).shape))),
                       fmt::arg("b", snapshot.appearances[b].name),
                       fmt::arg("shape_b", shape_in_words(type_of(snapshot.body(b).shape))),
                       fmt::arg("where", where_b_lies(snapshot)));
}

std::string words_of(const DrawList& figure, double caption_top) {
    std::vector<std::string> labels;
    std::string caption;
    for (const Primitive& item : figure.items) {
        const auto* line = std::get_if<TextLine>(&item);
        if (line != nullptr && line->at.y > caption_top) {
            caption += " " + plain(line->text);
        } else if (line != nullptr && !line->is_scale) {
            labels.push_back(plain(line->text));
        }
    }
    return (labels.empty() ? "" : fmt::format(" The labels read: {}.", fmt::join(labels, "; "))) + caption;
}

} // namespace hitbox
