#include "physics/solver/seams.hpp"

#include "geometry/tolerances.hpp"

namespace hitbox::solver {
namespace {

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
struct Side {
    BodyId body = 0;
    std::uint32_t index = 0;
    const Transform& placement;
    const Core& core;
};

/// Normals here point out of `piece`, toward `visitor`.
std::optional<Separation> true_surface(const Stage& stage, const Side& piece, const Side& visitor, Vec2 frame,
                                       Vec2 point, Separation found, double sunk, Room& room) {
    std::optional<Separation> best;
    // A body that was put deep into the solid has to leave by a longer way than the seam offers.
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
    for_parts_of_solid(stage, piece.body, visitor.body, [&](BodyId id) {
        const ShapeProxy& figure = stage.figure(id);
        if (id == piece.body && !figure.has_pieces()) {
            return;
        }
        const Transform& placement = id == piece.body ? piece.placement : stage.actors[id].start;
        figure.for_cores_near(placement, frame + point, tuning::seam, [&](std::uint32_t index, Vec2, double) {
            if (id != piece.body || index != piece.index) {
                try_neighbour(figure.core(index, placement, frame, room.neighbour));
            }
        });
    });
    // A real face can end at a seam, and then it is its own best answer.
    return best && length_squared(best->normal - found.normal) > tolerance::flat * tolerance::flat
               ? best
               : std::nullopt;
}

} // namespace

std::optional<Separation> over_seam(const Stage& stage, const Facing& facing, double sunk, Room& room) {
    const BodyPair pair = facing.cores.bodies;
    if (is_wall(pair.b) || !may_have_seams(stage, pair)) {
        return std::nullopt;
    }
    const auto& [found, points] = facing.touch;
    const ContactPoint& last = points[points.size() - 1];
    const Vec2 middle = (points[0].position + last.position) / 2.0;
    const Vec2 half_gap = found.normal * ((points[0].distance + last.distance) / 4);
    const Side a{pair.a, facing.cores.core_a, facing.place_a, facing.a};
    const Side b{pair.b, facing.cores.core_b, facing.place_b, facing.b};
    const Vec2 frame = facing.place_a.center;
    // A skin is no part of the piece's own surface.
    const auto skin = [&](const Side& side) {
        return stage.figure(side.body).is_thin() ? side.core.radius * found.normal : Vec2{};
    };
    if (const auto out_of_a =
            true_surface(stage, a, b, frame, middle - half_gap - skin(a), found, sunk, room)) {
        return out_of_a;
    }
    const auto out_of_b =
        true_surface(stage, b, a, frame, middle + half_gap + skin(b), swapped(found), sunk, room);
    return out_of_b ? std::optional(swapped(*out_of_b)) : std::nullopt;
}

} // namespace hitbox::solver
