#include "explain/shapes/claim_picture.hpp"

#include "collision/cast/cast.hpp"
#include "explain/marks.hpp"
#include "explain/mistakes/mistakes.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

constexpr double unit_arrow = 84; // View units.
constexpr double same_to_the_eye = 0.01;

/// Writes a student's number, which may be huge or not finite.
std::string any_number(double value, int decimals = 2) {
    if (!std::isfinite(value)) {
        return "NaN";
    }
    return std::abs(value) < 1e6 ? number(value, decimals) : fmt::format("{:.2g}", value);
}

std::string any_vector(Vec2 vector) { return "(" + any_number(vector.x) + ", " + any_number(vector.y) + ")"; }

Body body_placed_as(const PlacedShape& placed, double restitution) {
    return {
        placed.shape, {placed.pose.position, placed.pose.angle, placed.velocity}, placed.mass, restitution};
}

bool is_placed_as(const Body& body, const PlacedShape& placed, TestType type) {
    return body.shape == placed.shape && body.motion.position == placed.pose.position &&
           body.motion.angle == placed.pose.angle && (type != TestType::bounce || body.mass == placed.mass);
}

/// Draws an arrow whose length on screen does not depend on the zoom.
void draw_named_arrow(Sketch& sketch, Vec2 from, Vec2 way, const Pen& pen, const std::string& name) {
    const Vec2 tip = from + sketch.units(unit_arrow) * way;
    if (tip == from) {
        sketch.dot(from, pen.ink);
    } else {
        sketch.arrow(from, tip, pen);
    }
    sketch.label(inked(pen.ink, name), tip, direction_of(way, {0, 1}));
}

/// Draws B where the student's program believes that B would just touch A.
void draw_moved(Sketch& sketch, const ChosenPair& pair, double distance, Vec2 normal) {
    const Collider after = moved(pair.b, -distance * normal);
    if (std::abs(distance) > same_to_the_eye && overlaps(after.bounds(), visible(sketch.camera()))) {
        sketch.shape(after, {Ink::bad, 2.2, 1, 7});
        // The label goes on the leading edge, to one side of the normal's arrow.
        const Vec2 side = rotate(rotation(-50), distance < 0 ? normal : -normal);
        sketch.label(inked(Ink::bad, "B, moved by your answer"), support(after.core(0), side), side);
    }
}

/// The direction of the program's normal, or `right` if it gave none that has a direction.
Vec2 claimed_direction(const Claim& claim, Vec2 right) {
    const double length = claim.normal ? glm::length(*claim.normal) : 0;
    return std::isfinite(length) && length > 0 ? *claim.normal / length : right;
}

void draw_normals(Sketch& sketch, Vec2 from, Vec2 yours, Vec2 right) {
    if (glm::distance(yours, right) > same_to_the_eye) {
        draw_named_arrow(sketch, from, right, {Ink::good, 3}, "right normal");
        draw_named_arrow(sketch, from, yours, {Ink::bad, 3}, "your normal");
    }
}

void draw_claimed_overlap(Sketch& sketch, const ChosenPair& pair, const Claim& claim) {
    const Contact& right = pair.contact;
    const Vec2 way = claimed_direction(claim, right.normal);
    draw_normals(sketch, pair.b.origin(), way, right.normal);
    if (claim.distance && std::isfinite(*claim.distance) &&
        glm::distance(*claim.distance * way, right.distance * right.normal) > same_to_the_eye) {
        draw_moved(sketch, pair, *claim.distance, way);
    }
}

/// Draws each body's velocity before the bounce and after it, all to one scale.
void draw_claimed_bounce(Sketch& sketch, const ClaimedPair& claimed, const Velocities& right) {
    constexpr double longest = 1.6; // In lengths of a normal's arrow.
    const Velocities& yours = *claimed.claim.velocities;
    const double top_speed = std::max({glm::length(claimed.a.velocity), glm::length(claimed.b.velocity),
                                       glm::length(right.a), glm::length(right.b), least_speed});
    const auto draw_body = [&](const std::string& letter, const PlacedShape& body, Vec2 good, Vec2 bad) {
        // Each arrow has a lane of its own, since they often lie on one line.
        const Vec2 lane =
            sketch.units(14) * perpendicular(direction_of(claimed.b.pose.position - claimed.a.pose.position));
        const auto draw = [&](Vec2 velocity, const Pen& pen, const std::string& name, Vec2 aside) {
            const double speed = glm::length(velocity);
            // A wild answer is cut short, so that its label stays in view.
            draw_named_arrow(sketch, body.pose.position + aside,
                             longest * std::min(speed / top_speed, 1.5) * direction_of(velocity), pen,
                             name + ": " + letter + " " + any_vector(velocity));
        };
        if (body.velocity != good) {
            draw(body.velocity, {Ink::muted, 1.5, 1, 4}, "before", -lane);
        }
        draw(good, {Ink::good, 4}, body.velocity == good ? "right, as before" : "right", {});
        if (std::isfinite(glm::length(bad)) && glm::distance(good, bad) > same_to_the_eye) {
            draw(bad, {Ink::bad, 2.2}, "yours", lane);
        }
    };
    draw_body("A", claimed.a, right.a, yours.a);
    draw_body("B", claimed.b, right.b, yours.b);
}

