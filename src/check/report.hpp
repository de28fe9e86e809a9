// What a check found, for a person to read or to look at.
#pragma once

#include "check/examine.hpp"
#include "scene/scene.hpp"

namespace hitbox::check {

/// Lines for a terminal.
[[nodiscard]] std::string report_of(const Exam& exam, const Findings& findings);

/// The pair that went wrong, at rest, with the program's answer if it gave one.
[[nodiscard]] std::optional<Scene> scene_of(const Findings& findings);

} // namespace hitbox::check
