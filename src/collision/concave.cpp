#include "collision/concave.hpp"

#include "collision/core_pairs.hpp"
#include "collision/way_out.hpp"
#include "geometry/tolerances.hpp"

namespace hitbox {
namespace {

constexpr std::size_t work_for_the_deepest = 200'000;
constexpr std::size_t most_touching = 4'096;
constexpr std::size_t most_tried_normals = 16;
constexpr double nudge = 1'000; // This many touch slacks make a move that is tiny, but not lost in rounding.

bool is_made_of_points(const Collider& b) {
    return b.type() != ShapeType::compound && b.core(0).normals.empty() && !is_curved(b.core(0));
}

bool may_be_curved(const Collider& collider) {
    return collider.type() == ShapeType::compound || is_curved(collider.core(0));
}

Contact with_points(const Collider& a, const Collider& b) {
    Contact contact{.distance = infinity};
    for (std::size_t i = 0; i < b.core_count(); ++i) {
        const Separation found = separation_from_outline(a, corner(b.core(i, a.origin()), 0));
        if (found.distance < contact.distance) {
            contact = {.distance = found.distance, .normal = found.normal, .core_b = i};
        }
    }
    contact.on_b = corner(b.core(contact.core_b), 0);
    contact.on_a = contact.on_b - contact.distance * contact.normal;
    contact.core_a = closest_cores(a, Collider({Point{}}, {contact.on_b}))->a;
    if (intersects(contact)) {
        contact.points.add({(contact.on_a + contact.on_b) / 2.0, contact.distance});
    }
    return contact;
}

/// A box on a floor of two pieces may touch the second corner to corner, with a normal along the floor.
/// The true normal is one that b cannot move against.
Vec2 touching_normal(const Collider& a, const Collider& b, Vec2 fallback) {
    const double slack = touch_slack(a, b);
    for (const NearCores& pair : cores_within(a, b, {}, slack, most_tried_normals)) {
        const Vec2 normal = pair.separation.normal;
        if (is_blocked(a, b, -nudge * slack * normal)) {
            fallback = normal;
            if (!is_blocked(a, b, nudge * slack * normal)) {
                break;
            }
        }
    }
    return fallback;
}

/// The shapes press where they would touch after the move. The two outermost places stand for all.
void find_contact_points(Contact& contact, const Collider& a, const Collider& b, double reach) {
    const Vec2 move = penetration(contact);
    std::vector<NearCores> pairs = cores_within(a, b, move, reach, most_touching);
    // A wall that b only slides along does not push b.
    const auto slides = [&](const NearCores& pair) {
        return glm::dot(pair.separation.normal, contact.normal) <= tolerance::flat;
    };
    if (!std::ranges::all_of(pairs, slides)) {
        std::erase_if(pairs, slides);
    }
    const auto across = [&](Vec2 point) { return cross(contact.normal, point); };
    std::vector<Vec2> places;
    double least_gap = infinity;
    for (const NearCores& pair : pairs) {
        const Core of_a = a.core(pair.a, a.origin());
        Core of_b = b.core(pair.b, a.origin());
        of_b.at += move;
        for (const ContactPoint& point : contact_points(of_a, of_b, pair.separation, reach)) {
            places.push_back(point.position);
        }
        if (pair.separation.distance < least_gap) {
            least_gap = pair.separation.distance;
            contact.on_a = a.origin() + nearest_points(of_a, of_b, pair.separation).on_a;
        }
    }
    if (places.empty()) {
        places.push_back(contact.on_a - a.origin());
    }
    contact.on_b = contact.on_a - move;
    contact.points = {};
    const auto [first, last] = std::ranges::minmax(places, {}, across);
    contact.points.add({a.origin() + first - move / 2.0, contact.distance});
    if (across(last - first) > nudge * tolerance::touch) {
        contact.points.add({a.origin() + last - move / 2.0, contact.distance});
    }
}

} // namespace

Contact collide_concave(const Collider& a, const Collider& b) {
    if (a.compound() != nullptr && is_made_of_points(b)) {
        return with_points(a, b);
    }
    WorkBudget budget{.enough = work_for_the_deepest};
    const NearCores closest = *closest_cores(a, b, {}, infinity, &budget);
    Contact contact = collide(a, closest.a, b, closest.b);
    if (!intersects(contact)) {
        return contact;
    }
    double reach = 4 * touch_slack(a, b);
    if (is_blocked(a, b, penetration(contact))) {
        const std::optional<Vec2> move = shortest_way_out(a, b);
        const Separation found =
            move ? Separation{direction_of(*move), -glm::length(*move)} : way_round(a, b);
        contact.normal = found.normal;
        contact.distance = found.distance;
        contact.shortest = move.has_value();
        reach += (may_be_curved(a) ? tolerance::tangent : 0) + (may_be_curved(b) ? tolerance::tangent : 0);
    } else if (contact.distance == 0) {
        contact.normal = touching_normal(a, b, contact.normal);
    }
    find_contact_points(contact, a, b, reach);
    return contact;
}

} // namespace hitbox
