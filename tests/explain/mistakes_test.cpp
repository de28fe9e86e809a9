#include "collision/contact.hpp"
#include "explain/mistakes/show.hpp"
#include "explain/mistakes/zones.hpp"
#include "explain/snapshots.hpp"
#include "physics/impulse.hpp"
#include "support/near.hpp"
#include "support/pictures.hpp"
#include "support/random_shapes.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace hitbox {
namespace {

using test::near;
using testing::Contains;
using testing::HasSubstr;

Body body(Form form, Vec2 position, double angle = 0, Vec2 velocity = {}) {
    return {.shape = {std::move(form)}, .motion = {position, angle, velocity}};
}

Body centered_at(Body moved, Vec2 center) {
    moved.motion.position += center - form_pose(moved.shape, pose_of(moved)).position;
    return moved;
}

using test::snapshot_of;

DrawList picture(Mistake mistake, const Body& a, const Body& b, const Camera& camera = {{706, 632}, {}, 2}) {
    Sketch sketch(camera, Theme::dark);
    draw_mistake(sketch, snapshot_of(a, b), mistake);
    return std::move(sketch).finish();
}

std::string written(Mistake mistake, const Body& a, const Body& b) {
    const Section section = explain_mistake(snapshot_of(a, b), mistake).at(0);
    std::string all;
    for (const FormulaRow& row : section.rows) {
        all += plain(row.name) + " | " + plain(row.value) + "\n";
    }
    return all + plain(section.remark);
}

bool covers(const Region& region, Vec2 point) { return !stretches_in(region, point, point).empty(); }

/// Calls `check(a, b)` for a moving pair of every two types of shape that the mistake applies to.
template <class Check>
void for_pairs(Mistake mistake, const Check& check) {
    test::Random random(7);
    test::for_random_pairs(test::all_types, 1, [&](const test::Placed& first, const test::Placed& second) {
        const Body a = body(first.shape.form, first.pose.position, first.pose.angle, random.within(50));
        Body b = body(second.shape.form, second.pose.position, second.pose.angle, random.within(50));
        b.shape.offset = random.within(5);
        SCOPED_TRACE(testing::Message() << info_of(mistake).id << ", shapes " << a.shape.form.index()
                                        << " and " << b.shape.form.index());
        if (applies(mistake, a, b)) {
            check(a, b);
        }
    });
}

TEST(Mistakes, EachHasItsOwnIdAndWordsThatFitThePanel) {
    std::set<std::string> ids;
    for (const MistakeInfo& info : all_mistakes()) {
        EXPECT_EQ(&info_of(info.mistake), &info);
        EXPECT_LE(std::string(info.title).size(), 28U);
        EXPECT_LE(std::string(info.wrong_code).size(), 38U);
        EXPECT_LE(std::string(info.right_code).size(), 38U);
        ids.insert(info.id);
    }
    EXPECT_EQ(ids.size(), 7U);
}

TEST(Mistakes, OnLevelBoxesTheWrongVersionsAnswerAsAStudentsCodeDoes) {
    test::Random random(3);
    // Small whole numbers, so that many pairs touch exactly.
    const auto whole = [&](double low, double high) {
        return glm::round(Vec2{random.between(low, high), random.between(low, high)});
    };
    for (int i = 0; i < 1000; ++i) {
        const Vec2 p = whole(-6, 6);
        const Vec2 q = whole(-6, 6);
        const Vec2 s = whole(1, 12);
        const Vec2 t = whole(1, 12);
        const auto says = [&](Mistake mistake, double angle = 0) {
            return wrong_answer(mistake, body(Aabb{s}, p, angle), body(Aabb{t}, q)).intersects;
        };
        const auto corner_in = [](const Bounds& own, const Bounds& other) {
            return std::ranges::any_of(corners_of(own), [&](Vec2 at) { return contains(other, at); });
        };
        const Bounds a = around(p, s / 2.0);
        const Bounds b = around(q, t / 2.0);
        const Vec2 gap = glm::abs(p - q) - (s + t) / 2.0;
        EXPECT_EQ(says(Mistake::corner_for_center),
                  p.x <= q.x + t.x && q.x <= p.x + s.x && p.y <= q.y + t.y && q.y <= p.y + s.y);
        EXPECT_EQ(says(Mistake::corners_only), corner_in(a, b) || corner_in(b, a));
        EXPECT_EQ(says(Mistake::box_not_resized, 70), gap.x <= 0 && gap.y <= 0);
        EXPECT_EQ(says(Mistake::strict_comparison), gap.x < 0 && gap.y < 0);
    }
}

TEST(Mistakes, DiametersMakeDistantCirclesOverlap) {
    EXPECT_EQ(written(Mistake::diameters_for_radii, body(Circle{10}, {}), body(Circle{5}, {15, 20})),
              "B.radius | 5 px, but the code uses 10 px\nRight code | gap 10 px, so no hit\n"
              "Wrong code | overlap 5 px, so a hit\n"
              "The two versions disagree. The wrong code reports a hit, although the shapes are apart.");
}

TEST(Mistakes, TheFlippedVectorPushesBDeeper) {
    EXPECT_EQ(written(Mistake::flipped_vector, body(Circle{10}, {}), body(Circle{10}, {9, 12})),
              "Depth | 5 px\nRight code | moves B by (3, 4) px\nWrong code | moves B by (−3, −4) px\n"
              "The two versions disagree. The wrong code pushes B deeper into A.");
}

TEST(Mistakes, WithNoApproachCheckPartingBodiesTurnBack) {
    const Body a = body(Circle{10}, {}, 0, {-10, 3});
    const Body b = body(Circle{10}, {15, 0}, 0, {30, 0});
    EXPECT_TRUE(near(right_answer(a, b).velocity_b, {30, 0}));
    EXPECT_TRUE(near(wrong_answer(Mistake::no_approach_check, a, b).velocity_a, {30, 3}));
    EXPECT_TRUE(near(wrong_answer(Mistake::no_approach_check, a, b).velocity_b, {-10, 0}));
    EXPECT_THAT(written(Mistake::no_approach_check, a, b), HasSubstr("Wrong code | approaching at 40 px/s"));
    EXPECT_THAT(written(Mistake::no_approach_check, a, centered_at(b, {-15, 0})),
                HasSubstr("versions agree"));
}

TEST(Mistakes, TheRightBounceOfTwoCirclesIsTheEngines) {
    const Body a = body(Circle{10}, {}, 0, {40, 3});
    Body b = body(Circle{10}, {9, 12}, 0, {-5, -20});
    b.mass = 3;
    b.restitution = 0.5;
    const Impact impact = bounce(rigid_of(a), rigid_of(b), {4.5, 6}, {0.6, 0.8}, {0.5, 0});
    EXPECT_TRUE(near(right_answer(a, b).velocity_a, impact.a_after.velocity));
    EXPECT_TRUE(near(right_answer(a, b).velocity_b, impact.b_after.velocity));
}

TEST(Mistakes, OneThatDoesNotApplyDrawsNothingAndSaysWhatItNeeds) {
    const Body ball = body(Circle{10}, {});
    EXPECT_TRUE(picture(Mistake::corners_only, ball, ball).items.empty());
    EXPECT_EQ(verdict_of(Mistake::corners_only, ball, centered_at(ball, {15, 0})), Verdict::agree);
    EXPECT_THAT(written(Mistake::corners_only, ball, ball), HasSubstr("needs a box, a polygon or a segment"));
}

TEST(MistakeZones, CoverJustThePlacesWhereTheWrongCodeDisagrees) {
    constexpr double slack = 0.2; // px: curves are drawn as short straight pieces.
    test::Random random(11);
    for (const MistakeInfo& info : all_mistakes()) {
        if (info.mistake == Mistake::strict_comparison) {
            continue;
        }
        int disagreements = 0;
        for_pairs(info.mistake, [&](const Body& a, const Body& b) {
            const std::vector<Zone> zones = zones_of(info.mistake, a, b, 0.05).value();
            const Bounds area = extent_of_mistake(snapshot_of(a, b), info.mistake);
            for (int i = 0; i < 80; ++i) {
                const Vec2 at = center(area) + random.within(0.5) * size(area);
                const auto zone =
                    std::ranges::find_if(zones, [&](const Zone& z) { return covers(z.region, at); });
                const Verdict shaded = zone == zones.end() ? Verdict::agree : zone->verdict;
                bool found = verdict_of(info.mistake, a, centered_at(b, at)) == shaded;
                for (int angle = 0; angle < 360 && !found; angle += 15) {
                    found = verdict_of(info.mistake, a,
                                       centered_at(b, at + rotate(rotation(angle), {slack, 0}))) == shaded;
                }
                EXPECT_TRUE(found) << at.x << ", " << at.y;
                disagreements += shaded == Verdict::agree ? 0 : 1;
            }
        });
        EXPECT_GT(disagreements, 100) << info.id;
    }
}

TEST(MistakeZones, TheLineForLessThanIsWhereTheShapesTouch) {
    int checked = 0;
    for_pairs(Mistake::strict_comparison, [&](const Body& a, const Body& b) {
        const Region region = zones_of(Mistake::strict_comparison, a, b, 0.05).value().at(0).region;
        for (const std::vector<Vec2>& path : border_of(region, 1e-4)) {
            for (const Vec2 at : path) {
                EXPECT_NEAR(right_answer(a, centered_at(b, at)).distance, 0, 0.1);
                ++checked;
            }
        }
    });
    EXPECT_GT(checked, 1000);
}

TEST(MistakeZones, ABorderHasNoSeamsWhereEdgesCoincide) {
    const auto box = [](Vec2 min, Vec2 max) { return corners_of({min, max}); };
    // Two squares side by side, with a notch cut from the top edge.
    const Region region{{box({0, 0}, {10, 10}), box({10, 0}, {20, 10})}, {box({8, 0}, {12, 3})}};
    double length = 0;
    for (const std::vector<Vec2>& path : border_of(region, 1e-4)) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            length += glm::distance(path[i - 1], path[i]);
        }
    }
    EXPECT_NEAR(length, 66, 1e-9);
}

