// The few lines of code that Hitbox writes for a student: a function to start from, and an adapter for a
// function whose parameters are not the usual ones.
#pragma once

#include "check/code_file.hpp"

namespace hitbox::check {

/// The names of the arguments that a function is called with in this test.
[[nodiscard]] std::vector<std::string> parameters_for(const TestSet& set, Language language);

/// Whether the function can be called with those.
[[nodiscard]] bool has_usual_form(const Function& function, const TestSet& set);

/// Hitbox calls a function of this name in place of the one that it adapts.
[[nodiscard]] std::string adapter_name(const std::string& adapted);

/// False for a mover that is given no box or no move: it works on its file's own variables, or is no mover.
[[nodiscard]] bool can_be_adapted(const Function& function, const TestSet& set);

/// Three lines that call the function. What each parameter stands for is guessed from its name.
[[nodiscard]] std::string adapter_for(const Function& function, const TestSet& set, Language language);
[[nodiscard]] std::string advice_for_adapter(const Function& function, const TestSet& set);

/// A file whose function has the right form, and does nothing yet.
[[nodiscard]] std::string starter_for(const TestSet& set, Language language);

} // namespace hitbox::check