/// Draws A's move, and A where each answer stops it. A miss lets it go all the way.
void draw_claimed_sweep(Sketch& sketch, const ChosenPair& pair, const ClaimedPair& claimed,
                        const Claim& right) {
    const Vec2 start = pair.a.origin();
    sketch.arrow(start, start + claimed.move, {Ink::muted, 1.5, 1, 4});
    const auto draw_stop = [&](const Claim& claim, const Pen& pen, const std::string& name, Vec2 side) {
        const Collider stopped = moved(pair.a, claim.time.value_or(1) * claimed.move);
        if (std::isfinite(glm::length(stopped.origin())) &&
            overlaps(stopped.bounds(), visible(sketch.camera()))) {
            sketch.shape(stopped, pen);
            sketch.keep_clear(stopped.bounds(), 1);
            sketch.label(
                inked(pen.ink, name + (claim.time ? ": t = " + any_number(*claim.time, 3) : ": no hit")),
                stopped.bounds(), side);
        }
    };
    draw_stop(right, {Ink::good, 2.2}, "right", -lower_side(claimed.move));
    const std::optional<double> time = claimed.claim.time;
    if (time && right.time ? std::abs(*time - *right.time) > 0.001 : time != right.time) {
        draw_stop(claimed.claim, {Ink::bad, 2.2, 1, 7}, "yours", lower_side(claimed.move));
    }
    if (right.normal) {
        draw_normals(sketch, start + *right.time * claimed.move,
                     claimed_direction(claimed.claim, *right.normal), *right.normal);
    }
}

} // namespace

Claim right_claim(const ClaimedPair& asked) {
    if (asked.type == TestType::bounce) {
        const Answer answer = right_answer(body_placed_as(asked.a, asked.restitution),
                                           body_placed_as(asked.b, asked.restitution));
        return {.intersects = true, .velocities = Velocities{answer.velocity_a, answer.velocity_b}};
    }
    const Collider a(asked.a.shape, asked.a.pose);
    const Collider b(asked.b.shape, asked.b.pose);
    if (asked.type == TestType::sweep) {
        const std::optional<CastHit> hit = cast_shape(a, asked.move, b);
        if (!hit) {
            return {};
        }
        // Shapes that start in contact have no first touch to take a normal from.
        return {.intersects = true,
                .normal = hit->fraction > 0 ? std::optional(hit->normal) : std::nullopt,
                .time = hit->fraction};
    }
    const Contact contact = collide(a, b);
    return {asked.touching_misses ? contact.distance < 0 : intersects(contact), contact.distance,
            contact.normal};
}

std::string claim_text(const Claim& claim) {
    if (claim.velocities) {
        return "A " + any_vector(claim.velocities->a) + ", B " + any_vector(claim.velocities->b);
    }
    std::string text = claim.intersects ? "hit" : "miss";
    if (claim.distance) {
        text += ", distance " + any_number(*claim.distance);
    }
    if (claim.time) {
        text += " at t = " + any_number(*claim.time, 3);
    }
    return claim.normal ? text + ", normal " + any_vector(*claim.normal) : text;
}

bool is_about(const ClaimedPair& claimed, const Snapshot& snapshot) {
    return snapshot.pair && is_placed_as(snapshot.body_a(), claimed.a, claimed.type) &&
           is_placed_as(snapshot.body_b(), claimed.b, claimed.type);
}

void draw_claim(Sketch& sketch, const Snapshot& snapshot, const ClaimedPair& claimed, bool is_right) {
    if (!is_about(claimed, snapshot)) {
        const Bounds view = visible(sketch.camera());
        sketch.label(muted("The pair has changed, so your program's answer is hidden."),
                     Vec2{center(view).x, view.max.y - sketch.units(8)}, {0, -1});
        return;
    }
    const Claim right = right_claim(claimed);
    if (claimed.type == TestType::overlap) {
        draw_claimed_overlap(sketch, *snapshot.pair, claimed.claim);
    } else if (claimed.type == TestType::bounce) {
        draw_claimed_bounce(sketch, claimed, *right.velocities);
    } else {
        draw_claimed_sweep(sketch, *snapshot.pair, claimed, right);
    }
    const Ink ink = is_right ? Ink::good : Ink::bad;
    sketch.banner(in_green("✓ Right: ") + claim_text(right), Ink::good);
    sketch.banner(inked(ink, is_right ? "✓ Yours: " : "✗ Yours: ") + claim_text(claimed.claim), ink);
}

} // namespace hitbox
