#include "physics/solver/resting_contacts.hpp"

namespace hitbox::solver {
namespace {

/// In `CoreIds`: the contact is between the two whole shapes, along their way out.
constexpr std::uint32_t whole_shape = 0xFFFF'FFFF;

/// The path at `time`, if the body does not fall.
Path coasting(Path path, double time) {
    path.gravity = path.acceleration = {};
    return at_time(path, time);
}

} // namespace

/// How two cores will lie when they meet, in coordinates whose (0, 0) is then the centre of mass of a. Bodies
/// that pass each other face another way by then, so a speculative contact is not made from how they lie now.
struct RestingContactFinder::Prediction {
    Touch touch; ///< With no points if the cores stay out of reach.
    RigidState a;
    RigidState b;
    double start_gap = 0;
    double time = 0; ///< Zero, unless the cores are apart now and meet in this interval.

    [[nodiscard]] double closing(const ContactPoint& point) const {
        return closing_speed(a, b, point.position, touch.separation.normal);
    }

    /// How much longer until the first point closes its gap.
    [[nodiscard]] double time_to_close(double unit) const {
        double soonest = infinity;
        for (const ContactPoint& point : touch.points) {
            if (point.distance <= tuning::met * unit) {
                return 0;
            }
            soonest = closing(point) > 0 ? std::min(soonest, point.distance / closing(point)) : soonest;
        }
        return soonest;
    }
};

std::span<RestingContact> RestingContactFinder::find(std::span<CandidatePair> pairs) {
    contacts_.clear();
    landings_.clear();
    next_cached_ = 0;
    mark_loads(pairs);
    for (std::uint32_t index = 0; index < pairs.size(); ++index) {
        prefetch(&bodies_[pairs[std::min(index + prefetch_distance, pairs.size() - 1)].ids.b]);
        CandidatePair& pair = pairs[index];
        pair.first_contact = static_cast<std::uint32_t>(contacts_.size());
        if (pair.is_solid && !bodies_[pair.ids.a].asleep && !bodies_[pair.ids.b].asleep) {
            find_for(pair, index);
        }
        pair.contact_count = static_cast<std::uint32_t>(contacts_.size()) - pair.first_contact;
    }
    for (const BodyId id : bodies_.awake()) {
        loads_[id] = Load::none;
    }
    return contacts_;
}

void RestingContactFinder::mark_loads(std::span<const CandidatePair> pairs) {
    loads_.resize(bodies_.count() + 1);
    for (const CachedImpulse& cached : bodies_.world().solver.cached_impulses) {
        for (const BodyId id : {cached.cores.bodies.a, cached.cores.bodies.b}) {
            loads_[bodies_.index(id)] = bodies_.is_pushable(id) ? Load::loaded : Load::none;
        }
    }
    for (const CandidatePair& pair : pairs) {
        Load& a = loads_[pair.ids.a];
        Load& b = loads_[bodies_.index(pair.ids.b)];
        if ((a == Load::loaded) != (b == Load::loaded) && is_active(bodies_[pair.ids.a]) &&
            is_active(bodies_[pair.ids.b])) {
            (a == Load::loaded ? b : a) = Load::next_to_loaded;
        }
    }
}

/// Whether the pair may have speculative contacts.
bool RestingContactFinder::looks_ahead(const CandidatePair& pair) const {
    return !bodies_.interval().in_small_world && (pair.touching || loads_[pair.ids.a] != Load::none ||
                                                  loads_[bodies_.index(pair.ids.b)] != Load::none);
}

/// The cache is asked in order of cores, so one pass over it serves the whole interval.
inline const CachedImpulse* RestingContactFinder::cached_impulse(CoreIds cores) {
    const std::vector<CachedImpulse>& cache = bodies_.world().solver.cached_impulses;
    for (; next_cached_ < cache.size(); ++next_cached_) {
        if (cache[next_cached_].cores == cores) {
            return &cache[next_cached_++];
        }
        if (cache[next_cached_].cores > cores) {
            break;
        }
    }
    return nullptr;
}

inline void RestingContactFinder::find_for(CandidatePair& pair, std::uint32_t index) {
    const SolverBody& a = bodies_[pair.ids.a];
    const SolverBody& b = bodies_[pair.ids.b];
    const ShapeProxy& of_a = bodies_.proxy(pair.ids.a);
    const ShapeProxy& of_b = bodies_.proxy(pair.ids.b);
    const double unit = bodies_.unit(pair.ids);
    const double reach =
        tuning::near * unit + (looks_ahead(pair) ? tuning::parted * unit + a.travel + b.travel : 0);
    if (!pair.touching && !is_wall(pair.ids.b)) {
        const double apart = glm::distance(a.start.center, b.start.center);
        pair.clearance = apart - (of_a.radius() + of_b.radius() + tuning::skin * unit);
        if (pair.clearance > reach) {
            return;
        }
    }
    const bool has_pieces = of_a.has_pieces() || of_b.has_pieces();

    const std::size_t first_landing = landings_.size();
    double depth = 0;
    pair.clearance = has_pieces ? reach : infinity;
    narrow_phase_.for_near_cores(pair.ids, a.start, b.start, reach, [&](CoreIds cores) {
        depth = std::max(depth, -examine(pair, index, cores, reach));
    });
    if (!has_pieces || is_wall(pair.ids.b)) {
        return;
    }

    // A piece can be thin, so even a shallow overlap with one may lie deep inside the shape. That can only
    // come from an edit, or from a start inside.
    const CoreIds whole{pair.ids, whole_shape, whole_shape};
    const CachedImpulse* cached = cached_impulse(whole);
    const bool was_put_there = a.edited || b.edited || cached != nullptr;
    if (depth <= (was_put_there ? 2 * tuning::slop * unit : bodies_.push_length(pair.ids))) {
        return;
    }
    if (std::optional<Touch> out = way_out(pair.ids)) {
        contacts_.resize(pair.first_contact);
        landings_.resize(first_landing);
        pair.deeply_overlapped = true;
        begin_overlap(pair, *out);
        add_contact(whole, *out, out->points, b.start.center - a.start.center, cached);
    }
}

/// A short cut for most contacts of a pile, which bore a load and are still together at every point.
inline bool RestingContactFinder::plainly_rests(const CandidatePair& pair, const Touch& touch) const {
    const Manifold& points = touch.points;
    return pair.touching && !bodies_.interval().in_small_world && !points.empty() &&
           std::max(points[0].distance, points[points.size() - 1].distance) <=
               tuning::near * bodies_.unit(pair.ids) &&
           !narrow_phase_.may_have_internal_edges(pair.ids);
}

/// Adds the resting contact of two cores, if they have one. Returns their gap.
double RestingContactFinder::examine(CandidatePair& pair, std::uint32_t index, CoreIds cores, double reach) {
    const SolverBody& a = bodies_[pair.ids.a];
    const SolverBody& b = bodies_[pair.ids.b];
    const double unit = bodies_.unit(pair.ids);
    const Touch touch = narrow_phase_.touch(cores, a.start, b.start, reach);
    const CachedImpulse* cached = cached_impulse(cores);
    const bool was_loaded = cached != nullptr && !a.edited && !b.edited;
    const double deep = (a.growth + b.growth > 0 ? tuning::slop : tuning::deep) * unit;
    if (was_loaded && touch.separation.distance >= -deep && plainly_rests(pair, touch)) {
        add_contact(cores, touch, touch.points, b.start.center - a.start.center, cached);
        return touch.separation.distance;
    }

    Prediction predicted = predict(cores, touch, reach);
    Manifold points = predicted.touch.points;
    if (predicted.start_gap >= -deep) {
        points = resting_points(pair, predicted, bodies_.surface(pair.ids).restitution, was_loaded);
    } else if (const bool has_pieces =
                   bodies_.proxy(pair.ids.a).has_pieces() || bodies_.proxy(pair.ids.b).has_pieces();
               !points.empty() && (!has_pieces || is_wall(pair.ids.b))) {
        begin_overlap(pair, predicted.touch);
    }
    if (points.empty()) {
        pair.clearance = std::min(pair.clearance, predicted.start_gap);
        return predicted.start_gap;
    }
    add_contact(cores, predicted.touch, points, predicted.b.center, cached);

    if (!pair.touching) {
        predicted.touch.points = points;
        const double when = std::min(predicted.time > 0 ? predicted.time : predicted.time_to_close(unit),
                                     bodies_.interval().duration);
        const auto path_then = [&](BodyId id) {
            const Path& path = bodies_[id].path;
            return loads_[bodies_.index(id)] == Load::loaded ? coasting(path, when) : at_time(path, when);
        };
        const Path of_a = path_then(pair.ids.a);
        const Vec2 point =
            point_of_impact(predicted.a, predicted.b, points, predicted.touch.separation.normal);
        landings_.push_back({index, static_cast<std::uint32_t>(contacts_.size() - 1), of_a,
                             path_then(pair.ids.b), of_a.rigid.center + point});
    }
    return predicted.start_gap;
}

RestingContactFinder::Prediction RestingContactFinder::predict(CoreIds cores, const Touch& now,
                                                               double reach) {
    const BodyPair pair = cores.bodies;
    const SolverBody& a = bodies_[pair.a];
    const SolverBody& b = bodies_[pair.b];
    const double unit = bodies_.unit(pair);
    Transform place_a = a.start;
    Transform place_b = b.start;
    Prediction predicted{now, seen_from(a.start.center, a.path.rigid),
                         seen_from(a.start.center, b.path.rigid), 0, 0};
    predicted.start_gap = predicted.touch.separation.distance;
    for (int round = 0; round < 3 && predicted.touch.separation.distance > tuning::parted * unit; ++round) {
        const double later = predicted.time + predicted.time_to_close(unit);
        if (later > bodies_.interval().duration) {
            break;
        }
        const Path of_a = coasting(a.path, later);
        const Path of_b = coasting(b.path, later);
        place_a = bodies_.transform(pair.a, of_a);
        place_b = bodies_.transform(pair.b, of_b);
        predicted = {narrow_phase_.touch(cores, place_a, place_b, reach),
                     seen_from(place_a.center, of_a.rigid), seen_from(place_a.center, of_b.rigid),
                     predicted.start_gap, later};
    }
    // Where a tip lies in a notch, the mended normal flips from one side to the other. In a large pile of
    // such shapes one is always flipping, and the pile would never sleep.
    const bool may_interlock = !bodies_.interval().in_small_world && !is_fixed(a) && !is_fixed(b) &&
                               bodies_.proxy(pair.a).has_pieces() && bodies_.proxy(pair.b).has_pieces();
    if (predicted.touch.points.empty() || may_interlock || !narrow_phase_.may_have_internal_edges(pair)) {
        return predicted;
    }

    PlacedCores placed = narrow_phase_.place(cores, place_a, place_b);
    placed.touch = predicted.touch;
    // The prediction knows of no other contact, so it may have sunk a body into its floor.
    const double sunk = tuning::deep * unit + (predicted.time > 0 ? a.travel + b.travel : 0);
    predicted.touch = narrow_phase_.true_surface(placed, sunk, reach).value_or(placed.touch);
    return predicted;
}

/// The points that rest, each with its gap at the start of the interval.
Manifold RestingContactFinder::resting_points(const CandidatePair& pair, const Prediction& predicted,
                                              double restitution, bool was_loaded) const {
    const auto [a, b] = pair.ids;
    const bool speculates = looks_ahead(pair);
    Manifold resting;
    for (const ContactPoint& point : predicted.touch.points) {
        const bool together = predicted.time == 0 && point.distance <= tuning::near * bodies_.unit(pair.ids);
        // A large pile is solved only roughly, so the speeds inside it do not say what would bounce.
        if (together && was_loaded && speculates) {
            resting.add(point);
            continue;
        }
        const double closing = predicted.closing(point);
        const double gap = point.distance + closing * predicted.time;
        const double least_bounce = bodies_.least_bounce(pair.ids, predicted.touch.separation.normal);
        const double smaller =
            std::min(bodies_.proxy(a).radius(), is_wall(b) ? infinity : bodies_.proxy(b).radius());
        const bool needs_no_impact =
            together ? speculates || pair.touching || closing <= least_bounce
                     : speculates && gap > 0 && closing * bodies_.interval().duration <= 2 * smaller;
        if (needs_no_impact && restitution * std::abs(closing) <= least_bounce) {
            resting.add({point.position, gap});
        }
    }
    return resting;
}

/// How the whole shapes overlap, if they do, in coordinates whose (0, 0) is the centre of mass of a.
std::optional<Touch> RestingContactFinder::way_out(BodyPair pair) {
    auto& [a, b] = colliders_;
    const std::vector<Body>& bodies = bodies_.world().bodies;
    a.place(bodies[pair.a].shape, pose_of(bodies[pair.a]));
    b.place(bodies[pair.b].shape, pose_of(bodies[pair.b]));
    const Contact contact = collide(a, b);
    const double unit = bodies_.unit(pair);
    if (contact.distance >= -2 * tuning::slop * unit) {
        return std::nullopt;
    }
    Touch touch{{contact.normal, contact.distance}};
    // A point set's vector frees only its deepest probe. If others would stay inside, part the centres.
    if (a.type() == ShapeType::points || b.type() == ShapeType::points) {
        b.move_by(penetration(contact));
        if (collide(a, b).distance < -tuning::slop * unit) {
            touch.separation = {direction_of(bodies_[pair.b].start.center - bodies_[pair.a].start.center),
                                std::min(contact.distance, -bodies_.push_length(pair))};
        }
    }
    for (const ContactPoint& point : contact.points) {
        touch.points.add({point.position - bodies_[pair.a].start.center, touch.separation.distance});
    }
    return touch;
}

/// For bodies that overlap by more than a run would make them. If they approach, they bounce where they are.
void RestingContactFinder::begin_overlap(CandidatePair& pair, Touch& touch) {
    SolverBody& a = bodies_[pair.ids.a];
    SolverBody& b = bodies_[pair.ids.b];
    Vec2& normal = touch.separation.normal;
    if (touch.separation.distance < -bodies_.push_length(pair.ids) && !is_fixed(a) && !is_fixed(b)) {
        if (a.start.center == b.start.center && !pair.deeply_overlapped) {
            normal = direction_of(spiral_point(pair.ids.b) - spiral_point(pair.ids.a));
        }
        pair.deeply_overlapped = a.is_pushed_out = b.is_pushed_out = true;
    }
    if (pair.touching) {
        return;
    }
    Manifold points = touch.points;
    points.move_by(a.start.center);
    const Surface surface = bodies_.surface(pair.ids);
    const Vec2 point = point_of_impact(a.path.rigid, b.path.rigid, points, normal);
    const Impact impact = bounce(a.path.rigid, b.path.rigid, point, normal, surface);
    const bool bounces = surface.restitution * impact.closing_speed > bodies_.least_bounce(pair.ids, normal);
    reporter_.begin(pair, 0, {point, normal, bounces ? impact.normal_impulse : 0});
    if (bounces) {
        reporter_.add_impact(impact, pair.ids, a.path, b.path);
        a.path.rigid = impact.a_after;
        b.path.rigid = impact.b_after;
    }
}

/// `points` are those of `touch` that rest. `to_b` runs from a's centre of mass to b's.
void RestingContactFinder::add_contact(CoreIds cores, const Touch& touch, const Manifold& points, Vec2 to_b,
                                       const CachedImpulse* cached) {
    const BodyPair pair = cores.bodies;
    const double unit = bodies_.unit(pair);
    const Vec2 normal = touch.separation.normal;
    ContactPoint first = points[0];
    ContactPoint last = points[points.size() - 1];
    const double gap = std::min(first.distance, last.distance);
    const bool is_deep =
        (gap < -tuning::push * unit && gap < -bodies_.push_length(pair)) || cores.core_a == whole_shape;
    const double width = glm::dot(last.position - first.position, perpendicular(normal));
    // Two points that cannot rock the bodies are one point.
    const bool rocks =
        !is_deep && std::abs(width) > tuning::slop * unit &&
        bodies_[pair.a].path.rigid.inverse_inertia + bodies_[pair.b].path.rigid.inverse_inertia > 0;
    if (!rocks) {
        first = last = {(first.position + last.position) / 2.0, gap};
    } else if (width < 0) {
        std::swap(first, last);
    }

    if (contacts_.size() + prefetch_distance < contacts_.capacity()) {
        prefetch(contacts_.data() + contacts_.size() + prefetch_distance);
    }
    // The contact is filled in where it lies, since copying one that has just been built is slow.
    RestingContact& contact = contacts_.emplace_back(blank_);
    contact.cores = cores;
    contact.gap = {first.distance, last.distance};
    contact.unit = unit;
    contact.is_deep = is_deep;
    contact.trusted = points.size() == touch.points.size() && !bodies_.interval().in_small_world;
    ContactConstraint& constraint = contact.constraint;
    constraint.point_count = rocks ? 2 : 1;
    constraint.friction = bodies_.surface(pair).friction;
    set_rows(constraint, {}, to_b, first, last, normal);
    if (is_deep) {
        constraint.points = {};
    }
    if (cached != nullptr) {
        const double seconds = bodies_.interval().duration;
        constraint.points[0].impulse = cached->normal[0] * seconds;
        constraint.points[rocks ? 1 : 0].impulse += cached->normal[1] * seconds;
        constraint.tangent.impulse = constraint.friction > 0 ? cached->friction * seconds : 0;
    }
}

void RestingContactFinder::cache_impulses(SolverMemory& memory) const {
    memory.cached_impulses.clear();
    const double per_second = 1 / bodies_.interval().duration;
    for (std::size_t k = 0; k < contacts_.size(); ++k) {
        prefetch(&contacts_[std::min(k + prefetch_distance, contacts_.size() - 1)]);
        const RestingContact& contact = contacts_[k];
        const ContactConstraint& solved = contact.constraint;
        if (normal_impulse(solved) > 0 || contact.cores.core_a == whole_shape) {
            memory.cached_impulses.push_back(
                {contact.cores,
                 {solved.points[0].impulse * per_second, solved.points[1].impulse * per_second},
                 solved.tangent.impulse * per_second});
        }
    }
}

} // namespace hitbox::solver
