#include "draw/font.hpp"

#include <fmt/format.h>
#include <ft2build.h>
#include FT_ADVANCES_H
#include FT_FREETYPE_H

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace hitbox {
namespace {

/// FreeType measures in 64ths of a pixel.
FT_Pos sixty_fourths(double pixels) { return std::lround(pixels * 64); }

FT_UInt index_of(FT_Face face, char32_t character) {
    return FT_Get_Char_Index(face, std::max(character, U' '));
}

} // namespace

Font::Font(const std::filesystem::path& file)
    : library_(nullptr, FT_Done_FreeType), face_(nullptr, FT_Done_Face) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) {
        throw std::runtime_error("FreeType could not start: there may be too little memory.");
    }
    library_.reset(library);
    FT_Face face = nullptr;
    if (FT_New_Face(library, file.string().c_str(), 0, &face) != 0) {
        throw std::runtime_error(
            fmt::format("{}: the font is missing or damaged. Build or install Hitbox again.", file.string()));
    }
    face_.reset(face);
}

double Font::advance(char32_t character) const {
    FT_Fixed units = 0;
    FT_Get_Advance(face_.get(), index_of(face_.get(), character), FT_LOAD_NO_SCALE, &units);
    return static_cast<double>(units) / face_->units_per_EM;
}

Glyph Font::glyph(char32_t character, double size, double shift) {
    FT_Face face = face_.get();
    FT_Vector offset{sixty_fourths(shift), 0};
    FT_Set_Transform(face, nullptr, &offset);
    // Light hinting sharpens level strokes and leaves widths alone, so text stays as wide as it was laid out.
    constexpr FT_Int32 flags = FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT;
    constexpr FT_UInt one_pixel_per_point = 72;
    if (FT_Set_Char_Size(face, 0, sixty_fourths(size), one_pixel_per_point, one_pixel_per_point) != 0 ||
        FT_Load_Glyph(face, index_of(face, character), flags) != 0) {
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
