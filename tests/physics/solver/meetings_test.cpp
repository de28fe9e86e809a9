// Bodies that stick, burst or squeeze. tests/app/data/mechanics_motion.jsonl has the textbook's cases.
#include "physics/solver/run.hpp"

#include <numbers>

namespace hitbox::test::solving {
namespace {

Body soft(double stiffness, Body body) {
    body.stiffness = stiffness;
    return body;
}

Body sticky(Body body) {
    body.is_sticky = true;
    return body;
}

TEST(SoftHits, MatchTheirClosedFormsAtAnyStiffnessAndElasticity) {
    for (const double stiffness : {100.0, 1e4, 1e6, 1e8}) {
        for (const double e : {0.0, 0.3, 0.8, 1.0}) {
            SCOPED_TRACE(testing::Message() << "k " << stiffness << ", e " << e);
            // Two surfaces of 2k in series make k, and the reduced mass is 0.75.
            Trial trial(open_space(),
                        {soft(2 * stiffness, body(Circle{20}, {0, 0}, {60, 0}, e, 0)),
                         weighing(3, soft(2 * stiffness, body(Circle{20}, {50.3, 0}, {}, 1, 0)))});
            trial.run(90);
            ASSERT_EQ(trial.impacts.size(), 1);
            const Squeeze& squeeze = *trial.impacts[0].squeeze;
            EXPECT_NEAR(trial[1].velocity.x - trial[0].velocity.x, e * 60, 0.12);
            EXPECT_NEAR(momentum(trial.world()).x, 60, 1e-9);
            EXPECT_NEAR(trial.impacts[0].normal_impulse, (1 + e) * 45, 0.15);
            EXPECT_NEAR(squeeze.greatest_depth / (60 * std::sqrt(0.75 / stiffness)), 1, 1e-3);
            EXPECT_NEAR(squeeze.greatest_force / (60 * std::sqrt(0.75 * stiffness)), 1, 1e-3);
            if (e == 1) {
                EXPECT_NEAR(squeeze.seconds() / (std::numbers::pi * std::sqrt(0.75 / stiffness)), 1, 1e-3);
            }
        }
    }
}

TEST(SoftHits, ABumperThatIsWeldedToACartReboundsAsOneBodyWould) {
    for (const double own_mass : {1.5, 0.03}) {
        for (const double e : {0.0, 0.3, 0.8, 1.0}) {
            SCOPED_TRACE(testing::Message() << "mass " << own_mass << ", e " << e);
            // The bumper and its cart weigh 3, so the reduced mass is 0.75.
            Trial trial(open_space(), {body(Circle{20}, {0, 0}, {60, 0}, e, 0),
                                       weighing(own_mass, soft(1e4, body(Circle{20}, {50.3, 0}, {}, 1, 0))),
                                       weighing(3 - own_mass, body(Obb{{40, 40}}, {90, 0}))});
            add_joint(trial.simulation.edit(), {.type = JointType::weld, .a = 1, .b = 2});
            trial.run(90);
            EXPECT_NEAR(trial[2].velocity.x - trial[0].velocity.x, e * 60, 0.12);
            ASSERT_EQ(trial.impacts.size(), 1);
            EXPECT_NEAR(trial.impacts[0].normal_impulse, (1 + e) * 45, 0.15);
            EXPECT_NEAR(trial.impacts[0].squeeze->greatest_depth / (60 * std::sqrt(0.75 / 1e4)), 1, 1e-3);
        }
    }
}

TEST(SoftHits, ABumperOnAHingedDoorReboundsAtItsElasticity) {
    Trial trial(open_space(), {body(Circle{10}, {80, -30}, {0, 60}, 0.5, 0),
                               weighing(4, soft(1e5, body(Obb{{100, 10}}, {50, 0}, {}, 1, 0)))});
    add_joint(trial.simulation.edit(), {.type = JointType::pin, .a = 1, .at = Vec2{}});
    trial.run(30);
    EXPECT_NEAR(80 * radians(trial[1].spin) - trial[0].velocity.y, 0.5 * 60, 0.12);
}

TEST(SoftHits, ASoftBodyRestsAtItsDepthSleepsAndIsHeldByFriction) {
    Trial trial(room(500), {soft(200, body(Obb{{60, 40}}, {100, floor_level - 30}, {100, 0}, 0.3))});
    trial.run(400);
    EXPECT_NEAR(trial[0].position.y, floor_level - 20 + 500.0 / 200, 0.01);
    EXPECT_NEAR(trial[0].angle, 0, 0.1);
    EXPECT_TRUE(is_asleep(trial.world(), 0));
    EXPECT_TRUE(trial.world().joints.empty());
}

TEST(SoftHits, AThirdCartThatIsKnockedIntoABumperAddsNoEnergy) {
    Trial trial(open_space(), {body(Aabb{{30, 14}}, {0, 0}, {600, 0}, 1, 0),
                               soft(1e5, body(Aabb{{30, 14}}, {62, 0}, {}, 1, 0)),
                               body(Aabb{{30, 14}}, {95, 0}, {}, 1, 0)});
    const double before = energy(trial.world());
    EXPECT_NEAR(energy(trial.run(30).world()) / before, 1, 1e-3);
    EXPECT_NEAR(trial[2].velocity.x, 600, 1);
}

TEST(Meetings, AJumbleOfStickyAndSoftShapesGainsNoEnergyAndReplays) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        std::vector<Body> bodies = jumble(random, 3, 0.5, 0.3);
        for (std::size_t k = 0; k < bodies.size(); ++k) {
            bodies[k] = k % 3 == 0 ? soft(2e4, bodies[k]) : (k == 4 ? sticky(bodies[k]) : bodies[k]);
        }
        Trial trial(room(500, 260), bodies);
        const double before = energy(trial.world());
        Simulation replay(trial.run(40).world());
        for (int step = 0; step < 60; ++step) {
            EXPECT_LE(energy(trial.run(1).world()), before);
            replay.step();
        }
        EXPECT_TRUE(replay.world().bodies == trial.world().bodies);
    }
}

