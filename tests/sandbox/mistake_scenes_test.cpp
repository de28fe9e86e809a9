#include "explain/mistakes/show.hpp"
#include "sandbox/sandbox.hpp"
#include "support/pictures.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

Moment start_of(const MistakeInfo& info) {
    const std::filesystem::path data = HITBOX_DATA;
    return make_sandbox(data, data / "assets/mistakes" / (std::string(info.id) + ".json")).moment;
}

TEST(MistakeScenes, EachStartsWithTheTwoVersionsDisagreeing) {
    for (const MistakeInfo& info : all_mistakes()) {
        const Moment moment = start_of(info);
        const Body& a = moment.world.bodies.at(moment.choice.a.value());
        const Body& b = moment.world.bodies.at(moment.choice.b.value());
        EXPECT_NE(verdict_of(info.mistake, a, b), Verdict::agree) << info.id;
        EXPECT_THAT(plain(explain_mistake(moment, info.mistake).at(0).remark),
                    testing::StartsWith("They disagree"));
    }
}

TEST(MistakeScenes, EachShowsALabelledZone) {
    for (const MistakeInfo& info : all_mistakes()) {
        const Moment moment = start_of(info);
        Sketch sketch(framing({706, 632}, extent_of_mistake(moment, info.mistake), 60), Theme::light);
        draw_mistake(sketch, moment, info.mistake);
        const DrawList list = std::move(sketch).finish();
        EXPECT_TRUE(test::is_legible(list)) << info.id;
        EXPECT_THAT(test::words_in(list), testing::Contains(testing::ContainsRegex("in here|on this line")))
            << info.id;
    }
}

} // namespace
} // namespace hitbox
