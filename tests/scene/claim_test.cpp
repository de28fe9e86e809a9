#include "scene/reading.hpp"
#include "scene/write.hpp"

#include <cmath>

namespace hitbox {
namespace {

const std::string claimed = R"({"bodies": [], "claim": {
  "a": {"shape": {"type": "obb", "size": [4, 6]}, "position": [1, 2], "angle": 30},
  "b": {"shape": {"type": "point"}, "position": [3, 4]},
  "intersects": true, "distance": "NaN", "normal": [0.5, "NaN"]}})";

TEST(Claims, SurviveSavingWithTheirShapesAndTheirNaNs) {
    const ClaimedPair pair = parse(to_json(parse(claimed))).claim.value();
    EXPECT_EQ(pair.a.shape, (Shape{Obb{{4, 6}}}));
    EXPECT_EQ(pair.a.pose.angle, 30);
    EXPECT_EQ(pair.b.pose.position, Vec2(3, 4));
    EXPECT_TRUE(pair.claim.intersects);
    EXPECT_TRUE(std::isnan(pair.claim.distance.value()));
    EXPECT_EQ(pair.claim.normal.value().x, 0.5);
    EXPECT_TRUE(std::isnan(pair.claim.normal->y));
}

TEST(Claims, OfABounceOrASweepKeepWhatWasAsked) {
    const auto saved = [](const std::string& keys) {
        return parse(to_json(parse(R"({"bodies": [], "claim": {)" + keys + R"(,
          "a": {"shape": {"type": "point"}, "position": [0, 0], "velocity": [3, 4], "mass": 5},
          "b": {"shape": {"type": "point"}, "position": [1, 0]}}})")))
            .claim.value();
    };
    const ClaimedPair bounce =
        saved(R"("test": "bounce", "velocity_a": [1, 2], "velocity_b": [6, 7], "restitution": 0.5)");
    EXPECT_EQ(bounce.claim.velocities, (Velocities{{1, 2}, {6, 7}}));
    EXPECT_EQ(bounce.a.velocity, Vec2(3, 4));
    EXPECT_EQ(bounce.a.mass, 5);
    EXPECT_EQ(bounce.restitution, 0.5);
    const ClaimedPair sweep = saved(R"("test": "sweep", "intersects": true, "t": 2.5, "move": [8, 9])");
    EXPECT_EQ(sweep.type, TestType::sweep);
    EXPECT_EQ(sweep.claim.time, 2.5);
    EXPECT_EQ(sweep.move, Vec2(8, 9));
}

TEST(Claims, AreOptionalAndCheckedLikeTheRest) {
    EXPECT_FALSE(parse(clean).claim);
    EXPECT_THAT(refusal([] { return parse(with(claimed, "normal", "normol")); }),
                testing::HasSubstr("line 4: claim: unknown key `normol`"));
}

} // namespace
} // namespace hitbox
