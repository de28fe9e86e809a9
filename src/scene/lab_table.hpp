// A run as a short table for a lab report: round times, masses, and a unit in every heading.
#pragma once

#include "physics/history.hpp"
#include "scene/scene.hpp"

namespace hitbox {

/// CSV with a row at each multiple of `interval` seconds up to the step `last_step`. The first 20 bodies that
/// can be pushed have columns. Throws `InputError` if no spreadsheet could hold the rows.
[[nodiscard]] std::string lab_table(const Scene& scene, const History& history, std::int64_t last_step,
                                    double interval);

} // namespace hitbox
