// Uniform grid: enter each box in the cells that it covers, and test only boxes that share a cell.
//
//     +-----+-----+-----+      0 and 1 share two cells. They are reported in just one:
//     |  [0----]  |     |      the cell that holds the top left corner of their overlap.
//     |    [1---] | [2] |
//     +-----+-----+-----+
//
// The plane is endless and memory is not, so the table of buckets wraps round: cells a whole table apart
// share a bucket. A box that would cover too many cells is kept aside, and tested against everything.
#pragma once

#include "collision/broad/search.hpp"

#include <glm/vec2.hpp>

namespace hitbox {

class Grid {
public:
    struct Cell {
        Bounds box;
        std::uint32_t count = 0;
    };

    /// Comes before `find_pairs`, and returns about how many box tests that will take.
    std::uint64_t fill(const Search& search);
    void find_pairs(Search& search) const;
    void moved(const Search& search, std::uint32_t index);
    void find_near(Search& search, const Bounds& box) const;
    void prefetch_near(const Search& search, std::span<const std::uint32_t> indices) const;

    [[nodiscard]] double cell_size() const { return cell_size_; }
    /// Those that reach into `area`, row by row. The oversized boxes are in none of them.
    [[nodiscard]] std::vector<Cell> occupied_cells(const Bounds& area) const;
    [[nodiscard]] std::span<const std::uint32_t> oversized() const { return oversized_; }

private:
    /// A block of cells, both ends included.
    struct Block {
        glm::ivec2 first{};
        glm::ivec2 last{};
    };
    struct Visit {
        std::uint32_t bucket = 0;
        std::uint32_t entry = 0;
    };
    /// A box that came to a bucket after `fill`. Those of one bucket form a chain.
    struct Latecomer {
        std::uint32_t index = 0;
        std::uint32_t next = 0;
    };

    [[nodiscard]] Block block_of(const Bounds& box) const;
    [[nodiscard]] bool is_oversized(const Block& block) const;
    [[nodiscard]] std::uint32_t bucket_of(int x, int y) const;
    void choose_table();
    void list_visits(std::uint32_t index);

    double cell_size_ = 1;
    double cells_per_pixel_ = 1;
    glm::ivec2 table_{};        ///< Columns and rows, each a power of two.
    std::vector<Block> blocks_; ///< For each box, the cells that it has been entered in.
    std::vector<std::uint32_t> oversized_;
    Sieve<Visit> visits_;
    std::vector<std::uint32_t> entries_; ///< Bucket after bucket: a box's index, and two flags.
    std::vector<std::uint32_t> starts_;  ///< Where each bucket starts in `entries_`.
    std::vector<Latecomer> latecomers_;
    std::vector<std::uint32_t> chains_; ///< For each bucket, its last latecomer; zero for none.
};

} // namespace hitbox
