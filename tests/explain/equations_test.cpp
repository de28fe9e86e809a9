// Reads every equation that Hitbox prints as a student would, and checks its arithmetic.
#include "explain/handout.hpp"
#include "explain/lab/response.hpp"
#include "explain/snapshots.hpp"
#include "physics/simulation.hpp"
#include "support/near.hpp"
#include "support/pictures.hpp"
#include "support/random_shapes.hpp"

#include <gmock/gmock.h>

#include <charconv>
#include <complex>

namespace hitbox::test {
namespace {

/// A recursive-descent calculator. The vector (x, y) is the complex number x + iy, and a symbol is NaN.
class Calculator {
public:
    using Value = std::complex<double>;

    explicit Calculator(std::string_view text) : rest_(text) {}

    /// The value of each side of "a = b = c" that is made of numbers.
    std::vector<Value> sides() {
        std::vector<Value> values;
        for (bool more = true; more; more = !rest_.empty()) {
            if (const Value value = sum(); !std::isnan(value.real())) {
                values.push_back(value);
            }
            const std::size_t sign = rest_.find('=');
            rest_ = sign == std::string_view::npos ? "" : rest_.substr(sign + 1);
        }
        return values;
    }

private:
    bool take(std::string_view token) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        const bool found = rest_.starts_with(token);
        rest_.remove_prefix(found ? token.size() : 0);
        return found;
    }

