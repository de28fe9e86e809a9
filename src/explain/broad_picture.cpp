#include "explain/broad_picture.hpp"

#include "explain/broad_structures.hpp"
#include "explain/words.hpp"

namespace hitbox {
namespace {

constexpr std::size_t most_boxes = 500;
constexpr std::size_t most_links = 400;
constexpr double shortest_link = 7; // View units. A shorter one would be all mark and no line.

struct PairLink {
    Vec2 from{};
    Vec2 to{};
    Vec2 middle{}; ///< Of the two boxes' overlap.
    bool is_hit = false;
};

/// A hit is a solid line with a dot, and a mere candidate a dashed one with a ring.
void draw_link(Sketch& sketch, const PairLink& link) {
    const double radius = std::clamp(glm::distance(link.from, link.to) / sketch.units(7), 2.6, 4.5);
    if (link.is_hit) {
        sketch.line(link.from, link.to, {Ink::penetration, 2.6});
        sketch.dot(link.middle, Ink::penetration, radius + 0.5);
    } else {
        sketch.line(link.from, link.to, {Ink::text, 1.4, 0.9, 3});
        sketch.ring(link.middle, Ink::text, radius);
    }
}

/// The candidates whose boxes meet in view. Nothing if they are too many or too small to tell apart.
std::optional<std::vector<PairLink>> links_in_view(const Sketch& sketch, const Detector& detector) {
    const Bounds view = visible(sketch.camera());
    const std::span<const Bounds> boxes = detector.finder().boxes();
    std::vector<PairLink> links;
    double longest = 0;
    for (const auto [a, b] : detector.finder().pairs()) {
        const Bounds overlap = shared(boxes[a], boxes[b]);
        if (!overlaps(overlap, view)) {
            continue;
        }
        if (links.size() == most_links) {
            return std::nullopt;
        }
        const bool is_hit =
            std::ranges::binary_search(detector.contacts(), BodyPair{a, b}, {}, &PairContact::pair);
        links.push_back({center(boxes[a]), center(boxes[b]), center(overlap), is_hit});
        longest = std::max(longest, glm::length(size(merged(boxes[a], boxes[b]))) / 2);
    }
    if (!links.empty() && longest < sketch.units(shortest_link)) {
        return std::nullopt;
    }
    std::ranges::stable_partition(links,
                                  [](const PairLink& link) { return !link.is_hit; }); // Hits go on top.
    return links;
}

std::string counted(std::uint64_t count, const std::string& thing) {
    return with_commas(count) + " " + thing + (count == 1 ? "" : "s");
}

} // namespace

const char* title_of(BroadPhase method) {
    constexpr std::array titles{"Auto", "All pairs", "Sort and sweep", "Uniform grid", "AABB tree"};
    return titles.at(static_cast<std::size_t>(method));
}

const char* how_it_works(BroadPhase method) {
    constexpr std::array sentences{
        "Uses all pairs for a few bodies, the grid for an even crowd, and the tree when the cells would be "
        "overfull.",
        "Tests every box against every other, so twice the bodies take four times the tests.",
        "Sorts the boxes by their left edges, and tests each only against those that start before it ends.",
        "Enters each box in the cells that it covers, and tests only boxes that share a cell.",
        "Puts boxes round groups of boxes; when two groups miss each other, nothing in them is tested."};
    return sentences.at(static_cast<std::size_t>(method));
}

std::string with_commas(std::uint64_t count) {
    std::string digits = std::to_string(count);
    for (std::size_t at = digits.size(); at > 3; at -= 3) {
        digits.insert(at - 3, 1, ',');
    }
    return digits;
}

void draw_broad_phase(Sketch& sketch, const Detector& survey, const Choice& choice) {
    const PairFinder& finder = survey.finder();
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
    const std::optional<std::vector<PairLink>> links = links_in_view(sketch, survey);
    for (std::size_t i = 0; links && i < links->size(); ++i) {
        draw_link(sketch, (*links)[i]);
    }

    const StepCost& cost = survey.cost();
    sketch.title(in_violet(title_of(cost.broad.method)) + muted(remark.empty() ? "" : ", " + remark) +
                 "    " +
                 (links ? "○ " + counted(cost.broad.candidates - cost.hits, "false alarm") + "   " +
                              in_pink("● " + counted(cost.hits, "hit"))
                        : muted("zoom in to see the pairs")));
}

} // namespace hitbox