TEST(Sticking, KeepsMomentumAndAngularMomentumForAnyShapes) {
    Random random(5);
    for (int round = 0; round < 20; ++round) {
        Body target = weighing(3, body(Obb{{40, 90}}, {100, 0}));
        target.motion.spin = random.between(-90, 90);
        Trial trial(open_space(),
                    {sticky(body(Ellipse{{12, 7}}, {0, random.between(-20, 20)}, {200, 0}, 1)), target});
        const World before = trial.world();
        trial.run(60);
        EXPECT_NEAR(glm::distance(momentum(trial.world()), momentum(before)), 0, 1e-8);
        EXPECT_NEAR(angular_momentum(trial.world()), angular_momentum(before), 0.05);
        EXPECT_NEAR(trial[0].spin, trial[1].spin, 1e-6);
        ASSERT_EQ(trial.impacts.size(), 1);
        EXPECT_NEAR(glm::distance(impulse_on_b(trial.impacts[0]), 3.0 * trial.impacts[0].b_after.velocity), 0,
                    1e-6);
    }
}

TEST(Bursts, AddTheirEnergyAtTheirTimeThoughAJointHoldsOneHalf) {
    Trial trial(open_space(), {body(Circle{10}, {80, -20}), weighing(4, body(Obb{{100, 10}}, {50, 0}))});
    add_joint(trial.simulation.edit(), {.type = JointType::pin, .a = 1, .at = Vec2{}});
    add_joint(trial.simulation.edit(),
              {.type = JointType::weld, .a = 0, .b = 1, .burst = Burst{0.123, 5000}});
    EXPECT_EQ(energy(trial.world()), 5000);
    trial.run(9);
    ASSERT_EQ(trial.impacts.size(), 1);
    EXPECT_NEAR(trial.impacts[0].time, 0.123, 1e-12);
    EXPECT_NEAR(kinetic_energy(trial.world()), 5000, 1e-3);
    EXPECT_NEAR(angular_momentum(trial.world()), 0, 1e-3);
    EXPECT_EQ(spring_energy(trial.world()), 0);
}

TEST(Bursts, ComeOnTimeIfAddedLaterOrRestored) {
    Trial trial(open_space(), {body(Circle{10}, {0, 0}), body(Circle{10}, {30, 0})});
    add_joint(trial.run(5).simulation.edit(),
              {.type = JointType::weld, .a = 0, .b = 1, .burst = Burst{0.21, 100}});
    const World before = trial.run(2).world();
    trial.run(10).simulation.edit() = before;
    trial.run(10);
    ASSERT_EQ(trial.impacts.size(), 2);
    EXPECT_NEAR(trial.impacts[0].time, 0.21, 1e-12);
    EXPECT_NEAR(trial.impacts[1].time, 0.21, 1e-12);
}

} // namespace
} // namespace hitbox::test::solving
