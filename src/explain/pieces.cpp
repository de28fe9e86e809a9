#include "explain/pieces.hpp"

#include "collision/core_pairs.hpp"
#include "explain/contact_picture.hpp"
#include "explain/words.hpp"
#include "geometry/compound.hpp"
#include "geometry/raster.hpp"
#include "geometry/tolerances.hpp"
#include "geometry/trace_pixels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

constexpr std::size_t most_counted_pairs = 5'000;
constexpr double smallest_tile = 4; // View units. Smaller pixels are lit as one area.

/// The mask whose pixels are counted: A, unless only B is one.
bool counts_in_a(const ChosenPair& pair) { return pair.a.type() == ShapeType::mask; }

BitGrid shared_pixels_of(const ChosenPair& pair) {
    return counts_in_a(pair) ? shared_pixels(pair.a, pair.b) : shared_pixels(pair.b, pair.a);
}

std::string pixel_count(std::size_t count) { return fmt::format("{} pixel{}", count, count == 1 ? "" : "s"); }

void draw_shared_pixels(Sketch& sketch, const ChosenPair& pair) {
    const Collider& mask = counts_in_a(pair) ? pair.a : pair.b;
    const BitGrid lit = shared_pixels_of(pair);
    const Vec2 middle = Vec2{lit.width(), lit.height()} / 2.0;
    const auto placed = [&](std::vector<Vec2> points) {
        for (Vec2& point : points) {
            point = mask.origin() + mask.from_compound(point - middle);
        }
        return points;
    };
    const double tile = glm::length(mask.from_compound({1, 0})) / sketch.units(1);
    for (const Bounds& block : rectangles_of(lit)) {
        const std::vector<Vec2> corners = placed(corners_of(block));
        if (!overlaps(bounds_of(corners), visible(sketch.camera()))) {
            continue;
        }
        sketch.fill(corners, Ink::canvas, 0.8); // Pale enough for the pink arrow to show on it.
        sketch.fill(corners, Ink::penetration, 0.42);
        // Lines between the pixels, so that they can be counted.
        for (int axis = 0; axis < 2 && tile >= smallest_tile; ++axis) {
            for (int step = 0; step < static_cast<int>(size(block)[axis]); ++step) {
                std::vector<Vec2> ends{block.min, block.max};
                ends[0][axis] = ends[1][axis] = block.min[axis] + step;
                sketch.polygon(placed(ends), {Ink::penetration, 0.8, 0.7});
            }
        }
    }
    const auto loops = trace_outline(lit, limit::mask_corners);
    for (std::size_t i = 0; loops && i < loops->size(); ++i) {
        sketch.polygon(placed((*loops)[i]), {Ink::penetration, 1.6});
    }
    sketch.title(in_pink(pixel_count(lit.count()) + " shared"));
}

Section pixels_section(const ChosenPair& pair) {
    const std::size_t count = pair.contact.distance < 0 ? shared_pixels_of(pair).count() : 0;
    const Text mask = counts_in_a(pair) ? in_a("A") : in_b("B");
    const Text other = counts_in_a(pair) ? in_b("B") : in_a("A");
    const std::size_t solid = (counts_in_a(pair) ? pair.a : pair.b).compound()->pixels->count();
    return {"Pixel by pixel",
            {{"Solid in " + mask, pixel_count(solid)},
             {"Shared with " + other, count > 0 ? in_pink(pixel_count(count)) : Text{"none"}}},
            "Each solid pixel is a square. It is shared if " + other + " covers any of it."};
}

Section pieces_section(const ChosenPair& pair) {
    const std::size_t meeting = cores_within(pair.a, pair.b, {}, tolerance::touch, most_counted_pairs).size();
    const std::size_t pairs = pair.a.core_count() * pair.b.core_count();
    return {"Piece by piece",
            {{"Convex pieces", in_a(std::to_string(pair.a.core_count())) + " × " +
                                   in_b(std::to_string(pair.b.core_count())) +
                                   fmt::format(" = {} pair{}", pairs, pairs == 1 ? "" : "s")},
             {"Pairs that meet", std::to_string(meeting) + (meeting == most_counted_pairs ? " or more" : ""),
              meeting > 0}},
            meeting > 0 ? "One pair is enough: the shapes intersect."
                        : "No pair meets. The nearest one gives the gap."};
}

Section way_out_section(const ChosenPair& pair) {
    const bool misleads = deepest_pieces_mislead(pair);
    Section section{"The way out",
                    {{"Deepest pair alone", vector_text(penetration(pair.of_cores)) + " px", !misleads}},
                    "That vector frees every other piece too, so it is the way out."};
    if (!pair.contact.shortest) {
        section.remark =
            "There are too many pieces here to find the shortest way out. The vector below moves " +
            in_b("B") + " clear of all of them, but a shorter one may exist.";
    } else if (misleads) {
        section.remark =
            "That vector would leave " + in_b("B") +
            " in another piece. The true way out, below, is the shortest move that frees them all.";
    }
    return section;
}

} // namespace

bool deepest_pieces_mislead(const ChosenPair& pair) {
    return pair.contact.distance < pair.of_cores.distance - tolerance::touch ||
           glm::distance(penetration(pair.contact), penetration(pair.of_cores)) > tolerance::tangent;
}

Working why_by_pieces(const ChosenPair& pair) {
    Working working;
    if (pair.either_is(ShapeType::mask)) {
        working.push_back(pixels_section(pair));
    }
    working.push_back(pieces_section(pair));
    if (pair.contact.distance < 0) {
        working.push_back(way_out_section(pair));
    }
    return working;
}

void draw_overlap_of_pieces(Sketch& sketch, const ChosenPair& pair) {
    if (pair.either_is(ShapeType::mask)) {
        draw_shared_pixels(sketch, pair);
        return;
    }
    for (const NearCores& cores : cores_within(pair.a, pair.b, {}, 0, most_counted_pairs)) {
        draw_overlap(sketch, pair.a.core(cores.a), pair.b.core(cores.b));
    }
}

void draw_deciding_pieces(Sketch& sketch, const ChosenPair& pair) {
    const auto draw = [&](const Collider& whole, const Core& piece, Ink ink) {
        if (whole.compound() != nullptr) {
            sketch.fill(sketch.edge_of(piece), ink, 0.3);
            sketch.polygon(sketch.edge_of(piece), {ink, 2});
        }
    };
    draw(pair.a, pair.core_a(), Ink::a);
    draw(pair.b, pair.core_b(), Ink::b);
}

} // namespace hitbox
