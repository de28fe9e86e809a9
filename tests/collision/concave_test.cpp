#include "collision/contact.hpp"
#include "geometry/raster.hpp"
#include "support/near.hpp"
#include "support/random_shapes.hpp"

namespace hitbox {
namespace {

using test::near;

Collider at(Form form, Vec2 position, double angle = 0) { return {{std::move(form)}, {position, angle}}; }

/// 100 px square, with a slot 40 px wide from the top down to y = 20.
Polygon cup() {
    return Polygon({{-50, -50}, {-20, -50}, {-20, 20}, {20, 20}, {20, -50}, {50, -50}, {50, 50}, {-50, 50}});
}

Mask mask_of(const std::vector<std::string>& rows, double scale = 1) {
    auto grid = std::make_shared<BitGrid>(rows[0].size(), rows.size());
    for (int y = 0; y < grid->height(); ++y) {
        for (int x = 0; x < grid->width(); ++x) {
            grid->set(y, {x, x + 1}, rows[y][x] == '#');
        }
    }
    return {mask_compound(grid), scale};
}

/// The least signed distance of all pairs of cores, with nothing culled.
double least_distance(const Collider& a, Collider b, Vec2 shift = {}) {
    b.move_by(shift);
    double least = infinity;
    for (std::size_t i = 0; i < a.core_count(); ++i) {
        for (std::size_t j = 0; j < b.core_count(); ++j) {
            least = std::min(least, separation(a, i, b, j).distance);
        }
    }
    return least;
}

template <class Check>
void for_concave_pairs(int count, const Check& check) {
    test::Random random(7);
    for (int i = 0; i < count; ++i) {
        SCOPED_TRACE(i);
        const Shape other =
            i % 3 == 0 ? random.concave_shape() : random.shape(test::convex_types.at(random.below(8)), 25);
        const Collider a(random.concave_shape(), random.pose(25));
        const Collider b(other, random.pose(25));
        check(i % 2 == 0 ? a : b, i % 2 == 0 ? b : a);
    }
}

TEST(Concave, AgreesWithTestingEveryPairOfPieces) {
    for_concave_pairs(600, [](const Collider& a, const Collider& b) {
        const Contact contact = collide(a, b);
        const double least = least_distance(a, b);
        EXPECT_EQ(intersects(contact), least <= 0);
        EXPECT_EQ(intersects(a, b), least <= 0);
        EXPECT_EQ(intersects(contact), !contact.points.empty());
        EXPECT_LE(contact.distance, least + 1e-9);
        if (least > 0) {
            EXPECT_NEAR(contact.distance, least, 1e-9);
        }
        EXPECT_TRUE(near(contact.on_b - contact.on_a, contact.distance * contact.normal));
        EXPECT_NEAR(collide(a, at(Point{}, contact.on_a)).distance, 0, 0.005);
        EXPECT_NEAR(collide(b, at(Point{}, contact.on_b)).distance, 0, 0.005);
    });
}

TEST(Concave, ThePenetrationVectorSeparatesAndNoShorterMoveDoes) {
    int searched = 0;
    for_concave_pairs(150, [&](const Collider& a, const Collider& b) {
        const Contact contact = collide(a, b);
        const double depth = -contact.distance - 0.02;
        if (depth <= 0) {
            return;
        }
        EXPECT_TRUE(contact.shortest);
        const double after = least_distance(a, b, penetration(contact));
        EXPECT_GE(after, 0);
        EXPECT_LE(after, 0.005);
        searched += contact.distance < least_distance(a, b) - 0.01 ? 1 : 0;
        for (int i = 0; i < 360; ++i) {
            Collider tried = b;
            tried.move_by(rotate(rotation(i), {i % 2 == 0 ? depth : depth * ((i * 37) % 100) / 100, 0}));
            ASSERT_TRUE(intersects(a, tried)) << i;
        }
    });
    EXPECT_GT(searched, 40);
}

TEST(Concave, ABallInACornerLeavesBothWallsAtOnceAndPressesOnEach) {
    const Contact contact = collide(at(cup(), {}), at(Circle{10}, {13, 14}));
    EXPECT_TRUE(near(penetration(contact), {-3, -4}));
    EXPECT_EQ(contact.points.size(), 2);
}

TEST(Concave, WhatExactlyFitsTheSlotStaysInIt) {
    for (const double angle : {0.0, 37.0}) {
        const Collider a = at(cup(), {}, angle);
        const auto turned = [&](Vec2 v) { return rotate(rotation(angle), v); };
        for (const Form& form : {Form{Circle{20}}, Form{Obb{{40, 40}}}}) {
            EXPECT_EQ(collide(a, at(form, turned({0, -10}), angle)).distance, 0);
            EXPECT_TRUE(near(penetration(collide(a, at(form, turned({3, 4}), angle))), turned({-3, -4})));
        }
    }
    EXPECT_TRUE(near(penetration(collide(at(cup(), {}), at(Obb{{41, 40}}, {0, -10}))), {0, -60}));
}

TEST(Concave, APointOrASegmentOnACutBetweenPiecesIsInside) {
    test::Random random(8);
    for (int i = 0; i < 60; ++i) {
        const Collider a(random.concave_shape(), random.pose(20));
        const Core piece = a.core(random.below(a.core_count()));
        const Vec2 from = glm::mix(corner(piece, 0), corner(piece, 1), 0.3);
        const Vec2 to = glm::mix(corner(piece, 0), corner(piece, 1), 0.6);
        // A shape that is very slightly fatter cannot hide in a cut.
        EXPECT_NEAR(collide(a, at(Point{}, from)).distance, collide(a, at(Circle{1e-6}, from)).distance,
                    1e-4);
        const Collider fatter =
            at(Capsule{glm::distance(from, to), 1e-6}, (from + to) / 2.0, angle_of(to - from));
        EXPECT_NEAR(collide(a, at(Segment{from, to}, {})).distance, collide(a, fatter).distance, 1e-3);
    }
}

TEST(Concave, ABoxOnAFloorOfManyPiecesIsHeldUpAtBothEnds) {
    const Collider floor = at(mask_of({"######", "#.##.#", "#.##.#", "#.##.#"}, 10), {});
    for (int x = -20; x <= 20; x += 5) {
        for (const double depth : {0.0, 0.5}) {
            const Contact contact = collide(floor, at(Obb{{20, 20}}, {x, -30 + depth}));
            EXPECT_TRUE(near(contact.normal, {0, -1}));
            EXPECT_NEAR(contact.distance, -depth, 1e-12);
            ASSERT_EQ(contact.points.size(), 2);
            EXPECT_NEAR(glm::distance(contact.points[0].position, contact.points[1].position), 20, 1e-9);
        }
    }
}

TEST(Masks, HolesAreEmptyAndIslandsAreSolid) {
    const Collider ring = at(mask_of({"#####..", "#...#..", "#...#.#", "#...#..", "#####.."}, 10), {35, 25});
    EXPECT_NEAR(collide(ring, at(Circle{10}, {25, 25})).distance, 5, 1e-12);
    EXPECT_TRUE(near(penetration(collide(ring, at(Circle{10}, {17, 16}))), {3, 4}));
    EXPECT_NEAR(collide(ring, at(Point{}, {55, 25})).distance, 5, 1e-12);
    const Contact probes = collide(at(PointSet{{{25, 25}, {64, 25}, {2, 25}}}, {}), ring);
    EXPECT_EQ(probes.core_a, 1);
    EXPECT_TRUE(near(penetration(probes), {4, 0}));
}

TEST(Masks, TwoInLinePartByTheShortestWholeStepAtAnyScaleAndPlace) {
    test::Random random(11);
    for (int i = 0; i < 120; ++i) {
        const auto first = random.pixels(8, 8, random.between(0.2, 0.9));
        const auto second = random.pixels(4, 4, random.between(0.1, 0.9));
        const auto clash = [&](int dx, int dy) {
            for (int k = 0; k < 16; ++k) {
                if (second->at(k % 4, k / 4) && first->at(k % 4 + 2 + dx, k / 4 + 2 + dy)) {
                    return true;
                }
            }
            return false;
        };
        double shortest = infinity;
        for (int k = 0; k < 13 * 13; ++k) {
            const glm::ivec2 step{k % 13 - 6, k / 13 - 6};
            shortest = clash(step.x, step.y) ? shortest : std::min(shortest, glm::length(Vec2(step)));
        }
        const double scale = std::array{1.0, 1e-4, 0.3, 1e4}.at(i % 4);
        const Pose pose = random.pose(i % 3 == 0 ? 1e9 : 10);
        const Contact contact = collide({{Mask{mask_compound(first), scale}}, pose},
                                        {{Mask{mask_compound(second), scale}}, pose});
        EXPECT_NEAR(glm::length(penetration(contact)) / scale, shortest, 1e-9) << i;
    }
}

TEST(Masks, TwoInLineShareThePixelsThatBothHave) {
    test::Random random(9);
    const auto first = random.pixels(70, 9);
    const auto second = random.pixels(70, 9);
    BitGrid both = *first;
    both.keep_shared(*second);
    EXPECT_EQ(shared_pixels(at(Mask{mask_compound(first), 1.7}, {5, 6}, 33),
                            at(Mask{mask_compound(second), 1.7}, {5, 6}, 33)),
              both);
}

TEST(Masks, AmongThousandsOfSpecksTheWayOutStillSeparatesAndSaysThatItIsNotTheShortest) {
    test::Random random(10);
    const Collider a = at(Mask{mask_compound(random.pixels(150, 150, 0.3))}, {});
    Collider b = at(Mask{mask_compound(random.pixels(150, 150, 0.3))}, {3, 2}, 20);
    const Contact contact = collide(a, b);
    EXPECT_FALSE(contact.shortest);
    EXPECT_FALSE(contact.points.empty());
    b.move_by(penetration(contact));
    EXPECT_GE(collide(a, b).distance, 0);
}

} // namespace
} // namespace hitbox
