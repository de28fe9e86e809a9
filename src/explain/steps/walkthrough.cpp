#include "explain/steps/walkthrough.hpp"

#include "collision/narrow/sat.hpp"
#include "explain/words.hpp"

namespace hitbox {

Walkthrough walk_through(const Moment& moment, Algorithm algorithm, double axis_angle) {
    const ChosenPair& pair = *moment.pair;
    Walkthrough walk;
    switch (algorithm) {
    case Algorithm::sweep:
        return sweep_steps(moment);
    case Algorithm::ray:
        return ray_steps(moment);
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
    if (pair.a.core_count() > 1 || pair.b.core_count() > 1) {
        Text& first = walk.steps.front().sentence;
        first = first + muted(" Each probe is tested by itself; this is the one that decided.");
    }
    return walk;
}

Algorithm usual_algorithm(const ChosenPair& pair) {
    return sat_applies(pair.core_a(), pair.core_b()) ? Algorithm::sat : Algorithm::gjk;
}

} // namespace hitbox
