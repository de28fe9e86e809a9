#include "collision/broad/grid.hpp"

#include "collision/broad/all_pairs.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace hitbox {
namespace {

constexpr int cell_of_origin = 1 << 30; ///< Keeps cell numbers positive, so that a cast rounds them down.
constexpr double farthest_cell = 1e9;
constexpr int most_cells_of_a_box = 64;
constexpr int least_table_side = 16;

// An entry says whether its cell is in the box's first column, and whether in its first row.
constexpr std::uint32_t first_column = 1;
constexpr std::uint32_t first_row = 2;
constexpr int flag_bits = 2;

/// Twice the side of a typical box: the median of a sample, which a few giants cannot sway.
double cell_size_for(std::span<const Bounds> boxes) {
    std::array<double, 63> sample{};
    const std::size_t count = std::min(sample.size(), boxes.size());
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 sides = size(boxes[i * boxes.size() / count]);
        sample.at(i) = std::max(sides.x, sides.y);
    }
    std::ranges::sort(std::span(sample).first(count));
    const double side = sample.at(count / 2);
    if (side < 1e-6) {
        return 1; // Points: any size will do.
    }
    // To three binary digits, so that the grid holds still while the boxes change a little.
    int exponent = 0;
    const double fraction = std::frexp(2 * side, &exponent);
    return std::ldexp(std::round(fraction * 8) / 8, exponent);
}

void for_each_cell(const auto& block, const auto& visit) {
    for (int y = block.first.y; y <= block.last.y; ++y) {
        for (int x = block.first.x; x <= block.last.x; ++x) {
            visit(x, y);
        }
    }
}

} // namespace

Grid::Block Grid::block_of(const Bounds& box) const {
    const auto cell = [this](Vec2 point) {
        return glm::ivec2(glm::clamp(point * cells_per_pixel_, -farthest_cell, farthest_cell) +
                          double{cell_of_origin});
    };
    return {cell(box.min), cell(box.max)};
}

/// Two boxes that each span at most half the table cannot meet again by wrapping round it.
bool Grid::is_oversized(const Block& block) const {
    const glm::ivec2 span = block.last - block.first + 1;
    return span.x > table_.x / 2 || span.y > table_.y / 2 || span.x * span.y > most_cells_of_a_box;
}

std::size_t Grid::bucket_of(int x, int y) const {
    const int bucket = (y & (table_.y - 1)) * table_.x + (x & (table_.x - 1));
    return static_cast<std::size_t>(bucket);
}

/// Large enough not to wrap, if a few buckets for each box will do.
void Grid::choose_table() {
    Block all = blocks_.empty() ? Block{} : blocks_[0];
    for (const Block& block : blocks_) {
        all = {glm::min(all.first, block.first), glm::max(all.last, block.last)};
    }
    const auto side = [](int cells) {
        return std::bit_ceil(static_cast<std::size_t>(std::max(cells + 1, least_table_side)));
    };
    std::size_t columns = side(all.last.x - all.first.x);
    std::size_t rows = side(all.last.y - all.first.y);
    while (columns * rows > 2 * blocks_.size() + std::size_t{least_table_side} * least_table_side) {
        (columns > rows ? columns : rows) /= 2;
    }
    table_ = {columns, rows};
}

