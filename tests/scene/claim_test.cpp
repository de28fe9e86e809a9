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

TEST(Claims, AreOptionalAndCheckedLikeTheRest) {
    EXPECT_FALSE(parse(clean).claim);
    EXPECT_THAT(refusal([] { return parse(with(claimed, "normal", "normol")); }),
                testing::HasSubstr("line 4: claim: unknown key `normol`"));
}

} // namespace
} // namespace hitbox
