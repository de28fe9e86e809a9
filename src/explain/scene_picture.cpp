#include "explain/scene_picture.hpp"

#include "explain/game/rules.hpp"
#include "explain/lab/joint_picture.hpp"
#include "explain/lab/track_picture.hpp"
#include "explain/marks.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

/// A moment between two steps has the sleepers of the first, even those that have been hit since.
bool looks_asleep(const Snapshot& snapshot, BodyId id) {
    const Motion& motion = snapshot.body(id).motion;
    return is_asleep(snapshot.world, id) && motion.velocity == Vec2{} && motion.spin == 0;
}

constexpr std::size_t most_named = 6; // With more bodies than this, only A and B are named.

constexpr std::size_t most_drawn_in_full = 300;
constexpr double tiny = 7; // View units across. A body smaller than this is only a speck, with no overlays.

/// Draws the plain discs and boxes, and anything tiny, as instanced shapes, and takes them out of `bodies`.
void draw_instanced(Sketch& sketch, const Snapshot& snapshot, std::vector<BodyId>& bodies) {
    const Camera& camera = sketch.camera();
    InstancedShapes outlined{.line_width = 1.2, .fill_opacity = 0.14};
    InstancedShapes solid;
    std::erase_if(bodies, [&](BodyId id) {
        const Body& body = snapshot.body(id);
        const Bounds seen = to_view(camera, snapshot.bounds(id));
        const double across = std::max(size(seen).x, size(seen).y);
        const bool plain = !snapshot.appearances[id].picture && is_dynamic(body) && !body.is_sensor &&
                           across < camera.size.x;
        const ShapeType type = type_of(body.shape);
        const bool has_instance =
            type == ShapeType::circle || type == ShapeType::aabb || type == ShapeType::obb;
        if (ink_of(snapshot.choice, id) != Ink::other || (across >= tiny && !(plain && has_instance))) {
            return false;
        }
        ShapeInstance instance{center(seen)};
        if (const auto* box = std::get_if<Obb>(&body.shape.form); box && across > 2) {
            const Rotation turned = rotation(as_seen(body.motion.angle + body.shape.tilt, camera.units));
            instance = {center(seen), box->size * camera.zoom / 2.0, {turned.cos, turned.sin}};
        } else if (type == ShapeType::aabb) {
            instance.half_size = size(seen) / 2.0;
        } else {
            instance.radius = static_cast<float>(std::max(across / 2, 0.4));
        }
        (across < tiny ? solid : outlined).instances.push_back(instance);
        return true;
    });
    sketch.add(std::move(outlined));
    sketch.add(std::move(solid));
}

void draw_walls(Sketch& sketch, const Bounds& walls) {
    const Bounds outer = grown(walls, sketch.units(7));
    for (const Bounds& slab :
         {Bounds{outer.min, {outer.max.x, walls.min.y}}, Bounds{{outer.min.x, walls.max.y}, outer.max},
          Bounds{outer.min, {walls.min.x, outer.max.y}}, Bounds{{walls.max.x, outer.min.y}, outer.max}}) {
        sketch.fill(corners_of(slab), Ink::control, 1);
        sketch.keep_clear(slab, 1.5);
    }
    sketch.polygon(corners_of(walls), {Ink::muted, 1.2});
}

void draw_shape(Sketch& sketch, const Body& body, const Collider& collider, Ink ink, bool over_sprite,
                bool asleep) {
    const bool is_map = collider.tiles() != nullptr;
    const Pen pen{ink, ink == Ink::other || is_map ? 1.4 : 2.4, asleep ? 0.55 : 1, body.is_sensor ? 3.0 : 0};
    const Pose pose = form_pose(body.shape, pose_of(body));
    if (const auto* box = std::get_if<Aabb>(&body.shape.form); box && std::fmod(pose.angle, 90) != 0) {
        // The turned rectangle that the box has grown around.
        sketch.shape(Collider({Obb{box->size}}, pose), {ink, 1, 0.6, 4});
    }
    if (is_map && !over_sprite) {
        sketch.fill_shape(collider, Ink::muted, body.is_sensor ? 0.1 : 0.3);
    }
    sketch.shape(collider, pen, over_sprite || is_map ? 0 : (asleep || body.is_sensor ? 0.06 : 0.14));
    if (over_sprite || is_map) {
        return;
    }
    if (body.is_static && !body.is_sensor) {
        sketch.fill_shape(collider, Ink::muted, 0.18);
    }
    if (const auto* circle = std::get_if<Circle>(&body.shape.form);
        circle && (pose.angle != 0 || body.friction > 0)) {
        // Without a spoke, nobody could see a circle turn.
        sketch.line(pose.position, to_world(pose, {circle->radius, 0}), {ink, 1, 0.6});
    }
}

