// The cures: standalone files in assets/cures, which a student pastes into their own game.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hitbox {

/// Hitbox can run a function from a file in one of the first three.
enum class Language : std::uint8_t { python, javascript, lua, csharp, cpp };
inline constexpr auto language_names =
    std::to_array<std::string_view>({"python", "javascript", "lua", "csharp", "cpp"});
inline constexpr auto language_endings =
    std::to_array<std::string_view>({".py", ".js", ".lua", ".cs", ".cpp"});

[[nodiscard]] inline std::string ending_of(Language language) {
    return std::string(language_endings.at(static_cast<std::size_t>(language)));
}

enum class Cure : std::uint8_t {
    box_overlap,
    circle_overlap,
    penetration,
    sat,
    bounce,
    swept_box,
    axes,
    sweep_and_slide
};

struct CureInfo {
    std::string_view name; ///< Its files are assets/cures/NAME.py, and so on.
    const char* title;
    const char* purpose;
    const char* lesson; ///< The id of a built-in lesson.
};

/// In the order of `Cure`.
[[nodiscard]] std::span<const CureInfo> all_cures();
[[nodiscard]] inline const CureInfo& info_of(Cure cure) {
    return all_cures()[static_cast<std::size_t>(cure)];
}

struct CureLine {
    std::string text;
    bool matters = false; ///< In the file, it ends in a comment that has only an exclamation mark.
};

[[nodiscard]] std::vector<CureLine> cure_lines(Cure cure, Language language);
[[nodiscard]] std::string cure_text(Cure cure, Language language);

} // namespace hitbox
