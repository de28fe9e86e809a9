#include "physics/solver/conservative_advancement.hpp"

namespace hitbox::solver {
namespace {

constexpr int most_tests = 32;

/// The first s at which u s + c s² / 2 reaches `gap`.
double time_to_cover(double gap, double u, double c) {
    const double square = u * u + 2 * c * gap;
    if (square < 0 || (u <= 0 && c <= 0)) {
        return infinity;
    }
    // Two forms of the same root, each free of cancellation where it is used.
    return u > 0 ? 2 * gap / (u + std::sqrt(square)) : (std::sqrt(square) - u) / c;
}

/// One of the two cores, as its outline moves.
struct MovingCore {
    const Core& core;
    RigidState rigid;
    Vec2 acceleration;
};

struct AdvanceLimits {
    double seconds_left = 0;
    double met = 0;
    /// A corner that is on the line would allow no time at all, so it may go this far over.
    double leeway = 0;
};

/// How long `other` surely stays in front of the line that is fixed to `owner`.
double safe_time(const MovingCore& owner, const MovingCore& other, Vec2 normal, const AdvanceLimits& limits) {
    const double line = glm::dot(support(owner.core, normal), normal);
    const Vec2 pull = other.acceleration - owner.acceleration;
    double c_of_center = -glm::dot(pull, normal);
    if (const double spin = std::abs(owner.rigid.spin); spin > 0) {
        // Seen from a turning body, the pull turns, and there are Coriolis and centrifugal terms.
        const double gain = glm::length(pull) * limits.seconds_left;
        const double speed = glm::distance(other.rigid.velocity, owner.rigid.velocity) + gain;
        const double apart =
            glm::distance(other.rigid.center, owner.rigid.center) + speed * limits.seconds_left;
        c_of_center += spin * (gain + 2 * speed + spin * apart);
    }
    const double spin = std::abs(other.rigid.spin - owner.rigid.spin);
    const auto time_for = [&](Vec2 point, double radius, double arm, double curve) {
        const double gap = glm::dot(point, normal) - radius - line;
        const double u = closing_speed(owner.rigid, other.rigid, point, normal);
        const double c = c_of_center + spin * spin * curve;
        const bool creeps = gap < limits.leeway && u * u <= 2 * c * limits.leeway;
        const double room = creeps || (gap <= limits.met && u >= 0) ? limits.leeway : std::max(gap, 0.0);
        const double time = time_to_cover(room, u, c);
        // However fast the core spins, the turning can at most reverse the point's motion.
        return spin * time < 1 && curve == arm
                   ? time
                   : std::max(time, time_to_cover(room, u + 2 * spin * arm, c_of_center));
    };
    if (other.core.oval) {
        // The nearest point runs round an ellipse, whose flattest part curves with the radius a² / b.
        const auto [b, a] = std::minmax(other.core.oval->radii.x, other.core.oval->radii.y);
        const double off_center = glm::distance(corner(other.core, 0), other.rigid.center);
        return time_for(support(other.core, -normal), 0, a + off_center, a * a / b + off_center);
    }
    double least = infinity;
    for (const Vec2 corner : other.core.corners) {
        const Vec2 point = other.core.at + corner;
        const double arm = spin > 0 ? glm::distance(point, other.rigid.center) : 0;
        least = std::min(least, time_for(point, other.core.radius, arm, arm));
    }
    return least;
}

/// Where one sharp corner meets another, many normals fit, and the separating axis test picks a face's. The
/// direction of the approach is the one that treats both sides alike, so take that if it fits too.
void choose_corner_normal(CoresAtTime& now, double slack) {
    PlacedCores& placed = now.placed;
    const Manifold& points = placed.touch.points;
    Separation& found = placed.touch.separation;
    if (is_curved(placed.a) || is_curved(placed.b) ||
        glm::distance(points[0].position, points[points.size() - 1].position) > slack) {
        return;
    }
    const Vec2 point = placed.place_a.center + points[0].position;
    const Vec2 approach = direction_of(velocity_at(now.a.rigid, point) - velocity_at(now.b.rigid, point), {});
    // A corner that only grazes the other keeps the face's normal.
    if (glm::dot(approach, found.normal) > 0.01 && gap_along(placed.a, placed.b, approach) >= -slack) {
        found.normal = approach;
    }
}

Manifold points_within(const Manifold& points, double gap) {
    Manifold kept;
    for (const ContactPoint& point : points) {
        if (point.distance <= gap) {
            kept.add(point);
        }
    }
    return kept;
}

bool is_impact(const SolverBodies& bodies, const CoresAtTime& now, bool in_contact) {
    const BodyPair pair = now.placed.ids.bodies;
    const double sinking = now.sinking_speed();
    if (sinking <= tuning::least_speed * bodies.scale(pair)) {
        return false;
    }
    const Separation& found = now.placed.touch.separation;
    const double allowed = bodies.allowed_sinking(pair);
    return !in_contact || sinking * bodies.seconds(pair) > allowed ||
           bodies.surface(pair).restitution * sinking > bodies.least_bounce(pair, found.normal);
}

/// How long the cores surely do not sink into each other by more than `leeway`.
double safe_time_of(const SolverBodies& bodies, const CoresAtTime& now, double leeway, double seconds_left) {
    const PlacedCores& placed = now.placed;
    const BodyPair pair = placed.ids.bodies;
    const auto moving = [&](BodyId id, const Core& core, const Path& path) {
        MovingCore made{core, seen_from(placed.place_a.center, outline_motion(path)), path.acceleration};
        made.rigid.spin = bodies.proxy(id).swing > 0 ? made.rigid.spin : 0; // A circle's outline stays.
        return made;
    };
    const MovingCore a = moving(pair.a, placed.a, now.a);
    const MovingCore b = moving(pair.b, placed.b, now.b);
    const auto [normal, distance] = placed.touch.separation;
    const AdvanceLimits limits{seconds_left, tuning::met * bodies.scale(pair),
                               std::max(leeway, -distance / 4)};
    const double safe = safe_time(b, a, -normal, limits);
    return safe <= seconds_left && !is_wall(pair.b) ? std::max(safe, safe_time(a, b, normal, limits)) : safe;
}

} // namespace

double CoresAtTime::sinking_speed() const {
    double fastest = -infinity;
    for (const ContactPoint& point : placed.touch.points) {
        fastest = std::max(fastest, closing_speed(outline_motion(a), outline_motion(b),
                                                  placed.place_a.center + point.position,
                                                  placed.touch.separation.normal));
    }
    return fastest;
}

CoresAtTime cores_at(NarrowPhase& narrow_phase, CoreIds cores, double time, double scaled_reach) {
    const SolverBodies& bodies = narrow_phase.bodies();
    const BodyPair pair = cores.bodies;
    const double scale = bodies.scale(pair);
    const Path a = at_time(bodies[pair.a].path, time);
    const Path b = at_time(bodies[pair.b].path, time);
    // The normal is chosen from all the near points, whatever the reach. Otherwise the search could find an
    // impact that is not there when it is resolved, again and again.
    const double near = tuning::near * scale;
    CoresAtTime now{
        a, b, narrow_phase.collide(cores, bodies.transform(pair.a, a), bodies.transform(pair.b, b), near)};
    PlacedCores& placed = now.placed;
    auto& [found, points] = placed.touch;
    if (found.distance > scaled_reach * scale) {
        points = {};
        return now;
    }
    if (points.empty()) {
        points = contact_points(placed.a, placed.b, found, near);
    }
    if (points.empty()) {
        return now;
    }
    if (const std::optional<Touch> surface = narrow_phase.true_surface(placed, tuning::deep * scale, near)) {
        placed.touch = *surface;
    } else if (std::abs(found.distance) <= tuning::together * scale) {
        choose_corner_normal(now, tuning::together * scale);
    }
    points = points_within(points, scaled_reach * scale);
    return now;
}

TimeOfImpact next_meeting(NarrowPhase& narrow_phase, CoreIds cores, Meets kind, double time, double end) {
    const SolverBodies& bodies = narrow_phase.bodies();
    const BodyPair pair = cores.bodies;
    const double scale = bodies.scale(pair);
    const double leeway = kind == Meets::again ? bodies.allowed_sinking(pair) / 2 : tuning::slop * scale / 5;
    for (int tests = 1; tests <= most_tests; ++tests) {
        const CoresAtTime now =
            cores_at(narrow_phase, cores, time, kind == Meets::by_touching ? -infinity : tuning::met);
        const bool touches = now.placed.touch.separation.distance <= tuning::together * scale;
        if (touches && narrow_phase.passes(now.placed, false)) {
            return {.tests = tests};
        }
        if (kind == Meets::by_touching ? touches : is_impact(bodies, now, kind == Meets::again)) {
            return {time, true, tests};
        }
        const double safe = safe_time_of(bodies, now, leeway, end - time);
        if (safe > end - time) {
            return {.tests = tests};
        }
        time += safe;
    }
    return {time, false, most_tests};
}

} // namespace hitbox::solver
