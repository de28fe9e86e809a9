#include "collision/contact.hpp"
#include "collision/narrow/epa.hpp"
#include "collision/narrow/faces.hpp"
#include "collision/narrow/newton.hpp"
#include "collision/narrow/sat.hpp"
#include "support/near.hpp"
#include "support/random_shapes.hpp"

namespace hitbox::test {
namespace {

constexpr int each = 60;

Contact contact_of(const Placed& a, const Placed& b) { return collide(a.collider(), b.collider()); }

double distance_to(const Placed& shape, Vec2 point) {
    return contact_of(shape, {{Point{}}, {point}}).distance;
}

TEST(AnyPair, SwappedHasTheSameDistanceAndTheOppositeNormal) {
    for_random_pairs(all_types, each, [](const Placed& a, const Placed& b) {
        EXPECT_NEAR(contact_of(a, b).distance, contact_of(b, a).distance, 1e-9);
        EXPECT_TRUE(near(contact_of(a, b).normal, -contact_of(b, a).normal, 1e-7));
    });
}

TEST(AnyPair, MovedFarAwayGivesTheSameAnswer) {
    for_random_pairs(all_types, each, [](Placed a, Placed b) {
        const Contact before = contact_of(a, b);
        a.pose.position += Vec2{3e6, -7e6};
        b.pose.position += Vec2{3e6, -7e6};
        EXPECT_NEAR(contact_of(a, b).distance, before.distance, 1e-8);
        EXPECT_TRUE(near(contact_of(a, b).normal, before.normal, 1e-6));
    });
}

TEST(AnyPair, TurnedTogetherKeepsItsDistanceAndTurnsItsNormal) {
    for_random_pairs(all_types, each, [](Placed a, Placed b) {
        const Contact before = contact_of(a, b);
        // An AABB keeps its shape only through quarter turns.
        const bool boxed = type_of(a.shape) == ShapeType::aabb || type_of(b.shape) == ShapeType::aabb;
        const double turn = boxed ? 90 : 37;
        for (Pose* pose : {&a.pose, &b.pose}) {
            *pose = {rotate(rotation(turn), pose->position), pose->angle + turn};
        }
        EXPECT_NEAR(contact_of(a, b).distance, before.distance, 1e-9);
        EXPECT_TRUE(near(contact_of(a, b).normal, rotate(rotation(turn), before.normal), 1e-7));
    });
}

TEST(AnyConvexPair, MovingByThePenetrationVectorLeavesThemTouching) {
    int overlapping = 0;
    for_random_pairs(convex_types, each, [&](const Placed& a, Placed b) {
        const Contact contact = contact_of(a, b);
        overlapping += intersects(contact) ? 1 : 0;
        b.pose.position -= contact.distance * contact.normal;
        EXPECT_EQ(contact_of(a, b).distance, 0);
        EXPECT_FALSE(contact_of(a, b).points.empty());
    });
    EXPECT_GT(overlapping, 1000);
}

TEST(AnyConvexPair, NoDirectionGivesALargerGapThanTheNormal) {
    for_random_pairs(convex_types, each / 3, [](const Placed& a, const Placed& b) {
        const Collider of_a = a.collider();
        const Collider of_b = b.collider();
        const Contact contact = collide(of_a, of_b);
        EXPECT_NEAR(gap_along(of_a.core(0), of_b.core(0), contact.normal), contact.distance, 1e-9);
        double largest = -infinity;
        for (int degree = 0; degree < 360; ++degree) {
            largest =
                std::max(largest, gap_along(of_a.core(0), of_b.core(0), rotate(rotation(degree), {1, 0})));
        }
        EXPECT_LE(largest, contact.distance + 1e-9);
    });
}

TEST(AnyConvexPair, HasItsNearestPointsOnTheTwoSurfaces) {
    for_random_pairs(convex_types, each, [](const Placed& a, const Placed& b) {
        const Contact contact = contact_of(a, b);
        EXPECT_NEAR(distance_to(a, contact.on_a), 0, 1e-8);
        EXPECT_NEAR(distance_to(b, contact.on_b), 0, 1e-8);
        EXPECT_TRUE(near(contact.on_b - contact.on_a, contact.distance * contact.normal));
    });
}

TEST(AnyConvexPair, HasContactPointsThatJoinTheShapesJustWhenItIntersects) {
    for_random_pairs(convex_types, each, [](const Placed& a, const Placed& b) {
        const Contact contact = contact_of(a, b);
        EXPECT_EQ(intersects(contact), !contact.points.empty());
        for (const ContactPoint& point : contact.points) {
            EXPECT_LE(distance_to(a, point.position - contact.normal * (point.distance / 2)), 1e-8);
            EXPECT_LE(distance_to(b, point.position + contact.normal * (point.distance / 2)), 1e-8);
            EXPECT_GE(point.distance, contact.distance - 1e-8);
        }
    });
}

/// How far a convex shape reaches along `direction`. An ellipse's reach comes from its equation, and not from
/// `support`.
double reach_of(const Placed& placed, const Core& core, Vec2 direction) {
    if (const auto* ellipse = std::get_if<Ellipse>(&placed.shape.form)) {
        return glm::dot(placed.pose.position, direction) +
               glm::length(ellipse->radii * unrotate(rotation(placed.pose.angle), direction));
    }
    return shadow(core, direction).max;
}

/// The largest gap between the shapes' shadows, by brute force: try a direction every two degrees, and close
/// in on every peak by ternary search.
Separation searched_separation(const Placed& a, const Placed& b) {
    const Collider of_a = a.collider();
    const Collider of_b = b.collider();
    const Core core_a = of_a.core(0);
    const Core core_b = of_b.core(0);
    const auto at = [&](double angle) {
        const Vec2 normal = rotate(rotation(angle), {1, 0});
        return Separation{normal, -reach_of(b, core_b, -normal) - reach_of(a, core_a, normal)};
    };
    Separation best{.distance = -infinity};
    for (int angle = 0; angle < 360; angle += 2) {
        double low = angle - 2;
        double high = angle + 2;
        if (at(angle).distance < std::max(at(low).distance, at(high).distance)) {
            continue;
        }
        while (high - low > 1e-11) {
            const double third = (high - low) / 3;
            if (at(low + third).distance < at(high - third).distance) {
                low += third;
            } else {
                high -= third;
            }
        }
        best = at(low).distance > best.distance ? at(low) : best;
    }
    return best;
}

TEST(AnyConvexShapeAndAnEllipse, GetsTheAnswerOfASearchOverAllDirections) {
    Random random(7);
    int overlapping = 0;
    for (std::size_t i = 0; i < 240; ++i) {
        Placed a{random.shape(ShapeType::ellipse), random.pose(30)};
        Placed b{random.shape(convex_types.at(i % convex_types.size())), random.pose(30)};
        if (random.below(2) == 0) {
            std::swap(a, b);
        }
        const Separation wanted = searched_separation(a, b);
        overlapping += wanted.distance < 0 ? 1 : 0;
        EXPECT_NEAR(contact_of(a, b).distance, wanted.distance, 1e-9) << i;
        // A smooth peak is flat, so the search finds its direction to only half of a double's digits.
        EXPECT_TRUE(near(contact_of(a, b).normal, wanted.normal, 1e-6)) << i;
    }
    EXPECT_GT(overlapping, 60);
    EXPECT_LT(overlapping, 180);
}

TEST(AnyConvexPairWithNoEllipse, GetsTheSameDistanceFromGjkAndEpaAsFromTheOtherMethods) {
    for_random_pairs(convex_types, each, [](const Placed& a, const Placed& b) {
        const Collider of_a = a.collider();
        const Collider of_b = b.collider();
        if (sat_applies(of_a.core(0), of_b.core(0))) {
            EXPECT_NEAR(gjk_epa(of_a.core(0), of_b.core(0)).distance, collide(of_a, of_b).distance, 1e-9);
        }
    });
}

void expect_same_contact(const Touch& touch, const Contact& contact) {
    EXPECT_NEAR(touch.separation.distance, contact.distance, 1e-9);
    EXPECT_TRUE(near(touch.separation.normal, contact.normal));
    EXPECT_EQ(touch.points.size(), contact.points.size());
    for (const ContactPoint& point : contact.points) {
        EXPECT_TRUE(std::ranges::any_of(touch.points, [&](const ContactPoint& twin) {
            return near(twin.position, point.position) && std::abs(twin.distance - point.distance) <= 1e-9;
        }));
    }
}

constexpr std::array types_with_faces{ShapeType::aabb, ShapeType::obb, ShapeType::polygon};

/// What `collide` gives when it does not take the quick way.
Contact by_sat_and_clipping(const Collider& a, const Collider& b) {
    const Separation found = separation(a, 0, b, 0);
    const auto [nearest, points] = contact_patch(a.core(0), b.core(0), found);
    return {found.distance, found.normal, nearest.on_a, nearest.on_b, points};
}

TEST(TouchFaces, LeavesCollideWithTheAnswerOfSatAndClipping) {
    int clear_overlaps = 0;
    for_random_pairs(types_with_faces, 5 * each, [&](const Placed& a, const Placed& b) {
        const Collider of_a = a.collider();
        const Collider of_b = b.collider();
        const Contact quick = collide(of_a, of_b);
        const Contact plain = by_sat_and_clipping(of_a, of_b);
        clear_overlaps += clear_overlap(of_a.core(0), of_b.core(0)) ? 1 : 0;
        expect_same_contact({{quick.normal, quick.distance}, quick.points}, plain);
        EXPECT_LT(glm::distance(quick.on_a, plain.on_a), 1e-9);
        EXPECT_LT(glm::distance(quick.on_b, plain.on_b), 1e-9);
    });
    EXPECT_GT(clear_overlaps, 300);
}

TEST(TouchFaces, GivesTheNormalDepthAndPointsOfSatAndClipping) {
    std::array<int, 3> with_points{};
    for_random_pairs(types_with_faces, 5 * each, [&](const Placed& a, const Placed& b) {
        const Collider of_a = a.collider();
        const Collider of_b = b.collider();
        const Contact contact = by_sat_and_clipping(of_a, of_b);
        const Touch touch = touch_faces(of_a.core(0), of_b.core(0));
        ++with_points.at(contact.points.size());
        if (intersects(contact)) {
            expect_same_contact(touch, contact);
        } else {
            EXPECT_GT(touch.separation.distance, 0);
            EXPECT_LE(touch.separation.distance, contact.distance + 1e-9);
            EXPECT_TRUE(touch.points.empty());
        }
    });
    EXPECT_GT(std::ranges::min(with_points), 300);
}

// Boxes at whole pixels often have two equally short ways out, and the two routines break such ties
// differently.
TEST(TouchFaces, DiffersFromCollideOnlyInItsChoiceAmongEquallyShortWaysOut) {
    for (const Shape& box : {Shape{Aabb{{6, 6}}}, Shape{Obb{{6, 6}}}}) {
        const Collider a(box, {});
        for (int x = -6; x <= 6; ++x) {
            for (int y = -6; y <= 6; ++y) {
                const Collider b(box, {{x, y}});
                const Contact contact = collide(a, b);
                const Touch touch = touch_faces(a.core(0), b.core(0));
                EXPECT_EQ(touch.separation.distance, contact.distance);
                EXPECT_EQ(gap_along(a.core(0), b.core(0), touch.separation.normal), contact.distance);
                if (std::abs(x) != std::abs(y)) {
                    expect_same_contact(touch, contact);
                }
            }
        }
    }
}

TEST(TouchFaceAndBall, GivesTheNormalDepthAndPointOfCollide) {
    Random random(8);
    for (std::size_t i = 0; i < 1500; ++i) {
        const Collider polygon(random.shape(types_with_faces.at(i % 3)), random.pose(30));
        const Collider ball(random.shape(ShapeType::circle), random.pose(30));
        expect_same_contact(touch_face_and_ball(polygon.core(0), ball.origin(), ball.core(0).radius),
                            collide(polygon, ball));
    }
}

/// Whether Newton's method has an answer, which must then be that of GJK and EPA.
bool newton_agrees(const Core& a, const Core& b) {
    const std::optional<Separation> quick = separation_by_newton(a, b);
    if (quick) {
        const Separation plain = separation(a, b);
        EXPECT_NEAR(quick->distance, plain.distance, 1e-9);
        EXPECT_TRUE(near(quick->normal, plain.normal, 1e-9));
    }
    return quick.has_value();
}

TEST(SeparationByNewton, GivesTheAnswerOfGjkAndEpaAndSeldomGivesUpOnShapesThatTouch) {
    Random random(21);
    int answers = 0;
    constexpr int pairs = 4000;
    for (std::size_t i = 0; i < pairs; ++i) {
        const Collider ellipse(random.shape(ShapeType::ellipse), random.pose(40));
        Collider other(random.shape(convex_types.at(i % convex_types.size())), random.pose(40));
        newton_agrees(ellipse.core(0), other.core(0));
        other.move_by(penetration(collide(ellipse, other)));
        const Contact apart = collide(ellipse, other);
        other.move_by(apart.normal * (random.between(-0.2, 0.2) - apart.distance));
        answers += newton_agrees(other.core(0), ellipse.core(0)) ? 1 : 0;
    }
    EXPECT_GT(answers, 0.9 * pairs);
}

TEST(SeparationByNewton, TakesNoNeedleForTheLineThatItLiesOn) {
    const Collider needle({Ellipse{{1000, 1e-9}}}, {});
    const Collider box({Obb{{10, 10}}}, {{3000, 5}});
    newton_agrees(needle.core(0), box.core(0));
    EXPECT_FALSE(separation_by_newton(needle.core(0), needle.core(0)));
}

TEST(Tracing, NeverChangesABitOfAResult) {
    const auto expect_same = [](const Separation& traced, const Separation& plain) {
        EXPECT_EQ(traced.distance, plain.distance);
        EXPECT_EQ(traced.normal, plain.normal);
    };
    for_random_pairs(convex_types, each, [&](const Placed& placed_a, const Placed& placed_b) {
        const Collider of_a = placed_a.collider();
        const Collider of_b = placed_b.collider();
        const Core a = of_a.core(0);
        const Core b = of_b.core(0);
        std::vector<GjkStep> gjk_steps;
        std::vector<EpaStep> epa_steps;
        const Separation found = gjk_epa(a, b);
        expect_same(gjk_epa(a, b, Trace(gjk_steps), Trace(epa_steps)), found);
        EXPECT_FALSE(gjk_steps.empty());
        if (sat_applies(a, b)) {
            std::vector<SatStep> sat_steps;
            expect_same(sat(a, b, Trace(sat_steps)), sat(a, b));
            EXPECT_FALSE(sat_steps.empty());
        }
        std::vector<ClipStep> clip_steps;
        EXPECT_TRUE(std::ranges::equal(contact_points(a, b, found, 0, Trace(clip_steps)),
                                       contact_points(a, b, found), {}, &ContactPoint::position,
                                       &ContactPoint::position));
    });
}

} // namespace
} // namespace hitbox::test
