#include "physics/exact/time_of_impact.hpp"

#include "collision/narrow/closed_forms.hpp"
#include "physics/walls.hpp"

namespace hitbox {
namespace {

constexpr Interval always{-infinity, infinity};
constexpr Interval never{};

bool is_empty(Interval times) { return times.min > times.max; }

/// The slab test: the times t at which `offset + velocity t` lies between `low` and `high`.
Interval through_slab(double offset, double velocity, double low, double high) {
    if (velocity == 0) {
        return low <= offset && offset <= high ? always : never;
    }
    const double one = (low - offset) / velocity;
    const double other = (high - offset) / velocity;
    return {std::min(one, other), std::max(one, other)};
}

Interval through_box(Vec2 offset, Vec2 velocity, Vec2 half) {
    return shared(through_slab(offset.x, velocity.x, -half.x, half.x),
                  through_slab(offset.y, velocity.y, -half.y, half.y));
}

/// The roots of |offset + velocity t| = radius. The discriminant is written with a cross product, because the
/// usual b² - ac loses all its digits when a small circle is far away.
Interval through_circle(Vec2 offset, Vec2 velocity, double radius) {
    const double speed_squared = length_squared(velocity);
    if (speed_squared == 0) {
        return length_squared(offset) <= radius * radius ? always : never;
    }
    const double miss = cross(offset, velocity);
    const double discriminant = radius * radius * speed_squared - miss * miss;
    if (discriminant < 0) {
        return never;
    }
    const double nearest = -glm::dot(offset, velocity);
    const double root = std::sqrt(discriminant);
    return {(nearest - root) / speed_squared, (nearest + root) / speed_squared};
}

/// A rounded box is a wide box, a tall box and four circles.
Interval through_rounded_box(Vec2 offset, Vec2 velocity, Vec2 half, double radius) {
    if (is_empty(through_box(offset, velocity, half + radius))) {
        return never;
    }
    Interval all;
    const auto add = [&all](Interval part) {
        if (!is_empty(part)) {
            all = {std::min(all.min, part.min), std::max(all.max, part.max)};
        }
    };
    add(through_box(offset, velocity, half + Vec2{radius, 0}));
    add(through_box(offset, velocity, half + Vec2{0, radius}));
    for (const Vec2 corner : {half, -half, Vec2{half.x, -half.y}, Vec2{-half.x, half.y}}) {
        add(through_circle(offset - corner, velocity, radius));
    }
    return all;
}

/// Two corners that meet have no normal of their own. Taking the side that they cross more slowly avoids
/// ghost collisions: a box that slides along a row of tiles is not stopped by the next tile's internal edge.
Vec2 normal_of_corners(const RelativeMotion& motion) {
    const Vec2 toward{motion.offset.x < 0 ? -1 : 1, motion.offset.y < 0 ? -1 : 1};
    const Vec2 closing = -motion.velocity * toward;
    return closing.x < closing.y ? Vec2{toward.x, 0} : Vec2{0, toward.y};
}

} // namespace

RelativeMotion motion_relative_to_wall(const LinearWorld& linear, BodyPair pair, double time) {
    assert(linear.walls());
    const LinearBody& body = linear.bodies[pair.a];
    const Vec2 normal = wall_normal(pair.b);
    const Vec2 place = center_at(body, time);
    const double gap = wall_distance({place, place}, *linear.walls(), pair.b) -
                       glm::dot(body.half + body.radius, glm::abs(normal));
    return {.offset = gap * normal,
            .velocity = -body.velocity,
            .touch = tolerance::touch_at(place),
            .least_speed = tolerance::least_speed_at(body.velocity, {}),
            .wall = normal};
}

Separation separation_of(const RelativeMotion& motion) {
    if (motion.wall) {
        return {*motion.wall, glm::dot(motion.offset, *motion.wall)};
    }
    if (motion.half == Vec2{}) {
        return {direction_of(motion.offset), glm::length(motion.offset) - motion.radius};
    }
    return separation(around({}, motion.half), Ball{motion.offset, motion.radius});
}

ContactMotion contact_motion(const RelativeMotion& motion) {
    const Separation apart = separation_of(motion);
    ContactMotion contact{.normal = apart.normal, .gap = apart.distance};
    const Vec2 gaps = glm::abs(motion.offset) - motion.half;
    const double past_corner = std::min(gaps.x, gaps.y);
    if (!motion.wall && motion.radius == 0 && past_corner > -tolerance::corner * motion.touch) {
        contact.normal = normal_of_corners(motion);
        contact.corner_to_corner = true;
    }
    const bool curved = motion.radius > 0 && past_corner >= 0;
    // Past a curve, a closing speed u takes a path only u² r / 2v² deeper. A depth within the tolerance is a
    // graze.
    const double u = -glm::dot(motion.velocity, contact.normal);
    const bool grazes = curved && u * u * motion.radius <= 4 * motion.touch * length_squared(motion.velocity);
    contact.closing_speed = grazes || std::abs(u) <= motion.least_speed ? 0 : u;
    return contact;
}

Interval times_within(const RelativeMotion& motion, double margin) {
    if (motion.wall) {
        return through_slab(glm::dot(motion.offset, *motion.wall), glm::dot(motion.velocity, *motion.wall),
                            -infinity, margin);
    }
    return motion.half == Vec2{}
               ? through_circle(motion.offset, motion.velocity, motion.radius + margin)
               : through_rounded_box(motion.offset, motion.velocity, motion.half, motion.radius + margin);
}

double time_of_impact(const RelativeMotion& motion) {
    const Interval nearly = times_within(motion, motion.touch);
    if (is_empty(nearly) || nearly.min + nearly.max < 0) {
        return infinity;
    }
    const Interval truly = times_within(motion, 0);
    return std::max(is_empty(truly) ? nearly.min : truly.min, 0.0);
}

} // namespace hitbox
