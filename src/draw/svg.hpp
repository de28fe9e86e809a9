// A draw list as an SVG figure, which looks as the window does and stays sharp in print.
#pragma once

#include "draw/draw_list.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace hitbox {

/// A whole file that refers to no other. It names the font, DejaVu Sans, but does not hold it.
/// `encode_png` is called once for each different bitmap in view.
[[nodiscard]] std::string to_svg(const DrawList& list,
                                 const std::function<std::vector<std::uint8_t>(const Bitmap&)>& encode_png);

} // namespace hitbox
