#include "collision/contact.hpp"

#include "collision/concave.hpp"
#include "collision/core_pairs.hpp"
#include "collision/narrow/closed_forms.hpp"
#include "collision/narrow/epa.hpp"
#include "collision/narrow/faces.hpp"
#include "collision/narrow/sat.hpp"
#include "collision/tiles.hpp"
#include "collision/way_out.hpp"

namespace hitbox {
namespace {

Ball as_ball(const Core& core) { return {corner(core, 0), core.radius}; }

/// SAT decides. If it finds a gap, GJK measures the distance, which the radii then shorten.
Separation of_polygons(const Core& a, const Core& b) {
    const Separation decided = sat(a, b);
    if (decided.distance <= tolerance::touch) {
        return decided;
    }
    const GjkResult search = gjk(skeleton(a), skeleton(b));
    const double distance = search.separation.distance - (a.radius + b.radius);
    return distance > decided.distance ? Separation{search.separation.normal, distance} : decided;
}

Separation by_cheapest_method(const Collider& a, const Core& of_a, const Collider& b, const Core& of_b) {
    const bool a_is_box = a.type() == ShapeType::aabb;
    const bool b_is_box = b.type() == ShapeType::aabb;

    if (a_is_box && b_is_box) {
        return separation(a.local_bounds(), moved(b.local_bounds(), of_b.at));
    }
    if (a_is_box && is_ball(of_b)) {
        return separation(a.local_bounds(), as_ball(of_b));
    }
    if (b_is_box && is_ball(of_a)) {
        return swapped(separation(moved(b.local_bounds(), of_b.at), as_ball(of_a)));
    }
    return separation(of_a, of_b);
}

/// A distance within rounding of zero is zero.
Separation touching_if_near(const Separation& found) {
    return {found.normal, std::abs(found.distance) <= tolerance::touch ? 0 : found.distance};
}

/// The same contact with a and b exchanged.
Contact exchanged(Contact contact) {
    contact.normal = -contact.normal;
    std::swap(contact.on_a, contact.on_b);
    std::swap(contact.core_a, contact.core_b);
    return contact;
}

} // namespace

Separation separation(const Core& a, const Core& b) {
    if (is_ball(a) && is_ball(b)) {
        return separation(as_ball(a), as_ball(b));
    }
    return sat_applies(a, b) ? of_polygons(a, b) : gjk_epa(a, b);
}

Separation separation(const Collider& a, std::size_t core_a, const Collider& b, std::size_t core_b) {
    return touching_if_near(by_cheapest_method(a, a.core(core_a, a.origin()), b, b.core(core_b, a.origin())));
}

Contact collide(const Collider& a, const Collider& b) {
    if (a.tiles() != nullptr || b.tiles() != nullptr) {
        return a.tiles() != nullptr ? collide_tiles(a, b) : exchanged(collide_tiles(b, a));
    }
    if (a.compound() != nullptr || b.compound() != nullptr) {
        return a.compound() != nullptr ? collide_concave(a, b) : exchanged(collide_concave(b, a));
    }
    // A set of probes is no one solid, so its answer is that of its nearest or deepest probe.
    if (a.type() == ShapeType::compound && b.type() != ShapeType::points) {
        return collide_concave(a, b);
    }
    if (b.type() == ShapeType::compound && a.type() != ShapeType::points) {
        return exchanged(collide_concave(b, a));
    }
    if (a.core_count() == 1 && b.core_count() == 1) {
        return collide(a, 0, b, 0);
    }
    const NearCores closest = *closest_cores(a, b);
    return collide(a, closest.a, b, closest.b);
}

bool intersects(const Collider& a, const Collider& b) {
    if (b.tiles() != nullptr && a.tiles() == nullptr) {
        return intersects(b, a);
    }
    if (a.tiles() != nullptr) {
        bool found = false;
        a.for_cores_near(grown(b.bounds(), tolerance::touch), [&](std::size_t i) {
            const Core tile = a.core(i, b.origin());
            b.for_cores_near(grown(moved(bounds_of(tile), b.origin()), tolerance::touch), [&](std::size_t j) {
                found = found || separation(tile, b.core(j, b.origin())).distance <= tolerance::touch;
            });
        });
        return found;
    }
    WorkBudget budget; // The first overlap is enough.
    return closest_cores(a, b, {}, tolerance::touch, &budget).has_value();
}

Contact collide(const Collider& a, std::size_t core_a, const Collider& b, std::size_t core_b) {
    const Vec2 frame = a.origin();
    const Core of_a = a.core(core_a, frame);
    const Core of_b = b.core(core_b, frame);
    const auto in_world = [&](const Separation& found, const NearestPoints& nearest, const Manifold& points) {
        return Contact{
            found.distance, found.normal, frame + nearest.on_a, frame + nearest.on_b, points.moved(frame),
            core_a,         core_b};
    };
    const bool are_polygons =
        has_faces(of_a) && has_faces(of_b) && (a.type() != ShapeType::aabb || b.type() != ShapeType::aabb);
    if (const auto touch = are_polygons ? clear_overlap(of_a, of_b) : std::nullopt;
        touch && !touch->points.empty()) {
        const Vec2 deepest = touch->points.deepest().position;
        const Vec2 half_way = touch->separation.normal * (touch->separation.distance / 2);
        return in_world(touch->separation, {deepest - half_way, deepest + half_way}, touch->points);
    }
    const Separation found = touching_if_near(by_cheapest_method(a, of_a, b, of_b));
    const auto [nearest, points] = contact_patch(of_a, of_b, found);
    return in_world(found, nearest, points);
}

double core_distance(const Collider& a, std::size_t core_a, const Collider& b) {
    if (b.compound() != nullptr) {
        return separation_from_outline(b, corner(a.core(core_a, b.origin()), 0)).distance;
    }
    double nearest = infinity;
    for (std::size_t j = 0; j < b.core_count(); ++j) {
        nearest = std::min(nearest, separation(a, core_a, b, j).distance);
    }
    return nearest;
}

} // namespace hitbox
