#include "collision/broad/pair_finder.hpp"

#include "support/random_shapes.hpp"

#include <gtest/gtest.h>

namespace hitbox {
namespace {

using test::Random;

constexpr std::array methods{BroadPhase::automatic, BroadPhase::all_pairs, BroadPhase::sweep,
                             BroadPhase::grid, BroadPhase::tree};

enum class Layout : std::uint8_t {
    even,
    tiles,
    points,
    all_sizes,
    giants,
    rods,
    far_apart,
    one_column,
    count
};

Bounds box_in(Layout layout, Random& random) {
    const Vec2 place = random.within(300);
    const Vec2 half = random.within(8) + 12.0;
    switch (layout) {
    case Layout::tiles: // Many meet only along an edge, which is also the edge of a cell.
        return around(glm::round(place / 32.0) * 16.0 + 8.0, {8, 8});
    case Layout::points:
        return around(glm::round(place / 60.0), {});
    case Layout::all_sizes:
        return around(place, half * std::pow(10, random.between(-4, 1.5)));
    case Layout::giants:
        return around(place, random.below(30) == 0 ? half * 1e8 : half);
    case Layout::rods:
        return around(place, half * (random.below(2) == 0 ? Vec2{30, 0} : Vec2{0.1, 8}));
    case Layout::far_apart: // By whole tables of cells, and beyond the last cell.
        return around(place / 4.0 + glm::round(random.within(1.4)) * (random.below(2) == 0 ? 0x1p20 : 1e13),
                      half);
    case Layout::one_column:
        return around({0, 10 * place.y}, half);
    default:
        return around(place, half);
    }
}

std::vector<std::uint32_t> overlapping(std::span<const Bounds> boxes, const Bounds& box) {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t index = 0; index < boxes.size(); ++index) {
        if (overlaps(boxes[index], box)) {
            indices.push_back(index);
        }
    }
    return indices;
}

std::vector<Candidate> overlapping_pairs(std::span<const Bounds> boxes) {
    std::vector<Candidate> pairs;
    for (std::uint32_t a = 0; a < boxes.size(); ++a) {
        for (const std::uint32_t b : overlapping(boxes, boxes[a])) {
            if (a < b) {
                pairs.push_back({a, b});
            }
        }
    }
    return pairs;
}

/// Calls `check` with seeded boxes of every layout, from none to a few hundred.
void for_each_crowd(const auto& check) {
    Random random(7);
    for (int kind = 0; kind < static_cast<int>(Layout::count); ++kind) {
        const auto layout = static_cast<Layout>(kind);
        for (const std::size_t count : {250, 0, 1, 2, 3, 33, 64, 120}) {
            SCOPED_TRACE(testing::Message() << count << " boxes in layout " << kind);
            std::vector<Bounds> boxes(count);
            std::ranges::generate(boxes, [&] { return box_in(layout, random); });
            check(boxes, layout, random);
        }
    }
}

TEST(BroadPhases, EachFindsEveryOverlappingPairOnceAndInOrder) {
    PairFinder finder;
    for_each_crowd([&](const std::vector<Bounds>& boxes, Layout, Random&) {
        const std::vector<Candidate> expected = overlapping_pairs(boxes);
        for (const BroadPhase method : methods) {
            EXPECT_TRUE(std::ranges::equal(finder.candidates(boxes, method), expected))
                << static_cast<int>(method);
            EXPECT_EQ(finder.counts().candidates, expected.size());
            EXPECT_EQ(finder.counts().possible_pairs * 2 + boxes.size(), boxes.size() * boxes.size());
            EXPECT_GE(finder.counts().box_tests, expected.size());
        }
    });
}

TEST(BroadPhases, EachFindsWhatIsNearAfterBoxesHaveMoved) {
    PairFinder finder;
    for_each_crowd([&](const std::vector<Bounds>& at_first, Layout layout, Random& random) {
        for (const BroadPhase method : methods) {
            std::vector<Bounds> boxes = at_first;
            finder.unsorted_candidates(boxes, method);
            for (int move = 0; move < 60 && !boxes.empty(); ++move) {
                const auto index =
                    static_cast<std::uint32_t>(random.below(std::min<std::size_t>(boxes.size(), 20)));
                boxes[index] =
                    move % 3 == 0 ? box_in(layout, random) : moved(boxes[index], random.within(40));
                finder.move(index, boxes[index]);
                finder.prefetch_near(std::array{index});
                const Bounds box = move % 2 == 0 ? boxes[index] : box_in(layout, random);
                const std::span<std::uint32_t> near = finder.near(box);
                std::ranges::sort(near);
                ASSERT_TRUE(std::ranges::equal(near, overlapping(boxes, box))) << static_cast<int>(method);
            }
        }
    });
}

TEST(AutoBroadPhase, TakesAFewTestsABoxWhateverTheSizesAndDistances) {
    constexpr std::size_t count = 3000;
    const auto tests_a_box = [](const auto& change) {
        Random random(1);
        std::vector<Bounds> boxes;
        for (std::size_t i = 0; i < count; ++i) {
            boxes.push_back(change(i, around(random.within(1500), {15, 15})));
        }
        PairFinder finder;
        finder.candidates(boxes, BroadPhase::automatic);
        return finder.counts().box_tests / count;
    };
    const auto one_huge = [](std::size_t i, Bounds box) { return i == 0 ? grown(box, 1e6) : box; };
    const auto mostly_dust = [](std::size_t i, Bounds box) { return i % 3 == 0 ? box : grown(box, -14.9); };
    const auto one_far_away = [](std::size_t i, Bounds box) {
        return i == 0 ? moved(box, {1e9, -1e9}) : box;
    };
    const auto all_far_apart = [](std::size_t i, Bounds box) {
        return around({0x1p18 * static_cast<double>(i), 0}, size(box) / 2.0);
    };
    EXPECT_LT(tests_a_box(one_huge), 20);
    EXPECT_LT(tests_a_box(mostly_dust), 20);
    EXPECT_LT(tests_a_box(one_far_away), 20);
    EXPECT_LT(tests_a_box(all_far_apart), 20);
}

TEST(AutoBroadPhase, StandsInForAllPairsInAHugeCrowd) {
    Random random(1);
    std::vector<Bounds> boxes(most_boxes_for_all_pairs + 1);
    std::ranges::generate(boxes, [&] { return around(random.within(3000), {15, 15}); });
    PairFinder finder;
    finder.candidates(boxes, BroadPhase::all_pairs);
    EXPECT_EQ(finder.counts().method, BroadPhase::grid);
}

} // namespace
} // namespace hitbox
