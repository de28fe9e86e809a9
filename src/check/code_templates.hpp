// The few lines of code that Hitbox writes for a student: a function to start from, and an adapter for a
// function whose parameters are not the usual ones, which `choose_function` offers.
#pragma once

#include "check/code_file.hpp"

namespace hitbox::check {

/// A file whose function has the right form, and does nothing yet.
[[nodiscard]] std::string starter_for(const TestSet& set, Language language);

} // namespace hitbox::check
