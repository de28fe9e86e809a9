#include "physics/simulation.hpp"
#include "scene/reading.hpp"

#include <bit>

namespace hitbox {
namespace {

// Every build must give this one hash: `.ci/run windows` and `.ci/run web` run this test too. A change to the
// engine that changes any run changes the hash, which is then updated.
TEST(EveryBuild, GivesTheSameBitsForTheSameRuns) {
    SpriteLibrary sprites(HITBOX_DATA "/assets/sprites");
    std::uint64_t hash = 14695981039346656037U; // Each word is mixed in much as FNV-1a mixes in a byte.
    for (const char* name : {"02-turning-box", "06-mixed-shapes", "10-billiards", "12-pyramid", "13-ramp",
                             "15-concave", "16-masks", "18-platformer", "21-pucks", "23-joints"}) {
        Simulation simulation(
            make_world(read_scene(HITBOX_DATA "/assets/scenes/" + std::string(name) + ".json", sprites)));
        for (int step = 0; step < 150; ++step) {
            simulation.step();
        }
        for (const Body& body : simulation.world().bodies) {
            const Motion& motion = body.motion;
            for (const double value : {motion.position.x, motion.position.y, motion.angle, motion.velocity.x,
                                       motion.velocity.y, motion.spin}) {
                hash = (std::rotl(hash, 7) ^ std::bit_cast<std::uint64_t>(value)) * 1099511628211U;
            }
        }
    }
    EXPECT_EQ(hash, 10413581261965573807U);
}

} // namespace
} // namespace hitbox