    Value sum() {
        Value value = product();
        while (true) {
            if (take("+")) {
                value += product();
            } else if (take("−")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    Value product() {
        Value value = factor();
        while (true) {
            std::ignore = take("px/s");
            if (take("×")) {
                value *= factor();
            } else if (take("/")) {
                value /= factor();
            } else {
                return take("²") ? value * value : value;
            }
        }
    }

    Value factor() {
        if (take("−")) {
            return -factor();
        }
        if (take("√")) {
            return std::sqrt(factor());
        }
        const bool is_minimum = take("min");
        if (take("(")) {
            Value value = sum();
            while (take(",")) {
                const double next = sum().real();
                value = is_minimum ? Value(std::min(value.real(), next)) : Value(value.real(), next);
            }
            return take(")") ? value : Value(NAN);
        }
        double digits = NAN;
        const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), digits).ptr;
        rest_.remove_prefix(end - rest_.data());
        return digits;
    }

    std::string_view rest_;
};

/// Returns how many equalities it checked. The printed numbers are rounded, so the sides agree only so far.
int expect_true_equations(const std::vector<FormulaRow>& rows) {
    int checked = 0;
    for (const FormulaRow& row : rows) {
        const std::string formula = plain(row.value);
        EXPECT_THAT(plain(row.name), testing::Not(testing::HasSubstr("=")));
        EXPECT_FALSE(plain(row.name).empty() || formula.starts_with('=')) << formula;
        const std::vector<Calculator::Value> sides = Calculator(formula).sides();
        for (std::size_t i = 1; i < sides.size(); ++i, ++checked) {
            EXPECT_LE(std::abs(sides[i] - sides[0]), 0.02 + 0.01 * std::abs(sides[i])) << formula;
        }
    }
    return checked;
}

TEST(Equations, AreTrueInEveryTabForEveryPairOfShapes) {
    int checked = 0;
    for_random_pairs(convex_types, 2, [&](const Placed& a, const Placed& b) {
        const Vec2 start = a.pose.position - Vec2{checked % 2 == 0 ? 120 : 0, 0};
        const Snapshot snapshot =
            snapshot_of({.shape = a.shape, .motion = {start, a.pose.angle, {400, 10}}, .restitution = 0.25},
                        {.shape = b.shape, .motion = {b.pose.position, b.pose.angle}, .mass = 0.25});
        Explanation all = why(*snapshot.pair);
        for (std::size_t i = 0; i < algorithm_names.size(); ++i) {
            for (const WalkthroughStep& step : walk_through(snapshot, static_cast<Algorithm>(i)).steps) {
                all.push_back({.rows = step.formula});
            }
        }
        BouncePreview preview;
        if (const std::optional<InspectedHit>& hit = preview.next_hit(snapshot.world, snapshot.choice)) {
            std::ranges::copy(explain_impact(*hit, snapshot.appearances), std::back_inserter(all));
        }
        for (const Section& section : all) {
            checked += expect_true_equations(section.rows);
        }
    });
    EXPECT_GT(checked, 1000);
}

TEST(Equations, TheImpulseIsOneEquationInACaptionAndInMarkdown) {
    const Snapshot snapshot = snapshot_of({{Circle{10}}, {{}, 0, {50, 0}}},
                                          {.shape = {Circle{10}}, .motion = {{40, 0}}, .mass = 3});
    BouncePreview preview;
    const Explanation explanation =
        explain_impact(preview.next_hit(snapshot.world, snapshot.choice).value(), snapshot.appearances);
    const std::string whole = "Impulse: j = (1 + e) u / (1/mA + 1/mB) = 2 × 50 / (1/1 + 1/3) = 75 kg·px/s";
    EXPECT_THAT(words_in(caption_of(explanation, 800, Theme::light)), testing::Contains(whole));
    EXPECT_THAT(to_markdown(explanation), testing::HasSubstr("- " + whole + "\n"));
}

/// A ball that is about to hit two static boxes in one step.
World ball_and_two_boxes(Stepper stepper, Vec2 ball_at, double half_gap) {
    const auto box = [](double x) {
        return Body{.shape = {Aabb{{40, 16}}}, .motion = {{x, 50}}, .is_static = true};
    };
    return make_world({.response = Response::bounce, .stepper = stepper},
                      {{{Circle{5}}, {ball_at, 0, {0, -240}}}, box(80 - half_gap), box(120 + half_gap)});
}

TEST(ThePreview, ListsBothHitsOfAStepAndTheVelocityThatTheyLeave) {
    BouncePreview preview;
    const World world = ball_and_two_boxes(Stepper::discrete, {101, 124.2}, 0);
    const InspectedHit hit = preview.next_hit(world, {0, 2}).value();
    EXPECT_EQ(glm::round(leaving(hit, 0).velocity), Vec2(181, 158));
    const std::vector<Appearance> names{{"ball"}, {"left"}, {"right"}};
    EXPECT_THAT(to_markdown(explain_impact(hit, names)),
                testing::AllOf(testing::HasSubstr("2 hits in one step"), testing::HasSubstr("A hits left"),
                               testing::HasSubstr("A leaves at: (180.8, 157.8) px/s")));
    EXPECT_TRUE(is_legible(impact_figure(hit, {450, 600}, Theme::dark)));
}

TEST(ThePreview, ThatIsKeptWhileTheRunPlaysIsTheOneThatAFreshSearchFinds) {
    const auto time_of_hit = [](const std::optional<InspectedHit>& hit) {
        return hit ? hit->impact.time : -1;
    };
    for (const Response response : {Response::bounce, Response::none}) {
        Simulation run(make_world(
            {.response = response, .walls = Bounds{{0, 0}, {200, 100}}},
            {{{Circle{15}}, {{30, 50}, 0, {170, 40}}}, {{Circle{15}}, {{150, 40}, 0, {-90, 70}}}}));
        BouncePreview kept;
        std::set<double> times;
        for (int frame = 0; frame < 500; ++frame) {
            const double time = time_of_hit(kept.next_hit(run.world(), {0, 1}));
            ASSERT_EQ(time, time_of_hit(BouncePreview().next_hit(run.world(), {0, 1}))) << frame;
            times.insert(time);
            for (int step = 0; step < frame % 3; ++step) {
                run.step();
            }
            if (frame == 101) {
                run.edit().bodies[1].motion.velocity = {20, -130};
            }
        }
        EXPECT_GT(times.size(), 3);
    }
}

TEST(ThePreview, GivesTheVelocityWithWhichTheBodyLeavesTheStepUnderEveryStepper) {
    for (const Stepper stepper : {Stepper::discrete, Stepper::exact, Stepper::solver}) {
        int with_several_hits = 0;
        for (int i = 0; i < 24; ++i) {
            const World world =
                ball_and_two_boxes(stepper, {100 + 0.25 * (i % 4), 124.2 + 0.1 * i}, i % 6 * 0.9);
            Simulation real(world);
            while (real.world().bodies[0].motion.velocity == Vec2(0, -240) && real.world().steps < 60) {
                real.step();
            }
            BouncePreview preview;
            const std::optional<InspectedHit>& hit = preview.next_hit(world, {0, 2});
            if (hit && hit->impact.time <= time_of(real.world())) {
                EXPECT_TRUE(near(leaving(*hit, 0).velocity, real.world().bodies[0].motion.velocity)) << i;
                with_several_hits += hit->of_step.size() > 1 ? 1 : 0;
            }
        }
        EXPECT_GT(with_several_hits, 0);
    }
}

TEST(ThePreview, SaysWhyASlowBounceHasNoRestitution) {
    const auto words_at = [](double speed) {
        const Body ball{.shape = {Circle{5}}, .motion = {{0, -10.02}, 0, {0, speed}}, .restitution = 0.3};
        const Body floor{.shape = {Aabb{{100, 10}}}, .is_static = true};
        const World world = make_world({.response = Response::bounce, .gravity = {0, 500}}, {ball, floor});
        return to_markdown(explain_impact(BouncePreview().next_hit(world, {0, 1}).value(), {}));
    };
    EXPECT_THAT(words_at(15), testing::HasSubstr("e is 0 and not 0.3"));
    EXPECT_THAT(words_at(200), testing::Not(testing::HasSubstr("e is 0 and not")));
}

TEST(ThePreview, DrawsTheVelocityOfAKinematicBody) {
    const Body bat{.shape = {Circle{5}}, .motion = {{-20, 0}, 0, {20, 0}}, .is_kinematic = true};
    const InspectedHit hit = BouncePreview().next_hit(make_world({}, {bat, {{Circle{5}}}}), {0, 1}).value();
    EXPECT_THAT(words_in(impact_figure(hit, {450, 600}, Theme::dark)), testing::Contains("A: 20 px/s"));
}

TEST(ThePreview, HasNoBounceForAPairThatTheRulesKeepFromBouncing) {
    const auto has_hit = [](const Body& changed) {
        Body ball = changed;
        ball.shape = {Circle{5}};
        ball.motion = {{0, 0}, 0, {60, 0}};
        const Body post{.shape = {Circle{5}}, .motion = {{8, 0}}, .is_static = true};
        return BouncePreview().next_hit(make_world({}, {ball, post}), {0, 1}).has_value();
    };
    EXPECT_TRUE(has_hit({}));
    EXPECT_FALSE(has_hit({.is_kinematic = true}));
    EXPECT_FALSE(has_hit({.is_sensor = true}));
    EXPECT_FALSE(has_hit({.ignores = all_layers}));
    EXPECT_FALSE(has_hit({.player = Player{}}));
}

} // namespace
} // namespace hitbox::test
