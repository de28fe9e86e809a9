// Measures characters and turns them into pixels, with FreeType.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <unordered_map>
#include <vector>

struct FT_FaceRec_; // NOLINT(*-identifier-naming): FreeType's name.

namespace hitbox {

/// The picture of one character.
struct Glyph {
    int left = 0; ///< Pixels from the pen to the picture's left edge.
    int top = 0;  ///< Pixels from the baseline down to the picture's top edge, so usually negative.
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage; ///< One byte a pixel, in rows from the top.
};

/// Whether an installed font has the character. The system is searched only when a character needs it.
[[nodiscard]] bool system_fonts_have(char32_t character);

/// A character that the font lacks, such as a Chinese one, comes from an installed font (font fallback), or
/// else is shown as an empty box. A control character is shown as a space.
class Font {
public:
    /// Throws `std::runtime_error` if the file is not a font.
    explicit Font(const std::filesystem::path& file);

    /// How far the pen moves past the character, in ems.
    [[nodiscard]] double advance(char32_t character) const;

    /// Draws the character at `size` pixels to the em, moved right by `shift`, a fraction of a pixel.
    [[nodiscard]] Glyph glyph(char32_t character, double size, double shift = 0);

private:
    std::unique_ptr<FT_FaceRec_, int (*)(FT_FaceRec_*)> face_;
    mutable std::unordered_map<char32_t, double> advances_; ///< FreeType would read each from the file again.
};

} // namespace hitbox
