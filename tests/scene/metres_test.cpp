#include "physics/simulation.hpp"
#include "scene/reading.hpp"
#include "scene/write.hpp"

namespace hitbox {
namespace {

using testing::HasSubstr;

const std::string in_metres = R"({"units": "meters", "gravity": [0, -9.81], "plots": ["position-y"],
  "walls": {"left": -1, "right": 1, "top": 2, "bottom": 0},
  "bodies": [{"shape": {"type": "aabb", "size": [0.2, 0.1]}, "position": [0, 1], "restitution": 0}]})";

TEST(Metres, ABodyFallsToTheBottomWallWhichHasTheLeastY) {
    const Scene scene = parse(in_metres);
    Simulation simulation(make_world(scene));
    std::vector<std::string> met;
    simulation.subscribe([&](const Event& event) { met.push_back(name_of(scene, event.b)); });
    for (int step = 0; step < 60; ++step) {
        simulation.step();
    }
    EXPECT_NEAR(simulation.world().bodies[0].motion.position.y, 0.05, 1e-3);
    EXPECT_THAT(met, testing::ElementsAre("bottom wall"));
}

TEST(Metres, TheUnitsTheTrackAndThePlotsAreSaved) {
    const Scene again =
        parse(to_json(parse(with(in_metres, R"("gravity": [0, -9.81])", R"("track": true)"))));
    EXPECT_EQ(again.settings.units, Units::metres);
    EXPECT_TRUE(again.is_track);
    EXPECT_FALSE(parse(R"({"track": true, "crowd": {"count": 5}})").is_track);
    EXPECT_EQ(again.plots, (PlotSet{false, false, false, false, false, true}));
}

TEST(Metres, WhatCannotBeIsRefusedWithItsCure) {
    const auto fault = [](std::string_view from, std::string_view to) {
        return refusal([&] { return parse(with(in_metres, from, to)); });
    };
    EXPECT_THAT(fault("meters", "feet"), HasSubstr("use one of: pixels, metres"));
    EXPECT_THAT(fault(R"("top": 2)", R"("top": -2)"), HasSubstr("bottom less than top (y points up)"));
    EXPECT_THAT(fault(R"("aabb", "size": [0.2, 0.1])", R"("tiles", "size": 1, "rows": ["#"])"),
                HasSubstr("a tile map is laid out in pixels"));
    EXPECT_THAT(fault(R"("plots")", R"("track": true, "plots")"), HasSubstr("bodies[0]: on a track"));
}

} // namespace
} // namespace hitbox
