#include "physics/exact/untangle.hpp"

#include "physics/exact/encounter.hpp"
#include "physics/sunflower.hpp"

namespace hitbox {
namespace {

constexpr int rounds = 8; ///< Each looks afresh for pairs, since a push can make new ones.
constexpr int sweeps_in_a_round = 8;
constexpr int gentle_rounds = 2;

/// Spreads out the third and later pucks that lie on one spot.
void scatter(Table& table, std::span<const Candidate> pairs) {
    Candidate last;
    int twins = 0;
    for (const Candidate pair : pairs) {
        Puck& b = table.pucks[pair.b];
        if (b.inverse_mass > 0 && b.center == table.pucks[pair.a].center) {
            twins = pair.a == last.a ? twins + 1 : 1;
            last = pair;
            if (twins > 1) {
                const double spacing = 1.25 * (glm::length(b.half) + b.radius);
                b.center += spacing * sunflower_seed(twins);
            }
        }
    }
}

/// A gentle push leaves the two touching, and their centre of mass where it was. Those alone would never free
/// a feather from between a boulder and a wall, so a firm push ignores mass, and overshoots.
bool push_apart(Table& table, BodyPair pair, bool gentle) {
    Puck& a = table.pucks[pair.a];
    Puck& b = table.pucks[pair.b];
    const Encounter encounter = encounter_of(table, pair, 0);
    if (a.inverse_mass + b.inverse_mass == 0 || !is_touching(encounter)) {
        return false;
    }
    const Separation apart = separation_of(encounter);
    if (apart.distance >= -encounter.touch) {
        return false;
    }
    const bool by_mass = gentle || a.inverse_mass == 0 || b.inverse_mass == 0;
    const double firm_share = 0.75;
    const Vec2 push = -apart.distance * apart.normal;
    a.center -= push * (by_mass ? a.inverse_mass / (a.inverse_mass + b.inverse_mass) : firm_share);
    b.center += push * (by_mass ? b.inverse_mass / (a.inverse_mass + b.inverse_mass) : firm_share);
    return true;
}

/// A puck that is too big for the room goes in the middle.
bool push_inside(Puck& puck, const Bounds& walls) {
    const Vec2 reach = puck.half + puck.radius;
    const Vec2 inside = glm::clamp(puck.center, glm::min(walls.min + reach, center(walls)),
                                   glm::max(walls.max - reach, center(walls)));
    const bool moves = puck.inverse_mass > 0 && inside != puck.center;
    if (moves) {
        puck.center = inside;
    }
    return moves;
}

/// Returns whether anything moved. Walls go last, so that no puck is left in one.
bool sweep(Table& table, std::span<const Candidate> pairs, bool gentle) {
    bool any = false;
    for (const auto [a, b] : pairs) {
        any = push_apart(table, {a, b}, gentle) || any;
    }
    if (table.walls) {
        for (Puck& puck : table.pucks) {
            any = push_inside(puck, *table.walls) || any;
        }
    }
    return any;
}

} // namespace

void untangle(Table& table, BroadPhase method, PairFinder& finder, std::vector<Bounds>& boxes) {
    for (int round = 0; round < rounds; ++round) {
        boxes.clear();
        for (const Puck& puck : table.pucks) {
            boxes.push_back(path_of(puck, 0, 0));
        }
        const std::span<const Candidate> pairs = finder.candidates(boxes, method);
        scatter(table, pairs);
        int sweeps = 0;
        while (sweeps < sweeps_in_a_round && sweep(table, pairs, round < gentle_rounds)) {
            ++sweeps;
        }
        if (sweeps == 0 && round > 0) {
            return;
        }
    }
}

} // namespace hitbox