TEST(MistakeZones, EqualBoxesHideTheCornerMistake) {
    const Body box = body(Aabb{{30, 20}}, {0.1, 0.7});
    for (const std::string& words :
         test::words_in(picture(Mistake::corner_for_center, box, centered_at(box, {9.3, 4})))) {
        EXPECT_THAT(words, testing::Not(HasSubstr("in here")));
    }
}

TEST(MistakePictures, EveryStripeLiesWhereItsKindOfErrorHappensAtAnyZoom) {
    const Body a = body(Aabb{{100, 40}}, {}, 90);
    const Body b = body(Aabb{{20, 20}}, {200, 0});
    for (const double zoom : {0.5, 3.0, 5000.0}) {
        const Camera camera{{706, 632}, {30, 30}, zoom}; // Where the two zones meet.
        std::map<Ink, int> stripes;
        for (const Primitive& item : picture(Mistake::box_not_resized, a, b, camera).items) {
            if (const auto* line = std::get_if<Stroke>(&item); line && line->pen.opacity < 0.5) {
                const Vec2 at = to_scene(camera, (line->points[0] + line->points[1]) / 2.0);
                EXPECT_EQ(verdict_of(Mistake::box_not_resized, a, centered_at(b, at)),
                          line->pen.ink == Ink::bad ? Verdict::false_hit : Verdict::missed_hit);
                ++stripes[line->pen.ink];
            }
        }
        EXPECT_GT(stripes[Ink::bad], 3);
        EXPECT_GT(stripes[Ink::accent], 3);
    }
}

