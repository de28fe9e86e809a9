// The `exact` stepper against closed forms.
#include "physics/exact_run.hpp"

#include <gmock/gmock.h>

namespace hitbox::test::exact {
namespace {

TEST(Exact, TwoDiscsBounceAlongTheLineOfCentresAtTheInstantOfTouch) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        // Built backwards from the hit.
        const double when = random.between(0.01, 0.3);
        const Vec2 normal = rotate(rotation(random.between(0, 360)), {1, 0});
        const Vec2 radii{random.between(1, 40), random.between(1, 40)};
        const Vec2 masses{std::pow(10, random.between(-3, 3)), std::pow(10, random.between(-3, 3))};
        const double e = random.between(0, 1);
        const double u = std::pow(10, random.between(0, 4));
        const Vec2 vb = random.within(300);
        const Vec2 va = vb + u * normal + random.between(-2, 2) * u * perpendicular(normal);
        const Vec2 b_then = (radii.x + radii.y) * normal;
        const Played played = play(
            {}, {disc(radii.x, -va * when, va, masses.x, e), disc(radii.y, b_then - vb * when, vb, masses.y)},
            30);

        const Vec2 impulse = (1 + e) * u / (1 / masses.x + 1 / masses.y) * normal;
        EXPECT_TRUE(near(played.velocity(0), va - impulse / masses.x, 1e-8 * u));
        EXPECT_TRUE(near(played.position(1), b_then + (vb + impulse / masses.y) * (0.5 - when), 1e-8 * u));
        ASSERT_EQ(played.impacts.size(), 1U);
        EXPECT_NEAR(played.impacts[0].time, when, 1e-10);
        EXPECT_TRUE(near(played.impacts[0].b_before.center, b_then, 1e-8));
        EXPECT_TRUE(near(played.impacts[0].point, radii.x * normal, 1e-8));
        ASSERT_EQ(played.events.size(), 2U);
        EXPECT_EQ(played.events[0].time, played.impacts[0].time);
        EXPECT_EQ(played.events[1].time, played.impacts[0].time);
    }
}

TEST(Exact, ADiscIsMirroredInTheCornerOfABox) {
    Random random(2);
    for (int trial = 0; trial < 100; ++trial) {
        const Vec2 normal = rotate(rotation(random.between(0, 360)), {1, 0});
        const Vec2 corner = glm::sign(normal) * Vec2{30, 20};
        const Vec2 velocity = rotate(rotation(random.between(-80, 80)), -500.0 * normal);
        const Played played = play(
            {}, {fixed(block({60, 40}, {})), disc(9, corner + 9.0 * normal - velocity * 0.11, velocity)}, 12);
        EXPECT_TRUE(near(played.velocity(1), glm::reflect(velocity, normal), 1e-8));
        EXPECT_TRUE(near(played.impacts.at(0).point, corner));
    }
}

TEST(Exact, ACradleSendsOutAsManyBallsAsCameIn) {
    Random random(3);
    for (int trial = 0; trial < 30; ++trial) {
        const std::size_t count = 3 + random.below(40);
        const std::size_t swung = 1 + random.below(count - 1);
        const Vec2 along = rotate(rotation(random.between(0, 360)), {1, 0});
        const Vec2 velocity = random.between(100, 900) * along;
        const double radius = random.between(3, 30);
        std::vector<Body> balls;
        for (std::size_t i = 0; i < count; ++i) {
            const double place = 2 * radius * static_cast<double>(i) - (i < swung ? 10 : 0);
            balls.push_back(disc(radius, place * along, i < swung ? velocity : Vec2{}));
        }
        const Played played = play({}, balls, 10);
        for (BodyId i = 0; i < count; ++i) {
            EXPECT_TRUE(near(played.velocity(i), i < count - swung ? Vec2{} : velocity, 1e-6));
        }
    }
}