/// Keeps labels off a body. The hollow of a concave shape is left free for them.
void keep_clear_of(Sketch& sketch, const Snapshot& snapshot, BodyId id) {
    constexpr std::size_t most_pieces = 16;
    const Collider& collider = snapshot.collider(id);
    if (collider.tiles() != nullptr) {
        return; // A level is all around, so no label could keep clear of it.
    }
    if (snapshot.appearances[id].picture || collider.core_count() > most_pieces) {
        sketch.keep_clear(extent_of(snapshot, id), 5);
    }
    for (std::size_t i = 0; collider.core_count() <= most_pieces && i < collider.core_count(); ++i) {
        sketch.keep_off_body(outline(collider.core(i), sketch.units(1)));
    }
}

/// The points of a body's outline that its name may touch: the top, the bottom and both sides. The box around
/// the body would not do, since much of the box around a slanted plank is empty.
std::vector<LabelAnchor> anchors_on(const Sketch& sketch, const Snapshot& snapshot, BodyId id) {
    const Collider& collider = snapshot.collider(id);
    const Bounds seen = shared(collider.bounds(), visible(sketch.camera()));
    const Bounds part = is_empty(seen) ? collider.bounds() : seen;
    // A's name prefers the top, and B's the bottom.
    const double up = as_seen(Vec2{0, id == snapshot.choice.b ? 1 : -1}, sketch.camera().units).y;
    std::vector<LabelAnchor> anchors;
    // Seen from afar, the nearest point is the outermost. That may be out of view, so look from close by too.
    for (const double reach : {20.0, 0.6}) {
        for (const Vec2 side : {Vec2{0, up}, Vec2{0, -up}, Vec2{1, 0}, Vec2{-1, 0}}) {
            const Vec2 outside =
                center(part) + side * (reach * size(part) + pixel_length_in(sketch.camera().units));
            const Vec2 nearest = collide(collider, Collider({Point{}}, {outside})).on_a;
            anchors.push_back({around(nearest, Vec2{sketch.units(2)}), side});
        }
    }
    // A name that points into the other body of the pair would seem to be that body's.
    const auto is_on_other = [&](const LabelAnchor& anchor) {
        const Collider spot({Circle{sketch.units(2)}}, {center(anchor.area)});
        return snapshot.pair && ((id != snapshot.choice.a && intersects(collide(snapshot.pair->a, spot))) ||
                                 (id != snapshot.choice.b && intersects(collide(snapshot.pair->b, spot))));
    };
    if (!std::ranges::all_of(anchors, is_on_other)) {
        std::erase_if(anchors, is_on_other);
    }
    return anchors;
}

/// "A · 1 kg". If A and B are the only bodies, the mass takes the place of the name.
std::string label_of(const Snapshot& snapshot, BodyId id, bool with_mass) {
    const Ink ink = ink_of(snapshot.choice, id);
    const Body& body = snapshot.body(id);
    std::string words = ink == Ink::other ? "" : (ink == Ink::a ? "A" : "B");
    if (words.empty() || !with_mass || snapshot.appearances.size() > 2) {
        words += (words.empty() ? "" : "  ") + shortened(snapshot.appearances[id].name, 24);
    }
    if (with_mass) {
        const char* kind = body.is_static ? "static" : (body.player ? "player" : "kinematic");
        words += " · " + (is_dynamic(body) ? fmt::format("{:.10g} kg", body.mass) : kind);
        words += body.is_sensor ? " · sensor" : "";
        words += body.friction > 0 ? " · friction " + number(body.friction) : "";
        words += looks_asleep(snapshot, id) ? " · asleep" : "";
    }
    if (body.layer > 0) {
        words += " · layer " + shortened(snapshot.layers.at(body.layer), 16);
    }
    return words;
}

/// If the arrow's tip is out of view, the label goes where the arrow leaves it.
void label_arrow(Sketch& sketch, const Text& words, Vec2 tail, Vec2 arrow) {
    const Bounds view = visible(sketch.camera());
    sketch.label(words, glm::clamp(tail + arrow, view.min, view.max), direction_of(arrow));
}

/// The length of an arrow for each unit of momentum. Momenta are there to be compared, so all share one
/// scale, which shrinks if A's or B's arrow would grow long.
double momentum_scale(const Sketch& sketch, const Snapshot& snapshot, const Overlays& overlays,
                      Vec2 observer) {
    constexpr double longest = 110; // View units.
    double scale = overlays.arrow_seconds / overlays.arrow_mass;
    for (const std::optional<BodyId> id : {snapshot.choice.a, snapshot.choice.b}) {
        if (id && is_dynamic(snapshot.body(*id))) {
            const Body& body = snapshot.body(*id);
            const double length = scale * body.mass * glm::distance(body.motion.velocity, observer);
            scale *= length > sketch.units(longest) ? sketch.units(longest) / length : 1;
        }
    }
    return scale;
}

} // namespace

