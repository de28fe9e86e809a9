// A tile map: a level made of square cells. The cells near a body are found by dividing its coordinates by
// the tile size, so a test against a huge map costs no more than one against a small map.
//
//     "....u#"         /##      #  solid
//     "######"     #######      u  a slope that rises to the right, d one that falls
#pragma once

#include "geometry/bounds.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitbox {

namespace limit {
inline constexpr std::size_t cells = 4'000'000; ///< Columns × rows of a tile map.
} // namespace limit

enum class Tile : std::uint8_t { empty, solid, rising, falling };

/// The letters in a map's rows, in the order of `Tile`. A space is empty too.
inline constexpr std::string_view tile_letters = ".#ud";

/// A column and a row, counted from 0 at the top left.
using Cell = glm::ivec2;

/// A tile's corners in a cell of side 1, wound positively. The tile must not be empty.
[[nodiscard]] std::span<const Vec2> corners_of(Tile tile);

/// The map's own (0, 0) is its top left corner. Copies share the cells.
class TileMap {
public:
    /// The rows go from the top down, and a short one ends in empty cells. Throws `std::invalid_argument` for
    /// a size that is not above zero, an unknown letter, too many cells, or a map with no tile.
    TileMap(double tile_size, const std::vector<std::string>& rows);

    [[nodiscard]] double tile_size() const { return tile_size_; }
    /// The numbers of columns and rows.
    [[nodiscard]] Cell counts() const { return counts_; }
    [[nodiscard]] Bounds bounds() const { return {{}, Vec2(counts_) * tile_size_}; }
    [[nodiscard]] Bounds bounds(Cell cell) const {
        return {Vec2(cell) * tile_size_, Vec2(cell + 1) * tile_size_};
    }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    /// All is empty outside the map.
    [[nodiscard]] Tile at(Cell cell) const {
        const bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < counts_.x && cell.y < counts_.y;
        return inside ? (*tiles_)[index_of(cell)] : Tile::empty;
    }

    // Cells are numbered along the rows.
    [[nodiscard]] std::size_t index_of(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * counts_.x + cell.x;
    }
    [[nodiscard]] Cell cell_of(std::size_t index) const { return Cell(index % counts_.x, index / counts_.x); }

    /// Calls `visit(cell)`, along the rows, for each tile whose cell overlaps or touches the box.
    void for_tiles_in(const Bounds& box, const auto& visit) const {
        const Vec2 most(counts_);
        const Cell first(glm::clamp(glm::ceil(box.min / tile_size_) - 1.0, Vec2{0}, most));
        const Cell last(glm::clamp(glm::floor(box.max / tile_size_), Vec2{-1}, most - 1.0));
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if ((*tiles_)[index_of({x, y})] != Tile::empty) {
                    visit(Cell{x, y});
                }
            }
        }
    }

    [[nodiscard]] std::vector<std::string> rows() const;
    [[nodiscard]] TileMap with_tile_size(double tile_size) const;

    /// The hash stands for the cells, because the solver compares each shape with its last in every step.
    bool operator==(const TileMap& other) const {
        return tile_size_ == other.tile_size_ && counts_ == other.counts_ && hash_ == other.hash_;
    }

private:
    std::shared_ptr<const std::vector<Tile>> tiles_;
    double tile_size_;
    Cell counts_{};
    std::uint64_t hash_ = 0;
};

} // namespace hitbox
