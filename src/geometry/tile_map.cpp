#include "geometry/tile_map.hpp"

#include <array>
#include <cassert>
#include <cmath>
#include <stdexcept>

namespace hitbox {

std::span<const Vec2> corners_of(Tile tile) {
    assert(tile != Tile::empty);
    static const std::array solid{Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}};
    static const std::array rising{Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}};
    static const std::array falling{Vec2{0, 0}, Vec2{1, 1}, Vec2{0, 1}};
    return tile == Tile::solid ? std::span<const Vec2>(solid) : (tile == Tile::rising ? rising : falling);
}

TileMap::TileMap(double tile_size, const std::vector<std::string>& rows) : tile_size_(tile_size) {
    if (!std::isfinite(tile_size) || tile_size <= 0) {
        throw std::invalid_argument("the tile size must be above 0");
    }
    std::size_t columns = 0;
    for (const std::string& row : rows) {
        columns = std::max(columns, row.size());
    }
    if (columns * rows.size() > limit::cells) {
        throw std::invalid_argument("a map of " + std::to_string(columns) + " by " +
                                    std::to_string(rows.size()) + " has more than " +
                                    std::to_string(limit::cells) + " cells; split it into several maps");
    }
    counts_ = Cell(columns, rows.size());
    std::vector<Tile> tiles(columns * rows.size());
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const std::size_t letter = rows[y][x] == ' ' ? 0 : tile_letters.find(rows[y][x]);
            if (letter == std::string_view::npos) {
                throw std::invalid_argument(
                    "column " + std::to_string(x) + " of row " + std::to_string(y) +
                    " (counting from 0) is no tile; write # for solid, u or d for a slope, and . for empty");
            }
            tiles[y * columns + x] = static_cast<Tile>(letter);
        }
    }
    if (std::ranges::all_of(tiles, [](Tile tile) { return tile == Tile::empty; })) {
        throw std::invalid_argument("every cell is empty; a map needs at least one tile");
    }
    for (const Tile tile : tiles) {
        hash_ = (hash_ + static_cast<std::uint64_t>(tile) + 1) * 0x9E37'79B9'7F4A'7C15;
        hash_ ^= hash_ >> 32U;
    }
    tiles_ = std::make_shared<const std::vector<Tile>>(std::move(tiles));
}

std::vector<std::string> TileMap::rows() const {
    std::vector<std::string> rows(counts_.y, std::string(counts_.x, tile_letters[0]));
    for_tiles_in(bounds(),
                 [&](Cell cell) { rows[cell.y][cell.x] = tile_letters[static_cast<std::size_t>(at(cell))]; });
    return rows;
}

TileMap TileMap::with_tile_size(double tile_size) const {
    assert(tile_size > 0);
    TileMap map = *this;
    map.tile_size_ = tile_size;
    return map;
}

} // namespace hitbox
