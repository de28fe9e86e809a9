#include "physics/solver/approach.hpp"

#include "physics/solver/seams.hpp"

namespace hitbox::solver {
namespace {

constexpr int most_looks = 32;

/// The first s at which u s + c s² / 2 reaches `gap`.
double time_to_cover(double gap, double u, double c) {
    const double square = u * u + 2 * c * gap;
    if (square < 0 || (u <= 0 && c <= 0)) {
        return infinity;
    }
    // Two forms of the same root, each free of cancellation where it is used.
    return u > 0 ? 2 * gap / (u + std::sqrt(square)) : (std::sqrt(square) - u) / c;
}

/// One of the two bodies, as its outline moves.
struct Mover {
    const Core& core;
    RigidState rigid;
    Vec2 acceleration;
};

/// How long `other` surely stays in front of the line that is fixed to `owner`. A corner that is on the line
/// already would allow no time at all, so it may go `leeway` farther.
double safe_time(const Mover& owner, const Mover& other, Vec2 normal, double left, double leeway) {
    const double line = glm::dot(support(owner.core, normal), normal);
    const Vec2 pull = other.acceleration - owner.acceleration;
    double c_of_center = -glm::dot(pull, normal);
    if (const double spin = std::abs(owner.rigid.spin); spin > 0) {
        // Seen from a turning body, the pull turns, and there are Coriolis and centrifugal terms.
        const double gain = glm::length(pull) * left;
        const double speed = glm::distance(other.rigid.velocity, owner.rigid.velocity) + gain;
        const double apart = glm::distance(other.rigid.center, owner.rigid.center) + speed * left;
        c_of_center += spin * (gain + 2 * speed + spin * apart);
    }
    const double spin = std::abs(other.rigid.spin - owner.rigid.spin);
    const auto time_for = [&](Vec2 point, double radius, double arm, double curve) {
        const double gap = glm::dot(point, normal) - radius - line;
        const double u = closing_speed(owner.rigid, other.rigid, point, normal);
        const double c = c_of_center + spin * spin * curve;
        const bool creeps = gap < leeway && u * u <= 2 * c * leeway;
        const double room = creeps || (gap <= tuning::met && u >= 0) ? leeway : std::max(gap, 0.0);
        const double time = time_to_cover(room, u, c);
        // However fast it spins, the turning can at most reverse.
        return spin * time < 1 && curve == arm
                   ? time
                   : std::max(time, time_to_cover(room, u + 2 * spin * arm, c_of_center));
    };
    if (other.core.oval) {
        // The nearest point runs round an ellipse, whose flattest part curves with the radius a² / b.
        const auto [b, a] = std::minmax(other.core.oval->radii.x, other.core.oval->radii.y);
        return time_for(support(other.core, -normal), 0, a, a * a / b);
    }
    double least = infinity;
    for (const Vec2 corner : other.core.corners) {
        const Vec2 point = other.core.at + corner;
        const double arm = spin > 0 ? glm::distance(point, other.rigid.center) : 0;
        least = std::min(least, time_for(point, other.core.radius, arm, arm));
    }
    return least;
}

bool is_hit(const Stage& stage, const Moment& moment, bool in_contact) {
    const auto& [found, points] = moment.facing.touch;
    return std::ranges::any_of(points, [&](const ContactPoint& point) {
        const Vec2 at = moment.facing.place_a.center + point.position;
        const double sinking =
            closing_speed(outline_motion(moment.a), outline_motion(moment.b), at, found.normal);
        if (sinking <= tuning::least_speed) {
            return false;
        }
        const double rebound = surface_of(*stage.world, moment.facing.cores.bodies).restitution *
                               closing_speed(moment.a.rigid, moment.b.rigid, at, found.normal);
        return !in_contact || sinking * stage.duration > sink_of(stage, moment.facing.cores.bodies) ||
               rebound > tuning::least_bounce(stage.gravity(), found.normal);
    });
}

} // namespace

Moment moment_at(const Stage& stage, CoreIds cores, double time, Room& room) {
    const BodyPair pair = cores.bodies;
    const Path a = at_time(stage.actor(pair.a).path, time);
    const Path b = at_time(stage.actor(pair.b).path, time);
    Moment moment{a, b,
                  face(stage, cores, placement_of(stage, pair.a, a), placement_of(stage, pair.b, b),
                       tuning::met, room)};
    Facing& facing = moment.facing;
    auto& [found, points] = facing.touch;
    if (found.distance <= tuning::met || !points.empty()) {
        if (points.empty()) {
            points = contact_points(facing.a, facing.b, found, tuning::met);
        }
        if (const std::optional<Separation> surface = over_seam(stage, facing, tuning::deep, room)) {
            found = *surface;
            points = contact_points(facing.a, facing.b, found, tuning::met);
        }
    }
    return moment;
}

Approach next_hit(const Stage& stage, CoreIds cores, bool in_contact, double time, double end, Room& room) {
    for (int looks = 1; looks <= most_looks; ++looks) {
        const Moment moment = moment_at(stage, cores, time, room);
        if (is_hit(stage, moment, in_contact)) {
            return {time, true, looks};
        }
        const Facing& facing = moment.facing;
        const auto mover = [&](BodyId id, const Core& core, const Path& path) {
            Mover made{core, seen_from(facing.place_a.center, outline_motion(path)), path.acceleration};
            made.rigid.spin = stage.figure(id).swing() > 0 ? made.rigid.spin : 0; // A circle's outline stays.
            return made;
        };
        const Mover a = mover(cores.bodies.a, facing.a, moment.a);
        const Mover b = mover(cores.bodies.b, facing.b, moment.b);
        const auto [normal, distance] = facing.touch.separation;
        const double leeway =
            std::max(in_contact ? sink_of(stage, cores.bodies) / 2 : tuning::slop / 5, -distance / 4);
        const double left = end - time;
        double safe = safe_time(b, a, -normal, left, leeway);
        if (safe <= left && !is_wall(cores.bodies.b)) {
            safe = std::max(safe, safe_time(a, b, normal, left, leeway));
        }
        if (safe > left) {
            return {.looks = looks};
        }
        time += safe;
    }
    return {time, false, most_looks};
}

} // namespace hitbox::solver
