#include "draw/font.hpp"

#include "platform/system.hpp"

#include <fmt/format.h>
#include <ft2build.h>
#include FT_ADVANCES_H
#include FT_FREETYPE_H

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>

namespace hitbox {
namespace {

/// FreeType measures in 64ths of a pixel.
FT_Pos sixty_fourths(double pixels) { return std::lround(pixels * 64); }

/// FreeType is started once, and stays until the program ends.
FT_Library freetype() {
    static FT_Library library = nullptr;
    if (library == nullptr && FT_Init_FreeType(&library) != 0) {
        throw std::runtime_error("FreeType could not start: there may be too little memory.");
    }
    return library;
}

/// The installed font that has the character, or null. The fonts that are found stay open for good.
FT_Face fallback_face(char32_t character) {
    static std::vector<FT_Face> faces;
    // A search is slow, so one that fails is not repeated for the neighbouring characters of the same script.
    static std::set<char32_t> failed_blocks;
    const char32_t block = character / 128;

    const auto has_character = [&](FT_Face face) { return FT_Get_Char_Index(face, character) != 0; };
    if (const auto found = std::ranges::find_if(faces, has_character); found != faces.end()) {
        return *found;
    }
    if (character < U'\u00A0' || failed_blocks.contains(block)) { // Those below are control characters.
        return nullptr;
    }
    const std::optional<FontFile> file = system_font_for(character);
    FT_Face face = nullptr;
    if (file && FT_New_Face(freetype(), file->path.string().c_str(), file->index, &face) == 0) {
        if (FT_IS_SCALABLE(face) && has_character(face)) {
            return faces.emplace_back(face);
        }
        FT_Done_Face(face);
    }
    failed_blocks.insert(block);
    return nullptr;
}

/// The face to draw the character with, and the glyph's index in that face.
std::pair<FT_Face, FT_UInt> find_glyph(FT_Face own, char32_t character) {
    const FT_UInt index = FT_Get_Char_Index(own, std::max(character, U' '));
    FT_Face other = index == 0 ? fallback_face(character) : nullptr;
    return other != nullptr ? std::pair{other, FT_Get_Char_Index(other, character)} : std::pair{own, index};
}

} // namespace

bool system_fonts_have(char32_t character) { return fallback_face(character) != nullptr; }

Font::Font(const std::filesystem::path& file) : face_(nullptr, FT_Done_Face) {
    FT_Face face = nullptr;
    if (FT_New_Face(freetype(), file.string().c_str(), 0, &face) != 0) {
        throw std::runtime_error(
            fmt::format("{}: the font is missing or damaged. Build or install Hitbox again.", file.string()));
    }
    face_.reset(face);
}

double Font::advance(char32_t character) const {
    const auto [known, is_new] = advances_.try_emplace(character);
    if (is_new) {
        const auto [face, index] = find_glyph(face_.get(), character);
        FT_Fixed units = 0;
        FT_Get_Advance(face, index, FT_LOAD_NO_SCALE, &units);
        known->second = static_cast<double>(units) / face->units_per_EM;
    }
    return known->second;
}

Glyph Font::glyph(char32_t character, double size, double shift) {
    const auto [face, index] = find_glyph(face_.get(), character);
    FT_Vector offset{sixty_fourths(shift), 0};
    FT_Set_Transform(face, nullptr, &offset);
    // Light hinting sharpens level strokes and leaves widths alone, so text stays as wide as it was laid out.
    constexpr FT_Int32 flags = FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT;
    constexpr FT_UInt one_pixel_per_point = 72;
    if (FT_Set_Char_Size(face, 0, sixty_fourths(size), one_pixel_per_point, one_pixel_per_point) != 0 ||
        FT_Load_Glyph(face, index, flags) != 0) {
        return {};
    }
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    Glyph result{.left = face->glyph->bitmap_left,
                 .top = -face->glyph->bitmap_top,
                 .width = static_cast<int>(bitmap.width),
                 .height = static_cast<int>(bitmap.rows)};
    for (std::ptrdiff_t y = 0; y < result.height; ++y) {
        const std::uint8_t* row = bitmap.buffer + y * bitmap.pitch;
        result.coverage.insert(result.coverage.end(), row, row + result.width);
    }
    return result;
}

} // namespace hitbox
