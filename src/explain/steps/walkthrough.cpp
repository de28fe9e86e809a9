#include "explain/steps/walkthrough.hpp"

#include "collision/narrow/sat.hpp"
#include "explain/shapes/contact_picture.hpp"
#include "explain/words.hpp"

namespace hitbox {
namespace {

void add_remark(WalkthroughStep& step, const Text& remark) {
    step.sentence = step.sentence + dimmed(" " + remark);
}

/// The algorithms take two convex shapes, so the steps are about two pieces. Say so, and show which.
void point_out_pieces(Walkthrough& walk, const ChosenPair& pair) {
    add_remark(walk.steps.front(), "The algorithm needs convex pieces, so it runs on every pair of pieces.");
    add_remark(walk.steps.front(), intersects(pair.contact) ? "The shaded pair is the deepest."
                                                            : "The shaded pair is the nearest.");
    if (deepest_pieces_mislead(pair)) {
        const char* remark =
            "That answer is only for these two pieces. To separate the whole shapes takes a push of {}.";
        add_remark(walk.steps.back(),
                   worded(remark, {in_pink(length_text(penetration(pair.contact), pair.units))}));
    }
    for (WalkthroughStep& step : walk.steps) {
        step.on_scene = [&pair, own = std::move(step.on_scene)](Sketch& sketch) {
            draw_deciding_pieces(sketch, pair);
            if (own) {
                own(sketch);
            }
        };
    }
}

} // namespace

Walkthrough walk_through(const Snapshot& snapshot, Algorithm algorithm, double axis_angle,
                         ImpulseSwitches switches) {
    const ChosenPair& pair = *snapshot.pair;
    Walkthrough walk;
    switch (algorithm) {
    case Algorithm::shape_cast:
        return shape_cast_steps(snapshot);
    case Algorithm::ray:
        return ray_steps(snapshot);
    case Algorithm::impulses:
        return impulse_steps(snapshot, switches);
    case Algorithm::move:
        return move_steps(snapshot);
    case Algorithm::sat:
        walk = sat_steps(pair);
        break;
    case Algorithm::axis:
        walk = hand_axis_step(pair, axis_angle);
        break;
    case Algorithm::gjk:
        walk = gjk_steps(pair);
        break;
    case Algorithm::contacts:
        walk = contact_steps(pair);
        break;
    }
    if (pair.has_pieces()) {
        point_out_pieces(walk, pair);
    } else if (pair.a.core_count() > 1 || pair.b.core_count() > 1) {
        add_remark(walk.steps.front(),
                   "Each probe is tested by itself. These steps are for the nearest or deepest one.");
    }
    return walk;
}

Algorithm usual_algorithm(const ChosenPair& pair) {
    return sat_applies(pair.core_a(), pair.core_b()) ? Algorithm::sat : Algorithm::gjk;
}

} // namespace hitbox
