// What must hold for each of the ten shapes. HITBOX_SEEDS=N tries N seeds of each property instead of one.
#include "physics/solver/run.hpp"

#include <cstdlib>

namespace hitbox::test::solving {
namespace {

constexpr std::size_t shape_kinds = all_types.size() + 2;

/// The nine shapes of `all_types`, then a concave polygon and a mask, reaching about `size` from the middle.
Shape any_shape(Random& random, std::size_t kind, double size) {
    kind %= shape_kinds;
    if (kind < all_types.size()) {
        return random.shape(all_types.at(kind), size);
    }
    return kind == all_types.size() ? Shape{Polygon(random.star(6 + random.below(6), size))}
                                    : Shape{Mask{mask_compound(random.pixels(6, 5, 0.7)), size / 4}};
}

Body any_body(Random& random, std::size_t kind, double size, Vec2 position, double restitution,
              double friction) {
    Body made = weighing(random.between(0.5, 3), body(Point{}, position, {}, restitution, friction));
    made.shape = any_shape(random, kind, size);
    made.motion.angle = random.between(-180, 180);
    return made;
}

/// Gives a body a speed and a spin. An AABB gets no spin, since a box that grows lifts what it grows into.
Body thrown(Random& random, Body made, Vec2 velocity, double most_spin) {
    made.motion.velocity = velocity;
    made.motion.spin = type_of(made.shape) == ShapeType::aabb ? 0 : random.between(-most_spin, most_spin);
    return made;
}

/// Calls `check(random, number)` for `count` cases of each seed.
void for_cases(std::size_t count, const auto& check) {
    const char* seeds = std::getenv("HITBOX_SEEDS");
    for (std::size_t number = 0; number < count * (seeds != nullptr ? std::stoul(seeds) : 1); ++number) {
        SCOPED_TRACE(testing::Message() << "case " << number);
        Random random(number);
        check(random, number);
    }
}

TEST(SolverEveryShape, NoBodyCrossesAStaticOneOrSinksFarIntoIt) {
    for_cases(6 * shape_kinds, [](Random& random, std::size_t number) {
        Body dropped = any_body(random, number, random.between(10, 150), {0, -400}, number % 3 == 0 ? 0.5 : 0,
                                random.between(0, 0.6));
        if (number / shape_kinds % 2 == 1) { // Thin ones topple hardest.
            const Vec2 size = glm::max(hitbox::size(Collider(dropped.shape, {}).bounds()), Vec2{20});
            dropped.shape.form = resized(dropped.shape.form, {size.x, random.between(1, 8)});
        }
        dropped = thrown(random, dropped, random.within(600), 700);
        const Body floor = number % 2 == 0 ? body(Segment{{-1e4, 0}, {1e4, 0}}, {}, {}, 1)
                                           : body(Obb{{2e4, 10}}, {0, 5}, {}, 1);
        Trial trial(open_space(980), {dropped, fixed(floor)});
        double lowest = -infinity;
        for (int step = 0; step < 200; ++step) {
            lowest = std::max(lowest, Collider(dropped.shape, pose_of(trial.run(1)[0])).bounds().max.y);
        }
        EXPECT_LT(lowest, 0.5);
        EXPECT_GT(trial.begins, 0);
        EXPECT_EQ(trial.world().lost_time, 0);
    });
}

std::vector<Body> four_thrown(Random& random, std::size_t number, double restitution, double friction) {
    std::vector<Body> bodies;
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 place{40 + 70 * (i % 2), floor_level - 40 - 70 * std::floor(static_cast<double>(i) / 2)};
        const Body made =
            any_body(random, i == 0 ? number : random.below(shape_kinds), 20, place, restitution, friction);
        bodies.push_back(thrown(random, made, random.within(200), 300));
    }
    return bodies;
}

TEST(SolverEveryShape, EnergyNeverRises) {
    for_cases(3 * shape_kinds, [](Random& random, std::size_t number) {
        const double gravity = number % 4 == 0 ? 0 : 900;
        Settings settings = room(gravity, 150);
        settings.walls->min.y = floor_level - 150;
        const double restitution = std::array{0.0, 0.5, 1.0}.at(number % 3);
        Trial trial(settings, four_thrown(random, number, restitution, number % 2 == 0 ? 0.5 : 0));
        // The one exception is lifting bodies out of what they have sunk into: 0.05 px for all four.
        const double lift = 4 * 3 * gravity * 0.05;
        double least = energy(trial.world());
        for (int step = 0; step < 180; ++step) {
            const double now = energy(trial.run(1).world());
            ASSERT_LE(now, least * (1 + 1e-12) + lift) << "step " << step;
            least = std::min(least, now);
        }
        EXPECT_EQ(trial.world().lost_time, 0);
    });
}

/// The body's mirror image in the line y = 0.
Body mirrored(Body made) {
    const auto flipped = [](std::vector<Vec2> points) {
        for (Vec2& point : points) {
            point.y = -point.y;
        }
        return points;
    };
    Form& form = made.shape.form;
    if (const auto* polygon = std::get_if<Polygon>(&form)) {
        form = Polygon(flipped({polygon->vertices().begin(), polygon->vertices().end()}));
    } else if (const auto* probes = std::get_if<PointSet>(&form)) {
        form = PointSet{flipped(probes->points)};
    } else if (const auto* segment = std::get_if<Segment>(&form)) {
        form = Segment{{segment->from.x, -segment->from.y}, {segment->to.x, -segment->to.y}};
    } else if (const auto* mask = std::get_if<Mask>(&form)) {
        const BitGrid& pixels = *mask->compound->pixels;
        auto upside_down = std::make_shared<BitGrid>(pixels.width(), pixels.height());
        for (int y = 0; y < pixels.height(); ++y) {
            for (int x = 0; x < pixels.width(); ++x) {
                upside_down->set(pixels.height() - 1 - y, {x, x + 1}, pixels.at(x, y));
            }
        }
        form = Mask{mask_compound(upside_down), mask->scale};
    }
    Motion& motion = made.motion;
    motion = {{motion.position.x, -motion.position.y},
              -motion.angle,
              {motion.velocity.x, -motion.velocity.y},
              -motion.spin};
    return made;
}

void expect_mirrored(const Motion& one, const Motion& other) {
    EXPECT_TRUE(near(one.velocity, {other.velocity.x, -other.velocity.y}, 1e-3));
    EXPECT_NEAR(one.spin, -other.spin, 1e-2);
}

TEST(SolverEveryShape, AMirroredSceneGivesTheMirroredFirstHit) {
    for_cases(shape_kinds * shape_kinds, [](Random& random, std::size_t number) {
        const double restitution = std::array{1.0, 0.5, 0.0}.at(number % 3);
        const Body a =
            thrown(random, any_body(random, number, 25, {-90, 0}, restitution, 0.3), {300, 0}, 200);
        const Body b = any_body(random, number / shape_kinds, 25, random.within(5), 1, 0.3);
        Trial trial(open_space(), {a, b});
        Trial image(open_space(), {mirrored(b), mirrored(a)}); // The order must not matter either.
        ASSERT_EQ(trial.run(30).impacts.empty(), image.run(30).impacts.empty());
        if (!trial.impacts.empty()) {
            const Impact& hit = trial.impacts[0];
            const Impact& other = image.impacts[0];
            EXPECT_NEAR(hit.time, other.time, 1e-7);
            expect_mirrored({.velocity = hit.a_after.velocity, .spin = hit.a_after.spin},
                            {.velocity = other.b_after.velocity, .spin = other.b_after.spin});
        }
    });
}

TEST(SolverEveryShape, ABarThatStrikesTwoMirrorImagesLeavesStraight) {
    for_cases(3 * shape_kinds, [](Random& random, std::size_t number) {
        const double restitution = std::array{1.0, 0.5, 0.0}.at(number % 3);
        const double friction = number % 2 == 0 ? 0.4 : 0;
        const Body target = any_body(random, number, 25, {0, 50}, restitution, friction);
        Trial trial(open_space(),
                    {target, body(Obb{{20, 200}}, {-70, 0}, {300, 0}, 1, friction), mirrored(target)});
        for (int step = 0; step < 30 && trial.begins == 0; ++step) {
            trial.run(1);
        }
        ASSERT_GE(trial.begins, 2);
        expect_mirrored(trial[0], trial[2]);
        expect_mirrored(trial[1], trial[1]);
    });
}

TEST(SolverEveryShape, AScaledSceneGivesTheScaledRun) {
    for_cases(2 * shape_kinds, [](Random& random, std::size_t number) {
        const std::uint64_t seed = random.below(1000);
        const auto run_at = [&](double scale) {
            Random same(seed);
            std::vector<Body> bodies;
            for (std::size_t i = 0; i < 2; ++i) {
                const Vec2 place = scale * Vec2{60, i == 0 ? -35 : -110};
                const Body made =
                    any_body(same, number + 4 * i, 20 * scale, place, number % 2 == 0 ? 0.4 : 0, 0.5);
                bodies.push_back(thrown(same, made, same.within(50 * scale), 100));
            }
            Settings settings = open_space(900 * scale);
            settings.walls = Bounds{Vec2{0, -400} * scale, Vec2{120, 0} * scale};
            Trial trial(settings, bodies);
            trial.run(40);
            return std::pair{trial.begins, std::array{trial[0].position / scale, trial[1].position / scale}};
        };
        const auto [begins, places] = run_at(1);
        for (const double scale : {1e-3, 0.03, 1e4}) {
            const auto [scaled_begins, scaled_places] = run_at(scale);
            EXPECT_EQ(scaled_begins, begins) << scale;
            EXPECT_TRUE(near(scaled_places[0], places[0], 0.01)) << scale;
            EXPECT_TRUE(near(scaled_places[1], places[1], 0.01)) << scale;
        }
    });
}

TEST(SolverEveryShape, BodiesThatStartInsideEachOtherPartWithTheClockOnTime) {
    for_cases(shape_kinds * shape_kinds, [](Random& random, std::size_t number) {
        Body a = any_body(random, number, 40, {}, number % 2 == 0 ? 0 : 1, 0.3);
        const Body b = any_body(random, number / shape_kinds, 30, random.within(12), 1, 0.3);
        a.is_static = number % 3 == 0;
        Trial trial(open_space(), {a, number % 4 == 0 ? thrown(random, b, random.within(100), 100) : b});
        const double start = energy(trial.world());
        EXPECT_LT(max_penetration(trial.run(90).world()), 0.1);
        EXPECT_LE(energy(trial.world()), start * (1 + 1e-12));
        EXPECT_EQ(trial.world().lost_time, 0);
    });
}

TEST(SolverEveryShape, ARoughPileComesToRestAndSleeps) {
    for_cases(shape_kinds, [](Random& random, std::size_t number) {
        // Round bodies can roll for ever, so the pile is in a pit too narrow for one to lie alone.
        std::vector<Body> bodies;
        for (std::size_t i = 0; i < 8; ++i) {
            const Vec2 place{35 + random.between(-3, 3), floor_level - 32 - 62 * static_cast<double>(i)};
            bodies.push_back(
                any_body(random, i % 2 == 0 ? number : random.below(shape_kinds), 20, place, 0, 0.6));
        }
        Trial trial(room(900, 70), bodies);
        for (int second = 0; second < 20 && !is_asleep(trial.world(), 7); ++second) {
            trial.run(60);
        }
        EXPECT_TRUE(is_asleep(trial.world(), 7)) << kinetic_energy(trial.world());
        EXPECT_LT(max_penetration(trial.world()), 0.1);
        EXPECT_EQ(trial.world().lost_time, 0);
    });
}

} // namespace
} // namespace hitbox::test::solving
