// Each mistake that `hitbox check` can name is a model: a few lines that answer as the wrong code would. A
// program that gives the model's answers, the right ones and the wrong ones alike, probably has its mistake.
// A mistake that the window also shows is written in explain/mistakes, and its model calls that.
#pragma once

#include "check/fairness.hpp"
#include "check/judge.hpp"
#include "collision/contact.hpp"
#include "explain/mistakes/mistakes.hpp"

#include <functional>

namespace hitbox::check {

/// The parts of an answer that a mistake decides. A model says nothing where rounding would decide, or where
/// programs with its mistake differ.
using Prediction = std::optional<Claim>;
using Predictor = std::function<Prediction(const TestCase&)>;

struct Model {
    std::string title;
    std::string advice;
    std::vector<Predictor> versions; ///< The usual ways of writing the mistake.
    bool is_possible = true;         ///< Some mistakes need certain shapes or conventions.
};

/// Changes a shape into the one that the wrong code believes it to be.
using Misreading = std::function<void(TestShape&)>;

/// Three versions of a right test for each misreading: with both shapes misread, A alone and B alone.
[[nodiscard]] std::vector<Predictor> misreading_either(std::initializer_list<Misreading> ways);

[[nodiscard]] inline bool both_are(const TestCase& test, ShapeType type) {
    return test.a.type == type && test.b.type == type;
}

/// A hit if the gap is below zero. A gap of about zero predicts nothing, so writing < for <= hides nothing.
[[nodiscard]] inline Prediction hit_if_negative(double gap) {
    return std::abs(gap) > distance_tolerance ? Prediction(Claim{gap < 0}) : std::nullopt;
}

/// The direction from A's centre to B's.
[[nodiscard]] inline Vec2 line_of_centers(const TestCase& test) {
    return direction_of(test.b.position - test.a.position, {});
}

/// The direction along x or y in which the offset is longer. A tie gives zero.
[[nodiscard]] inline Vec2 longer_axis(Vec2 offset) {
    const Vec2 far = glm::abs(offset);
    return glm::sign(offset) * Vec2{far.x > far.y, far.y > far.x};
}

/// normal = abs(dx) > abs(dy) ? x : y
[[nodiscard]] inline Vec2 side_by_centers(const TestCase& test) {
    return longer_axis(test.b.position - test.a.position);
}

// All the cases of a check have the same types of shape and the same conventions, so any will do as `sample`.
[[nodiscard]] std::vector<Model> misread_shape_models(const TestCase& sample);
[[nodiscard]] std::vector<Model> overlap_models(const TestCase& sample);
[[nodiscard]] std::vector<Model> separating_axis_models(const TestCase& sample);
[[nodiscard]] std::vector<Model> bounce_models();
[[nodiscard]] std::vector<Model> sweep_models(const TestCase& sample);

} // namespace hitbox::check
