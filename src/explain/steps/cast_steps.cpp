// The walkthroughs of a shape cast, which first shows how testing once a step tunnels, and of a ray cast.
#include "collision/cast/cast.hpp"
#include "explain/marks.hpp"
#include "explain/steps/walkthrough.hpp"
#include "explain/words.hpp"
#include "geometry/polygon.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hitbox {
namespace {

enum CastCodeLine : std::uint8_t { move_and_test, from_start, measure, touched, missed, advance };

constexpr double steps_ahead = 2000;        // How many steps to search for the one in which the shapes meet.
constexpr int steps_before_hit = 2;         // How many steps to show before the hit.
constexpr double too_close_to_show = 0.005; // Pixel lengths. Rounds with a smaller gap all draw alike.

/// One shape's straight move toward another that stands still.
struct StraightMove {
    Collider moving;
    Vec2 travel{};
    const Collider* target = nullptr;
    Ink ink = Ink::a;
    Units units = Units::pixels;
    bool is_ray = false;
};

void draw_path(Sketch& sketch, const StraightMove& move) {
    const Pen pen{move.ink, 1, 0.7, 4};
    // The paths of many pieces would be a tangle, so only the end of the move is shown.
    const bool has_pieces = move.moving.compound() != nullptr;
    if (has_pieces) {
        sketch.shape(moved(move.moving, move.travel), pen, 0.1);
    }
    for (std::size_t i = 0; i < move.moving.core_count() && !move.is_ray && !has_pieces; ++i) {
        std::vector<Vec2> both_ends = sketch.edge_of(move.moving.core(i));
        std::ranges::copy(sketch.edge_of(move.moving.core(i, -move.travel)), std::back_inserter(both_ends));
        const std::vector<Vec2> path = convex_hull(both_ends);
        sketch.fill(path, move.ink, 0.1);
        sketch.polygon(path, pen);
    }
    sketch.arrow(move.moving.origin(), move.moving.origin() + move.travel, {Ink::accent, 1.6, 0.8});
}

WalkthroughStep round_step(const StraightMove& move, const CastStep& traced, const CastHit& cores,
                           bool is_miss) {
    const double gap = traced.separation.distance;
    WalkthroughStep step{.on_scene = [move, traced, cores, gap](Sketch& sketch) {
        const Collider there = moved(move.moving, traced.fraction * move.travel);
        const auto [on_a, on_b] = nearest_points(there.core(cores.moving_core),
                                                 move.target->core(cores.target_core), traced.separation);
        const Vec2 normal = traced.separation.normal;
        draw_path(sketch, move);
        sketch.shape(there, {move.ink, 2}, 0.2);
        draw_long_line(sketch, normal, glm::dot(on_b, normal), {Ink::good, 1.2, 0.8, 6});
        sketch.line(on_a, on_b, {Ink::good, 2.5});
        sketch.label(gap_text(gap, move.units), (on_a + on_b) / 2.0, {0, -1});
    }};
    step.formula = {{"Share of the move done, t", number(traced.fraction, 4)},
                    {"Gap", in_green(length_text(gap, move.units))},
                    {"Move toward the line", in_violet(length_text(traced.closing, move.units))}};
    if (is_miss) {
        step.sentence = worded("The other shape lies beyond the dashed line. The rest of the move does not "
                               "reach that line, so there is {green:no hit}.");
        step.line = missed;
    } else {
        step.sentence = "The other shape lies beyond the dashed line, so it is safe to advance as far as "
                        "that line. Then we measure the gap again.";
        const Text stride = in_green(number(gap, 4)) + " / " + in_violet(number(traced.closing, 4));
        const double next = traced.fraction + gap / traced.closing;
        step.formula.push_back(
            {"Next t", number(traced.fraction, 4) + " + " + stride + " = " + number(next, 4)});
        step.line = advance;
    }
    return step;
}

/// Adds the rounds of the cast and then the hit, whose last row comes from `when`.
void add_cast(Walkthrough& walk, const StraightMove& move, const std::function<FormulaRow(double)>& when) {
    const std::optional<CastHit> hit = cast_shape(move.moving, move.travel, *move.target);
    const Contact nearest = collide(move.moving, *move.target);
    const CastHit cores = hit.value_or(CastHit{.moving_core = nearest.core_a, .target_core = nearest.core_b});
    std::vector<CastStep> traced;
    std::ignore = cast_core(move.moving.core(cores.moving_core), move.travel,
                            move.target->core(cores.target_core), Trace(traced));
    for (const CastStep& round : traced) {
        const bool is_miss = !hit && &round == &traced.back();
        if (is_miss || round.separation.distance > too_close_to_show * pixel_length_in(move.units)) {
            walk.steps.push_back(round_step(move, round, cores, is_miss));
        }
    }
    if (!hit) {
        return;
    }
    walk.steps.push_back(
        {worded(hit->fraction == 0 ? "The move starts on or inside the other shape, so the hit is at t = 0."
                                   : "The gap has closed, so this is the {pink:first touch}. We found it "
                                     "before the shapes could overlap."),
         {{"Share of the move done, t", in_pink(number(hit->fraction, 4))},
          {"Point", length_text(hit->point, move.units)},
          {"Normal", vector_text(hit->normal, 3)},
          when(hit->fraction)},
         touched,
         [move, hit](Sketch& sketch) {
             draw_path(sketch, move);
             sketch.shape(moved(move.moving, hit->fraction * move.travel), {move.ink, 2.4}, 0.3);
             sketch.keep_clear(moved(move.moving.bounds(), hit->fraction * move.travel), 2.5);
             sketch.dot(hit->point, Ink::penetration, 5);
             sketch.callout(in_pink("hit at t = " + number(hit->fraction, 4)), hit->point, {0, -1},
                            Ink::penetration);
         }});
}

/// Shows where a move-then-test loop tests, from `first` to `last` steps from now.
WalkthroughStep tested_step(const StraightMove& one_step, int first, int last, bool jumped) {
    const auto after = [one_step](int steps) {
        return moved(one_step.moving, one_step.travel * (1.0 * steps));
    };
    const double distance = collide(after(last), *one_step.target).distance;
    const Text found = gap_text(distance, one_step.units);
    Text sentence = "The body moves one step, and the test finds no overlap.";
    if (distance <= 0) {
        sentence = "This test finds the hit, but only once the shapes have already met.";
    } else if (jumped) {
        sentence = worded("This test finds no overlap either. The body has {red:jumped right over} the other "
                          "shape between two tests. This is called tunnelling.");
    }
    return {sentence,
            {{"Steps from now", std::to_string(last)}, {"Hit test", found, distance <= 0}},
            move_and_test,
            [=, ink = one_step.ink](Sketch& sketch) {
                for (int k = first; k < last; ++k) {
                    sketch.shape(after(k), {ink, 1.2, 0.6}, 0.06);
                }
                sketch.shape(after(last), {ink, 2.2}, 0.25);
                sketch.label(fmt::format("step {}: ", last) + found, after(last).bounds(), {0, 1});
            }};
}

std::vector<std::string_view> cast_code(std::string_view first_line) {
    return {first_line,
            "t = 0",
            "loop: gap, n = distance at t",
            "    if gap is 0: return hit at t",
            "    if gap is out of reach: return miss",
            "    t += gap / (move · n)"};
}

} // namespace

