#include "physics/solver/narrow_phase.hpp"

#include "collision/narrow/closed_forms.hpp"
#include "geometry/tolerances.hpp"

namespace hitbox::solver {
namespace {

Touch touch_balls(const Ball& a, const Ball& b, double reach) {
    Touch found{separation(a, b)};
    if (const auto [normal, gap] = found.separation; gap <= reach) {
        found.points.add({a.center + normal * (a.radius + gap / 2), gap});
    }
    return found;
}

Touch touch(const Core& a, const Core& b, double reach) {
    if (has_faces(a) && has_faces(b)) {
        return touch_faces(a, b, reach);
    }
    if (is_ball(a) && is_ball(b)) {
        return touch_balls({a.at + a.corners[0], a.radius}, {b.at + b.corners[0], b.radius}, reach);
    }
    if (has_faces(a) && is_ball(b)) {
        return touch_face_and_ball(a, b.at + b.corners[0], b.radius, reach);
    }
    if (is_ball(a) && has_faces(b)) {
        Touch found = touch_face_and_ball(b, a.at + a.corners[0], a.radius, reach);
        found.separation = swapped(found.separation);
        return found;
    }
    const Separation found = separation(a, b);
    return {found, contact_points(a, b, found, reach)};
}

/// Sinking by a hair takes one thin shape right through another. And a thin shape that had sunk into a floor
/// would slide under a wall that stands there, so under gravity it floats just above.
void add_skin(const StepContext& context, PlacedCores& placed) {
    const bool a_is_thin = context.proxy(placed.cores.bodies.a).is_thin();
    const bool b_is_thin = context.proxy(placed.cores.bodies.b).is_thin();
    if (a_is_thin && b_is_thin) {
        (placed.a.oval ? placed.b : placed.a).radius += tuning::skin;
    } else if ((a_is_thin || b_is_thin) && context.gravity() != Vec2{}) {
        (a_is_thin ? placed.a : placed.b).radius += 2 * tuning::slop;
    }
}

bool touches(const Core& core, Vec2 point) {
    const std::array origin{Vec2{}};
    const Separation found = has_faces(core) ? touch_face_and_ball(core, point, 0).separation
                                             : separation(core, Core{.at = point, .corners = origin});
    return found.distance <= tuning::seam;
}

/// How far `point` lies in front of an edge.
double height_over(const Core& core, std::size_t edge, Vec2 point) {
    return glm::dot(point - corner(core, edge), core.normals[edge]) - core.radius;
}

/// Whether `neighbour` lies against, or over, a face that has this normal at `point`.
bool covers(const Core& neighbour, Vec2 point, Vec2 normal) {
    for (std::size_t edge = 0; has_faces(neighbour) && edge < neighbour.normals.size(); ++edge) {
        if (length_squared(neighbour.normals[edge] + normal) <= tolerance::flat &&
            std::abs(height_over(neighbour, edge, point)) <= tuning::seam) {
            return true;
        }
    }
    return touches(neighbour, point + normal * (5 * tuning::seam));
}

/// One side of a contact.
struct ContactSide {
    BodyId body = 0;
    std::uint32_t index = 0;
    const Transform& placement;
    const Core& core;
};

/// Normals here point out of `piece`, toward `visitor`.
std::optional<Separation> true_surface(const StepContext& context, const ContactSide& piece,
                                       const ContactSide& visitor, Vec2 frame, Vec2 point, Separation found,
                                       double sunk, ScratchBuffers& scratch) {
    std::optional<Separation> best;
    // A body that was put deep into the solid has to leave by a longer way than the internal edge offers.
    const double deepest = 4 * std::min(found.distance, 0.0) - sunk;
    double widest = deepest;
    const auto try_neighbour = [&](const Core& neighbour) {
        const double beyond = glm::dot(support(neighbour, found.normal) - point, found.normal);
        if (beyond <= tuning::met || !touches(neighbour, point)) {
            return;
        }
        // The visitor has sunk a little, so the true surface lies a little way from the point.
        const auto try_faces = [&](const Core& core, const Core& other) {
            for (std::size_t edge = 0; edge < core.normals.size(); ++edge) {
                const Vec2 normal = core.normals[edge];
                const double gap = gap_along(core, visitor.core, normal);
                const double height = height_over(core, edge, point);
                const bool is_false =
                    &core == &neighbour && length_squared(normal - found.normal) <= tolerance::flat;
                if (gap > widest && height > deepest && !is_false &&
                    !covers(other, point - height * normal, normal)) {
                    widest = gap;
                    best = {normal, gap_along(piece.core, visitor.core, normal)};
                }
            }
        };
        try_faces(piece.core, neighbour);
        try_faces(neighbour, piece.core);
    };
    for_parts_of_solid(context, piece.body, visitor.body, [&](BodyId id) {
        const ShapeProxy& proxy = context.proxy(id);
        if (id == piece.body && !proxy.has_pieces()) {
            return;
        }
        const Transform& placement = id == piece.body ? piece.placement : context.bodies[id].start;
        proxy.for_cores_near(placement, frame + point, tuning::seam, [&](std::uint32_t index, Vec2, double) {
            if (id != piece.body || index != piece.index) {
                try_neighbour(proxy.core(index, placement, frame, scratch.neighbour));
            }
        });
    });
    // A real face can end at an internal edge, and then it is its own best answer.
    return best && length_squared(best->normal - found.normal) > tolerance::flat * tolerance::flat
               ? best
               : std::nullopt;
}

} // namespace

PlacedCores cores_at(const StepContext& context, CoreIds cores, const Transform& a, const Transform& b,
                     ScratchBuffers& scratch) {
    const BodyPair pair = cores.bodies;
    PlacedCores placed{cores, a, b, context.proxy(pair.a).core(cores.core_a, a, a.center, scratch.a),
                       is_wall(pair.b) ? wall_core(*context.world->settings.walls, pair.b, a.center,
                                                   context.proxy(pair.a).radius() + 1, scratch.b)
                                       : context.proxy(pair.b).core(cores.core_b, b, a.center, scratch.b)};
    add_skin(context, placed);
    return placed;
}

PlacedCores place_and_collide(const StepContext& context, CoreIds cores, const Transform& a,
                              const Transform& b, double reach, ScratchBuffers& scratch) {
    const BodyPair pair = cores.bodies;
    PlacedCores placed = cores_at(context, cores, a, b, scratch);
    if (is_wall(pair.b)) {
        const Vec2 normal = wall_normal(pair.b);
        const Separation found{normal, glm::dot(placed.b.at - support(placed.a, normal), normal)};
        placed.touch = {found, contact_points(placed.a, placed.b, found, reach)};
    } else {
        placed.touch = touch(placed.a, placed.b, reach);
    }
    return placed;
}

Touch touch_at(const StepContext& context, CoreIds cores, const Transform& a, const Transform& b,
               double reach, ScratchBuffers& scratch) {
    using ProxyKind = ShapeProxy::ProxyKind;
    const ShapeProxy& of_a = context.proxy(cores.bodies.a);
    const ShapeProxy& of_b = context.proxy(cores.bodies.b);
    if (of_a.kind() == ProxyKind::other || of_b.kind() == ProxyKind::other) {
        return place_and_collide(context, cores, a, b, reach, scratch).touch;
    }
    if (of_a.kind() == ProxyKind::disc && of_b.kind() == ProxyKind::disc) {
        return touch_balls({{}, of_a.radius()}, {b.center - a.center, of_b.radius()}, reach);
    }
    // Seen from a polygon, only the other body has to be turned.
    const bool from_a = of_a.kind() == ProxyKind::polygon;
    const Transform& home = from_a ? a : b;
    const Transform guest = seen_from(home, from_a ? b : a);
    const Core& polygon = (from_a ? of_a : of_b).first_core();
    const ShapeProxy& other = from_a ? of_b : of_a;
    const Touch found = other.kind() == ProxyKind::disc
                            ? touch_face_and_ball(polygon, guest.center, other.radius(), reach)
                            : touch_faces(polygon, other.core(0, guest, {}, scratch.b), reach);
    Touch turned{
        {rotate(home.rotation, found.separation.normal) * (from_a ? 1.0 : -1.0), found.separation.distance}};
    for (const ContactPoint& point : found.points) {
        turned.points.add({home.center - a.center + rotate(home.rotation, point.position), point.distance});
    }
    return turned;
}

std::optional<Separation> correct_internal_edge(const StepContext& context, const PlacedCores& placed,
                                                double sunk, ScratchBuffers& scratch) {
    const BodyPair pair = placed.cores.bodies;
    if (is_wall(pair.b) || !may_have_internal_edges(context, pair)) {
        return std::nullopt;
    }
    const auto& [found, points] = placed.touch;
    const ContactPoint& last = points[points.size() - 1];
    const Vec2 middle = (points[0].position + last.position) / 2.0;
    const Vec2 half_gap = found.normal * ((points[0].distance + last.distance) / 4);
    const ContactSide a{pair.a, placed.cores.core_a, placed.place_a, placed.a};
    const ContactSide b{pair.b, placed.cores.core_b, placed.place_b, placed.b};
    const Vec2 frame = placed.place_a.center;
    // A skin is no part of the piece's own surface.
    const auto skin = [&](const ContactSide& side) {
        return context.proxy(side.body).is_thin() ? side.core.radius * found.normal : Vec2{};
    };
    if (const auto out_of_a =
            true_surface(context, a, b, frame, middle - half_gap - skin(a), found, sunk, scratch)) {
        return out_of_a;
    }
    const auto out_of_b =
        true_surface(context, b, a, frame, middle + half_gap + skin(b), swapped(found), sunk, scratch);
    return out_of_b ? std::optional(swapped(*out_of_b)) : std::nullopt;
}

} // namespace hitbox::solver
