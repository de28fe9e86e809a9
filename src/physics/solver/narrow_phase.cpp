#include "physics/solver/narrow_phase.hpp"

#include "collision/narrow/closed_forms.hpp"
#include "geometry/tolerances.hpp"
#include "physics/game/one_way.hpp"

namespace hitbox::solver {
namespace {

/// Scales. Pieces this close to each other make one surface.
constexpr double widest_seam = 0.01;

/// A touch that was found in a body's own coordinates, once the body is `placed`. The normal is times `sign`.
Touch placed_at(const Touch& found, const Transform& placed, double sign) {
    Touch turned{{rotate(placed.rotation, found.separation.normal) * sign, found.separation.distance}};
    for (const ContactPoint& point : found.points) {
        turned.points.add({placed.center + rotate(placed.rotation, point.position), point.distance});
    }
    return turned;
}

double distance_to(const Core& core, Vec2 point) {
    const std::array origin{Vec2{}};
    return has_faces(core) ? touch_face_and_ball(core, point, 0).separation.distance
                           : separation(core, Core{.at = point, .corners = origin}).distance;
}

/// How far `point` lies in front of an edge.
double height_over(const Core& core, std::size_t edge, Vec2 point) {
    return glm::dot(point - corner(core, edge), core.normals[edge]) - core.radius;
}

/// Whether `neighbour` lies against, or over, a face that has this normal at `point`.
bool covers(const Core& neighbour, Vec2 point, Vec2 normal, double seam) {
    for (std::size_t edge = 0; has_faces(neighbour) && edge < neighbour.normals.size(); ++edge) {
        if (length_squared(neighbour.normals[edge] + normal) <= tolerance::flat &&
            std::abs(height_over(neighbour, edge, point)) <= seam) {
            return true;
        }
    }
    return distance_to(neighbour, point + normal * (5 * seam)) <= seam;
}

/// The contact with a surface that goes on beyond `piece`.
Touch touch_surface(const Core& piece, const Core& visitor, const Separation& surface, double reach) {
    const Vec2 normal = surface.normal;
    const auto lies_flat = [&](Vec2 own) { return glm::distance(own, -normal) <= 0.01; };
    if (surface.distance > reach || std::ranges::any_of(visitor.normals, lies_flat)) {
        return {surface, contact_points(piece, visitor, surface, reach)};
    }
    Touch touch{surface};
    touch.points.add({support(visitor, -normal) - normal * (surface.distance / 2), surface.distance});
    return touch;
}

} // namespace

PlacedCores NarrowPhase::place(CoreIds ids, const Transform& a, const Transform& b) {
    const BodyPair pair = ids.bodies;
    const ShapeProxy& of_a = bodies_.proxy(pair.a);
    const ShapeProxy& of_b = bodies_.proxy(pair.b);
    const double scale = bodies_.scale(pair);
    PlacedCores placed{ids, a, b, of_a.core(ids.core_a, a, a.center, corners_a_),
                       is_wall(pair.b) ? wall_core(*bodies_.world().settings.walls, pair.b, a.center,
                                                   of_a.radius + scale, corners_b_)
                                       : of_b.core(ids.core_b, b, a.center, corners_b_)};

    // Sinking by a hair would take one thin shape right through another, so both get a skin. And a
    // thin shape that had sunk into a floor would slide under a wall that stands there, so under gravity it
    // floats just above.
    if (of_a.is_thin(scale) && of_b.is_thin(scale)) {
        placed.a.radius += tuning::skin * scale / 2;
        placed.b.radius += tuning::skin * scale / 2;
    } else if ((of_a.is_thin(scale) || of_b.is_thin(scale)) && bodies_.gravity() != Vec2{}) {
        (of_a.is_thin(scale) ? placed.a : placed.b).radius += 2 * tuning::slop * scale;
    }
    return placed;
}

PlacedCores NarrowPhase::collide(CoreIds ids, const Transform& a, const Transform& b, double reach) {
    PlacedCores placed = place(ids, a, b);
    if (is_wall(ids.bodies.b)) {
        const Vec2 normal = wall_normal(ids.bodies.b);
        const Separation found{normal, glm::dot(placed.b.at - support(placed.a, normal), normal)};
        placed.touch = {found, contact_points(placed.a, placed.b, found, reach)};
    } else {
        placed.touch = touch_cores(placed.a, placed.b, reach);
    }
    return placed;
}

Touch NarrowPhase::touch(CoreIds ids, const Transform& a, const Transform& b, double reach) {
    const ShapeProxy& of_a = bodies_.proxy(ids.bodies.a);
    const ShapeProxy& of_b = bodies_.proxy(ids.bodies.b);
    if (of_a.kind == ProxyKind::other || of_b.kind == ProxyKind::other) {
        return collide(ids, a, b, reach).touch;
    }
    if (of_a.kind == ProxyKind::disc && of_b.kind == ProxyKind::disc) {
        return touch_balls({{}, of_a.radius}, {b.center - a.center, of_b.radius}, reach);
    }
    // Seen from a polygon, only the other body has to be turned.
    const bool from_a = of_a.kind == ProxyKind::polygon;
    const Transform& home = from_a ? a : b;
    const Transform guest = seen_from(home, from_a ? b : a);
    const Core& polygon = (from_a ? of_a : of_b).first_core();
    const ShapeProxy& other = from_a ? of_b : of_a;
    const Touch found = other.kind == ProxyKind::disc
                            ? touch_face_and_ball(polygon, guest.center, other.radius, reach)
                            : touch_faces(polygon, other.core(0, guest, {}, corners_b_), reach);
    return placed_at(found, {home.center - a.center, home.rotation}, from_a ? 1.0 : -1.0);
}

double NarrowPhase::least_gap(BodyPair pair, double time, double reach) {
    const Transform a = bodies_.transform(pair.a, time);
    const Transform b = bodies_.transform(pair.b, time);
    double least = 2 * reach;
    for_near_cores(pair, a, b, reach, [&](CoreIds cores) {
        least = std::min(least, touch(cores, a, b, reach).separation.distance);
    });
    return least;
}

bool NarrowPhase::passes(const PlacedCores& placed, bool stands_there) const {
    const BodyPair pair = placed.ids.bodies;
    const auto holds = [&](BodyId platform, const Transform& place, Vec2 normal) {
        const ShapeProxy& proxy = bodies_.proxy(platform);
        const auto is_cut = [&] {
            Manifold points;
            for (const auto& [point, gap] : placed.touch.points) {
                points.add({proxy.to_collider(place, placed.place_a.center + point), gap});
            }
            return is_inner_cut(proxy.collider(), points, unrotate(place.rotation, normal));
        };
        return bodies_.filter(platform).one_way &&
               lands(normal, up_in(bodies_.world().settings), stands_there) &&
               (stands_there || placed.touch.separation.distance >= -tuning::deep * bodies_.scale(pair)) &&
               !is_cut();
    };
    const Vec2 normal = placed.touch.separation.normal;
    return is_one_way(pair) && !holds(pair.b, placed.place_b, normal) &&
           !holds(pair.a, placed.place_a, -normal);
}

/// One of the two cores of a contact.
struct NarrowPhase::ContactSide {
    BodyId body = 0;
    std::uint32_t index = 0;
    const Transform& placement;
    const Core& core;
};

/// Normals here point out of `piece`, toward `visitor`. `point` is on the surface of `piece`.
std::optional<Separation> NarrowPhase::true_surface_of(const ContactSide& piece, const ContactSide& visitor,
                                                       Vec2 origin, Vec2 point, Separation found,
                                                       double sunk) {
    const double scale = bodies_.scale({piece.body, visitor.body});
    const double seam = widest_seam * scale;
    std::optional<Separation> best;
    // A body that was put deep into the solid has to leave by a longer way than the internal edge offers.
    const double deepest = 4 * std::min(found.distance, 0.0) - sunk;
    double widest = deepest;
    const auto try_faces = [&](const Core& core, const Core& other) {
        for (std::size_t edge = 0; edge < core.normals.size(); ++edge) {
            const Vec2 normal = core.normals[edge];
            // In a notch the piece sticks out in front of its neighbour's face, and both faces must hold.
            const double gap_to_piece = gap_along(piece.core, visitor.core, normal);
            const double gap = std::min(gap_along(core, visitor.core, normal), gap_to_piece);
            // The visitor has sunk a little, so the true surface lies a little way from the point.
            const double height = height_over(core, edge, point);
            const bool is_false =
                &core != &piece.core && length_squared(normal - found.normal) <= tolerance::flat;
            if (gap > widest && height > deepest && !is_false &&
                !covers(other, point - height * normal, normal, seam)) {
                widest = gap;
                best = {normal, gap_to_piece};
            }
        }
    };
    const auto try_cores_of = [&](BodyId id, const Transform& placement) {
        const ShapeProxy& proxy = bodies_.proxy(id);
        proxy.for_cores_near(placement, origin + point, seam, [&](std::uint32_t index) {
            if (id == piece.body && index == piece.index) {
                return;
            }
            const Core neighbour = proxy.core(index, placement, origin, corners_of_neighbour_);
            const double beyond = glm::dot(support(neighbour, found.normal) - point, found.normal);
            if (beyond > tuning::met * scale && distance_to(neighbour, point) <= seam) {
                try_faces(piece.core, neighbour);
                try_faces(neighbour, piece.core);
            }
        });
    };
    if (bodies_.proxy(piece.body).has_pieces) {
        try_cores_of(piece.body, piece.placement);
    }
    if (bodies_[piece.body].role == Role::scenery) {
        const SolverMemory& memory = bodies_.world().solver;
        memory.for_pairs_of(visitor.body, [&](std::uint32_t index) {
            const BodyId other = other_of(memory.pairs[index], visitor.body);
            if (memory.pairs[index].is_solid && other != piece.body && !is_wall(other) &&
                bodies_[other].role == Role::scenery &&
                (!bodies_.filter(other).one_way || memory.pairs[index].touching)) {
                try_cores_of(other, bodies_[other].start);
            }
        });
    }
    // A real face can end at an internal edge, and then it is its own best answer.
    const bool differs =
        best && length_squared(best->normal - found.normal) > tolerance::flat * tolerance::flat;
    return differs ? best : std::nullopt;
}

std::optional<Touch> NarrowPhase::true_surface(const PlacedCores& placed, double sunk, double reach) {
    const BodyPair pair = placed.ids.bodies;
    if (placed.touch.points.empty() || !may_have_internal_edges(pair)) {
        return std::nullopt;
    }
    const Separation& found = placed.touch.separation;
    const Manifold& points = placed.touch.points;
    const ContactPoint& last = points[points.size() - 1];
    const ContactSide a{pair.a, placed.ids.core_a, placed.place_a, placed.a};
    const ContactSide b{pair.b, placed.ids.core_b, placed.place_b, placed.b};
    const Vec2 origin = placed.place_a.center;
    // A skin is no part of the piece's own surface.
    const auto skin = [&](const ContactSide& side) {
        return (side.core.radius - bodies_.proxy(side.body).collider().core(side.index).radius) *
               found.normal;
    };

    const ContactPoint middle{points.middle(), (points[0].distance + last.distance) / 2};
    // A face that is tilted by a hair over a narrow piece touches it at one end.
    const ContactPoint& deeper = points[0].distance < last.distance ? points[0] : last;
    const std::array places{middle, deeper};
    const bool is_tilted = middle.distance - deeper.distance > tuning::met * bodies_.scale(pair);
    for (const auto& [point, gap] : std::span(places).first(is_tilted ? 2 : 1)) {
        const Vec2 half_gap = found.normal * (gap / 2);
        if (const auto out_of_a = true_surface_of(a, b, origin, point - half_gap - skin(a), found, sunk)) {
            return touch_surface(placed.a, placed.b, *out_of_a, reach);
        }
        if (const auto out_of_b =
                true_surface_of(b, a, origin, point + half_gap + skin(b), swapped(found), sunk)) {
            return Touch{swapped(*out_of_b), touch_surface(placed.b, placed.a, *out_of_b, reach).points};
        }
    }
    return std::nullopt;
}

} // namespace hitbox::solver
