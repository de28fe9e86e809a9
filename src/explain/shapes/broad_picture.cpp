#include "explain/shapes/broad_picture.hpp"

#include "explain/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

constexpr std::size_t most_boxes = 500;
constexpr std::size_t most_lines = 400;
constexpr std::size_t most_bodies_all_joined = 12;
constexpr std::size_t most_spokes = 200;
constexpr std::size_t most_intervals = 600;
constexpr std::size_t most_lanes = 10;
constexpr std::size_t most_shaded_cells = 1500;
constexpr std::size_t most_groups = 130;

// These lengths are in view units.
constexpr double shortest_line = 7; // A shorter line would be hidden by its own dot.
constexpr double lane_height = 5;
constexpr double below_the_lanes = 26; // Room for the canvas's own scale.
constexpr double smallest_cell = 5;
constexpr double smallest_numbered_cell = 44;
constexpr double smallest_group = 14;

std::string counted(std::uint64_t count, const char* one, const char* several) {
    return with_commas(count) + " " + (count == 1 ? one : several);
}

/// Draws a line for each test. In a crowd the lines would hide everything, so only one body's are drawn.
std::string draw_all_pairs(Sketch& sketch, std::span<const Bounds> boxes, std::span<const BodyId> in_view,
                           const Choice& choice) {
    const auto join = [&](BodyId a, BodyId b) {
        sketch.line(center(boxes[a]), center(boxes[b]), {Ink::accent, 1, 0.45});
    };
    if (boxes.size() <= most_bodies_all_joined) {
        for (BodyId a = 0; a < boxes.size(); ++a) {
            for (BodyId b = a + 1; b < boxes.size(); ++b) {
                join(a, b);
            }
        }
        return "a line for each test";
    }
    if (in_view.empty()) {
        return "";
    }
    const BodyId hub = choice.a.value_or(in_view[in_view.size() / 2]);
    const std::size_t spokes = std::min(in_view.size(), most_spokes);
    for (std::size_t i = 0; i < spokes; ++i) {
        if (const BodyId other = in_view[i * in_view.size() / spokes]; other != hub) {
            join(hub, other);
        }
    }
    return fmt::format("{}one body's {} tests", spokes < in_view.size() ? "some of " : "",
                       with_commas(boxes.size() - 1));
}

/// Draws sweep and prune's intervals along the bottom edge, each in the lowest lane that is free.
std::string draw_intervals(Sketch& sketch, const SweepAndPrune& sweep, std::size_t in_view,
                           const Choice& choice) {
    const Bounds view = visible(sketch.camera());
    const std::size_t stride = in_view / most_intervals + 1;
    struct Bar {
        Bounds box;
        Ink ink = Ink::other;
        std::size_t lane = 0;
    };
    std::vector<Bar> bars;
    std::vector<double> lane_ends;
    std::size_t seen = 0;
    for (const auto& [box, id] : sweep.sorted()) {
        const Ink ink = ink_of(choice, id);
        if (!overlaps(box, view) || (seen++ % stride != 0 && ink == Ink::other)) {
            continue;
        }
        const double start = box.min.x - sketch.units(1.5);
        const auto lane = static_cast<std::size_t>(
            std::ranges::find_if(lane_ends, [start](double end) { return end < start; }) - lane_ends.begin());
        if (lane < most_lanes || ink != Ink::other) {
            lane_ends.resize(std::max(lane_ends.size(), lane + 1));
            lane_ends[lane] = box.max.x;
            bars.push_back({box, ink, lane});
        }
    }

    const auto height_of = [&](std::size_t lane) {
        return view.max.y - sketch.units(below_the_lanes + lane_height * static_cast<double>(lane));
    };
    const Bounds strip{{view.min.x, height_of(lane_ends.size() + 1)},
                       {view.max.x, height_of(0) + sketch.units(3)}};
    sketch.fill(corners_of(strip), Ink::panel, 0.7);
    sketch.keep_clear(strip, 4);
    for (const auto& [box, ink, lane] : bars) {
        const Bounds bar{{box.min.x, height_of(lane) - sketch.units(3.5)},
                         {std::max(box.max.x, box.min.x + sketch.units(1)), height_of(lane)}};
        const Ink shade = ink == Ink::other ? Ink::accent : ink;
        if (box.max.y < bar.min.y && (ink != Ink::other || bars.size() <= most_spokes / 2)) {
            // The box casts its interval as a shadow.
            sketch.fill(corners_of({{box.min.x, box.max.y}, {box.max.x, bar.min.y}}), shade,
                        ink == Ink::other ? 0.045 : 0.2);
        }
        sketch.fill(corners_of(bar), shade, 1);
    }
    return bars.size() == in_view ? "intervals along x"
                                  : fmt::format("{} of {} intervals", bars.size(), with_commas(in_view));
}

