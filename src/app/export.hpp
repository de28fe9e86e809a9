#pragma once

#include "draw/draw_list.hpp"

#include <filesystem>

namespace hitbox {

enum class PictureFormat : std::uint8_t { png, svg, gif };

/// By the name's ending. Throws `InputError` for any other.
[[nodiscard]] PictureFormat format_of(const std::filesystem::path& path);

/// As PNG or SVG. A PNG has `pixels_per_unit` pixels for each of the list's units.
void write_picture(const std::filesystem::path& path, const DrawList& picture, double pixels_per_unit = 1);

} // namespace hitbox
