#include "physics/exact/encounter.hpp"

#include "collision/narrow/closed_forms.hpp"
#include "physics/walls.hpp"

namespace hitbox {
namespace {

constexpr Interval always{-infinity, infinity};
constexpr Interval never{};

bool is_empty(Interval times) { return times.min > times.max; }

/// When `offset + velocity t` lies between `low` and `high`.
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

/// Corners have no normal of their own. Take the side that they cross the more slowly: then a box that slides
/// along a row of tiles is not stopped by the next one.
Vec2 normal_of_corners(const Encounter& encounter) {
    const Vec2 toward{encounter.offset.x < 0 ? -1 : 1, encounter.offset.y < 0 ? -1 : 1};
    const Vec2 closing = -encounter.velocity * toward;
    return closing.x < closing.y ? Vec2{toward.x, 0} : Vec2{0, toward.y};
}

} // namespace

Encounter encounter_to_wall(const Table& table, BodyPair pair, double time) {
    const Puck& puck = table.pucks[pair.a];
    const Vec2 normal = wall_normal(pair.b);
    const Vec2 place = center_at(puck, time);
    const Vec2 on_wall = normal.x + normal.y < 0 ? table.walls->min : table.walls->max;
    const double gap =
        glm::dot(on_wall - place, normal) - glm::dot(puck.half + puck.radius, glm::abs(normal));
    return {.offset = gap * normal,
            .velocity = -puck.velocity,
            .touch = tolerance::touch_at(place),
            .creep = tolerance::creep_at(puck.velocity, {}),
            .wall = normal};
}

Separation separation_of(const Encounter& encounter) {
    if (encounter.wall) {
        return {*encounter.wall, glm::dot(encounter.offset, *encounter.wall)};
    }
    if (encounter.half == Vec2{}) {
        return {direction_of(encounter.offset), glm::length(encounter.offset) - encounter.radius};
    }
    return separation(around({}, encounter.half), Ball{encounter.offset, encounter.radius});
}

Approach approach_of(const Encounter& encounter) {
    const Separation apart = separation_of(encounter);
    Approach approach{.normal = apart.normal, .gap = apart.distance};
    const Vec2 gaps = glm::abs(encounter.offset) - encounter.half;
    const double past_corner = std::min(gaps.x, gaps.y);
    if (!encounter.wall && encounter.radius == 0 && past_corner > -tolerance::corner * encounter.touch) {
        approach.normal = normal_of_corners(encounter);
        approach.corner_to_corner = true;
    }
    const bool curved = encounter.radius > 0 && past_corner >= 0;
    // Past a curve, a closing speed u takes a path only u² r / 2v² deeper. Within the tolerance, it is a
    // graze.
    const double u = -glm::dot(encounter.velocity, approach.normal);
    const bool grazes =
        curved && u * u * encounter.radius <= 4 * encounter.touch * length_squared(encounter.velocity);
    approach.closing_speed = grazes || std::abs(u) <= encounter.creep ? 0 : u;
    return approach;
}

Interval passage(const Encounter& encounter, double margin) {
    if (encounter.wall) {
        return through_slab(glm::dot(encounter.offset, *encounter.wall),
                            glm::dot(encounter.velocity, *encounter.wall), -infinity, margin);
    }
    return encounter.half == Vec2{}
               ? through_circle(encounter.offset, encounter.velocity, encounter.radius + margin)
               : through_rounded_box(encounter.offset, encounter.velocity, encounter.half,
                                     encounter.radius + margin);
}

double time_to_touch(const Encounter& encounter) {
    const Interval nearly = passage(encounter, encounter.touch);
    if (is_empty(nearly) || nearly.min + nearly.max < 0) {
        return infinity;
    }
    const Interval truly = passage(encounter, 0);
    return std::max(is_empty(truly) ? nearly.min : truly.min, 0.0);
}

} // namespace hitbox