/// A cell is shaded if it has a pair to test, and the more deeply the more boxes it holds.
std::string draw_cells(Sketch& sketch, const PairFinder& finder) {
    const UniformGrid& grid = finder.grid();
    const Bounds view = visible(sketch.camera());
    const double side = grid.cell_size();
    const std::string remark = "cells of " + length_text(side, sketch.camera().units);
    if (side < sketch.units(smallest_cell)) {
        return remark + ", too small to draw";
    }
    const std::vector<UniformGrid::Cell> cells = grid.occupied_cells(view);
    for (std::size_t i = 0; i < cells.size() && cells.size() <= most_shaded_cells; ++i) {
        const auto [box, count] = cells[i];
        if (count < 2) {
            continue;
        }
        sketch.fill(corners_of(box), Ink::accent, std::min(0.06 * (count - 1), 0.4));
        const TextLine number{in_violet(std::to_string(count)),
                              to_view(sketch.camera(), box).min + Vec2{3, 9}, least_font, true};
        const Bounds clear_of_the_edges{{0, 40}, sketch.camera().size - 30.0};
        if (side >= sketch.units(smallest_numbered_cell) && contains(clear_of_the_edges, number.at)) {
            sketch.add(number);
        }
    }
    const Pen pen{Ink::accent, 1, side < sketch.units(16) ? 0.3 : 0.55};
    const Vec2 first = glm::ceil(view.min / side);
    for (int i = 0; i <= static_cast<int>(std::max(size(view).x, size(view).y) / side); ++i) {
        const Vec2 at = (first + 1.0 * i) * side;
        sketch.line({at.x, view.min.y}, {at.x, view.max.y}, pen);
        sketch.line({view.min.x, at.y}, {view.max.x, at.y}, pen);
    }
    const std::span<const std::uint32_t> giants = grid.oversized();
    for (const std::uint32_t id : giants.first(std::min(giants.size(), most_spokes))) {
        sketch.polygon(corners_of(finder.boxes()[id]), {Ink::accent, 2, 1, 6});
    }
    return giants.empty()
               ? remark
               : fmt::format("{}, and {} too large for a cell", remark, with_commas(giants.size()));
}

/// Draws the tree level by level from the root, while the groups are few and large enough to see. The groups
/// that hold A have A's colour, and show the path down to A.
std::string draw_tree(Sketch& sketch, const AabbTree& tree, const Choice& choice) {
    const std::span<const AabbTree::Node> nodes = tree.nodes();
    if (nodes.empty()) {
        return "";
    }
    const Bounds view = visible(sketch.camera());
    const std::uint32_t depth = nodes.back().depth; // The second half of a split is never the smaller.
    std::vector<std::uint32_t> groups;
    const auto add_if_seen = [&](std::uint32_t index) {
        const AabbTree::Node& node = nodes[index];
        if (node.second_child != 0 && overlaps(node.box, view) &&
            glm::length(size(node.box)) >= sketch.units(smallest_group)) {
            groups.push_back(index);
        }
    };
    add_if_seen(0);
    // Each level stands a little off the one below, or else they would share their edges.
    const double margin = std::min(sketch.units(1.8), glm::length(size(nodes.back().box)) / 40);
    const auto outline = [&](const AabbTree::Node& node, const Pen& pen) {
        sketch.polygon(corners_of(grown(node.box, margin * (depth - node.depth))), pen);
    };
    std::size_t drawn = 0;
    std::uint32_t levels = 0;
    for (; drawn < groups.size() && groups.size() <= most_groups; ++levels) {
        const Pen pen{Ink::accent, std::max(1.8 - 0.25 * levels, 1.0), std::max(0.75 - 0.09 * levels, 0.35)};
        for (const std::size_t end = groups.size(); drawn < end; ++drawn) {
            outline(nodes[groups[drawn]], pen);
            add_if_seen(groups[drawn] + 1);
            add_if_seen(nodes[groups[drawn]].second_child);
        }
    }
    for (std::uint32_t node = choice.a ? tree.leaf_of(*choice.a) : 0; node != 0;) {
        node = nodes[node].parent;
        sketch.fill(corners_of(nodes[node].box), Ink::a, 0.25 / depth);
        outline(nodes[node], {Ink::a, 1.8});
    }
    return levels == depth ? counted(depth, "level of groups", "levels of groups")
                           : fmt::format("the top {} of {} levels", levels, depth);
}

/// Draws what the finder's last search built. Returns a few words on what is shown, which may be none.
std::string draw_structure(Sketch& sketch, const PairFinder& finder, std::span<const BodyId> in_view,
                           const Choice& choice) {
    switch (finder.counts().method) {
    case BroadPhase::sweep:
        return draw_intervals(sketch, finder.sweep_and_prune(), in_view.size(), choice);
    case BroadPhase::grid:
        return draw_cells(sketch, finder);
    case BroadPhase::tree:
        return draw_tree(sketch, finder.tree(), choice);
    default:
        return draw_all_pairs(sketch, finder.boxes(), in_view, choice);
    }
}

