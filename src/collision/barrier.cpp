#include "collision/barrier.hpp"

#include "geometry/tolerances.hpp"

#include <cmath>

namespace hitbox {
namespace {

constexpr int most_halvings = 14; // Enough for a radius of a million pixels.

/// Where the unit circle's tangents at two unit vectors cross.
Vec2 miter(Vec2 from, Vec2 to) { return (from + to) * (2 / length_squared(from + to)); }

/// Where the core's tangents with these two normals cross, measured from the corner that they go round.
Vec2 bulge(const Core& core, Vec2 from, Vec2 to) {
    if (!core.oval) {
        return core.radius > 0 ? core.radius * miter(from, to) : Vec2{};
    }
    // Stretching a circle into an ellipse keeps its tangents tangent.
    const Oval& oval = *core.oval;
    const auto on_circle = [&](Vec2 normal) {
        return direction_of(oval.radii * unrotate(oval.rotation, normal));
    };
    return rotate(oval.rotation, oval.radii * miter(on_circle(from), on_circle(to)));
}

} // namespace

// The difference has a side for each edge of a, and for each edge of b turned round.
Barrier::Barrier(const Core& a, const Core& b) {
    std::vector<std::pair<double, Vec2>> normals;
    for (const Vec2 normal : a.normals) {
        normals.emplace_back(angle_of(normal), normal);
    }
    for (const Vec2 normal : b.normals) {
        normals.emplace_back(angle_of(-normal), -normal);
    }
    std::ranges::stable_sort(normals, {}, &std::pair<double, Vec2>::first);
    Vec2 from = normals.back().second;
    for (const auto& [angle, to] : normals) {
        if (to != from) {
            add_corner(a, b, from, to, is_curved(b) ? most_halvings : 0);
        }
        from = to;
    }
}

/// Adds the corner between the sides with these two normals; or, round a curve, as many as that needs.
void Barrier::add_corner(const Core& a, const Core& b, Vec2 from, Vec2 to, int halvings_left) {
    // The sum fails for opposite normals and the difference for equal ones, so use both.
    const Vec2 between = direction_of(from + to - perpendicular(to - from));
    const Vec2 tip = bulge(b, -from, -to);
    // The curve lies between the tip and the chord.
    const Vec2 on_chord = nearest_on_segment(bulge(b, -from, -from), bulge(b, -to, -to), tip);
    if (halvings_left > 0 && glm::distance(tip, on_chord) > tolerance::tangent) {
        add_corner(a, b, from, between, halvings_left - 1);
        add_corner(a, b, between, to, halvings_left - 1);
        return;
    }
    const Vec2 point = corner(a, farthest_corner(a, between)) - corner(b, farthest_corner(b, -between)) - tip;
    sides_.push_back({to, point});
    bounds_ = merged(bounds_, {point, point});
}

bool Barrier::covers(Vec2 point, double slack) const {
    return contains(bounds_, point) && std::ranges::all_of(sides_, [&](const Side& side) {
               return glm::dot(side.start - point, side.normal) > slack;
           });
}

Vec2 Barrier::exit(Vec2 inside, Vec2 outside) const {
    double fraction = 1;
    for (const Side& side : sides_) {
        const double depth = glm::dot(side.start - inside, side.normal);
        const double rise = glm::dot(outside - inside, side.normal);
        if (depth < fraction * rise) {
            fraction = depth / rise;
        }
    }
    return glm::mix(inside, outside, fraction);
}

} // namespace hitbox
