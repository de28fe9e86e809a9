#include "physics/impulse.hpp"

#include "support/near.hpp"
#include "support/random_shapes.hpp"

namespace hitbox::test {
namespace {

RigidState random_rigid(Random& random) {
    return {random.within(30), random.within(200), random.between(-5, 5), random.between(0.1, 5),
            random.between(0, 0.01)};
}

double angular_momentum(const RigidState& body) {
    return cross(body.center, body.velocity) / body.inverse_mass + body.spin / body.inverse_inertia;
}

TEST(Bounce, KeepsMomentumNeverAddsEnergyAndActsOnlyOnBodiesThatApproach) {
    Random random(3);
    for (int trial = 0; trial < 2000; ++trial) {
        const RigidState a = random_rigid(random);
        const RigidState b = random_rigid(random);
        const Surface surface{random.between(0, 1), trial % 2 == 0 ? 0 : random.between(0, 2)};
        const Vec2 point = random.within(30);
        const Impact hit = bounce(a, b, point, direction_of(random.within(1)), surface);
        EXPECT_TRUE(near(hit.a_after.velocity / a.inverse_mass + hit.b_after.velocity / b.inverse_mass,
                         a.velocity / a.inverse_mass + b.velocity / b.inverse_mass));
        EXPECT_NEAR(angular_momentum(hit.a_after) + angular_momentum(hit.b_after),
                    angular_momentum(a) + angular_momentum(b), 1e-7);
        EXPECT_LE(kinetic_energy(hit.a_after) + kinetic_energy(hit.b_after),
                  kinetic_energy(a) + kinetic_energy(b) + 1e-7);
        EXPECT_EQ(hit.normal_impulse > 0, hit.closing_speed > 0);
        EXPECT_LE(std::abs(hit.friction_impulse), surface.friction * hit.normal_impulse);
        if (hit.closing_speed > 0 && surface.friction == 0) {
            EXPECT_NEAR(closing_speed(hit.a_after, hit.b_after, point, hit.normal),
                        -surface.restitution * hit.closing_speed, 1e-9);
        }
    }
}

TEST(Bounce, FrictionSetsASlidingDiscRollingAtTwoThirdsOfItsSpeed) {
    const RigidState disc = rigid_of({.shape = {Circle{10}}, .motion = {.velocity = {90, 100}}});
    const Impact hit = bounce(disc, {}, {0, 10}, {0, 1}, {.restitution = 0, .friction = 1});
    EXPECT_TRUE(near(hit.a_after.velocity, {60, 0}));
    EXPECT_NEAR(hit.a_after.spin, 6, 1e-12);
}

TEST(Bounce, ABoxThatLandsFlatDoesNotSpinUnlessItsCentreOverhangs) {
    const RigidState box = rigid_of({.shape = {Obb{{40, 20}}}, .motion = {.velocity = {0, 100}}});
    const auto lands_on = [&](double left, double right) {
        Manifold points;
        points.add({{left, 10}});
        points.add({{right, 10}});
        return point_of_impact(box, {}, points, {0, 1});
    };
    EXPECT_TRUE(near(lands_on(-5, 20), {0, 10}));
    EXPECT_TRUE(near(lands_on(5, 20), {5, 10}));
}

TEST(Surfaces, MixAsTheSmallerRestitutionAndTheGeometricMeanOfFriction) {
    const World world =
        make_world({}, {{.restitution = 0.3, .friction = 0.25}, {.restitution = 0.8, .friction = 1}});
    EXPECT_EQ(surface_of(world, {0, 1}).restitution, 0.3);
    EXPECT_EQ(surface_of(world, {0, 1}).friction, 0.5);
    EXPECT_EQ(surface_of(world, {1, first_wall}).restitution, 0.8);
}

} // namespace
} // namespace hitbox::test