void draw_bodies(Sketch& sketch, const Snapshot& snapshot, const Overlays& overlays, double sprite_opacity) {
    if (snapshot.world.settings.walls && !snapshot.is_track) {
        draw_walls(sketch, *snapshot.world.settings.walls);
    }
    const Camera& camera = sketch.camera();
    const Bounds view = grown(visible(camera), sketch.units(8));
    std::vector<BodyId> in_view;
    for (BodyId id = 0; id < snapshot.appearances.size(); ++id) {
        if (overlaps(extent_of(snapshot, id), view) && !snapshot.body(id).motion.removed) {
            in_view.push_back(id);
        }
    }
    const bool crowded = in_view.size() >= 60;
    if (in_view.size() > most_drawn_in_full && overlays.shapes) {
        draw_instanced(sketch, snapshot, in_view);
    }
    // A and B go on top.
    std::ranges::stable_partition(in_view,
                                  [&](BodyId id) { return ink_of(snapshot.choice, id) == Ink::other; });
    for (const BodyId id : in_view) {
        const Appearance& appearance = snapshot.appearances[id];
        const Motion& motion = snapshot.body(id).motion;
        if (overlays.sprites && appearance.picture) {
            const Vec2 seen = appearance.picture_size * camera.zoom;
            // Close up, the sprite shows the square pixels that a mask is made of.
            const bool pixelated = seen.x > 2 * appearance.picture->width;
            sketch.add(PlacedImage{appearance.picture, to_view(camera, motion.position), seen,
                                   as_seen(motion.angle, camera.units), sprite_opacity, pixelated});
        }
    }
    for (const BodyId id : in_view) {
        const Ink ink = ink_of(snapshot.choice, id);
        if (const Bounds part = rigid_part(snapshot, id); overlays.shapes && part != snapshot.bounds(id)) {
            draw_shape(sketch, snapshot.body(id), Collider({Aabb{size(part)}}, {center(part)}), ink, false,
                       false);
        } else if (overlays.shapes) {
            draw_shape(sketch, snapshot.body(id), snapshot.collider(id), ink,
                       overlays.sprites && (overlays.scenery || snapshot.appearances[id].picture),
                       looks_asleep(snapshot, id));
        }
        if (overlays.shapes && sprite_opacity == 1) {
            draw_rules(sketch, snapshot, id, ink);
        }
        if (overlays.pieces) {
            sketch.pieces(snapshot.collider(id), ink);
        }
        if (ink != Ink::other || !crowded) {
            keep_clear_of(sketch, snapshot, id);
        }
    }
    if (snapshot.is_track) {
        draw_track(sketch, snapshot, overlays.axes);
    }
    draw_joints(sketch, snapshot.world);
    draw_bumpers(sketch, snapshot);
}

bool is_tiny(const Sketch& sketch, const Snapshot& snapshot, BodyId id) {
    const Vec2 sides = size(snapshot.bounds(id));
    return snapshot.appearances.size() > most_drawn_in_full &&
           std::max(sides.x, sides.y) < sketch.units(tiny);
}

void draw_motion(Sketch& sketch, const Snapshot& snapshot, const Overlays& overlays, Vec2 observer) {
    const Units units = sketch.camera().units;
    const double per_momentum = momentum_scale(sketch, snapshot, overlays, observer);
    if (snapshot.is_track) {
        draw_cart_arrows(sketch, snapshot, observer, overlays.velocities ? overlays.arrow_seconds : 0,
                         overlays.momenta ? per_momentum : 0, overlays.unlabelled);
        return;
    }
    // At a hit, the space is needed for the hit's own labels.
    const bool is_at_hit = snapshot.pair && (snapshot.pair->contact.distance < -written_as_zero ||
                                             (overlays.impulses && intersects(snapshot.pair->contact)));
    std::size_t arrows = 0;
    for (BodyId id = 0; id < snapshot.world.bodies.size(); ++id) {
        const Body& body = snapshot.body(id);
        const Vec2 velocity = body.motion.velocity - observer;
        const double speed = glm::length(velocity);
        const Ink ink = ink_of(snapshot.choice, id);
        if (!can_move(body) || speed < 0.005 * pixel_length_in(units) ||
            !overlaps(snapshot.bounds(id), visible(sketch.camera())) ||
            (ink == Ink::other && (is_tiny(sketch, snapshot, id) || ++arrows > 4 * most_drawn_in_full))) {
            continue;
        }
        const bool is_labelled = ink != Ink::other && id != overlays.unlabelled;
        const Vec2 tail = center_of_mass(body);
        if (overlays.momenta && is_dynamic(body)) {
            const Vec2 beside =
                tail + sketch.units(overlays.velocities ? 9 : 0) * perpendicular(velocity / speed);
            const Vec2 arrow = per_momentum * body.mass * velocity;
            sketch.arrow(beside, beside + arrow, {Ink::good, ink == Ink::other ? 2.2 : 3.5});
            if (is_labelled) {
                label_arrow(sketch, inked(ink, "|p| = " + momentum_text(body.mass * speed, units, 1)), beside,
                            arrow);
            }
        }
        const Vec2 arrow = velocity * overlays.arrow_seconds;
        if (overlays.velocities) {
            sketch.arrow(tail, tail + arrow, ink == Ink::other ? Pen{Ink::muted, 1.2, 0.8} : velocity_pen);
        }
        if (overlays.velocities && is_labelled && !is_at_hit) {
            label_arrow(sketch, inked(ink, speed_text(speed, units, 1)), tail, arrow);
        }
    }
}

