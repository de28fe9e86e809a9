#include "explain/description.hpp"
#include "explain/scene_picture.hpp"
#include "explain/shapes/contact_picture.hpp"
#include "explain/snapshots.hpp"
#include "support/pictures.hpp"
#include "support/random_shapes.hpp"

#include <gmock/gmock.h>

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

DrawList picture_of_pair(const Snapshot& snapshot, const Camera& camera) {
    Sketch sketch(camera, Theme::dark);
    draw_bodies(sketch, snapshot, {});
    draw_pair(sketch, *snapshot.pair, {.contact_points = false, .shadows = false, .diagonal = false});
    draw_names(sketch, snapshot);
    return std::move(sketch).finish();
}

std::vector<Stroke> strokes_in(const DrawList& list, Ink ink) {
    std::vector<Stroke> strokes;
    for (const Primitive& item : list.items) {
        if (const auto* stroke = std::get_if<Stroke>(&item); stroke != nullptr && stroke->pen.ink == ink) {
            strokes.push_back(*stroke);
        }
    }
    return strokes;
}

TEST(TwoBoxes, HaveTheirMassesAndOneLabelledVector) {
    const Snapshot snapshot =
        test::snapshot_of({{Aabb{{60, 80}}}}, {.shape = {Aabb{{60, 80}}}, .motion = {{42, 40}}, .mass = 3});
    const Camera camera{{900, 620}, {21, 20}, 3};
    const DrawList list = picture_of_pair(snapshot, camera);
    EXPECT_THAT(test::words_in(list),
                testing::UnorderedElementsAre("A · 1 kg", "B · 3 kg", "penetration 18 px"));
    EXPECT_LT(place_of("A ·", list, camera).y, -40);
    EXPECT_GT(place_of("B ·", list, camera).y, 80);
}

TEST(AName, TouchesItsOwnBodyOrHasALeaderToIt) {
    const Camera camera{{900, 700}, {}, 2};
    test::for_random_pairs(test::convex_types, 4, [&](const test::Placed& a, const test::Placed& b) {
        const Snapshot snapshot = test::snapshot_of({a.shape, {a.pose.position, a.pose.angle}},
                                                    {b.shape, {b.pose.position, b.pose.angle}});
        const DrawList list = picture_of_pair(snapshot, camera);
        for (const BodyId id : {0U, 1U}) {
            const std::string name = id == 0 ? "A · 1 kg" : "B · 1 kg";
            const auto reaches_body = [&](const Form& form, Vec2 at, double view_units) {
                return collide(snapshot.collider(id), Collider({form}, {at})).distance * camera.zoom <=
                       view_units;
            };
            const Vec2 middle = place_of(name, list, camera);
            const Vec2 sides = Vec2{text_width(name, 15) + 7, 20} / camera.zoom;
            const auto is_leader = [&](const Stroke& stroke) {
                return stroke.points.size() == 2 &&
                       contains(around(middle, sides / 2.0), to_scene(camera, stroke.points[0])) &&
                       reaches_body(Point{}, to_scene(camera, stroke.points[1]), 3);
            };
            EXPECT_TRUE(reaches_body(Aabb{sides}, middle, 11) ||
                        std::ranges::any_of(strokes_in(list, ink_of(snapshot.choice, id)), is_leader))
                << name;
        }
    });
}

TEST(AName, DoesNotLandUnderTheOtherBody) {
    // B stands on A, so below B there is only A.
    const Snapshot snapshot = test::snapshot_of({{Aabb{{120, 16}}}}, {{Circle{8}}, {{0, -15}}});
    const Camera camera{{800, 600}, {}, 2};
    EXPECT_LT(place_of("B ·", picture_of_pair(snapshot, camera), camera).y, -8);
}

TEST(AName, GoesIntoTheHollowOfACupAndNotUnderIt) {
    const Polygon cup(
        {{-90, -100}, {-60, -100}, {-40, 0}, {70, 0}, {90, -100}, {120, -100}, {90, 30}, {-60, 30}});
    const Snapshot snapshot = test::snapshot_of({{cup}}, {{Circle{35}}, {{45, -17}}});
    const Camera camera{{900, 500}, {}, 1.3};
    EXPECT_LT(place_of("B ·", picture_of_pair(snapshot, camera), camera).y, 0);
}

TEST(TwoBanners, StandOneAboveTheOther) {
    const Camera camera{{800, 400}};
    Sketch sketch(camera, Theme::dark);
    sketch.banner("second, and much longer", Ink::good);
    sketch.banner("first", Ink::bad);
    const DrawList list = std::move(sketch).finish();
    EXPECT_NEAR(place_of("first", list, camera).x, place_of("second", list, camera).x, 1e-6);
}

TEST(ALabel, KeepsOffASmallSprite) {
    const Bounds sprite = around({200, 138}, Vec2{4});
    const std::vector<PlacedLabel> placed = place_labels({{"a long label", {{around({200, 150}, Vec2{2})}}}},
                                                         std::array{LabelObstacle{sprite, 2.5}}, {400, 300});
    EXPECT_FALSE(overlaps(placed.at(0).box, sprite));
}

TEST(TheGhost, IsOfTheBodyThatCanMove) {
    const Camera camera{{800, 600}, {}, 1};
    const Body floor{.shape = {Aabb{{200, 20}}}, .motion = {{0, 25}}, .is_static = true};
    const DrawList list = picture_of_pair(test::snapshot_of({{Aabb{{40, 40}}}}, floor), camera);
    const auto is_dashed = [](const Stroke& stroke) { return stroke.pen.dash > 0; };
    EXPECT_TRUE(std::ranges::none_of(strokes_in(list, Ink::b), is_dashed));
    const std::vector<Stroke> of_a = strokes_in(list, Ink::a);
    const auto ghost = std::ranges::find_if(of_a, is_dashed);
    ASSERT_NE(ghost, of_a.end());
    EXPECT_EQ(to_scene(camera, center(bounds_of(ghost->points))), Vec2(0, -5));
}

TEST(Description, HasTheSmallestLabelButNotAnAxisNumber) {
    DrawList figure;
    figure.items.emplace_back(TextLine{inked(Ink::muted, "400"), {5, 20}, least_font, true});
    figure.items.emplace_back(TextLine{inked(Ink::a, "A · 2 kg"), {50, 20}, least_font});
    EXPECT_EQ(words_of(figure, 100), " The labels read: A · 2 kg.");
}

} // namespace
} // namespace hitbox
