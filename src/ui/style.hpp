#pragma once

#include "draw/palette.hpp"
#include "geometry/vec2.hpp"

#include <imgui.h>

#include <algorithm>
#include <filesystem>
#include <string>

namespace hitbox {

// ImGui sizes a font by the height of a line, which in DejaVu Sans is 1.164 em.
inline constexpr float body_font = 16;
inline constexpr float small_font = 13;
inline constexpr float title_font = 21;
inline constexpr float em_per_line = 1 / 1.164F;

/// Loads the fonts and sets the sizes. Call once for each ImGui context.
void set_up_imgui(const std::filesystem::path& data_folder);

/// Turns to the monospaced font, with letters as tall as those of the body. Call `ImGui::PopFont` after it.
inline void push_code_font() { ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[1], 17); }

/// Whether a window of this size gets the layout of a phone: the canvas above, and the panel below.
[[nodiscard]] inline bool is_upright(Vec2 window) { return window.x < 700 && window.y > window.x; }
[[nodiscard]] inline bool is_upright() {
    return is_upright({ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y});
}

/// An upright window is drawn this much larger. With the two sizes below, that gives text of 14 px and
/// targets of 40 px.
inline constexpr double upright_scale = 1.1;
[[nodiscard]] inline float legible(float font_size) {
    return std::max(font_size, is_upright() ? 15.0F : 0.0F);
}
[[nodiscard]] inline float touchable(float length) { return std::max(length, is_upright() ? 37.0F : 0.0F); }

/// The padding above and below a line of text that makes it `touchable`, if `usual` does not.
[[nodiscard]] inline float touch_padding(float usual) {
    return (touchable(ImGui::GetFontSize() + 2 * usual) - ImGui::GetFontSize()) / 2;
}

/// Rewrites a text that names shortcuts, such as "Ctrl+S", for this machine. On macOS, Ctrl becomes Cmd.
[[nodiscard]] std::string shortcut_label(std::string text);

void use_theme(Theme theme);

[[nodiscard]] ImVec4 imgui_color(Ink ink, Theme theme, float alpha = 1);

[[nodiscard]] inline ImVec2 to_imgui(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
[[nodiscard]] inline Vec2 from_imgui(ImVec2 v) { return {v.x, v.y}; }

} // namespace hitbox