/// Draws the candidates whose boxes meet in view. A hit is a solid line with a dot, and a false alarm a
/// dashed one with a ring. Draws nothing, and returns false, if they are too many or too small to tell apart.
bool draw_candidates(Sketch& sketch, const Detector& detector) {
    const Bounds view = visible(sketch.camera());
    const std::span<const Bounds> boxes = detector.finder().boxes();
    std::vector<BodyPair> seen;
    double longest = 0;
    for (const auto [a, b] : detector.finder().pairs()) {
        if (overlaps(shared(boxes[a], boxes[b]), view)) {
            seen.push_back({a, b});
            longest = std::max(longest, glm::length(size(merged(boxes[a], boxes[b]))) / 2);
        }
        if (seen.size() > most_lines) {
            return false;
        }
    }
    if (!seen.empty() && longest < sketch.units(shortest_line)) {
        return false;
    }
    const auto is_false_alarm = [&](BodyPair pair) {
        return !std::ranges::binary_search(detector.contacts(), pair, {}, &PairContact::pair);
    };
    std::ranges::stable_partition(seen, is_false_alarm); // Hits go on top.
    for (const BodyPair pair : seen) {
        const Vec2 from = center(boxes[pair.a]);
        const Vec2 to = center(boxes[pair.b]);
        const Vec2 middle = center(shared(boxes[pair.a], boxes[pair.b]));
        const double radius = std::clamp(glm::distance(from, to) / sketch.units(7), 2.6, 4.5);
        if (is_false_alarm(pair)) {
            sketch.line(from, to, {Ink::text, 1.4, 0.9, 3});
            sketch.ring(middle, Ink::text, radius);
        } else {
            sketch.line(from, to, {Ink::penetration, 2.6});
            sketch.dot(middle, Ink::penetration, radius + 0.5);
        }
    }
    return true;
}

} // namespace

const char* title_of(BroadPhase method) {
    constexpr std::array titles{"Auto", "All pairs", "Sort and sweep", "Uniform grid", "AABB tree"};
    return titles.at(static_cast<std::size_t>(method));
}

const char* how_it_works(BroadPhase method) {
    constexpr std::array sentences{
        "Chooses a method for you: all pairs for a few bodies, the grid for an evenly spread crowd, and the "
        "tree when too many bodies would share a cell.",
        "Tests every box against every other, so twice the bodies take four times the tests.",
        "Sorts the boxes by their left edges, and tests each only against those that start before it ends.",
        "Enters each box in the cells that it covers, and tests only boxes that share a cell.",
        "Puts a large box around each group of boxes. When two large boxes are apart, nothing inside them "
        "needs a test."};
    return sentences.at(static_cast<std::size_t>(method));
}

std::string with_commas(std::uint64_t count) {
    std::string digits = std::to_string(count);
    for (std::size_t at = digits.size(); at > 3; at -= 3) {
        digits.insert(at - 3, 1, ',');
    }
    return digits;
}

bool is_grid_too_fine_to_draw(const Camera& camera, std::span<const Bounds> boxes) {
    // A cell is twice the size of a typical box.
    return boxes.size() > most_boxes && std::ranges::all_of(boxes, [&](const Bounds& box) {
               return 2 * std::max(size(box).x, size(box).y) * camera.zoom < smallest_cell;
           });
}

void draw_broad_phase(Sketch& sketch, const Detector& detector, const Choice& choice) {
    const PairFinder& finder = detector.finder();
    const Bounds view = visible(sketch.camera());
    std::vector<BodyId> in_view;
    for (BodyId id = 0; id < finder.boxes().size(); ++id) {
        if (overlaps(finder.boxes()[id], view)) {
            in_view.push_back(id);
        }
    }
    const std::string remark = draw_structure(sketch, finder, in_view, choice);
    for (std::size_t i = 0; i < in_view.size() && in_view.size() <= most_boxes; ++i) {
        sketch.polygon(corners_of(finder.boxes()[in_view[i]]), {Ink::muted, 1, 0.6});
    }
    const bool shows_pairs = draw_candidates(sketch, detector);

    const StepCost& cost = detector.cost();
    const Text tally = "○ " + counted(cost.broad.candidates - cost.hits, "false alarm", "false alarms") +
                       "   " + in_pink("● " + counted(cost.hits, "hit", "hits"));
    sketch.title(in_violet(title_of(cost.broad.method)) + muted(remark.empty() ? "" : ", " + remark) +
                 "    " + (shows_pairs ? tally : muted("zoom in to see the pairs")));
}

} // namespace hitbox
