#include "physics/game/surroundings.hpp"

#include "physics/pair_rule.hpp"
#include "physics/queries.hpp"
#include "physics/walls.hpp"

namespace hitbox {
namespace {

/// A wall as a box, so thick that the shortest way out of it is always back into the room.
Collider wall_box(const Bounds& walls, BodyId wall, const Bounds& region) {
    const Vec2 middle = center(region);
    const double gap = wall_distance({middle, middle}, walls, wall);
    const double half = 2 * (std::abs(gap) + glm::length(size(region)));
    return {{Aabb{Vec2{2 * half}}}, {middle + wall_normal(wall) * (gap + half)}};
}

bool is_upright_box(const Core& core) {
    return core.normals.size() == 4 && !is_curved(core) && std::ranges::all_of(core.normals, [](Vec2 normal) {
               return std::abs(normal.x * normal.y) < 1e-9;
           });
}

} // namespace

Surroundings::Surroundings(const World& world, BodyId id, double reach, double max_slope)
    : world_(world), id_(id), body_(world.bodies[id].shape, {{}, world.bodies[id].motion.angle}),
      up_(up_in(world.settings)), max_slope_(max_slope), start_(world.bodies[id].motion.position),
      placed_(body_) {
    cover(start_, {}, reach);
}

void Surroundings::cover(Vec2 from, Vec2 move, double reach) const {
    const Bounds box = moved(body_.bounds(), from);
    const Bounds needed = grown(merged(box, moved(box, move)), reach + 16 * graze_depth);
    if (contains(region_, needed)) {
        return;
    }
    const Bounds old = std::exchange(region_, merged(region_, needed));
    const CollisionFilter own = filter_of(world_.bodies[id_]);
    for (const BodyId other : bodies_near(world_, region_)) {
        const Body& body = world_.bodies[other];
        if (other == id_ || !layers_meet(own, filter_of(body)) ||
            are_pinned(world_, sorted_pair(id_, other))) {
            continue;
        }
        // The tree's boxes have room to spare, and how much must not change a run.
        Collider collider = collider_of(body);
        if (overlaps(collider.bounds(), region_) && !overlaps(collider.bounds(), old)) {
            const bool is_sensor = own.is_sensor || body.is_sensor;
            const bool is_crushing =
                std::ranges::binary_search(world_.exceptions.crushed, sorted_pair(id_, other));
            neighbours_.push_back(
                {other, std::move(collider), body.one_way, is_sensor, !is_sensor && !is_crushing});
        }
    }
    for (const BodyId wall : all_walls) {
        if (world_.settings.walls && wall_distance(region_, *world_.settings.walls, wall) <= 0) {
            if (std::ranges::find(neighbours_, wall, &Neighbour::id) == neighbours_.end()) {
                neighbours_.push_back({wall, {}});
            }
            std::ranges::find(neighbours_, wall, &Neighbour::id)->collider =
                wall_box(*world_.settings.walls, wall, region_);
        }
    }
}

void Surroundings::ignore(BodyId id, bool on) {
    if (const auto found = std::ranges::find(neighbours_, id, &Neighbour::id); found != neighbours_.end()) {
        found->blocks = !on;
    }
}

bool Surroundings::is_firm(BodyId id) const {
    return is_wall(id) || !is_dynamic(world_.bodies[id]) ||
           std::ranges::binary_search(world_.exceptions.pushing, sorted_pair(id_, id));
}

void Surroundings::begin_move(Vec2 from, Trace<MoveQuery> trace) {
    start_ = from;
    trace_ = trace;
}

const Collider& Surroundings::body_at(Vec2 position) const {
    placed_.move_by(-placed_.origin()); // By way of zero, so that no rounding piles up.
    placed_.move_by(body_.origin() + position);
    return placed_;
}

void Surroundings::for_pieces_in(const Bounds& box, const auto& visit) const {
    for (std::size_t solid = 0; solid < neighbours_.size(); ++solid) {
        if (neighbours_[solid].blocks) {
            neighbours_[solid].collider.for_cores_near(
                box, [&](std::size_t core) { visit(SolidPiece{solid, core}); });
        }
    }
}

MoveHit Surroundings::as_move_hit(const Neighbour& solid, const CastHit& hit) const {
    return {solid.id, side_of(hit.normal, up_, max_slope_), hit.normal, hit.point, hit.fraction};
}

std::optional<CastHit> Surroundings::cast_at(const Collider& body, Vec2 move, const Neighbour& solid,
                                             std::size_t core) const {
    const Core target = solid.collider.core(core, body.origin());
    std::optional<CastHit> first;
    Manifold points;
    for (std::size_t i = 0; i < body.core_count(); ++i) {
        Core own = body.core(i, body.origin());
        if (solid.one_way && separation(own, target).distance < -2 * graze_depth) {
            return std::nullopt; // The body is on its way through.
        }
        if (const auto hit = cast_core_move(own, move, target);
            hit && (!first || hit->order < first->order)) {
            first = hit;
            first->point += body.origin();
            own.at += move * hit->fraction;
            points =
                solid.one_way ? contact_points(own, target, {hit->normal, 0}, 4 * graze_depth) : Manifold{};
        }
    }
    const bool passes = first && solid.one_way &&
                        (side_of(first->normal, up_, max_slope_) != Side::floor ||
                         is_inner_cut(solid.collider, points.moved(body.origin()), first->normal));
    return passes ? std::nullopt : first;
}

std::optional<CastHit> Surroundings::cast_at(const Collider& body, Vec2 move, const Neighbour& target) const {
    std::optional<CastHit> first;
    if (!target.one_way) {
        first = cast_move(body, move, target.collider);
        // A loose body that lies on this one has sunk in a little, and may tilt by a hair. It is no wedge.
        const bool slips_under = first && has_gravity() && glm::dot(first->normal, up_) > 0 &&
                                 !is_wall(target.id) && is_dynamic(world_.bodies[target.id]) &&
                                 glm::dot(direction_of(move), first->normal) < 0.02;
        return slips_under ? std::nullopt : first;
    }
    const Bounds swept = merged(body.bounds(), moved(body.bounds(), move));
    target.collider.for_cores_near(grown(swept, graze_depth), [&](std::size_t core) {
        if (const auto hit = cast_at(body, move, target, core);
            hit && (!first || hit->order < first->order)) {
            first = hit;
        }
    });
    return first;
}

std::optional<MoveHit> Surroundings::cast(Vec2 from, Vec2 move) const {
    cover(from, move);
    const Collider& body = body_at(from);
    std::optional<MoveHit> first;
    double order = infinity;
    for (const Neighbour& solid : neighbours_) {
        const bool blocks = solid.blocks && (!ignores_loose_ || is_firm(solid.id));
        if (const auto hit = blocks ? cast_at(body, move, solid) : std::nullopt; hit && hit->order < order) {
            order = hit->order;
            first = as_move_hit(solid, *hit);
        }
    }
    return first;
}

std::optional<MoveHit> Surroundings::first_hit(Vec2 from, Vec2 move) const {
    const std::optional<MoveHit> hit = cast(from, move);
    note(MoveQuery::Kind::cast, from, move, hit);
    return hit;
}

double Surroundings::free_share(Vec2 from, Vec2 move) const {
    const std::optional<MoveHit> hit = cast(from, move);
    return hit ? hit->fraction : 1;
}

std::vector<MoveHit> Surroundings::hits_on_each(Vec2 from, double reach,
                                                const std::function<Vec2(BodyId)>& move) const {
    cover(from, {}, reach);
    std::vector<MoveHit> hits;
    for (const Neighbour& solid : neighbours_) {
        if (const auto hit = solid.blocks ? cast_at(body_at(from), move(solid.id), solid) : std::nullopt) {
            hits.push_back(as_move_hit(solid, *hit));
        }
    }
    return hits;
}

std::optional<MoveHit> Surroundings::hit_on(BodyId id, Vec2 from, Vec2 move) const {
    cover(from, move);
    const auto solid = std::ranges::find(neighbours_, id, &Neighbour::id);
    const auto hit = solid != neighbours_.end() ? cast_at(body_at(from), move, *solid) : std::nullopt;
    return hit ? std::optional(as_move_hit(*solid, *hit)) : std::nullopt;
}

std::vector<MoveHit> Surroundings::sensors_along(Vec2 from, Vec2 move) const {
    cover(from, move);
    std::vector<MoveHit> hits;
    for (const Neighbour& sensor : neighbours_) {
        if (sensor.is_sensor) {
            if (const auto hit = sensor.one_way ? cast_at(body_at(from), move, sensor)
                                                : cast_shape(body_at(from), move, sensor.collider)) {
                hits.push_back(as_move_hit(sensor, *hit));
            }
        }
    }
    return hits;
}

std::optional<MoveHit> Surroundings::ground_below(Vec2 from, double reach) const {
    const double drop = reach + 4 * graze_depth; // Far enough to find the floor that the body stands on.
    std::optional<MoveHit> ground = cast(from, -drop * up_);
    if (ground && ground->side == Side::floor) {
        ground->depth = ground->fraction * drop;
    } else {
        ground.reset();
    }
    note(MoveQuery::Kind::ground, from, -drop * up_, ground);
    return ground;
}

// A round body meets a step's edge with a steep normal, so a short ray finds the surface just beyond it.
std::optional<MoveHit> Surroundings::step_below(Vec2 from, double height, Vec2 forward) const {
    std::optional<MoveHit> ground = cast(from, -height * up_);
    if (ground && ground->side != Side::floor) {
        const double near = size(bounds()).x / 1000;
        const Collider& solid = std::ranges::find(neighbours_, ground->body, &Neighbour::id)->collider;
        const auto top = cast_ray(ground->point + near * (forward + 20.0 * up_), -40 * near * up_, solid);
        ground->side = top && top->fraction > 0 ? side_of(top->normal, up_, max_slope_) : Side::wall;
    }
    const double foot = up_.y < 0 ? bounds().max.y : bounds().min.y;
    if (ground && ground->side == Side::floor && (ground->point.y - from.y - foot) * up_.y <= graze_depth) {
        ground->depth = ground->fraction * height;
    } else {
        ground.reset();
    }
    note(MoveQuery::Kind::step_up, from, -height * up_, ground);
    return ground;
}

std::vector<SolidPiece> Surroundings::pieces_near(Vec2 position) const {
    cover(position, {});
    std::vector<SolidPiece> pieces;
    for_pieces_in(moved(body_.bounds(), position), [&](SolidPiece piece) { pieces.push_back(piece); });
    note(MoveQuery::Kind::look_up, position, {}, {});
    return pieces;
}

/// The depth is minus the gap.
std::optional<MoveHit> Surroundings::nearest(Vec2 position, const Neighbour& solid, std::size_t core) const {
    const Collider& body = body_at(position);
    const Core target = solid.collider.core(core, body.origin());
    std::optional<MoveHit> found;
    for (std::size_t i = 0; i < body.core_count(); ++i) {
        const Core own = body.core(i, body.origin());
        if (const Separation apart = separation(own, target); !found || -apart.distance > found->depth) {
            found = as_move_hit(solid,
                                {0, apart.normal, body.origin() + nearest_points(own, target, apart).on_b});
            found->depth = -apart.distance;
        }
    }
    return found;
}

std::optional<MoveHit> Surroundings::deepest(Vec2 position, SolidPiece piece) const {
    const Neighbour& solid = neighbours_[piece.solid];
    const std::optional<MoveHit> found = nearest(position, solid, piece.core);
    const bool overlaps = found && found->depth > graze_depth &&
                          (!solid.one_way || cast_at(body_at(start_), position - start_, solid, piece.core));
    return overlaps ? found : std::nullopt;
}

void Surroundings::for_gaps(Vec2 position, double reach,
                            const std::function<void(const MoveHit&, bool)>& visit) const {
    cover(position, {}, reach);
    for (const Neighbour& other : neighbours_) {
        MoveHit least{.body = other.id, .depth = -infinity};
        other.collider.for_cores_near(grown(moved(bounds(), position), reach), [&](std::size_t core) {
            const std::optional<MoveHit> found = nearest(position, other, core);
            least = found && found->depth > least.depth ? *found : least;
        });
        visit(least, !other.is_sensor);
    }
}

std::optional<MoveHit> Surroundings::overlap(Vec2 position, SolidPiece piece) const {
    const std::optional<MoveHit> hit = deepest(position, piece);
    note(MoveQuery::Kind::overlap, position, {}, hit, piece);
    return hit;
}

std::optional<MoveHit> Surroundings::back_out(Vec2 from, Vec2 move, SolidPiece piece) const {
    const Neighbour& solid = neighbours_[piece.solid];
    const std::optional<CastHit> entry =
        deepest(from + move, piece) ? cast_at(body_at(from), move, solid, piece.core) : std::nullopt;
    const std::optional<MoveHit> hit = entry ? std::optional(as_move_hit(solid, *entry)) : std::nullopt;
    note(MoveQuery::Kind::back_out, from, move, hit, piece);
    return hit;
}

std::optional<MoveHit> Surroundings::way_out(Vec2 position) const {
    cover(position, {});
    const Collider& body = body_at(position);
    // The body is nearly always inside nothing, which is far quicker to find out than the way out.
    const Neighbour* inside = nullptr;
    for_pieces_in(body.bounds(), [&](SolidPiece piece) {
        const Neighbour& solid = neighbours_[piece.solid];
        const bool holds = !solid.one_way && is_firm(solid.id);
        for (std::size_t i = 0; holds && inside == nullptr && i < body.core_count(); ++i) {
            const Core target = solid.collider.core(piece.core, body.origin());
            inside = separation(body.core(i, body.origin()), target).distance < -graze_depth / 4 ? &solid
                                                                                                 : nullptr;
        }
    });
    if (inside == nullptr) {
        return std::nullopt;
    }
    const Contact contact = collide(body, inside->collider);
    MoveHit hit = as_move_hit(*inside, {0, contact.normal, contact.on_b});
    hit.depth = -contact.distance;
    return hit;
}

BoxView Surroundings::as_boxes(Vec2 from, Vec2 wish) const {
    const bool integers =
        world_.bodies[id_].player->mover == Mover::mine && world_.answers && world_.answers->integers;
    // On a grid of a power of two, sums are exact. So a box that was put against a wall is still against it.
    const double grid = integers ? 1 : 0x1p-24;
    const auto rounded = [&](Vec2 point) { return glm::round(point / grid) * grid + 0.0; }; // Never −0.
    const Bounds box = moved(bounds(), from);
    const Vec2 corner = rounded(box.min);
    // Gravity's first pull is a fraction of a pixel, and must still find the floor.
    const Vec2 asked = rounded(glm::sign(wish) * glm::max(glm::abs(wish), grid));
    BoxView view{{rect_of({corner, corner + rounded(size(box))}), asked.x, asked.y}};
    view.is_whole = body_.core_count() == 1 && is_upright_box(body_.core(0));

    // A wrong mover can throw the box, so it is also given what lies a little farther off.
    const Bounds swept = merged(box, moved(box, asked));
    const double margin = std::max(size(box).x, size(box).y);
    cover(from, asked, margin);
    for_pieces_in(grown(swept, margin), [&](SolidPiece piece) {
        const Neighbour& solid = neighbours_[piece.solid];
        const Core core = solid.collider.core(piece.core);
        const Bounds place = bounds_of(core);
        const double height = up_.y < 0 ? place.min.y - box.max.y : box.min.y - place.max.y;
        if (!is_upright_box(core)) {
            view.unseen = place;
        } else if (!solid.one_way || height > -2 * graze_depth) {
            view.move.solids.push_back(rect_of({rounded(place.min), rounded(place.max)}));
        }
        view.is_whole = view.is_whole && !view.unseen && !solid.one_way;
    });
    return view;
}

void Surroundings::note(MoveQuery::Kind kind, Vec2 from, Vec2 move, const std::optional<MoveHit>& hit,
                        std::optional<SolidPiece> only) const {
    trace_.add([&] {
        constexpr std::size_t most_noted = 1000;
        MoveQuery query{kind, from, move, {}, hit};
        const Bounds box = moved(body_.bounds(), from);
        const auto add_outline = [&](SolidPiece piece) {
            if (query.tested.size() < most_noted) {
                query.tested.push_back(outline(neighbours_[piece.solid].collider.core(piece.core),
                                               glm::length(size(box)) / 500 + graze_depth));
            }
        };
        if (only) {
            add_outline(*only);
        } else {
            for_pieces_in(merged(box, moved(box, move)), add_outline);
        }
        return query;
    });
}

} // namespace hitbox
