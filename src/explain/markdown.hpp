#pragma once

#include "explain/steps/walkthrough.hpp"

#include <string>

namespace hitbox {

[[nodiscard]] std::string to_markdown(const Working& working);

/// The worked solution for the moment's pair. Whatever the title and the names hold, they stay text.
[[nodiscard]] std::string worked_solution(const Snapshot& snapshot, const std::string& title,
                                          Algorithm algorithm);

} // namespace hitbox
