#include "physics/game/symptoms.hpp"

#include <gtest/gtest.h>

namespace hitbox::test {
namespace {

using enum Symptom;

/// A box of 10 by 10, one pixel above a floor of two tiles, and two short of their seam at x = 16.
BoxMove over_floor(double dx, double dy) {
    return {{4, 5, 10, 10}, dx, dy, {{0, 16, 16, 16}, {16, 16, 16, 16}}};
}

std::optional<Symptom> symptom_of(const BoxMove& move, Vec2 end) {
    const std::optional<Finding> finding = judge_move(move, end);
    return finding ? std::optional(finding->symptom) : std::nullopt;
}

TEST(Symptoms, EachBrokenRuleHasItsName) {
    const BoxMove move = over_floor(4, 5);
    EXPECT_EQ(symptom_of(move, {8, 6}), std::nullopt);
    EXPECT_EQ(symptom_of(move, {4.8, 6}), sticks);
    EXPECT_EQ(symptom_of(move, {6, 6}), seams);
    EXPECT_EQ(symptom_of(move, {8, 5}), stops_short);
    EXPECT_EQ(symptom_of(move, {8, 7}), inside);
    EXPECT_EQ(symptom_of(move, {-10, 10}), thrown);
    EXPECT_EQ(symptom_of(move, {9, 6}), thrown);
    EXPECT_EQ(symptom_of(over_floor(4, 40), {8, 45}), passes_through);
}

TEST(Symptoms, ASeamBlamesTheTileBeyondItAndItsHiddenSide) {
    const Finding finding = judge_move(over_floor(4, 5), {6, 6}).value();
    EXPECT_EQ(finding.solid, (Bounds{{16, 16}, {32, 32}}));
    EXPECT_EQ(finding.edge, (Bounds{{16, 16}, {16, 32}}));
}

TEST(Symptoms, ASeamThatTakesOnlyAHairIsStillASeam) {
    EXPECT_EQ(symptom_of(over_floor(2.05, 5), {6, 6}), seams);
}

TEST(Symptoms, ASkinIsNoFaultAndAQuarterOfAPixelIs) {
    EXPECT_EQ(symptom_of(over_floor(4, 5), {8, 5.99}), std::nullopt);
    EXPECT_EQ(symptom_of(over_floor(4, 5), {8, 5.75}), stops_short);
}

TEST(Symptoms, EveryOrderOfTheAxesIsRightAtACorner) {
    // The box is left of the block, and its foot is one pixel below the block's top.
    const BoxMove up_and_over{{4, 7, 10, 10}, 6, -4, {{16, 16, 16, 16}}};
    EXPECT_EQ(symptom_of(up_and_over, {6, 3}), std::nullopt) << "x first";
    EXPECT_EQ(symptom_of(up_and_over, {10, 3}), std::nullopt) << "y first";
    EXPECT_EQ(symptom_of(up_and_over, {9, 3}), std::nullopt) << "a pixel along each in turn";
    EXPECT_EQ(symptom_of(up_and_over, {5, 3}), stops_short);
}

TEST(Symptoms, ALongMoveMayGoRoundASolidButNotBetweenTwoThatTouch) {
    BoxMove move{{0, 0, 10, 10}, 60, 60, {{16, 16, 16, 16}}};
    EXPECT_EQ(symptom_of(move, {60, 60}), std::nullopt);
    move.solids = {{32, -100, 200, 132}, {-100, 32, 132, 200}};
    EXPECT_EQ(symptom_of(move, {60, 60}), passes_through);
}

TEST(Symptoms, AMoveThatStartsInsideIsNotJudged) {
    EXPECT_EQ(symptom_of({{4, 10, 10, 10}, 1, 1, {{0, 16, 16, 16}}}, {4, 6}), std::nullopt);
}

} // namespace
} // namespace hitbox::test
