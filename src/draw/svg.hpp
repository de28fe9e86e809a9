// A draw list as an SVG figure, which looks as the window does and stays sharp in print.
#pragma once

#include "draw/draw_list.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace hitbox {

/// Returns a whole file with its sprites embedded. The font, DejaVu Sans, is named but not embedded.
/// `encode_png` is called once for each different bitmap in view. Figures that share a page of HTML
/// each need an `id_prefix` of their own.
[[nodiscard]] std::string to_svg(const DrawList& list,
                                 const std::function<std::vector<std::uint8_t>(const Bitmap&)>& encode_png,
                                 const std::string& id_prefix = "");

} // namespace hitbox
