#include "check/judge.hpp"

#include "collision/contact.hpp"

namespace hitbox::check {
namespace {

/// A normal is right if the gap between the two shadows on it is the distance: see separation.hpp. That
/// holds for every direction between concentric circles, and for both ways out of a tie.
bool is_right_normal(const Collider& a, const Collider& b, double distance, Vec2 normal) {
    if (!(std::abs(glm::length(normal) - 1) <= normal_slack)) { // Also true of NaN.
        return false;
    }
    for (std::size_t i = 0; i < a.core_count(); ++i) {
        for (std::size_t j = 0; j < b.core_count(); ++j) {
            const Separation best = separation(a, i, b, j);
            const double gap = gap_along(a.core(i), b.core(j), direction_of(normal));
            if (best.distance <= distance + distance_slack &&
                (gap >= distance - distance_slack || glm::distance(normal, best.normal) <= normal_slack)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::string_view name_of(Fault fault) {
    constexpr auto names = std::to_array<std::string_view>(
        {"false hit", "missed hit", "wrong distance", "wrong normal", "right"});
    return names.at(static_cast<std::size_t>(fault));
}

Claim right_claim(const Trial& trial) {
    const Contact contact = collide(collider_of(trial.a), collider_of(trial.b));
    return {intersects(contact), contact.distance, contact.normal};
}

Fault judge(const Trial& trial, const Claim& claim) {
    const Claim right = right_claim(trial);
    const double distance = *right.distance;
    // The program would have called its own gap of zero a hit, but rounding left it a hair's breadth.
    const bool by_rounding = distance == 0 && claim.distance > 0.0 && claim.distance <= distance_slack;
    if (claim.intersects != right.intersects && !by_rounding) {
        return claim.intersects ? Fault::false_hit : Fault::missed_hit;
    }
    if (claim.distance && !(std::abs(*claim.distance - distance) <= distance_slack)) {
        return Fault::wrong_distance;
    }
    if (claim.normal &&
        !is_right_normal(collider_of(trial.a), collider_of(trial.b), distance, *claim.normal)) {
        return Fault::wrong_normal;
    }
    return Fault::none;
}

} // namespace hitbox::check
