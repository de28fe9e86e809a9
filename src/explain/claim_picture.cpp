#include "explain/claim_picture.hpp"

#include "explain/marks.hpp"
#include "explain/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

constexpr double normal_length = 84; // View units.
constexpr double same_to_the_eye = 0.01;

/// A program may print anything.
std::string any_number(double value) {
    if (!std::isfinite(value)) {
        return "NaN";
    }
    return std::abs(value) < 1e6 ? number(value) : fmt::format("{:.2g}", value);
}

bool is_placed_as(const Body& body, const PlacedShape& placed) {
    return body.shape == placed.shape && body.motion.position == placed.pose.position &&
           body.motion.angle == placed.pose.angle;
}

void draw_normal(Sketch& sketch, Vec2 from, Vec2 way, const Pen& pen, const char* name) {
    const Vec2 tip = from + sketch.units(normal_length) * way;
    sketch.arrow(from, tip, pen);
    sketch.keep_clear(from, tip);
    sketch.label(inked(pen.ink, name), tip, way);
}

/// Where the program believes that B would just touch A.
void draw_moved(Sketch& sketch, const ChosenPair& pair, double distance, Vec2 normal) {
    const Collider after = moved(pair.b, -distance * normal);
    if (std::abs(distance) > same_to_the_eye && overlaps(after.bounds(), visible(sketch.camera()))) {
        sketch.shape(after, {Ink::bad, 2.2, 1, 7});
        // On the leading edge, to one side of the normal's arrow.
        const Vec2 side = rotate(rotation(-50), distance < 0 ? normal : -normal);
        sketch.label(inked(Ink::bad, "B, moved by your answer"), support(after.core(0), side), side);
    }
}

void draw_numbers(Sketch& sketch, const ChosenPair& pair, const Claim& claim) {
    const Contact& right = pair.contact;
    const double length = claim.normal ? glm::length(*claim.normal) : 0;
    const Vec2 way = std::isfinite(length) && length > 0 ? *claim.normal / length : right.normal;
    if (glm::distance(way, right.normal) > same_to_the_eye) {
        draw_normal(sketch, pair.b.origin(), right.normal, {Ink::good, 3}, "right normal");
        draw_normal(sketch, pair.b.origin(), way, {Ink::bad, 3}, "your normal");
    }
    if (claim.distance && std::isfinite(*claim.distance) &&
        glm::distance(*claim.distance * way, right.distance * right.normal) > same_to_the_eye) {
        draw_moved(sketch, pair, *claim.distance, way);
    }
}

} // namespace

std::string claim_text(const Claim& claim) {
    std::string text = claim.intersects ? "hit" : "miss";
    if (claim.distance) {
        text += ", distance " + any_number(*claim.distance);
    }
    if (claim.normal) {
        text += fmt::format(", normal ({}, {})", any_number(claim.normal->x), any_number(claim.normal->y));
    }
    return text;
}

bool is_about(const ClaimedPair& claimed, const Snapshot& snapshot) {
    return snapshot.pair && is_placed_as(snapshot.world.bodies[*snapshot.choice.a], claimed.a) &&
           is_placed_as(snapshot.world.bodies[*snapshot.choice.b], claimed.b);
}

void draw_claim(Sketch& sketch, const Snapshot& snapshot, const ClaimedPair& claimed) {
    if (!is_about(claimed, snapshot)) {
        const Bounds view = visible(sketch.camera());
        sketch.label(muted("The pair has changed, so your program's answer is hidden."),
                     Vec2{center(view).x, view.max.y - sketch.units(8)}, {0, -1});
        return;
    }
    const Contact& contact = snapshot.pair->contact;
    const Claim right{intersects(contact), contact.distance, contact.normal};
    draw_numbers(sketch, *snapshot.pair, claimed.claim);
    sketch.banner(inked(Ink::good, "✓ Right: ") + claim_text(right), Ink::good);
    sketch.banner(inked(Ink::bad, "✗ Yours: ") + claim_text(claimed.claim), Ink::bad);
}

} // namespace hitbox
