// `hitbox render` and `hitbox explain`: the window's pictures and words, with no window.
#pragma once

#include <cstddef>
#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>

namespace hitbox {

struct RenderOptions {
    std::filesystem::path scene;
    std::filesystem::path output;
    double seconds = 0;
    int width = 1280;
    int height = 720;
    bool ui = false;                 ///< With the panels, as in the window.
    bool question = false;           ///< With the answer hidden.
    std::string theme;               ///< Empty for light, or for dark with the panels.
    std::string explain;             ///< An algorithm, "auto", "difference" or "response"; empty for none.
    std::optional<std::size_t> step; ///< The last, if not given.
};

void run_render(const RenderOptions& options);

/// `algorithm` is an algorithm's name, "auto" or "response".
void run_explain(const std::filesystem::path& scene, const std::string& algorithm, double seconds,
                 std::ostream& out);

} // namespace hitbox
