#include "draw/svg.hpp"
#include "sandbox/picture.hpp"
#include "support/pictures.hpp"
#include "support/sandboxes.hpp"

#include <gmock/gmock.h>

namespace hitbox::test {
namespace {

/// Under the `discrete` stepper, so that there are overlaps to draw.
Sandbox playing_crowd(std::uint32_t count, CrowdShapes shapes) {
    Sandbox sandbox = built_in("Crowd");
    perform(sandbox, command::SetCrowd{{.count = count, .size = 30, .speed = 450, .shapes = shapes}});
    perform(sandbox, command::Play{});
    play_for(sandbox, 0.2);
    return sandbox;
}

void expect_same_picture_as_after_a_whole_search(const Sandbox& sandbox) {
    const std::string quick = to_svg(picture_of(sandbox), {});
    EXPECT_FALSE(sandbox.snapshot().is_searched);
    EXPECT_FALSE(sandbox.snapshot().contacts().empty());
    EXPECT_TRUE(quick == to_svg(picture_of(sandbox), {}));
}

TEST(ThePictureOfACrowd, SearchesOnlyWhatIsInViewWhetherPlayingPausedRewoundOrEdited) {
    for (const CrowdShapes shapes : {CrowdShapes::discs, CrowdShapes::mixed}) {
        Sandbox sandbox = playing_crowd(3000, shapes);
        perform(sandbox, command::OpenDrawer{Drawer::none});
        expect_same_picture_as_after_a_whole_search(sandbox);

        const Vec2 corner = sandbox.scene().settings.walls->min;
        perform(sandbox, command::Zoom{to_view(sandbox.camera(), corner + 100.0), 5});
        play_for(sandbox, 0.05);
        EXPECT_FALSE(contacts_within(sandbox.snapshot(), visible(sandbox.camera())).empty());
        expect_same_picture_as_after_a_whole_search(sandbox);

        play_for(sandbox, 0.05);
        perform(sandbox, command::Play{false});
        expect_same_picture_as_after_a_whole_search(sandbox);

        perform(sandbox, command::Seek{7});
        expect_same_picture_as_after_a_whole_search(sandbox);

        drag(sandbox, motion_of(sandbox, 0).position, motion_of(sandbox, 1).position + 5.0);
        const std::vector<PairContact> near =
            contacts_within(sandbox.snapshot(), sandbox.snapshot().bounds(0));
        EXPECT_EQ(std::ranges::count(near, BodyPair{0, 1}, &PairContact::pair), 1);
    }
}

TEST(ThePictureOfACrowd, ShowsTheBroadPhaseOfTheStepUntilItPausesOrItsCellsCanBeSeen) {
    Sandbox sandbox = playing_crowd(20'000, CrowdShapes::discs);
    EXPECT_THAT(words_in(picture_of(sandbox)),
                testing::Contains(testing::HasSubstr("zoom in to see the cells")));
    EXPECT_EQ(shown_search_cost(sandbox).hits, sandbox.playback().cost().hits);
    EXPECT_FALSE(sandbox.snapshot().is_searched);

    perform(sandbox, command::Play{false});
    EXPECT_THAT(words_in(picture_of(sandbox)), testing::Contains(testing::HasSubstr("too small to draw")));

    perform(sandbox, command::Play{});
    perform(sandbox, command::Zoom{sandbox.camera().size / 2.0, 12});
    EXPECT_THAT(words_in(picture_of(sandbox)), testing::Contains(testing::HasSubstr("false alarms")));
}

} // namespace
} // namespace hitbox::test
