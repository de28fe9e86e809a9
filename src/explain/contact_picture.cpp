#include "explain/contact_picture.hpp"

#include "explain/marks.hpp"
#include "explain/pieces.hpp"
#include "explain/scene_picture.hpp"
#include "explain/words.hpp"
#include "geometry/polygon.hpp"
#include "geometry/tolerances.hpp"
#include "physics/simulation.hpp"

namespace hitbox {
namespace {

constexpr std::size_t most_measured = 6; // More labels hide the scene; the rest get bare, true-size arrows.
constexpr std::size_t most_marked = 1500;
constexpr std::size_t most_numbered_probes = 16;

void draw_contact_points(Sketch& sketch, const Contact& contact, double radius) {
    for (const ContactPoint& point : contact.points) {
        sketch.dot(point.position, Ink::text, radius);
    }
}

/// There is most room to the side of the line that joins the two.
Vec2 open_side(const ChosenPair& pair) { return lower_side(pair.b.origin() - pair.a.origin()); }

void draw_ghost(Sketch& sketch, const ChosenPair& pair) {
    const Collider ghost = moved(pair.b, penetration(pair.contact));
    sketch.shape(ghost, {Ink::b, 1.3, 0.7, 5});
    sketch.keep_clear(ghost.bounds(), 1.5);
    if (magnification(sketch, penetration(pair.contact)) == 1) {
        // With probes the vector frees the deepest one, which may leave another inside.
        const bool clear = !pair.either_is(ShapeType::points) || collide(pair.a, ghost).distance >= 0;
        const Text name = muted(clear ? "B, pushed clear" : "B, deepest probe freed");
        const Vec2 normal = pair.contact.normal;
        if (is_stacked(pair)) {
            // Only the end that sticks out, or the label could land beside B and pass for its name.
            Bounds end = ghost.bounds();
            if (normal.y > 0) {
                end.min.y = pair.b.bounds().max.y;
            } else {
                end.max.y = pair.b.bounds().min.y;
            }
            sketch.label(name, end, normal);
        } else {
            sketch.label(name, ghost.bounds(), direction_of(normal + Vec2{0, -1.2}));
        }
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
    sketch.label(muted("diagonal " + vector_text(size(overlap))), rising ? to : from,
                 {rising ? -0.7 : 0.7, -0.7});
}

/// What a game does if it takes the deepest piece for the whole shape.
void draw_misleading_vector(Sketch& sketch, const ChosenPair& pair) {
    const Vec2 vector = penetration(pair.of_cores);
    if (deepest_pieces_mislead(pair) && vector != Vec2{}) {
        const Vec2 tip = pair.of_cores.on_b + vector;
        sketch.arrow(pair.of_cores.on_b, tip, {Ink::bad, 2, 1, 4});
        sketch.label(inked(Ink::bad, "deepest piece: " + pixels(glm::length(vector)) + ", still stuck"), tip,
                     direction_of(vector));
    }
}

/// The picture that goes with the Why tab.
void draw_deciding_test(Sketch& sketch, const ChosenPair& pair) {
    const Core a = pair.core_a();
    const Core b = pair.core_b();
    if (pair.both_are(ShapeType::aabb)) {
        draw_shadows(sketch, a, b, {1, 0}, muted("x "));
        draw_shadows(sketch, a, b, {0, 1}, muted("y "));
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
        sketch.label("centres " + pixels(glm::distance(a.at, b.at)), (a.at + b.at) / 2.0 + lift, -out);
        sketch.label("radii " + in_a(number(a.radius)) + " + " + in_b(number(b.radius)) + " px",
                     joint + below, out);
    } else if (!pair.either_is(ShapeType::points) && !pair.has_pieces()) {
        draw_shadows(sketch, a, b, pair.contact.normal, muted("axis: "));
    }
}

} // namespace

void draw_other_contacts(Sketch& sketch, const Snapshot& snapshot, const Overlays& overlays) {
    std::vector<const PairContact*> in_view;
    for (const PairContact& found : snapshot.contacts()) {
        if (!is_chosen(snapshot.choice, found.pair) &&
            contains(visible(sketch.camera()), found.contact.on_a) &&
            !is_tiny(sketch, snapshot, found.pair.a)) {
            in_view.push_back(&found);
        }
    }
    std::ranges::stable_sort(in_view, {}, [](const PairContact* found) { return found->contact.distance; });
    // Bodies at rest sink in by a hair, which is not worth a label each.
    const bool at_rest = stepper_for(snapshot.world) == Stepper::solver;
    for (std::size_t i = 0; i < std::min(in_view.size(), most_marked); ++i) {
        const auto& [pair, contact] = *in_view[i];
        if (overlays.contact_points) {
            draw_contact_points(sketch, contact, 2);
        }
        if (overlays.vectors && contact.distance < 0) {
            // A wall cannot move, so the arrow shows the body's way out instead.
            const Vec2 tail = is_wall(pair.b) ? contact.on_a : contact.on_b;
            const Vec2 vector = is_wall(pair.b) ? -penetration(contact) : penetration(contact);
            if (i < most_measured && !(at_rest && contact.distance > -1)) {
                draw_penetration(sketch, tail, vector);
            } else {
                sketch.arrow(tail, tail + vector, {Ink::penetration, 2.5});
            }
        }
    }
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

void draw_pair(Sketch& sketch, const ChosenPair& pair, const Overlays& overlays) {
    const Contact& contact = pair.contact;
    const bool overlapping = contact.distance < 0;
    if (overlays.shadows) {
        draw_deciding_test(sketch, pair);
    }
    if (overlays.pieces) {
        draw_deciding_pieces(sketch, pair);
    }
    if (overlapping && overlays.overlap && pair.has_pieces()) {
        draw_overlap_of_pieces(sketch, pair);
    } else if (overlapping && overlays.overlap) {
        draw_overlap(sketch, pair.core_a(), pair.core_b());
    }
    if (overlapping && overlays.ghost) {
        draw_ghost(sketch, pair);
    }
    if (overlapping && overlays.diagonal && pair.both_are(ShapeType::aabb)) {
        draw_diagonal(sketch, pair);
    }
    if (!intersects(contact) && overlays.gap) {
        draw_gap(sketch, contact.on_a, contact.on_b);
    }
    if (overlays.probes) {
        draw_probes(sketch, pair.a, pair.b, Ink::a);
        draw_probes(sketch, pair.b, pair.a, Ink::b);
    }
    if (overlapping && overlays.vectors) {
        draw_penetration(sketch, contact.on_b, penetration(contact), open_side(pair));
        if (overlays.pieces) {
            draw_misleading_vector(sketch, pair);
        }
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

} // namespace hitbox