std::uint64_t Grid::fill(const Search& search) {
    cell_size_ = cell_size_for(search.boxes);
    cells_per_pixel_ = 1 / cell_size_;
    blocks_.resize(search.boxes.size());
    std::ranges::transform(search.boxes, blocks_.begin(),
                           [this](const Bounds& box) { return block_of(box); });
    choose_table();
    const std::size_t buckets = bucket_of(-1, -1) + 1;
    latecomers_.assign(1, {});
    chains_.assign(buckets, 0);
    is_near_.resize(blocks_.size());

    // A counting sort: count each bucket's boxes, lay the buckets end to end, and fill each from its end.
    std::uint64_t tests = 0;
    oversized_.clear();
    starts_.assign(buckets + 1, 0);
    for (std::uint32_t index = 0; index < blocks_.size(); ++index) {
        if (is_oversized(blocks_[index])) {
            oversized_.push_back(index);
        } else {
            for_each_cell(blocks_[index], [&](int x, int y) { tests += starts_[bucket_of(x, y)]++; });
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (std::uint32_t index = 0; index < blocks_.size(); ++index) {
        const Block block = blocks_[index];
        if (!is_oversized(block)) {
            for_each_cell(block, [&](int x, int y) {
                entries_[--starts_[bucket_of(x, y)]] = index << flag_bits |
                                                       (x == block.first.x ? first_column : 0) |
                                                       (y == block.first.y ? first_row : 0);
            });
        }
    }
    return tests + oversized_.size() * blocks_.size();
}

void Grid::find_pairs(Search& search) const {
    const std::span<const Bounds> boxes = search.boxes;
    for (std::size_t bucket = 0; bucket + 1 < starts_.size(); ++bucket) {
        const std::uint32_t end = starts_[bucket + 1];
        for (std::uint32_t i = starts_[bucket]; i + 1 < end; ++i) {
            const std::uint32_t one = entries_[i];
            const Bounds box = boxes[one >> flag_bits];
            search.box_tests += end - (i + 1);
            for (std::uint32_t k = i + 1; k < end; ++k) {
                const std::uint32_t other = entries_[k];
                const bool corner_is_here =
                    ((one | other) & (first_column | first_row)) == (first_column | first_row);
                if ((overlap_count(box, boxes[other >> flag_bits]) & static_cast<unsigned>(corner_is_here)) !=
                    0) {
                    search.pairs.push_back(candidate(one >> flag_bits, other >> flag_bits));
                }
            }
        }
    }
    for (const std::uint32_t giant : oversized_) {
        search.box_tests += boxes.size() - 1;
        for (std::uint32_t index = 0; index < boxes.size(); ++index) {
            if (overlap_count(boxes[giant], boxes[index]) != 0 &&
                (index > giant || !is_oversized(blocks_[index]))) {
                search.pairs.push_back(candidate(giant, index));
            }
        }
    }
}

/// The box stays in the cells that it has left. That costs a test at worst, and the next `fill` clears them.
void Grid::moved(const Search& search, std::uint32_t index) {
    const Block before = blocks_[index];
    const Block now = block_of(search.boxes[index]);
    const Block both{glm::min(before.first, now.first), glm::max(before.last, now.last)};
    if ((both.first == before.first && both.last == before.last) || is_oversized(before)) {
        return;
    }
    blocks_[index] = both;
    if (is_oversized(both)) {
        oversized_.push_back(index);
        return;
    }
    for_each_cell(both, [&](int x, int y) {
        if (x < before.first.x || x > before.last.x || y < before.first.y || y > before.last.y) {
            std::uint32_t& chain = chains_[bucket_of(x, y)];
            latecomers_.push_back({index, chain});
            chain = static_cast<std::uint32_t>(latecomers_.size() - 1);
        }
    });
}

void Grid::find_near(Search& search, const Bounds& box) {
    const Block block = block_of(box);
    if (is_oversized(block)) {
        AllPairs::find_near(search, box);
        return;
    }
    const auto test = [&](std::uint32_t index) {
        if (overlap_count(box, search.boxes[index]) != 0 && is_near_[index] == 0) {
            is_near_[index] = 1;
            search.near.push_back(index);
        }
    };
    for_each_cell(block, [&](int x, int y) {
        const std::size_t bucket = bucket_of(x, y);
        for (std::uint32_t i = starts_[bucket]; i < starts_[bucket + 1]; ++i) {
            test(entries_[i] >> flag_bits);
        }
        for (std::uint32_t late = chains_[bucket]; late != 0; late = latecomers_[late].next) {
            test(latecomers_[late].index);
        }
    });
    std::ranges::for_each(oversized_, test);
    for (const std::uint32_t index : search.near) {
        is_near_[index] = 0;
    }
}

std::vector<Grid::Cell> Grid::occupied_cells() const {
    std::vector<std::pair<int, int>> visits;
    for (const Block& block : blocks_) {
        if (!is_oversized(block)) {
            for_each_cell(block, [&](int x, int y) { visits.emplace_back(y, x); });
        }
    }
    std::ranges::sort(visits);
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < visits.size(); ++i) {
        if (i == 0 || visits[i] != visits[i - 1]) {
            const Vec2 cell{visits[i].second - cell_of_origin, visits[i].first - cell_of_origin};
            cells.push_back({.box = {cell * cell_size_, (cell + 1.0) * cell_size_}});
        }
        ++cells.back().count;
    }
    return cells;
}

} // namespace hitbox
