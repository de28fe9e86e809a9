#include "physics/exact/squeeze.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox {
namespace {

using Link = Squeeze::Link;

double shortfall(const Squeeze& squeeze, const Link& link) {
    return link.parting +
           glm::dot(squeeze.members[link.a].velocity - squeeze.members[link.b].velocity, link.normal);
}

/// Turns each link's `direction` downhill, keeping some of the last one. Returns the largest error left.
double choose_direction(Squeeze& squeeze, double& last_steepness) {
    double worst = 0;
    double steepness = 0;
    double shared_with_last = 0;
    for (Link& link : squeeze.links) {
        // A link that is parting has nothing to give up once its impulse is zero: it cannot pull.
        const double error =
            link.impulse > 0 ? shortfall(squeeze, link) : std::max(shortfall(squeeze, link), 0.0);
        shared_with_last += error * link.slope;
        link.slope = error / (squeeze.members[link.a].inverse_mass + squeeze.members[link.b].inverse_mass);
        steepness += error * link.slope;
        worst = std::max(worst, std::abs(error));
    }
    const double keep =
        last_steepness > 0 ? std::max((steepness - shared_with_last) / last_steepness, 0.0) : 0;
    last_steepness = steepness;
    for (Link& link : squeeze.links) {
        link.direction = link.slope + keep * link.direction;
        if (link.impulse == 0) {
            link.direction = std::max(link.direction, 0.0);
        }
    }
    return worst;
}

/// How many times the links' directions reach the lowest point that way. Leaves their sum in `Member::push`.
double distance_to_bottom(Squeeze& squeeze) {
    for (Squeeze::Member& member : squeeze.members) {
        member.push = {};
    }
    double descent = 0;
    for (const Link& link : squeeze.links) {
        squeeze.members[link.a].push -= link.direction * link.normal;
        squeeze.members[link.b].push += link.direction * link.normal;
        descent += link.direction * shortfall(squeeze, link);
    }
    double curvature = 0;
    for (const Squeeze::Member& member : squeeze.members) {
        curvature += member.inverse_mass * length_squared(member.push);
    }
    return curvature > 0 ? descent / curvature : 0;
}

/// Returns whether that way was downhill.
bool move(Squeeze& squeeze) {
    double distance = distance_to_bottom(squeeze);
    const auto would_pull = [&](const Link& link) { return link.impulse + distance * link.direction < 0; };
    if (distance > 0 && std::ranges::any_of(squeeze.links, would_pull)) {
        for (Link& link : squeeze.links) {
            link.direction = std::max(distance * link.direction, -link.impulse);
        }
        distance = std::min(distance_to_bottom(squeeze), 1.0);
    }
    if (distance <= 0 || !std::isfinite(distance)) {
        return false;
    }
    for (Link& link : squeeze.links) {
        link.impulse += distance * link.direction;
    }
    for (Squeeze::Member& member : squeeze.members) {
        member.velocity += distance * member.inverse_mass * member.push;
    }
    return true;
}

} // namespace

SqueezeOutcome solve(Squeeze& squeeze, double slack) {
    // News travels one link a move, so a row needs about as many moves as it has links.
    const std::size_t most_moves = 100 + 4 * std::min<std::size_t>(squeeze.links.size(), 500);
    double steepness = 0;
    for (std::size_t moves = 0; moves < most_moves; ++moves) {
        const bool fresh = steepness == 0;
        if (choose_direction(squeeze, steepness) <= slack) {
            return {true, moves};
        }
        if (!move(squeeze)) {
            if (fresh) {
                return {false, moves};
            }
            steepness = 0;
        }
    }
    return {false, most_moves};
}

} // namespace hitbox
