#include "check/trial.hpp"

#include "collision/contact.hpp"
#include "explain/mistakes/mistakes.hpp"

namespace hitbox::check {
namespace {

constexpr double corner_reach = 8; // Pixels between two corners that are near each other.

/// Whether any sensible code finds a gap of exactly zero when these two touch. All numbers are whole
/// quarters, so adding and multiplying are exact; projecting on a slanted axis and searching along an
/// ellipse are not.
bool touch_is_exact(const Collider& a, const Collider& b) {
    const auto is_probe = [](ShapeType type) {
        return type == ShapeType::point || type == ShapeType::points;
    };
    const auto is_ball = [&](ShapeType type) { return is_probe(type) || type == ShapeType::circle; };
    if ((a.type() == ShapeType::ellipse && !is_probe(b.type())) ||
        (b.type() == ShapeType::ellipse && !is_probe(a.type()))) {
        return false;
    }
    const auto end_to_end = [&](int axis) {
        return a.bounds().max[axis] == b.bounds().min[axis] || b.bounds().max[axis] == a.bounds().min[axis];
    };
    return (is_ball(a.type()) && is_ball(b.type())) || end_to_end(0) || end_to_end(1);
}

bool encloses(const Collider& outer, const Collider& inner) {
    constexpr int directions = 24;
    for (std::size_t core = 0; core < inner.core_count(); ++core) {
        for (int i = 0; i < directions; ++i) {
            const Vec2 rim = support(inner.core(core), rotate(rotation(360.0 * i / directions), {1, 0}));
            if (core_distance(Collider({Point{}}, {rim}), 0, outer) > -clearance) {
                return false;
            }
        }
    }
    return true;
}

/// A round shape's corner is its farthest point along a diagonal.
bool corners_are_near(const Collider& a, const Collider& b) {
    return std::ranges::any_of(std::array{45, 135, 225, 315}, [&](int angle) {
        const Vec2 way = rotate(rotation(angle), {1, 0});
        return glm::distance(support(a.core(0), way), support(b.core(0), -way)) <= corner_reach;
    });
}

/// Like a plus sign: they overlap, yet neither has a corner in the other.
bool are_crossed(const Collider& a, const Collider& b) {
    const auto can_be_long = [](ShapeType type) {
        return type != ShapeType::point && type != ShapeType::points && type != ShapeType::circle;
    };
    return can_be_long(a.type()) && can_be_long(b.type()) && corners_inside(a, b).empty() &&
           corners_inside(b, a).empty();
}

} // namespace

bool is_fair(const Trial& trial) {
    if (!is_sound(trial.a) || !is_sound(trial.b)) {
        return false;
    }
    const Collider a = collider_of(trial.a);
    const Collider b = collider_of(trial.b);
    const double distance = collide(a, b).distance;
    const bool level = trial.a.angle == 0 && trial.b.angle == 0;
    if (trial.kind == Kind::touching) {
        return level && distance == 0 && touch_is_exact(a, b);
    }
    if (std::abs(distance) < clearance) {
        return false;
    }
    const bool concentric = trial.a.position == trial.b.position;
    switch (trial.kind) {
    case Kind::apart:
        return distance > 0;
    case Kind::overlapping:
        return distance < 0 && !concentric && !encloses(a, b) && !encloses(b, a) && !are_crossed(a, b);
    case Kind::contained:
        return distance < 0 && !concentric && (encloses(a, b) || encloses(b, a));
    case Kind::concentric:
        return distance < 0 && concentric;
    case Kind::near_corners:
        return corners_are_near(a, b);
    case Kind::crossed:
        return distance < 0 && are_crossed(a, b);
    default:
        return !level;
    }
}

} // namespace hitbox::check
