#include "physics/solver/broad_phase.hpp"

#include "physics/solver/tuning.hpp"
#include "physics/walls.hpp"

namespace hitbox::solver {
namespace {

/// The box round the rest of a body's path. Also updates the body's `travel` and `turn`.
Bounds swept_box(StepContext& context, BodyId id, const Bounds& at_start) {
    SolverBody& solver_body = context.bodies[id];
    const ShapeProxy& proxy = context.proxy(id);
    const Path& path = solver_body.path;
    const Bounds centers = route(path, context.duration);
    const double last_turn = path.turned + path.turn_rate * (context.duration - path.time);
    const double swung = proxy.swing() * std::min(std::max(std::abs(path.turned), std::abs(last_turn)), 2.0);
    const Vec2 farthest =
        glm::max(centers.max - solver_body.start.center, solver_body.start.center - centers.min);
    solver_body.travel = glm::length(farthest) + swung;
    solver_body.turn = std::abs(path.turn_rate) * context.duration * static_cast<double>(proxy.swing() > 0);

    const Bounds outline = shared(grown(at_start, swung), around({}, Vec2{proxy.radius()}));
    return grown({centers.min + outline.min, centers.max + outline.max}, tuning::parted);
}

/// A box with room to spare, since a small nudge should not need a new search.
Bounds roomy(const Bounds& box, const SolverBody& solver_body) {
    return grown(box, tuning::parted + solver_body.travel / 4);
}

void add_pair(StepContext& context, BodyPair pair) {
    SolverBody& a = context.body(pair.a);
    SolverBody& b = context.body(pair.b);
    if (pair_action(*context.world, pair) != PairAction::ignore) {
        assert(pair_action(*context.world, pair) == PairAction::bounce);
        context.candidates.push_back({pair, a.first_pair, b.first_pair});
        a.first_pair = b.first_pair = static_cast<std::uint32_t>(context.candidates.size() - 1);
    }
}

void add_wall_pairs(StepContext& context, BodyId id, const Bounds& box, const Bounds& old_box) {
    const std::optional<Bounds>& walls = context.world->settings.walls;
    if (!walls || is_inside_walls(box, *walls)) {
        return;
    }
    for (const BodyId wall : all_walls) {
        if (wall_gap(box, *walls, wall) < 0 && wall_gap(old_box, *walls, wall) >= 0) {
            add_pair(context, {id, wall});
        }
    }
}

void carry_over_touching(StepContext& context) {
    auto candidate = context.candidates.begin();
    for (const BodyPair pair : context.world->touching) {
        while (candidate != context.candidates.end() && candidate->pair < pair) {
            ++candidate;
        }
        if (candidate != context.candidates.end() && candidate->pair == pair) {
            candidate->touching = true;
        } else {
            context.tracker.end(pair, context.start_time);
        }
    }
}

} // namespace

void SweptBroadPhase::find_pairs(StepContext& context) {
    boxes_.resize(context.body_count);
    outlines_.resize(context.body_count);
    for (BodyId id = 0; id < context.body_count; ++id) {
        outlines_[id] = context.proxy(id).bounds(context.bodies[id].start.rotation);
        const Bounds box = swept_box(context, id, outlines_[id]);
        boxes_[id] = roomy(box, context.bodies[id]);
    }
    const std::span<const Candidate> found = finder_.candidates(boxes_, context.world->settings.broad_phase);
    context.report->cost.broad = finder_.counts();
    auto next = found.begin();
    for (BodyId id = 0; id < context.body_count; ++id) {
        for (; next != found.end() && next->a == id; ++next) {
            add_pair(context, {id, next->b});
        }
        add_wall_pairs(context, id, boxes_[id], {});
    }
    carry_over_touching(context);
}

void SweptBroadPhase::follow(StepContext& context, BodyId id) {
    const Bounds old_box = boxes_[id];
    const Bounds needed = swept_box(context, id, outlines_[id]);
    if (merged(old_box, needed) == old_box) {
        return;
    }
    const Bounds box = merged(old_box, roomy(needed, context.bodies[id]));
    boxes_[id] = box;
    finder_.move(id, box);
    const std::span<BodyId> others = finder_.near(box);
    std::ranges::sort(others); // So that every broad phase gives the same run.
    for (const BodyId other : others) {
        if (other != id && !overlaps(old_box, boxes_[other])) {
            add_pair(context, {std::min(id, other), std::max(id, other)});
        }
    }
    add_wall_pairs(context, id, box, old_box);
}

} // namespace hitbox::solver
