// Each mistake that `hitbox check` can name is a model: a few lines that answer as the wrong code would. A
// program that gives the model's answers, the right ones and the wrong ones alike, probably has its mistake.
#pragma once

#include "check/fairness.hpp"
#include "check/judge.hpp"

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
};

/// A hit if the gap is below zero. A gap of about zero predicts nothing, so writing < for <= hides nothing.
[[nodiscard]] inline Prediction hit_if_negative(double gap) {
    return std::abs(gap) > distance_tolerance ? Prediction(Claim{gap < 0}) : std::nullopt;
}

/// The direction from A's centre to B's.
[[nodiscard]] inline Vec2 line_of_centers(const TestCase& test) {
    return direction_of(test.b.position - test.a.position, {});
}

/// The axis along which the centres are farther apart, when x and y are measured in these units. A tie gives
/// zero.
[[nodiscard]] inline Vec2 side_by_centers(const TestCase& test, Vec2 units = Vec2{1}) {
    const Vec2 offset = (test.b.position - test.a.position) / units;
    const Vec2 far = glm::abs(offset);
    return glm::sign(offset) * Vec2{far.x > far.y, far.y > far.x};
}

[[nodiscard]] std::vector<Model> misread_shape_models(const Conventions& conventions);
[[nodiscard]] std::vector<Model> overlap_models(const Conventions& conventions);
[[nodiscard]] std::vector<Model> separating_axis_models();
[[nodiscard]] std::vector<Model> bounce_models();
[[nodiscard]] std::vector<Model> sweep_models();

} // namespace hitbox::check