Walkthrough shape_cast_steps(const Snapshot& snapshot) {
    Walkthrough walk{"Shape cast", cast_code("each step: move, then test")};
    const Vec2 of_a = velocity_of(snapshot.body_a());
    const Vec2 of_b = velocity_of(snapshot.body_b());
    if (of_a == of_b) {
        walk.steps.push_back({"Neither body moves relative to the other, so there is no path to test. Give "
                              "one of them a velocity."});
        return walk;
    }
    const ChosenPair& pair = *snapshot.pair;
    if (intersects(pair.contact)) {
        walk.steps.push_back(
            {"The two already intersect, so there is no first touch to find. Drag them apart, or restart."});
        return walk;
    }
    const double timestep = snapshot.world.settings.timestep;
    StraightMove move = of_a != Vec2{}
                            ? StraightMove{pair.a, (of_a - of_b) * timestep, &pair.b, Ink::a, pair.units}
                            : StraightMove{pair.b, of_b * timestep, &pair.a, Ink::b, pair.units};
    const std::optional<CastHit> ever = cast_shape(move.moving, steps_ahead * move.travel, *move.target);
    // The step during which they meet, or else the next one.
    const int meeting =
        ever ? std::max(1, static_cast<int>(std::ceil(ever->fraction * steps_ahead - 1e-9))) : 1;

    walk.steps.push_back(
        {"A game moves a body in jumps, and tests only where it lands." +
             muted(of_a != Vec2{} && of_b != Vec2{}
                       ? " Here we hold B still, and move A by the difference of their velocities."
                       : "") +
             muted(" Turning and gravity are left out."),
         {{"Jump", fmt::format("{} × {} s = ", speed_text(glm::length(of_a - of_b), pair.units),
                               number(timestep, 6)) +
                       in_violet(length_text(glm::length(move.travel), pair.units))}},
         move_and_test,
         [move](Sketch& sketch) {
             sketch.arrow(move.moving.origin(), move.moving.origin() + move.travel, {Ink::accent, 2});
         }});
    const int first = std::max(1, meeting - steps_before_hit);
    for (int k = first; k <= meeting; ++k) {
        walk.steps.push_back(tested_step(move, first, k, ever && k == meeting));
    }

    move.moving.move_by(move.travel * (meeting - 1.0));
    walk.steps.push_back({"A shape cast, or sweep, tests the whole path of that last jump. The number t says "
                          "how far along the path we are, from 0 at its start to 1 at its end.",
                          {{"Move", in_violet(length_text(move.travel, pair.units))}},
                          from_start,
                          [move](Sketch& sketch) {
                              draw_path(sketch, move);
                              sketch.label("t = 0", move.moving.bounds(), {0, 1});
                              sketch.label("t = 1", moved(move.moving.bounds(), move.travel), {0, 1});
                          }});
    add_cast(walk, move, [&](double fraction) {
        return FormulaRow{"Time of impact",
                          in_pink(number((meeting - 1 + fraction) * timestep, 4) + " s") + " from now"};
    });
    return walk;
}

