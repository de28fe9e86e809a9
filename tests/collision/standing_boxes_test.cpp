#include "collision/broad/standing_boxes.hpp"
#include "support/random_shapes.hpp"

#include <gtest/gtest.h>

#include <map>

namespace hitbox {
namespace {

TEST(StandingBoxes, FindWhatTestingEveryBoxFindsAsBoxesComeAndGo) {
    test::Random random(1);
    const auto any_box = [&] { return around(random.within(200), glm::abs(random.within(40))); };
    StandingBoxes standing;
    std::map<std::uint32_t, Bounds> plain;
    for (const std::uint32_t count : {200, 1, 50, 300}) {
        standing.resize(count);
        plain.erase(plain.lower_bound(count), plain.end());
        for (int round = 0; round < 2000; ++round) {
            const auto id = static_cast<std::uint32_t>(random.below(count));
            if (random.below(3) == 0) {
                standing.take_out(id);
                plain.erase(id);
            } else {
                plain[id] = any_box();
                standing.put(id, plain[id]);
            }
            const Bounds box = any_box();
            std::vector<std::uint32_t> expected;
            for (const auto& [other, other_box] : plain) {
                if (overlaps(box, other_box)) {
                    expected.push_back(other);
                }
            }
            std::vector<std::uint32_t> found;
            standing.find_near(box, found);
            std::ranges::sort(found);
            ASSERT_EQ(found, expected);
            ASSERT_EQ(standing.empty(), plain.empty());
        }
    }
}

} // namespace
} // namespace hitbox