TEST(Exact, ABreakIsItsOwnMirrorImageWhateverTheOrderOfTheBalls) {
    Random random(12);
    for (const double restitution : {1.0, 0.9, 0.3}) {
        std::vector<Body> rack{disc(10, {random.between(-60, -30), 300.1}, {400, 0}, 1, restitution)};
        for (int row = 0; row < 5; ++row) {
            for (int place = 0; place <= row; ++place) {
                const Body ball =
                    disc(10, {row * 10 * std::sqrt(3.0), 300.1 + 20 * place - 10 * row}, {}, 1, restitution);
                rack.insert(rack.begin() + static_cast<std::ptrdiff_t>(random.below(rack.size())), ball);
            }
        }
        const Played played = play({}, rack, 20);
        for (BodyId id = 0; id < rack.size(); ++id) {
            const Vec2 image{rack[id].motion.position.x, 2 * 300.1 - rack[id].motion.position.y};
            const auto twin = std::ranges::min_element(
                rack, {}, [&](const Body& other) { return glm::distance(other.motion.position, image); });
            const Vec2 velocity = played.velocity(static_cast<BodyId>(twin - rack.begin()));
            EXPECT_TRUE(near(played.velocity(id), {velocity.x, -velocity.y}, 1e-6)) << restitution;
        }
    }
}

TEST(Exact, GalperinsBlocksCountTheDigitsOfPi) {
    for (const double ratio : {1.0, 7.0, 100.0, 1234.5, 1e6, 1e8}) {
        const Played played = play(
            room({1e5, 60}), {block({30, 60}, {50, 30}), block({60, 60}, {200, 30}, {-900, 0}, ratio)}, 60);
        // The blocks also slide along the top and bottom walls.
        EXPECT_EQ(played.begins - 4, std::ceil(std::numbers::pi / std::atan(std::sqrt(1 / ratio))) - 1)
            << ratio;
        EXPECT_NEAR(kinetic_energy(played.world) / (ratio * 900 * 900 / 2), 1, 1e-9);
    }
}

TEST(Exact, NothingPassesAWallOfNoThickness) {
    for (const Body& bullet : {disc(2, {}), disc(0, {}), block({3, 3}, {}), block({0, 0}, {})}) {
        for (const double speed : {1e3, 3e4, 1e7, 1e9}) {
            Body shot = bullet;
            shot.motion.velocity = {speed, speed / 100};
            const Played played = play({}, {shot, fixed(block({0, 400}, {40.1, 0}))}, 6);
            EXPECT_EQ(played.velocity(0), Vec2(-speed, speed / 100));
            EXPECT_EQ(played.begins, 1U);
        }
    }
}

TEST(Exact, SlidingAlongTilesTouchesEachInTurnAndNeverSnags) {
    for (const Body& slider : {disc(15, {20, -15}, {170, 0}), block({30, 30}, {20, -15}, {170, 0})}) {
        std::vector<Body> bodies{slider};
        for (int i = 0; i < 9; ++i) {
            bodies.push_back(fixed(block({40, 40}, {20 + 40 * i, 20})));
        }
        const Played played = play({}, bodies, 60);
        EXPECT_EQ(played.velocity(0), Vec2(170, 0));
        EXPECT_EQ(played.world.touching.front(), (BodyPair{0, 5}));
        const double reach = type_of(slider.shape) == ShapeType::aabb ? 15 : 0;
        EXPECT_NEAR(played.events.at(1).time, (20 - reach) / 170, 1e-5);
    }
}

TEST(Exact, ABoxThatLandsWithItsCornerOnASeamBouncesOffTheFloor) {
    Random random(4);
    for (int trial = 0; trial < 50; ++trial) {
        const Vec2 velocity = random.within(200) + 250.0;
        const Played played = play({},
                                   {block({30, 30}, Vec2{25, -15} - velocity * 0.11, velocity),
                                    fixed(block({40, 40}, {60, 20})), fixed(block({40, 40}, {20, 20}))},
                                   12);
        EXPECT_EQ(played.velocity(0), velocity * Vec2(1, -1));
    }
}

TEST(Exact, ADiscOffItsBodysCentreSpinsAboutItsOwn) {
    Body wheel = disc(10, {}, {100, 0});
    wheel.shape.offset = {5, 0};
    wheel.motion.spin = 90;
    const Played played = play({}, {wheel, fixed(disc(10, {75, 0}))}, 60);
    EXPECT_TRUE(near(center_of_mass(played.world.bodies[0]), {5, 0}));
    EXPECT_NEAR(played.world.bodies[0].motion.angle, 90, 1e-9);
    EXPECT_NEAR(played.impacts.at(0).a_angle, 45, 1e-9);
}

TEST(Exact, AnElasticGasKeepsItsEnergyAndNeverOverlaps) {
    Random random(5);
    const std::vector<Body> bodies = gas(random, 8, 1);
    const Played played = play(room({320, 320}), bodies, 300);
    EXPECT_GT(played.begins, 5000U);
    EXPECT_NEAR(kinetic_energy(played.world) / kinetic_energy(make_world({}, bodies)), 1, 1e-12);
    EXPECT_EQ(max_penetration(played.world), 0);
}

