// Sums up a mover's answers: which symptoms it has, each with the smallest move that shows it.
#pragma once

#include "check/test_case.hpp"
#include "physics/game/symptoms.hpp"
#include "scene/scene.hpp"

namespace hitbox::check {

struct WrongMove {
    Symptom symptom{};
    TestCase test;
    Vec2 end{};
    int count = 0; ///< How many moves have the same symptom.
};

/// The commonest symptom comes first.
[[nodiscard]] std::vector<WrongMove> find_symptoms(std::span<const TestCase> tests,
                                                   std::span<const Claim> claims);

/// A scene whose first step is that move, with the mover's answer recorded.
[[nodiscard]] Scene replay_of(const WrongMove& wrong);

} // namespace hitbox::check
