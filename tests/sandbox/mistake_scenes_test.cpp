#include "explain/mistakes/show.hpp"
#include "sandbox/sandbox.hpp"
#include "support/pictures.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

Snapshot start_of(const MistakeInfo& info) {
    const std::filesystem::path data = HITBOX_DATA;
    return Sandbox(data, data / "assets/mistakes" / (std::string(info.id) + ".json")).snapshot();
}

TEST(MistakeScenes, EachStartsWithTheTwoVersionsDisagreeing) {
    for (const MistakeInfo& info : all_mistakes()) {
        const Snapshot snapshot = start_of(info);
        const Body& a = snapshot.world.bodies.at(snapshot.choice.a.value());
        const Body& b = snapshot.world.bodies.at(snapshot.choice.b.value());
        EXPECT_NE(verdict_of(info.mistake, a, b), Verdict::agree) << info.id;
        EXPECT_THAT(plain(explain_mistake(snapshot, info.mistake).at(0).remark),
                    testing::StartsWith("The two versions disagree"));
    }
}

TEST(MistakeScenes, EachShowsALabelledZone) {
    for (const MistakeInfo& info : all_mistakes()) {
        const Snapshot snapshot = start_of(info);
        Sketch sketch(framing({706, 632}, extent_of_mistake(snapshot, info.mistake), 60), Theme::light);
        draw_mistake(sketch, snapshot, info.mistake);
        const DrawList list = std::move(sketch).finish();
        EXPECT_TRUE(test::is_legible(list)) << info.id;
        EXPECT_THAT(test::words_in(list),
                    testing::Contains(
                        testing::AnyOf(testing::HasSubstr("in here"), testing::HasSubstr("on this line"))))
            << info.id;
    }
}

} // namespace
} // namespace hitbox
