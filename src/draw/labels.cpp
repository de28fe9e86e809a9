#include "draw/labels.hpp"

#include "geometry/polygon.hpp"

#include <array>
#include <cmath>

namespace hitbox {
namespace {

constexpr std::array distances{4.0, 18.0, 36.0, 58.0, 84.0, 116.0, 160.0};
constexpr int directions = 16;
constexpr double edge_margin = 4;
constexpr double leader_from = 16; // A label farther away than this gets a leader line to its subject.

Vec2 padding(const Label& label) { return label.frame ? Vec2{9, 6} : Vec2{3, 2}; }

double area_of(const Bounds& box) { return is_empty(box) ? 0 : size(box).x * size(box).y; }

std::optional<Bounds> best_box(const Label& label, std::span<const PlacedLabel> placed,
                               std::span<const LabelObstacle> obstacles, const Bounds& view) {
    const Vec2 half = Vec2{text_width(label.text, label.size), label.size} / 2.0 + padding(label);
    const Bounds centers{view.min + half + edge_margin, view.max - half - edge_margin};
    const Bounds subject = shared(label.beside, view);
    if (is_empty(centers) || is_empty(subject)) {
        return std::nullopt;
    }
    std::optional<Bounds> best;
    double least_cost = infinity;
    for (const double distance : distances) {
        for (int i = 0; i < directions && distance < least_cost; ++i) {
            // The candidates go round the subject's rectangle at a constant distance.
            const Vec2 way = rotate(rotation(360.0 * i / directions), {1, 0});
            const Vec2 on_square = way / std::max(std::abs(way.x), std::abs(way.y));
            const Vec2 wanted = center(subject) + on_square * (size(subject) / 2.0 + half + distance);
            const Bounds box = around(glm::clamp(wanted, centers.min, centers.max), half);
            if (std::ranges::any_of(placed,
                                    [&](const PlacedLabel& p) { return overlaps(grown(p.box, 2), box); })) {
                continue;
            }
            double cost = distance + 22 * (1 - glm::dot(way, label.side)) + (i % 4 == 0 ? 0 : 4) +
                          glm::distance(wanted, center(box)) / 4;
            for (const LabelObstacle& obstacle : obstacles) {
                cost += obstacle.weight * std::sqrt(area_of(shared(obstacle.area, box)));
            }
            if (cost < least_cost) {
                least_cost = cost;
                best = box;
            }
        }
    }
    return best;
}

std::vector<Vec2> rounded_rectangle(const Bounds& box, double radius) {
    const std::vector<Vec2> corners = corners_of(grown(box, -radius));
    const std::array normals{Vec2{0, -1}, Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}};
    return outline({.corners = corners, .normals = normals, .radius = radius}, 0.1);
}

} // namespace

std::vector<PlacedLabel> place_labels(std::vector<Label> labels, std::span<const LabelObstacle> obstacles,
                                      Vec2 view_size) {
    std::ranges::stable_partition(labels, [](const Label& label) { return label.frame || label.pinned; });
    std::vector<PlacedLabel> placed;
    for (Label& label : labels) {
        if (const std::optional<Bounds> box =
                best_box(label, placed, label.pinned ? obstacles.first(0) : obstacles, {{}, view_size})) {
            placed.push_back({std::move(label), *box});
        }
    }
    return placed;
}

void draw_label(DrawList& list, const PlacedLabel& placed) {
    const auto& [label, box] = placed;
    const Vec2 to = glm::clamp(center(box), label.beside.min, label.beside.max);
    const Vec2 from = glm::clamp(to, box.min, box.max);
    if (glm::distance(from, to) > leader_from && !label.pinned && !label.text.spans.empty()) {
        list.items.emplace_back(Stroke{{from, to}, {label.frame.value_or(label.text.spans[0].ink), 1, 0.55}});
    }
    const std::vector<Vec2> edge = rounded_rectangle(box, label.frame ? 6 : 3);
    list.items.emplace_back(Fill{edge, Ink::canvas, label.frame ? 0.94 : 0.75});
    if (label.frame) {
        list.items.emplace_back(Stroke{edge, {*label.frame, 1.2}, true});
    }
    list.items.emplace_back(TextLine{label.text, {box.min.x + padding(label).x, center(box).y}, label.size});
}

} // namespace hitbox
