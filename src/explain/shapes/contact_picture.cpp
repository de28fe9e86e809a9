#include "explain/shapes/contact_picture.hpp"

#include "collision/core_pairs.hpp"
#include "explain/marks.hpp"
#include "explain/words.hpp"
#include "geometry/compound.hpp"
#include "geometry/polygon.hpp"
#include "geometry/raster.hpp"
#include "geometry/tolerances.hpp"
#include "physics/simulation.hpp"

namespace hitbox {
namespace {

constexpr std::size_t most_measured = 6; // More labels hide the scene; the rest get bare arrows.
constexpr std::size_t most_marked = 1500;
constexpr std::size_t most_numbered_probes = 16;

void draw_contact_points(Sketch& sketch, const Contact& contact, double radius) {
    for (const ContactPoint& point : contact.points) {
        sketch.dot(point.position, Ink::text, radius);
    }
}

/// There is most room to the side of the line that joins the two.
Vec2 open_side(const ChosenPair& pair) { return -lower_side(pair.b.origin() - pair.a.origin()); }

/// The penetration vector as a tail and a push: on B, or the opposite push on A if B is static.
std::pair<Vec2, Vec2> push_in(const Contact& contact, bool on_a) {
    return on_a ? std::pair{contact.on_a, -penetration(contact)}
                : std::pair{contact.on_b, penetration(contact)};
}

/// Draws the body that can move, at the place to which the penetration vector would push it.
void draw_ghost(Sketch& sketch, const ChosenPair& pair) {
    const Vec2 push = push_in(pair.contact, pair.only_a_moves).second;
    const Collider ghost = moved(pair.only_a_moves ? pair.a : pair.b, push);
    sketch.shape(ghost, {pair.only_a_moves ? Ink::a : Ink::b, 1.3, 0.7, 5});
    sketch.keep_clear(ghost.bounds(), 1);
    // With probes the vector frees the deepest one, which may leave another inside.
    if (pair.either_is(ShapeType::points) &&
        collide(pair.only_a_moves ? pair.b : pair.a, ghost).distance < 0) {
        sketch.label(muted("another probe is still inside"), ghost.bounds(), direction_of(push));
    }
}

/// A probe that hits is a full pink dot, and one that misses an empty ring.
void draw_probes(Sketch& sketch, const Collider& probes, const Collider& other, Ink ink) {
    if (probes.type() != ShapeType::points) {
        return;
    }
    for (std::size_t i = 0; i < probes.core_count(); ++i) {
        const Vec2 at = corner(probes.core(i), 0);
        const bool hit = core_distance(probes, i, other) <= 0;
        if (hit) {
            sketch.dot(at, Ink::penetration, 6);
        } else {
            sketch.ring(at, ink, 5);
        }
        if (probes.core_count() <= most_numbered_probes) {
            const std::string name = "#" + std::to_string(i + 1);
            sketch.label(hit ? in_pink(name + " hits") : inked(ink, name), at,
                         direction_of(at - probes.origin()));
        }
    }
}

void draw_diagonal(Sketch& sketch, const ChosenPair& pair) {
    const Bounds overlap = shared(pair.a.bounds(), pair.b.bounds());
    const Vec2 offset = pair.b.origin() - pair.a.origin();
    const bool rising = offset.x * offset.y < 0;
    const Vec2 from{overlap.min.x, rising ? overlap.max.y : overlap.min.y};
    const Vec2 to{overlap.max.x, rising ? overlap.min.y : overlap.max.y};
    sketch.line(from, to, {Ink::text, 1.3, 0.9, 3});
    sketch.label(muted("diagonal " + length_text(size(overlap), pair.units)), rising ? to : from,
                 {rising ? -0.7 : 0.7, -0.7});
}

/// Draws the vector that a game gets if it takes the deepest piece for the whole shape.
void draw_misleading_vector(Sketch& sketch, const ChosenPair& pair) {
    const auto [tail, push] = push_in(pair.of_cores, pair.only_a_moves);
    if (deepest_pieces_mislead(pair) && push != Vec2{}) {
        const Vec2 tip = tail + sketch.magnification(penetration(pair.contact)) * push;
        sketch.arrow(tail, tip, {Ink::bad, 2, 1, 4});
        sketch.label(inked(Ink::bad, length_text(glm::length(push), pair.units) + " frees only one piece"),
                     tip, direction_of(push));
    }
}

/// Draws the test that the Why tab works out.
void draw_deciding_test(Sketch& sketch, const ChosenPair& pair) {
    const Core a = pair.core_a();
    const Core b = pair.core_b();
    if (pair.both_are(ShapeType::aabb)) {
        draw_shadows(sketch, a, b, {1, 0}, " on x");
        draw_shadows(sketch, a, b, {0, 1}, " on y");
    } else if (pair.both_are(ShapeType::circle)) {
        // The two radii laid end to end, beside the distance that they are compared with.
        const Vec2 normal = pair.contact.normal;
        const Vec2 out = perpendicular(normal.x < 0 ? -normal : normal);
        const Vec2 lift = out * (std::max(a.radius, b.radius) + sketch.units(44));
        const Vec2 below = lift + out * sketch.units(10);
        const Vec2 joint = a.at + a.radius * normal;
        for (const Vec2 middle : {a.at, b.at}) {
            sketch.line(middle, middle + lift, {Ink::muted, 1, 0.5, 3});
            sketch.dot(middle, Ink::text, 2.5);
        }
        sketch.line(a.at + lift, b.at + lift, {Ink::text, 2});
        sketch.line(a.at + below, joint + below, {Ink::a, 4});
        sketch.line(joint + below, joint + b.radius * normal + below, {Ink::b, 4});
        sketch.keep_clear(a.at + lift, b.at + lift);
        sketch.keep_clear(a.at + below, joint + b.radius * normal + below);
        sketch.label("centres " + length_text(glm::distance(a.at, b.at), pair.units) + " apart",
                     (a.at + b.at) / 2.0 + lift, -out);
        sketch.label("radii " + in_a(number(a.radius)) + " + " + in_b(number(b.radius)) +
                         unit_names(pair.units).length,
                     joint + below, out);
    } else if (!pair.either_is(ShapeType::points) && !pair.has_pieces()) {
        draw_shadows(sketch, a, b, pair.contact.normal);
    }
}

constexpr double smallest_tile = 4; // View units. Smaller pixels are lit as one area.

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

void draw_overlap(Sketch& sketch, const Core& a, const Core& b) {
    std::vector<Vec2> thinner = sketch.edge_of(a);
    std::vector<Vec2> window = sketch.edge_of(b);
    if (window.size() < 3) {
        std::swap(thinner, window);
    }
    if (window.size() < 3) {
        return;
    }
    const std::vector<Vec2> overlap = clip_polygon(thinner, window);
    if (thinner.size() < 3) {
        sketch.polygon(overlap, {Ink::penetration, 3});
    } else {
        sketch.fill(overlap, Ink::canvas, 0.45);
        sketch.hatch(overlap, Ink::penetration);
    }
}

/// Draws all of the overlap. With a mask, the overlap is the pixels that the other shape covers.
void draw_whole_overlap(Sketch& sketch, const ChosenPair& pair) {
    if (!pair.has_pieces()) {
        draw_overlap(sketch, pair.core_a(), pair.core_b());
    } else if (pair.either_is(ShapeType::mask)) {
        draw_shared_pixels(sketch, pair);
    } else {
        for (const NearCores& cores : cores_within(pair.a, pair.b, {}, 0, most_counted_pairs)) {
            draw_overlap(sketch, pair.a.core(cores.a), pair.b.core(cores.b));
        }
    }
}

} // namespace

void draw_other_contacts(Sketch& sketch, const Snapshot& snapshot, const Overlays& overlays) {
    const Bounds view = visible(sketch.camera());
    Bounds region;
    for (BodyId id = 0; id < snapshot.world.bodies.size(); ++id) {
        if (overlaps(snapshot.bounds(id), view) && !is_tiny(sketch, snapshot, id)) {
            region = merged(region, snapshot.bounds(id));
        }
    }
    std::vector<PairContact> in_view = contacts_within(snapshot, region);
    std::erase_if(in_view, [&](const PairContact& found) {
        return is_chosen(snapshot.choice, found.pair) || !contains(view, found.contact.on_a) ||
               is_tiny(sketch, snapshot, found.pair.a);
    });
    std::ranges::stable_sort(in_view, {}, [](const PairContact& found) { return found.contact.distance; });
    // Bodies at rest sink in by a hair, which is not worth a label each.
    const double slack =
        stepper_for(snapshot.world) == Stepper::solver ? pixel_length_in(snapshot.units()) : 0;
    const auto is_measured = [&](std::size_t i) {
        return i < most_measured && in_view[i].contact.distance < -slack;
    };
    Vec2 longest = !in_view.empty() && is_measured(0) ? penetration(in_view[0].contact) : Vec2{};
    if (const std::optional<ChosenPair>& chosen = snapshot.pair;
        chosen && !chosen->is_resting && -chosen->contact.distance > glm::length(longest)) {
        longest = penetration(chosen->contact);
    }
    const double factor = sketch.magnification(overlays.vectors ? longest : Vec2{});
    for (std::size_t i = 0; i < std::min(in_view.size(), most_marked); ++i) {
        const auto& [pair, contact] = in_view[i];
        if (overlays.contact_points) {
            draw_contact_points(sketch, contact, 2);
        }
        const auto [tail, push] = push_in(contact, is_wall(pair.b) || snapshot.body(pair.b).is_static);
        if (overlays.vectors && is_measured(i)) {
            draw_penetration(sketch, tail, push);
        } else if (overlays.vectors) {
            sketch.barred_arrow(tail, tail + factor * push, 2.5);
        }
    }
}

void draw_pair(Sketch& sketch, const ChosenPair& pair, const Overlays& overlays) {
    const Contact& contact = pair.contact;
    const bool overlapping = contact.distance < 0 && !pair.is_resting;
    if (overlays.shadows) {
        draw_deciding_test(sketch, pair);
    }
    if (overlays.pieces) {
        draw_deciding_pieces(sketch, pair);
    }
    if (overlapping && overlays.overlap) {
        draw_whole_overlap(sketch, pair);
    }
    if (overlapping && overlays.ghost) {
        draw_ghost(sketch, pair);
    }
    if (overlapping && overlays.diagonal && pair.both_are(ShapeType::aabb)) {
        draw_diagonal(sketch, pair);
    }
    if (!intersects(contact) && !pair.is_resting && overlays.gap) {
        draw_gap(sketch, contact.on_a, contact.on_b);
    }
    if (overlays.probes) {
        draw_probes(sketch, pair.a, pair.b, Ink::a);
        draw_probes(sketch, pair.b, pair.a, Ink::b);
    }
    if (overlapping && overlays.vectors) {
        if (overlays.pieces) {
            draw_misleading_vector(sketch, pair);
        }
        const auto [tail, push] = push_in(contact, pair.only_a_moves);
        draw_penetration(sketch, tail, push, open_side(pair));
    }
    if (overlays.contact_points) {
        draw_contact_points(sketch, contact, 3);
    }
}

void draw_answer(Sketch& sketch, const ChosenPair& pair, const Separation& found) {
    const auto [on_a, on_b] = nearest_points(pair.core_a(), pair.core_b(), found);
    if (found.distance < -tolerance::touch) {
        draw_overlap(sketch, pair.core_a(), pair.core_b());
        draw_penetration(sketch, on_b, on_a - on_b, open_side(pair));
    } else {
        draw_gap(sketch, on_a, on_b);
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