Walkthrough ray_steps(const Snapshot& snapshot) {
    Walkthrough walk{"Ray cast", cast_code("a ray is a point that moves")};
    const ChosenPair& pair = *snapshot.pair;
    const Body& shooter = snapshot.body_a();
    const Vec2 from = shooter.motion.position;
    const Vec2 velocity = velocity_of(shooter);
    const Vec2 way = direction_of(velocity, rotate(rotation(shooter.motion.angle), {1, 0}));
    // The ray reaches past B, and has a round length.
    const double to_b = glm::distance(from, center(pair.b.bounds()));
    const double rounding = round_number_above(pixel_length_in(pair.units) + to_b) / 10;
    const double reach = std::ceil((to_b + glm::length(size(pair.b.bounds())) / 2) / rounding) * rounding;
    const StraightMove move{Collider({Point{}}, {from}), way * reach, &pair.b, Ink::a, pair.units, true};
    walk.steps.push_back(
        {worded("A ray is a straight line that starts at a point. {} Where does it first meet {B}?",
                {worded(velocity != Vec2{} ? "This one leaves {A} along its velocity."
                                           : "This one leaves {A} in the direction that it faces.")}),
         {{"From", in_a(length_text(from, pair.units))},
          {"Move", in_violet(length_text(move.travel, pair.units))}},
         move_and_test,
         [move](Sketch& sketch) { draw_path(sketch, move); }});
    add_cast(walk, move, [&](double fraction) {
        return FormulaRow{"Distance", in_pink(length_text(fraction * reach, pair.units))};
    });
    return walk;
}

} // namespace hitbox
