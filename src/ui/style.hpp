#pragma once

#include "draw/palette.hpp"
#include "geometry/vec2.hpp"

#include <imgui.h>

#include <filesystem>
#include <string>

namespace hitbox {

// ImGui sizes a font by the height of a line, which in DejaVu Sans is 1.164 em.
inline constexpr float body_font = 16;
inline constexpr float small_font = 13;
inline constexpr float title_font = 21;
inline constexpr float em_per_line = 1 / 1.164F;

/// Loads the font and sets the sizes. Call once for each ImGui context.
void set_up_imgui(const std::filesystem::path& data_folder);

/// Rewrites a text that names shortcuts, such as "Ctrl+S", for this machine. On macOS, Ctrl becomes Cmd.
[[nodiscard]] std::string shortcut_label(std::string text);

void use_theme(Theme theme);

[[nodiscard]] ImVec4 imgui_color(Ink ink, Theme theme, float alpha = 1);

[[nodiscard]] inline ImVec2 to_imgui(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
[[nodiscard]] inline Vec2 from_imgui(ImVec2 v) { return {v.x, v.y}; }

} // namespace hitbox
