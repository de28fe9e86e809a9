// A lesson's questions with fresh numbers, and their worked key, as one HTML file to print.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

struct WorksheetOptions {
    static constexpr int most_questions = 100;

    std::filesystem::path lesson;
    int count = 8;
    int seed = 1; ///< The same seed always gives the same sheet.
};

/// The questions are put to a copy of the sandbox. Throws `InputError` if the lesson is bad, or does not have
/// so many different questions.
[[nodiscard]] std::string worksheet_html(const WorksheetOptions& options, const Sandbox& sandbox);

} // namespace hitbox
