#include "physics/solver/broad_phase.hpp"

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

/// Pairs a body with each wall that its box reaches and its old box did not.
void SweptBroadPhase::add_walls(BodyId id, const Bounds& box, const Bounds& old_box) {
    const std::optional<Bounds>& walls = bodies_.world().settings.walls;
    if (!walls || is_inside_walls(box, *walls)) {
        return;
    }
    for (const BodyId wall : all_walls) {
        if (wall_distance(box, *walls, wall) < 0 && wall_distance(old_box, *walls, wall) >= 0) {
            add_pair({id, wall});
        }
    }
}

void SweptBroadPhase::find_pairs() {
    pairs_.clear();
    first_pairs_.assign(bodies_.count() + 1, no_pair);
    boxes_.resize(bodies_.count());
    outlines_.resize(bodies_.count());
    for (BodyId id = 0; id < bodies_.count(); ++id) {
        outlines_[id] = bodies_.proxy(id).bounds(bodies_[id].start.rotation);
        const Bounds box = swept_box(id);
        boxes_[id] = fattened(box, bodies_[id]);
    }
    const std::span<const Candidate> found = finder_.candidates(boxes_, bodies_.world().settings.broad_phase);
    auto next = found.begin();
    for (BodyId id = 0; id < bodies_.count(); ++id) {
        for (; next != found.end() && next->a == id; ++next) {
            add_pair({id, next->b});
        }
        add_walls(id, boxes_[id], {});
    }
}

void SweptBroadPhase::follow(BodyId id) {
    const Bounds old_box = boxes_[id];
    const Bounds needed = swept_box(id);
    if (merged(old_box, needed) == old_box) {
        return;
    }
    const Bounds box = merged(old_box, fattened(needed, bodies_[id]));
    boxes_[id] = box;
    finder_.move(id, box);
    const std::span<BodyId> others = finder_.near(box);
    std::ranges::sort(others); // So that every broad phase gives the same run.
    for (const BodyId other : others) {
        if (other != id && !overlaps(old_box, boxes_[other])) {
            add_pair({std::min(id, other), std::max(id, other)});
        }
    }
    add_walls(id, box, old_box);
}

void PairReporter::load(std::span<CandidatePair> pairs, StepReport& report) {
    report_ = &report;
    tracker_.load(bodies_.world(), report);
    auto pair = pairs.begin();
    for (const BodyPair touching : bodies_.world().touching) {
        while (pair != pairs.end() && pair->ids < touching) {
            ++pair;
        }
        if (pair != pairs.end() && pair->ids == touching) {
            pair->touching = true;
        } else {
            tracker_.end(touching, bodies_.interval().start);
        }
    }
}

void PairReporter::begin(CandidatePair& pair, double time, const Meeting& meeting) {
    if (!std::exchange(pair.touching, true)) {
        tracker_.begin(pair.ids, bodies_.interval().start + time, meeting);
    }
}

void PairReporter::end(CandidatePair& pair, double time) {
    if (std::exchange(pair.touching, false)) {
        tracker_.end(pair.ids, bodies_.interval().start + time);
    }
}

void PairReporter::add_impact(Impact impact, BodyPair pair, const Path& a, const Path& b) {
    if (!report_->records_impacts) {
        return;
    }
    const auto angle = [&](BodyId id, const Path& path) {
        return is_wall(id) ? 0 : bodies_.world().bodies[id].motion.angle + degrees(path.turned);
    };
    impact.time = bodies_.interval().start + a.time;
    impact.pair = pair;
    impact.a_angle = angle(pair.a, a);
    impact.b_angle = angle(pair.b, b);
    insert_by_time(report_->impacts, impact);
}

} // namespace hitbox::solver
