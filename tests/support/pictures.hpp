#pragma once

#include "draw/draw_list.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace hitbox::test {

inline std::vector<std::string> words_in(const DrawList& list) {
    std::vector<std::string> lines;
    for (const Primitive& item : list.items) {
        if (const auto* words = std::get_if<TextLine>(&item)) {
            lines.push_back(plain(words->text));
        }
    }
    return lines;
}

/// Something is drawn, every point is a number, and the words are inside the view and clear of each other.
inline testing::AssertionResult is_legible(const DrawList& list) {
    if (std::ranges::all_of(list.items,
                            [](const Primitive& item) { return std::holds_alternative<Clip>(item); })) {
        return testing::AssertionFailure() << "the picture is empty";
    }
    std::vector<Bounds> boxes;
    for (const Primitive& item : list.items) {
        const auto* stroke = std::get_if<Stroke>(&item);
        const auto* fill = std::get_if<Fill>(&item);
        for (const Vec2 point : stroke ? stroke->points : (fill ? fill->points : std::vector<Vec2>{})) {
            if (!std::isfinite(point.x + point.y)) {
                return testing::AssertionFailure() << "a point is not a number";
            }
        }
        if (const auto* words = std::get_if<TextLine>(&item)) {
            const Bounds box{words->at - Vec2{0, words->size / 2},
                             words->at + Vec2{text_width(words->text, words->size), words->size / 2}};
            if (shared(box, {{}, list.size}) != box) {
                return testing::AssertionFailure() << "`" << plain(words->text) << "` leaves the view";
            }
            if (std::ranges::any_of(boxes, [&](const Bounds& other) { return overlaps(other, box); })) {
                return testing::AssertionFailure() << "`" << plain(words->text) << "` is on other words";
            }
            boxes.push_back(box);
        }
    }
    return testing::AssertionSuccess();
}

} // namespace hitbox::test
