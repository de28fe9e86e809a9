#include "explain/contact_picture.hpp"
#include "explain/scene_picture.hpp"
#include "explain/snapshots.hpp"
#include "support/pictures.hpp"

namespace hitbox {
namespace {

/// The middle of the words that start so, in the scene.
Vec2 place_of(std::string_view start, const DrawList& list, const Camera& camera) {
    for (const Primitive& item : list.items) {
        if (const auto* words = std::get_if<TextLine>(&item);
            words && plain(words->text).starts_with(start)) {
            return to_scene(camera, words->at + Vec2{text_width(words->text, words->size) / 2, 0});
        }
    }
    ADD_FAILURE() << "nothing says " << start;
    return {};
}

TEST(Legibility, FailsAnEmptyPictureAndWordsThatCannotBeRead) {
    const auto is_legible = [](std::vector<Primitive> items) {
        return test::is_legible({.size = {200, 100}, .items = std::move(items)});
    };
    const TextLine words{"gap", {20, 50}};
    EXPECT_TRUE(is_legible({words}));
    EXPECT_FALSE(is_legible({}));
    EXPECT_FALSE(is_legible({Clip{}}));
    EXPECT_FALSE(is_legible({words, words}));
    EXPECT_FALSE(is_legible({TextLine{"gap", {195, 50}}}));
    EXPECT_FALSE(is_legible({Stroke{{{0, 0}, {infinity, 0}}}}));
}

TEST(StackedPair, EachLabelIsBesideWhatItNames) {
    const Camera camera{{800, 700}, {}, 2};
    for (const double down : {1.0, -1.0}) {
        SCOPED_TRACE(down);
        // Along `down`, A ends at 40, B runs from 10 to 90, and B pushed clear from 40 to 120.
        const Snapshot snapshot =
            test::snapshot_of({{Aabb{{120, 80}}}}, {{Aabb{{100, 80}}}, {{0, 50 * down}}});
        Sketch sketch(camera, Theme::dark);
        draw_bodies(sketch, snapshot, {});
        draw_pair(sketch, *snapshot.pair, {});
        draw_names(sketch, snapshot);
        const DrawList list = std::move(sketch).finish();

        EXPECT_LT(place_of("A  a", list, camera).y * down, 10);
        EXPECT_GT(place_of("B  b", list, camera).y * down, 10);
        EXPECT_LT(place_of("B  b", list, camera).y * down, 90);
        EXPECT_GT(place_of("B, pushed clear", list, camera).y * down, 90);
        EXPECT_TRUE(test::is_legible(list));
    }
}

} // namespace
} // namespace hitbox