TEST(MistakePictures, AreLegibleForEveryPairOfShapes) {
    for (const MistakeInfo& info : all_mistakes()) {
        for_pairs(info.mistake, [&](const Body& a, const Body& b) {
            const DrawList list = picture(info.mistake, a, b);
            EXPECT_TRUE(test::is_legible(list));
            EXPECT_THAT(test::words_in(list), Contains(HasSubstr("B's centre: ")));
            EXPECT_THAT(written(info.mistake, a, b), HasSubstr("agree"));
        });
    }
}

TEST(MistakePictures, SurviveShapesOfNoSize) {
    for (const MistakeInfo& info : all_mistakes()) {
        const Body box = body(Aabb{}, {}, 30, {5, 0});
        for (const Body& other : {body(Circle{}, {}), body(Obb{{0, 9}}, {})}) {
            const DrawList list = picture(info.mistake, box, other);
            EXPECT_TRUE(applies(info.mistake, box, other) ? bool{test::is_legible(list)} : list.items.empty())
                << info.id;
        }
    }
}

TEST(MistakePictures, SayWhenThereAreTooManyProbesToShade) {
    const Body cloud = body(PointSet{test::Random(1).points(100, 40)}, {});
    EXPECT_THAT(test::words_in(picture(Mistake::flipped_vector, cloud, body(Circle{9}, {}))),
                Contains(HasSubstr("too many")));
}

} // namespace
} // namespace hitbox
