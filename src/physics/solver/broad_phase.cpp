#include "physics/solver/broad_phase.hpp"

#include "physics/heap_tests.hpp"
#include "physics/walls.hpp"

#include <utility>

namespace hitbox::solver {
namespace {

/// A box around every place of the centre until `end`. A parabola stays between its ends and the point where
/// their tangents cross.
Bounds route(const Path& path, double end) {
    const double seconds = end - path.time;
    const Vec2 from = path.rigid.center;
    const Vec2 half_way = (path.rigid.velocity + path.drift) * (seconds / 2);
    const Vec2 bend = from + half_way;
    const Vec2 to = bend + half_way + path.acceleration * (seconds * seconds / 2);
    return {glm::min(from, glm::min(bend, to)), glm::max(from, glm::max(bend, to))};
}

/// A box with room to spare, since a small nudge should not need a new search.
Bounds fattened(const Bounds& box, const SolverBody& body) {
    return grown(box, tuning::parted * body.unit + body.travel / 4);
}

} // namespace

/// A box around all that a body covers for the rest of the interval.
Bounds SweptBroadPhase::swept_box(BodyId id) {
    SolverBody& body = bodies_[id];
    const ShapeProxy& proxy = bodies_.proxy(id);
    const Path& path = body.path;
    const double duration = bodies_.interval().duration;
    const Bounds centers = route(path, duration);
    const double last_turn = path.turned + path.turn_rate * (duration - path.time);
    const double swung = proxy.swing() * std::min(std::max(std::abs(path.turned), std::abs(last_turn)), 2.0);
    const Vec2 farthest = glm::max(centers.max - body.start.center, body.start.center - centers.min);
    body.travel = glm::length(farthest) + swung;
    body.turn = std::abs(path.turn_rate) * duration * static_cast<double>(proxy.swing() > 0);
    body.swings_far = body.turn * proxy.swing() > proxy.thickness() / 4;

    const Bounds outline = shared(grown(outlines_[id], swung), around({}, Vec2{proxy.radius()}));
    return grown({centers.min + outline.min, centers.max + outline.max}, tuning::parted * body.unit);
}

void SweptBroadPhase::add_pair(BodyPair ids) {
    if (const PairAction action = bodies_.action(ids); action != PairAction::ignore) {
        const auto index = static_cast<std::uint32_t>(pairs_.size());
        pairs_.push_back({ids, std::exchange(first_pairs_[ids.a], index),
                          std::exchange(first_pairs_[bodies_.index(ids.b)], index)});
        pairs_.back().is_solid = action == PairAction::bounce;
    }
}

void SweptBroadPhase::set_box(BodyId id) {
    outlines_[id] = bodies_.proxy(id).bounds(bodies_[id].start.rotation);
    const Bounds box = swept_box(id);
    boxes_[id] = fattened(box, bodies_[id]);
}

/// Sets `near_` to the idle bodies that a box overlaps, and the walls that it reaches and its old box did
/// not.
void SweptBroadPhase::find_idle_near(const Bounds& box, const Bounds& old_box) {
    near_.clear();
    if (!idle_boxes_.empty()) {
        counts_.box_tests += idle_boxes_.find_near(box, near_);
    }
    const std::optional<Bounds>& walls = bodies_.world().settings.walls;
    if (!walls || is_inside_walls(box, *walls)) {
        return;
    }
    for (const BodyId wall : all_walls) {
        if (wall_distance(box, *walls, wall) < 0 && wall_distance(old_box, *walls, wall) >= 0) {
            near_.push_back(wall);
        }
    }
}

void SweptBroadPhase::keep_idle_boxes() {
    boxes_.resize(bodies_.count());
    outlines_.resize(bodies_.count());
    idle_boxes_.resize(bodies_.count());
    for (const BodyId id : bodies_.loaded()) {
        if (!is_awake(bodies_[id])) {
            set_box(id);
            idle_boxes_.put(id, boxes_[id]);
        }
    }
}

void SweptBroadPhase::find_pairs() {
    for (const CandidatePair& pair : pairs_) {
        first_pairs_[pair.ids.a] = first_pairs_[std::min<std::size_t>(pair.ids.b, first_pairs_.size() - 1)] =
            no_pair;
    }
    first_pairs_.resize(bodies_.count() + 1, no_pair);
    pairs_.clear();
    disturbed_.clear();

    const std::span<const BodyId> awake = bodies_.awake();
    awake_boxes_.clear();
    for (const BodyId id : awake) {
        idle_boxes_.take_out(id);
        set_box(id);
        awake_boxes_.push_back(boxes_[id]);
    }
    const auto body_of = [this](std::uint32_t rank) -> const Body& {
        return bodies_.world().bodies[bodies_.awake()[rank]];
    };
    const std::span<const Candidate> found =
        finder_.candidates(awake_boxes_, bodies_.world().settings.broad_phase, heap_tests(body_of));
    counts_ = finder_.counts();
    counts_.possible_pairs = std::uint64_t{bodies_.count()} * (bodies_.count() - 1) / 2;

    idle_pairs_.clear();
    for (const BodyId id : awake) {
        find_idle_near(boxes_[id], {});
        for (const BodyId other : near_) {
            idle_pairs_.push_back(sorted_pair(id, other));
            counts_.candidates += is_wall(other) ? 0 : 1;
        }
    }
    std::ranges::sort(idle_pairs_);

    auto next = idle_pairs_.begin();
    for (const auto [a, b] : found) {
        const BodyPair pair{awake[a], awake[b]};
        for (; next != idle_pairs_.end() && *next < pair; ++next) {
            add_pair(*next);
        }
        add_pair(pair);
    }
    std::for_each(next, idle_pairs_.end(), [this](BodyPair pair) { add_pair(pair); });
}

void SweptBroadPhase::follow(BodyId id) {
    const Bounds old_box = boxes_[id];
    const Bounds needed = swept_box(id);
    if (merged(old_box, needed) == old_box) {
        return;
    }
    const Bounds box = merged(old_box, fattened(needed, bodies_[id]));
    boxes_[id] = box;
    if (bodies_[id].asleep) {
        idle_boxes_.put(id, box);
    } else {
        finder_.move(bodies_.rank(id), box);
    }
    find_idle_near(box, old_box);
    for (const std::uint32_t rank : finder_.near(box)) {
        if (bodies_[id].asleep || !finder_.heaps().skips({bodies_.rank(id), rank})) {
            near_.push_back(bodies_.awake()[rank]);
        }
    }
    std::erase_if(near_, [&](BodyId other) {
        return other == id || (!is_wall(other) && overlaps(old_box, boxes_[other]));
    });
    std::ranges::sort(near_); // So that every broad phase gives the same run.
    for (const BodyId other : near_) {
        add_pair(sorted_pair(id, other));
    }
}

void SweptBroadPhase::disturb(BodyId id) {
    if (!bodies_[id].asleep) {
        return;
    }
    bodies_[id].is_disturbed = true;
    disturbed_.push_back(id);
    find_idle_near(boxes_[id], {});
    std::ranges::sort(near_);
    const std::size_t first = pairs_.size();
    for (const BodyId other : near_) {
        if (!bodies_[other].is_disturbed) {
            add_pair(sorted_pair(id, other));
        }
    }
    for (CandidatePair& pair : std::span(pairs_).subspan(first)) {
        pair.touching = std::ranges::binary_search(bodies_.world().touching, pair.ids);
    }
}

} // namespace hitbox::solver
