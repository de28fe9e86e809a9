// The text that a teacher hands out: a figure's caption, an exercise, and its worked solution in Markdown.
#pragma once

#include "draw/draw_list.hpp"
#include "explain/explanation.hpp"
#include "explain/steps/walkthrough.hpp"
#include "physics/impulse.hpp"

#include <string>

namespace hitbox {

/// The words to print under a figure, as a picture that is as tall as they need.
[[nodiscard]] DrawList caption_of(const Explanation& explanation, double width, Theme theme);

/// These two state an exercise: what is given, and what to find.
[[nodiscard]] Explanation pair_question(const Body& a, const Body& b, Units units);
[[nodiscard]] Explanation impact_question(const Impact& impact, Units units, const std::string& task);

[[nodiscard]] std::string to_markdown(const Explanation& explanation);

/// The worked solution for the snapshot's pair. The title and the names are escaped, so they stay text.
[[nodiscard]] std::string worked_solution(const Snapshot& snapshot, const std::string& title,
                                          Algorithm algorithm, ImpulseSwitches switches = {});

} // namespace hitbox
