// What the window shows of a student's own code, of a mover's symptoms, and of their cures.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

/// The test that suits the scene: a mover's if it has a player, and otherwise that of A and B's response.
[[nodiscard]] TestType usual_test(const Sandbox& sandbox);

/// What a function is asked about A and B as they are now. Returns nothing if there is no such pair, or one
/// of the shapes cannot be sent. A sweep's move is that of one second.
[[nodiscard]] std::optional<check::TestCase> case_of_pair(const Sandbox& sandbox, TestType type,
                                                          const check::Conventions& conventions);

/// The function's answer, beside A and B as they are now.
[[nodiscard]] std::optional<ClaimedPair> live_claim(const Sandbox& sandbox);

/// A file to start from, for the scene's test.
[[nodiscard]] std::string starter_text(const Sandbox& sandbox, Language language);

/// Where the page's editor keeps the files that were not dropped on it.
[[nodiscard]] std::filesystem::path editor_folder();

/// "Your code", "Push out"...
[[nodiscard]] const char* title_of(Mover mover);

struct CaughtMove {
    TracedMove move;
    Finding finding;
};

/// The last move, if it had a symptom, the run is paused on it, and the scene may say so.
[[nodiscard]] std::optional<CaughtMove> caught_move(const Sandbox& sandbox);

/// The symptom to cure: the latest of the run so far, or else the first that the check found.
[[nodiscard]] std::optional<Symptom> symptom_to_cure(const Sandbox& sandbox);

[[nodiscard]] Cure fitting_cure(const Sandbox& sandbox);

} // namespace hitbox
