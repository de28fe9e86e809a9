// Uniform grid (spatial hash): enter each box in its cells, and test only boxes that share a cell.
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

class UniformGrid {
public:
    struct Cell {
        Bounds box;
        std::uint32_t count = 0;
    };

    /// Enters every box, which `find_pairs` needs first. Returns about how many box tests that will take.
    std::uint64_t fill(const BroadSearch& search);
    void find_pairs(BroadSearch& search) const;
    void moved(const BroadSearch& search, std::uint32_t index);
    void find_near(BroadSearch& search, const Bounds& box) const;
    void prefetch_near(const BroadSearch& search, std::span<const std::uint32_t> indices) const;

    [[nodiscard]] double cell_size() const { return cell_size_; }
    /// The cells in `area` that hold a box, row by row. Oversized boxes are not counted.
    [[nodiscard]] std::vector<Cell> occupied_cells(const Bounds& area) const;
    [[nodiscard]] std::span<const std::uint32_t> oversized() const { return oversized_; }

private:
    /// A rectangle of cells, with both ends included.
    struct CellRange {
        glm::ivec2 first{};
        glm::ivec2 last{};
    };
    /// An entry, and the bucket that the entry is to be sorted into.
    struct Filing {
        std::uint32_t bucket = 0;
        std::uint32_t entry = 0;
    };
    /// A box that moved into a bucket after `fill`. A bucket's late entries form a linked list.
    struct LateEntry {
        std::uint32_t index = 0;
        std::uint32_t next = 0;
    };

    [[nodiscard]] CellRange range_of(const Bounds& box) const;
    [[nodiscard]] bool is_oversized(const CellRange& range) const;
    [[nodiscard]] std::uint32_t bucket_of(int x, int y) const;
    void choose_table();
    void list_filings(std::uint32_t index);

    double cell_size_ = 1;
    double cells_per_pixel_ = 1;
    glm::ivec2 table_{};            ///< Columns and rows, each a power of two.
    std::vector<CellRange> ranges_; ///< For each box, the cells that it has been entered in.
    std::vector<std::uint32_t> oversized_;
    BranchlessList<Filing> filings_;
    std::vector<std::uint32_t> entries_; ///< Bucket after bucket: a box's index, and two flags.
    std::vector<std::uint32_t> starts_;  ///< Where each bucket starts in `entries_`.
    std::vector<LateEntry> late_entries_;
    std::vector<std::uint32_t> chains_; ///< Each bucket's newest late entry, or zero for none.
};

} // namespace hitbox
