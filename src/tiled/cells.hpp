// Unpacks the cells of a tile layer: a list, CSV, or base64 that may be compressed with zlib or gzip.
#pragma once

#include "scene/json_field.hpp"

#include <cstdint>

namespace hitbox::tiled {

/// A global tile ID: a tile's number among all of a map's tilesets, with three flips in its top bits.
/// An empty cell has 0.
using Gid = std::uint32_t;

/// Reads exactly `count` cells, along the rows, and never unpacks more. `layer` says how `data` is encoded.
[[nodiscard]] std::vector<Gid> unpack_cells(const Field& layer, const Field& data, std::size_t count);

} // namespace hitbox::tiled
