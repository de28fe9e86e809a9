#include "physics/exact/depenetration.hpp"

#include "physics/exact/time_of_impact.hpp"
#include "physics/heap_tests.hpp"
#include "physics/walls.hpp"

namespace hitbox {
namespace {

constexpr int rounds = 8; ///< Each round searches for pairs again, since a push can make new ones.
constexpr int iterations_in_a_round = 8;
constexpr int gentle_rounds = 2;

/// Spreads out the third and later bodies that lie on one spot.
void spread_coincident(LinearWorld& linear, std::span<const Candidate> pairs, const HeapFilter& heaps) {
    Candidate last;
    std::uint32_t coincident = 0;
    for (const Candidate pair : pairs) {
        LinearBody& b = linear.bodies[pair.b];
        if (b.inverse_mass > 0 && b.center == linear.bodies[pair.a].center &&
            pair_action(linear, {pair.a, pair.b}, 0) >= PairAction::separate) {
            coincident = pair.a == last.a ? coincident + 1 : 1;
            last = pair;
            // The groups of a heap take turns at the points of one spiral.
            const std::uint32_t groups = heaps.groups_at(pair.a);
            if (const std::uint32_t number = coincident * groups + pair.a % groups; number > 1) {
                const double spacing = 1.25 * (glm::length(b.half) + b.radius);
                b.center += spacing * spiral_point(number);
            }
        }
    }
}

/// A gentle push leaves the two bodies touching, and their centre of mass where it was. Gentle pushes alone
/// would never free a light body from between a heavy one and a wall, so a firm push ignores mass, and
/// overshoots.
bool separate_pair(LinearWorld& linear, BodyPair pair, bool gentle) {
    LinearBody& a = linear.bodies[pair.a];
    LinearBody& b = linear.bodies[pair.b];
    const RelativeMotion motion = relative_motion(linear, pair, 0);
    if (pair_action(linear, pair, 0) < PairAction::separate || !is_touching(motion)) {
        return false;
    }
    const Separation apart = separation_of(motion);
    if (apart.distance >= -motion.touch) {
        return false;
    }
    const bool by_mass = gentle || a.inverse_mass == 0 || b.inverse_mass == 0;
    const double firm_share = 0.75;
    const Vec2 push = -apart.distance * apart.normal;
    a.center -= push * (by_mass ? a.inverse_mass / (a.inverse_mass + b.inverse_mass) : firm_share);
    b.center += push * (by_mass ? b.inverse_mass / (a.inverse_mass + b.inverse_mass) : firm_share);
    return true;
}

/// One iteration. Returns whether anything moved. Walls go last, so that no body is left in a wall.
bool relax_overlaps(LinearWorld& linear, std::span<const Candidate> pairs, bool gentle) {
    bool any = false;
    for (const auto [a, b] : pairs) {
        any = separate_pair(linear, {a, b}, gentle) || any;
    }
    for (BodyId id = 0; id < linear.bodies.size(); ++id) {
        if (pair_action(linear, {id, first_wall}, 0) >= PairAction::separate) {
            LinearBody& body = linear.bodies[id];
            const Vec2 inside = clamp_inside_walls(body.center, body.half + body.radius, *linear.walls());
            any = any || inside != body.center;
            body.center = inside;
        }
    }
    return any;
}

} // namespace

HeapTests linear_heap_tests(const LinearWorld& linear) {
    return {[&linear](Candidate pair) {
                return may_skip_in_heap(linear.bodies[pair.a].filter, linear.bodies[pair.b].filter);
            },
            [&linear](Candidate pair) { return is_touching(relative_motion(linear, {pair.a, pair.b}, 0)); }};
}

void depenetrate(LinearWorld& linear, BroadPhase method, PairFinder& finder, std::vector<Bounds>& boxes) {
    for (int round = 0; round < rounds; ++round) {
        boxes.clear();
        for (const LinearBody& body : linear.bodies) {
            boxes.push_back(swept_bounds(body, 0, 0));
        }
        const std::span<const Candidate> pairs = finder.candidates(boxes, method, linear_heap_tests(linear));
        spread_coincident(linear, pairs, finder.heaps());
        int iterations = 0;
        while (iterations < iterations_in_a_round && relax_overlaps(linear, pairs, round < gentle_rounds)) {
            ++iterations;
        }
        if (iterations == 0 && round > 0) {
            return;
        }
    }
}

} // namespace hitbox
