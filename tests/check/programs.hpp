// Stand-ins for a student's program, inside the test's own process.
#pragma once

#include "check/judge.hpp"
#include "check/make_trials.hpp"
#include "explain/mistakes/mistakes.hpp"

#include <functional>

namespace hitbox::check {

using enum ShapeType;

using Student = std::function<Claim(const Trial&)>;

inline Student making(Mistake mistake) {
    return [mistake](const Trial& trial) {
        const Answer answer = wrong_answer(mistake, body_of(trial.a), body_of(trial.b));
        return Claim{answer.intersects, answer.distance, answer.normal};
    };
}

/// Right, but for this change.
inline Student spoiling(const std::function<void(Claim&)>& change) {
    return [change](const Trial& trial) {
        Claim claim = right_claim(trial);
        change(claim);
        return claim;
    };
}

inline std::vector<Attempt> attempts_of(const Student& student, std::span<const Trial> trials) {
    std::vector<Attempt> attempts;
    for (const Trial& trial : trials) {
        const Claim claim = student(trial);
        attempts.push_back({trial, claim, judge(trial, claim)});
    }
    return attempts;
}

inline Specimen ball(Vec2 at, double radius) { return {ShapeType::circle, at, {radius}}; }
inline Specimen box(Vec2 at, Vec2 size) { return {ShapeType::aabb, at, {size.x, size.y}}; }

} // namespace hitbox::check
