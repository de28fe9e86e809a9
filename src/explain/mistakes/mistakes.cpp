#include "explain/mistakes/mistakes.hpp"

#include "base/overloaded.hpp"
#include "collision/contact.hpp"
#include "explain/snapshot.hpp"
#include "geometry/compound.hpp"

#include <array>

namespace hitbox {
namespace {

constexpr std::array<MistakeInfo, 7> catalog{{
    {.mistake = Mistake::corner_for_center,
     .id = "corner-for-centre",
     .title = "Corner and centre mixed up",
     .wrong_code = "left = x; right = x + w;",
     .right_code = "left = x - w/2; right = x + w/2;",
     .symptom = "Hits come too early on one side and too late on the other.",
     .needs = "a box: an AABB or an OBB"},
    {.mistake = Mistake::diameters_for_radii,
     .id = "diameters-for-radii",
     .title = "Diameters for radii",
     .wrong_code = "hit = dist <= a.width + b.width;",
     .right_code = "hit = dist <= a.radius + b.radius;",
     .symptom = "Round things collide with empty space still between them.",
     .needs = "a circle, an ellipse or a capsule"},
    {.mistake = Mistake::corners_only,
     .id = "corners-only",
     .title = "Testing only the corners",
     .wrong_code = "hit = cornerIn(a,b) || cornerIn(b,a);",
     .right_code = "hit = !gapOnAnyAxis(a, b);",
     .symptom = "Long, thin things cross like a plus sign, and no hit is found.",
     .needs = "a box, a polygon or a segment, against anything but points or a mask"},
    {.mistake = Mistake::box_not_resized,
     .id = "box-not-resized",
     .title = "Box not resized on turning",
     .wrong_code = "box.size = sprite.size;",
     .right_code = "box = boundsOf(turnedCorners);",
     .symptom = "Once it turns, a ship's nose goes through things and its sides hit thin air.",
     .needs = "a box: an AABB or an OBB"},
    {.mistake = Mistake::strict_comparison,
     .id = "strict-comparison",
     .title = "< in place of <=",
     .wrong_code = "hit = gap < 0;",
     .right_code = "hit = gap <= 0;",
     .symptom = "A player standing exactly on the floor counts as in the air, and cannot jump.",
     .needs = "any two shapes"},
    {.mistake = Mistake::flipped_vector,
     .id = "flipped-vector",
     .title = "Vector's sign flipped",
     .wrong_code = "b.position -= depth * normal;",
     .right_code = "b.position += depth * normal;",
     .symptom = "Things are sucked into each other, and pop out on the far side.",
     .needs = "any two shapes"},
    {.mistake = Mistake::no_approach_check,
     .id = "no-approach-check",
     .title = "No approach check",
     .wrong_code = "if (hit) bounce();",
     .right_code = "if (hit && closing > 0) bounce();",
     .symptom = "Things stick together and shiver instead of bouncing apart.",
     .needs = "two convex shapes, one of them free to move"},
}};

Collider true_shape(const Body& body) { return {body.shape, pose_of(body)}; }

bool is_box(const Body& body) {
    return type_of(body.shape) == ShapeType::aabb || type_of(body.shape) == ShapeType::obb;
}

/// The way from a box's top left corner to its centre. An AABB's corner does not turn with it.
Vec2 half_diagonal(const Body& body, double angle) {
    const auto* box = std::get_if<Obb>(&body.shape.form);
    return box != nullptr ? rotate(rotation(angle), box->size / 2.0)
                          : size(true_shape(body).local_bounds()) / 2.0;
}

Answer answer_from(const Contact& contact) { return {intersects(contact), contact.distance, contact.normal}; }

/// Is a corner of either shape in the other? Two shapes can cross like a plus sign with none that is.
Answer by_corners(const Collider& a, const Collider& b) {
    const auto probes = [](const Collider& collider) {
        return Collider({PointSet{tested_corners(collider)}}, {});
    };
    const Contact of_a = collide(probes(a), b);
    const Contact of_b = collide(a, probes(b));
    return answer_from(of_a.distance <= of_b.distance ? of_a : of_b);
}

Answer with_bounce(Answer answer, const Body& a, const Body& b, bool checks_approach) {
    const double inverse_mass_a = a.is_static ? 0 : 1 / a.mass;
    const double inverse_mass_b = b.is_static ? 0 : 1 / b.mass;
    Velocities now{velocity_of(a), velocity_of(b)};
    const bool is_closing = glm::dot(now.a - now.b, answer.normal) > 0;
    if (answer.intersects && inverse_mass_a + inverse_mass_b > 0 && (is_closing || !checks_approach)) {
        const double restitution = std::min(a.restitution, b.restitution);
        now = bounced(now, answer.normal, restitution, inverse_mass_a, inverse_mass_b);
    }
    return {answer.intersects, answer.distance, answer.normal, now.a, now.b};
}

} // namespace

std::span<const MistakeInfo> all_mistakes() { return catalog; }

const MistakeInfo& info_of(Mistake mistake) { return catalog.at(static_cast<std::size_t>(mistake)); }

bool applies(Mistake mistake, const Body& a, const Body& b) {
    const auto either_is = [&](auto... types) {
        return ((type_of(a.shape) == types || type_of(b.shape) == types) || ...);
    };
    switch (mistake) {
    case Mistake::corner_for_center:
    case Mistake::box_not_resized:
        return is_box(a) || is_box(b);
    case Mistake::diameters_for_radii:
        return either_is(ShapeType::circle, ShapeType::ellipse, ShapeType::capsule);
    case Mistake::corners_only:
        // A point is its own corner, so for points the test is right. Nobody lists the corners of a mask or a
        // map.
        return either_is(ShapeType::aabb, ShapeType::obb, ShapeType::polygon, ShapeType::segment) &&
               !either_is(ShapeType::point, ShapeType::points, ShapeType::mask, ShapeType::tiles,
                          ShapeType::compound);
    case Mistake::no_approach_check:
        return !(a.is_static && b.is_static) && true_shape(a).core_count() == 1 &&
               true_shape(b).core_count() == 1;
    default:
        return true;
    }
}

Body believed_body(Mistake mistake, const Body& body) {
    Form form = body.shape.form;
    Pose pose = form_pose(body.shape, pose_of(body));
    if (mistake == Mistake::corner_for_center && is_box(body)) {
        pose.position += half_diagonal(body, pose.angle); // The code hangs the box by its corner.
    } else if (mistake == Mistake::box_not_resized && is_box(body)) {
        pose.angle = body.shape.tilt; // The box follows the body about, but never turns with it.
    } else if (mistake == Mistake::diameters_for_radii) {
        std::visit(Overloaded{[](Circle& circle) { circle.radius *= 2; },
                              [](Ellipse& ellipse) { ellipse.radii *= 2.0; },
                              [](Capsule& capsule) { capsule.radius *= 2; }, [](auto&) {}},
                   form);
    }
    return {{std::move(form)}, {pose.position, pose.angle}};
}

Collider believed_shape(Mistake mistake, const Body& body) {
    return true_shape(believed_body(mistake, body));
}

Velocities bounced(const Velocities& before, Vec2 normal, double restitution, double inverse_mass_a,
                   double inverse_mass_b) {
    const double closing = glm::dot(before.a - before.b, normal);
    const double impulse = (1 + restitution) * closing / (inverse_mass_a + inverse_mass_b);
    return {before.a - inverse_mass_a * impulse * normal, before.b + inverse_mass_b * impulse * normal};
}

std::vector<Vec2> tested_corners(const Collider& collider) {
    std::vector<Vec2> corners;
    if (const Compound* compound = collider.compound()) {
        for (const std::vector<Vec2>& loop : compound->outline) {
            for (const Vec2 point : loop) {
                corners.push_back(collider.origin() + collider.from_compound(point));
            }
        }
        return corners;
    }
    for (std::size_t i = 0; i < collider.core_count(); ++i) {
        const Core core = collider.core(i);
        for (const Vec2 offset : core.corners) {
            corners.push_back(core.at + offset);
        }
    }
    return corners;
}

std::vector<Vec2> corners_inside(const Collider& own, const Collider& other) {
    std::vector<Vec2> corners = tested_corners(own);
    std::erase_if(corners, [&](Vec2 at) { return core_distance(Collider({Point{}}, {at}), 0, other) > 0; });
    return corners;
}

Answer right_answer(const Body& a, const Body& b) {
    return with_bounce(answer_from(collide(true_shape(a), true_shape(b))), a, b, true);
}

Answer wrong_answer(Mistake mistake, const Body& a, const Body& b) {
    if (!applies(mistake, a, b)) {
        return right_answer(a, b);
    }
    const Collider of_a = believed_shape(mistake, a);
    const Collider of_b = believed_shape(mistake, b);
    Answer answer =
        mistake == Mistake::corners_only ? by_corners(of_a, of_b) : answer_from(collide(of_a, of_b));
    if (mistake == Mistake::strict_comparison) {
        answer.intersects = answer.distance < 0;
    }
    if (mistake == Mistake::flipped_vector) {
        answer.normal = -answer.normal;
    }
    return with_bounce(answer, a, b, mistake != Mistake::no_approach_check);
}

Verdict verdict_of(Mistake mistake, const Body& a, const Body& b) {
    const Answer right = right_answer(a, b);
    const Answer wrong = wrong_answer(mistake, a, b);
    if (right.intersects != wrong.intersects) {
        return wrong.intersects ? Verdict::false_hit : Verdict::missed_hit;
    }
    if (mistake == Mistake::flipped_vector && right.distance < 0) {
        return Verdict::wrong_push;
    }
    const double change =
        glm::distance(right.velocity_a - right.velocity_b, wrong.velocity_a - wrong.velocity_b);
    return mistake == Mistake::no_approach_check && change > least_speed ? Verdict::wrong_bounce
                                                                         : Verdict::agree;
}

} // namespace hitbox
