#include "physics/solver/links.hpp"

#include "physics/solver/tuning.hpp"
#include "physics/walls.hpp"

namespace hitbox::solver {
namespace {

/// Around all that a body covers for the rest of the slice. Also brings its `travel` and `turn` up to date.
Bounds swept_box(Stage& stage, BodyId id, const Bounds& at_start) {
    Actor& actor = stage.actors[id];
    const ShapeProxy& figure = stage.figure(id);
    const Path& path = actor.path;
    const Bounds centers = route(path, stage.duration);
    const double last_turn = path.turned + path.turn_rate * (stage.duration - path.time);
    const double swung = figure.swing() * std::min(std::max(std::abs(path.turned), std::abs(last_turn)), 2.0);
    const Vec2 farthest = glm::max(centers.max - actor.start.center, actor.start.center - centers.min);
    actor.travel = glm::length(farthest) + swung;
    actor.turn = std::abs(path.turn_rate) * stage.duration * static_cast<double>(figure.swing() > 0);

    const Bounds outline = shared(grown(at_start, swung), around({}, Vec2{figure.radius()}));
    return grown({centers.min + outline.min, centers.max + outline.max}, tuning::parted);
}

/// A box with room to spare, since a small nudge should not need a new search.
Bounds roomy(const Bounds& box, const Actor& actor) { return grown(box, tuning::parted + actor.travel / 4); }

void add_link(Stage& stage, BodyPair pair) {
    Actor& a = stage.actor(pair.a);
    Actor& b = stage.actor(pair.b);
    if (pair_action(*stage.world, pair) != PairAction::ignore) {
        assert(pair_action(*stage.world, pair) == PairAction::bounce);
        stage.links.push_back({pair, a.first_link, b.first_link});
        a.first_link = b.first_link = static_cast<std::uint32_t>(stage.links.size() - 1);
    }
}

void link_to_walls(Stage& stage, BodyId id, const Bounds& box, const Bounds& old_box) {
    const std::optional<Bounds>& walls = stage.world->settings.walls;
    if (!walls || is_inside_walls(box, *walls)) {
        return;
    }
    for (const BodyId wall : all_walls) {
        if (wall_gap(box, *walls, wall) < 0 && wall_gap(old_box, *walls, wall) >= 0) {
            add_link(stage, {id, wall});
        }
    }
}

void carry_over_touching(Stage& stage) {
    auto link = stage.links.begin();
    for (const BodyPair pair : stage.world->touching) {
        while (link != stage.links.end() && link->pair < pair) {
            ++link;
        }
        if (link != stage.links.end() && link->pair == pair) {
            link->touching = true;
        } else {
            stage.tracker.end(pair, stage.start_time);
        }
    }
}

} // namespace

void Linker::link_all(Stage& stage) {
    boxes_.resize(stage.bodies());
    outlines_.resize(stage.bodies());
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        outlines_[id] = stage.figure(id).bounds(stage.actors[id].start.rotation);
        const Bounds box = swept_box(stage, id, outlines_[id]);
        boxes_[id] = roomy(box, stage.actors[id]);
    }
    const std::span<const Candidate> candidates =
        finder_.candidates(boxes_, stage.world->settings.broad_phase);
    stage.report->cost.broad = finder_.counts();
    auto next = candidates.begin();
    for (BodyId id = 0; id < stage.bodies(); ++id) {
        for (; next != candidates.end() && next->a == id; ++next) {
            add_link(stage, {id, next->b});
        }
        link_to_walls(stage, id, boxes_[id], {});
    }
    carry_over_touching(stage);
}

void Linker::follow(Stage& stage, BodyId id) {
    const Bounds old_box = boxes_[id];
    const Bounds needed = swept_box(stage, id, outlines_[id]);
    if (merged(old_box, needed) == old_box) {
        return;
    }
    const Bounds box = merged(old_box, roomy(needed, stage.actors[id]));
    boxes_[id] = box;
    finder_.move(id, box);
    const std::span<BodyId> others = finder_.near(box);
    std::ranges::sort(others); // So that every broad phase gives the same run.
    for (const BodyId other : others) {
        if (other != id && !overlaps(old_box, boxes_[other])) {
            add_link(stage, {std::min(id, other), std::max(id, other)});
        }
    }
    link_to_walls(stage, id, box, old_box);
}

} // namespace hitbox::solver
