// Drives the `slide` mover with random keys through random levels.
#include "physics/game/player.hpp"
#include "physics/simulation.hpp"

#include <gtest/gtest.h>

#include <random>

namespace hitbox::test {
namespace {

constexpr double tile_side = 32;

/// A closed room with random tiles and slopes. The cells around the player's start are empty.
TileMap random_level(std::mt19937& random) {
    std::vector<std::string> rows(10, std::string(14, '#'));
    for (std::size_t y = 1; y < 9; ++y) {
        for (std::size_t x = 1; x < 13; ++x) {
            rows[y][x] = x >= 5 && x <= 7 && y <= 3 ? '.' : "........##ud"[random() % 12];
        }
    }
    return {tile_side, rows};
}

/// The depth of the deepest overlap with any one tile. This shares no code with the mover's casts.
double depth_in(const Collider& level, const Collider& body) {
    double depth = 0;
    level.for_cores_near(body.bounds(), [&](std::size_t cell) {
        depth = std::max(depth, -collide(level, cell, body, 0).distance);
    });
    return depth;
}

void drive(const Shape& shape, unsigned seed) {
    std::mt19937 random(seed);
    const Shape map{random_level(random)};
    const Collider level(map, {});
    const double gravity = seed % 3 == 0 ? 0 : 1200;
    const double speed = seed % 5 == 0 ? 3000 : 180; // The first is more than a tile in a step.
    World world =
        make_world({.gravity = {0, gravity}},
                   {{.shape = shape, .motion = {{208, 80}}, .player = Player{.speed = speed, .jump = 500}},
                    {.shape = map, .is_static = true}});
    const auto key = [&] { return static_cast<double>(random() % 3) - 1; };
    for (int step = 0; step < 400; step += 1 + static_cast<int>(random() % 40)) {
        world.input.push_back({step / 60.0, key(), key(), random() % 3 == 0});
    }
    Simulation simulation(world);
    const Motion& motion = simulation.world().bodies[0].motion;
    for (int step = 0; step < 400; ++step) {
        const Motion before = motion;
        const PlayerInput keys = input_of(simulation.world());
        simulation.step();
        ASSERT_LE(depth_in(level, {shape, pose_of(motion)}), 2 * graze_depth)
            << "seed " << seed << ", step " << step;
        ASSERT_TRUE(contains(level.bounds(), motion.position)) << "seed " << seed;

        // To stick is to stand still although the keys, or gravity, lead along an axis that is free.
        const Vec2 wanted{keys.x, gravity != 0 ? (before.velocity.y < 0 || keys.jump ? 0 : 1) : keys.y};

        for (const Vec2 way : {Vec2{wanted.x, 0}, Vec2{0, wanted.y}}) {
            const auto is_free = [&](double far) {
                return depth_in(level, {shape, {before.position + far * way}}) < graze_depth;
            };
            if (way != Vec2{} && is_free(0.1) && is_free(1)) {
                ASSERT_NE(motion.position, before.position) << "seed " << seed << ", step " << step;
            }
        }
    }
}

TEST(Slide, NeverEndsInsideASolidOrSticks) {
    for (const Shape& shape : {Shape{Aabb{{22, 30}}}, Shape{Aabb{{32, 32}}}, Shape{Circle{12}},
                               Shape{Circle{16}}, Shape{Capsule{20, 10}, {}, 90}}) {
        SCOPED_TRACE(shape.form.index());
        for (unsigned seed = 1; seed <= 60 && !HasFailure(); ++seed) {
            drive(shape, seed);
        }
    }
}

} // namespace
} // namespace hitbox::test