TEST(Exact, MomentumIsKeptWithoutWalls) {
    Random random(6);
    for (const double restitution : {0.0, 0.05, 0.5, 1.0}) {
        std::vector<Body> bodies = gas(random, 6, restitution);
        for (Body& body : bodies) {
            body.motion.velocity -= 5.0 * body.motion.position;
        }
        const Played played = play({}, bodies, 60);
        EXPECT_TRUE(near(momentum(played.world), momentum(make_world({}, bodies)), 1e-7));
        EXPECT_LE(max_penetration(played.world), 1e-8);
    }
}

TEST(Exact, ARestoredWorldReplaysBitForBit) {
    Random random(7);
    for (const double restitution : {0.0, 0.7, 1.0}) {
        Simulation simulation(play(room({280, 280}), gas(random, 7, restitution), 20).world);
        const World saved = simulation.world();
        const auto run_on = [](Simulation& from) {
            for (int step = 0; step < 40; ++step) {
                from.step();
            }
            return from.world();
        };
        const World first = run_on(simulation);
        simulation.edit() = saved;
        simulation.record_impacts(false);
        EXPECT_EQ(run_on(simulation), first);
        EXPECT_TRUE(simulation.step().impacts.empty());
    }
}

TEST(Auto, PicksAgainAfterEveryEditAndSaysWhy) {
    const World plain = make_world(room({400, 400}), {disc(10, {50, 50}), block({20, 20}, {90, 50})});
    const auto expect_after = [&](const std::function<void(World&)>& edit, Stepper stepper,
                                  const char* word) {
        World world = plain;
        edit(world);
        EXPECT_EQ(stepper_for(world), stepper) << word;
        EXPECT_THAT(stepper_reason(world), testing::HasSubstr(word));
        EXPECT_FALSE(stepper_objection(world));
        world.settings.stepper = Stepper::exact;
        EXPECT_EQ(stepper_for(world), stepper) << word;
        EXPECT_EQ(stepper_objection(world).has_value(), stepper != Stepper::exact) << word;
    };
    const Shape obb{Obb{{20, 20}}};
    expect_after([](World& w) { w.bodies[0].motion.spin = 90; }, Stepper::exact, "circles");
    expect_after([&](World& w) { w.bodies[1] = fixed({obb, {.angle = 270}}); }, Stepper::exact, "circles");
    expect_after([&](World& w) { w.bodies[1] = fixed({obb, {.angle = 30}}); }, Stepper::solver, "turned");
    expect_after([&](World& w) { w.bodies[1].shape = obb; }, Stepper::solver, "OBB");
    expect_after([](World& w) { w.bodies[1].motion.spin = 90; }, Stepper::solver, "spins");
    expect_after([](World& w) { w.bodies[0].shape = {Capsule{9, 9}}; }, Stepper::solver, "neither");
    expect_after([](World& w) { w.bodies[0].friction = 0.1; }, Stepper::solver, "friction");
    expect_after([](World& w) { w.settings.gravity.y = 9; }, Stepper::solver, "gravity");
    expect_after([](World& w) { w.settings.response = Response::reset; }, Stepper::discrete, "Bounce");
}

TEST(Exact, KeepingItsBodiesBetweenStepsChangesNoBitOfARun) {
    Random random(31);
    std::vector<Body> bodies = gas(random, 8, 0.9);
    for (Body& body : bodies) {
        body.is_static = random.below(8) == 0;
        body.shape.offset = random.below(3) == 0 ? random.within(1) : Vec2{};
        body.motion.spin = type_of(body.shape) == ShapeType::circle ? random.between(-90, 90) : 0;
    }
    Simulation kept(make_world(room({320, 320}), bodies));
    ASSERT_EQ(stepper_for(kept.world()), Stepper::exact);
    for (int step = 0; step < 120; ++step) {
        if (step % 25 == 24) {
            Body& edited = kept.edit().bodies[random.below(bodies.size())];
            edited.mass *= 3;
            edited.motion.position += random.within(20);
        }
        Simulation fresh(kept.world());
        ASSERT_TRUE(kept.step().events == fresh.step().events) << step;
        ASSERT_TRUE(kept.world() == fresh.world()) << step;
    }
}

} // namespace
} // namespace hitbox::test::exact