void draw_names(Sketch& sketch, const Snapshot& snapshot, bool with_masses) {
    const Bounds view = grown(visible(sketch.camera()), -sketch.units(12));
    for (BodyId id = 0; id < snapshot.appearances.size(); ++id) {
        const Ink ink = ink_of(snapshot.choice, id);
        if ((ink == Ink::other && snapshot.appearances.size() > most_named) ||
            snapshot.body(id).motion.removed ||
            (snapshot.is_track && write_on_cart(sketch, snapshot, id, with_masses))) {
            continue;
        }
        const Text name = inked(ink == Ink::other ? Ink::muted : ink, label_of(snapshot, id, with_masses));
        const Bounds extent = snapshot.bounds(id);
        if (ink == Ink::other || overlaps(extent, view) || is_empty(view)) {
            sketch.name(name, anchors_on(sketch, snapshot, id), ink == Ink::other ? 13 : 15);
        } else {
            const Vec2 at_edge = glm::clamp(center(extent), view.min, view.max);
            const Vec2 way = direction_of(center(extent) - at_edge);
            sketch.arrow(at_edge - sketch.units(26) * way, at_edge, {ink, 2.5});
            sketch.label(name + muted("  out of view"), at_edge - sketch.units(26) * way, -way);
        }
    }
}

void draw_impact(Sketch& sketch, const Impact& impact, double scale, double age, bool labelled) {
    const double opacity = 1 - age * age;
    const Vec2 push = sketch.units(scale) * impulse_on_b(impact);
    const Vec2 half = sketch.units(84) * impact.normal;
    if (labelled) {
        sketch.line(impact.point - half, impact.point + half, {Ink::accent, 1.4, opacity, 5});
        sketch.label(in_violet("normal"), impact.point + half, impact.normal);
        const std::string amount = momentum_text(glm::length(impulse_on_b(impact)), sketch.camera().units, 1);
        sketch.callout(in_pink("impulse " + amount), impact.point, lower_side(impact.normal),
                       Ink::penetration);
    }
    const Pen pen{Ink::penetration, labelled ? 3.2 : 1.8, opacity};
    sketch.arrow(impact.point, impact.point - push, pen);
    if (!is_wall(impact.pair.b)) {
        sketch.arrow(impact.point, impact.point + push, pen);
    }
}

void draw_trail(Sketch& sketch, std::span<const Vec2> points, Ink ink) {
    constexpr std::size_t shades = 6;
    for (std::size_t shade = 0; shade < shades && points.size() > 1; ++shade) {
        Stroke part{.pen = {ink, 1.5, 0.12 * static_cast<double>(shade + 1)}};
        const std::size_t last = points.size() - 1;
        for (std::size_t i = last * shade / shades; i <= last * (shade + 1) / shades; ++i) {
            part.points.push_back(to_view(sketch.camera(), points[i]));
        }
        if (part.points.size() > 1) {
            sketch.add(std::move(part));
        }
    }
}

void draw_center_of_mass(Sketch& sketch, Vec2 center) {
    sketch.ring(center, Ink::good, 7);
    for (const Vec2 arm : {Vec2{sketch.units(11), 0}, Vec2{0, sketch.units(11)}}) {
        sketch.line(center - arm, center + arm, {Ink::good, 1.5});
    }
    sketch.label(in_green("centre of mass"), around(center, Vec2{sketch.units(11)}), {0, 1});
}

} // namespace hitbox
