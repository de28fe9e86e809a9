// `hitbox simulate`: runs a scene with no window, and prints how it ends.
#pragma once

#include "scene/scene.hpp"

#include <cstdint>
#include <filesystem>
#include <iosfwd>

namespace hitbox {

/// round(seconds / timestep). Throws `InputError` if that is more than `limit::steps`.
[[nodiscard]] std::int64_t steps_in(double seconds, double timestep);

struct SimulateOptions {
    double seconds = 0;
    bool events = false; ///< Whether to list them.
    std::optional<std::filesystem::path> csv;
};

void run_simulate(const Scene& scene, const SimulateOptions& options, std::ostream& out);

} // namespace hitbox
