// Reads the values that a map is made of: lists, properties, pictures and packed cells.
#pragma once

#include "tiled/map.hpp"

namespace hitbox::tiled {

inline constexpr Range pixel_range = either_way(1e8);
inline constexpr Range tile_sides{0, 1e5};

/// The entries of a list, or none if the key is absent.
[[nodiscard]] std::vector<Field> list_at(const Field& object, std::string_view key);

/// The members of an object whose keys are data, as in the JSON that Tiled wrote before version 1.2.
/// Gives none if the key is absent or holds no object.
[[nodiscard]] std::vector<std::pair<std::string, Field>> members_at(const Field& object,
                                                                    std::string_view key);

/// Reads two keys as one vector. An absent key leaves its part of `usual`.
[[nodiscard]] Vec2 pair_at(const Field& object, std::string_view x, std::string_view y, Range range,
                           Vec2 usual = {});

/// Whether the named custom properties in `owner[key]` are all true. Returns nothing if none is true or
/// false.
[[nodiscard]] std::optional<bool> property_flag(const Field& owner, std::string_view key, WordList names);

inline constexpr auto solid_properties = std::to_array<std::string_view>({"collides", "solid"});

/// The file that a field names, which is relative to the field's own file.
[[nodiscard]] std::filesystem::path read_path(const Field& field);

[[nodiscard]] Picture read_picture(const Field& owner);

/// Reads exactly `count` cells, along the rows, and never unpacks more. `layer` says how `data` is encoded:
/// as a list, as CSV, or as base64 that may be compressed with zlib or gzip.
[[nodiscard]] std::vector<Gid> unpack_cells(const Field& layer, const Field& data, std::size_t count);

} // namespace hitbox::tiled
