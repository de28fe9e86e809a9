#include "collision/broad/grid.hpp"

#include "collision/broad/all_pairs.hpp"
#include "collision/broad/prefetch.hpp"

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
constexpr std::uint32_t both_flags = first_column | first_row;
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

std::uint32_t flags_of(const auto& block, int x, int y) {
    return (x == block.first.x ? first_column : 0) | (y == block.first.y ? first_row : 0);
}

/// Whether a cell is the first that two blocks share.
bool is_first_shared(std::uint32_t one, std::uint32_t other) {
    return ((one | other) & both_flags) == both_flags;
}

} // namespace

inline Grid::Block Grid::block_of(const Bounds& box) const {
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

std::uint32_t Grid::bucket_of(int x, int y) const {
    return static_cast<std::uint32_t>((y & (table_.y - 1)) * table_.x + (x & (table_.x - 1)));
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

inline void Grid::list_visits(std::uint32_t index) {
    const Block block = blocks_[index];
    const auto offer = [&](int x, int y, bool keep) {
        visits_.offer({bucket_of(x, y), index << flag_bits | flags_of(block, x, y)}, keep);
    };
    const auto [x, y] = std::pair(block.first.x, block.first.y);
    if (block.last.x <= x + 1 && block.last.y <= y + 1) {
        // The usual case, without a loop whose length the processor would have to guess.
        offer(x, y, true);
        offer(x + 1, y, block.last.x > x);
        offer(x, y + 1, block.last.y > y);
        offer(x + 1, y + 1, both(block.last.x > x, block.last.y > y));
    } else if (is_oversized(block)) {
        oversized_.push_back(index);
    } else {
        for_each_cell(block, [&](int column, int row) { offer(column, row, true); });
    }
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

    oversized_.clear();
    visits_.clear();
    for (std::uint32_t index = 0; index < blocks_.size(); ++index) {
        list_visits(index);
    }

    // A counting sort: count each bucket's boxes, lay the buckets end to end, and fill each from its end.
    std::uint64_t tests = oversized_.size() * blocks_.size();
    starts_.assign(buckets + 1, 0);
    for (const Visit visit : visits_.kept()) {
        tests += starts_[visit.bucket]++;
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (const Visit visit : visits_.kept()) {
        entries_[--starts_[visit.bucket]] = visit.entry;
    }
    return tests;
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
                // A bucket was filled from its end, so the later entry has the lower index.
                const std::uint32_t other = entries_[k];
                search.pairs.offer(
                    {other >> flag_bits, one >> flag_bits},
                    both(box_test(box, boxes[other >> flag_bits]), is_first_shared(one, other)));
            }
        }
    }
    for (const std::uint32_t giant : oversized_) {
        search.box_tests += boxes.size() - 1;
        for (std::uint32_t index = 0; index < boxes.size(); ++index) {
            if (box_test(boxes[giant], boxes[index]) && (index > giant || !is_oversized(blocks_[index]))) {
                search.pairs.add(candidate(giant, index));
            }
        }
    }
}

/// The box stays in the cells that it has left. That costs a test at worst, and the next `fill` clears them.
void Grid::moved(const Search& search, std::uint32_t index) {
    const Block before = blocks_[index];
    const Block now = block_of(search.boxes[index]);
    const Block wider{glm::min(before.first, now.first), glm::max(before.last, now.last)};
    if ((wider.first == before.first && wider.last == before.last) || is_oversized(before)) {
        return;
    }
    blocks_[index] = wider;
    if (is_oversized(wider)) {
        oversized_.push_back(index);
        return;
    }
    for_each_cell(wider, [&](int x, int y) {
        if (x < before.first.x || x > before.last.x || y < before.first.y || y > before.last.y) {
            std::uint32_t& chain = chains_[bucket_of(x, y)];
            latecomers_.push_back({index, chain});
            chain = static_cast<std::uint32_t>(latecomers_.size() - 1);
        }
    });
}

void Grid::find_near(Search& search, const Bounds& box) const {
    const Block block = block_of(box);
    if (is_oversized(block)) {
        AllPairs::find_near(search, box);
        return;
    }
    bool any_late = false;
    for_each_cell(block, [&](int x, int y) {
        const std::uint32_t bucket = bucket_of(x, y);
        const std::uint32_t flags = flags_of(block, x, y);
        any_late = any_late || chains_[bucket] != 0;
        for (std::uint32_t i = starts_[bucket], end = starts_[bucket + 1]; i < end; ++i) {
            const std::uint32_t index = entries_[i] >> flag_bits;
            search.near.offer(index,
                              both(box_test(box, search.boxes[index]), is_first_shared(entries_[i], flags)));
        }
    });

    // A box that has moved may have been found already.
    const auto add_if_new = [&](std::uint32_t index) {
        if (box_test(box, search.boxes[index]) && std::ranges::count(search.near.kept(), index) == 0) {
            search.near.add(index);
        }
    };
    if (any_late) {
        for_each_cell(block, [&](int x, int y) {
            for (std::uint32_t late = chains_[bucket_of(x, y)]; late != 0; late = latecomers_[late].next) {
                add_if_new(latecomers_[late].index);
            }
        });
    }
    std::ranges::for_each(oversized_, add_if_new);
}

/// Each pass needs what the one before has sent for, so all the boxes wait for memory together.
void Grid::prefetch_near(const Search& search, std::span<const std::uint32_t> indices) const {
    const auto for_each_row = [&](const auto& visit) {
        for (const std::uint32_t index : indices) {
            const Block& block = blocks_[index];
            visit(bucket_of(block.first.x, block.first.y));
            visit(bucket_of(block.first.x, block.last.y));
        }
    };
    for_each_row([&](std::uint32_t bucket) {
        prefetch(&starts_[bucket]);
        prefetch(&chains_[bucket]);
    });
    for_each_row([&](std::uint32_t bucket) { prefetch(entries_.data() + starts_[bucket]); });
    for_each_row([&](std::uint32_t bucket) {
        for (std::size_t i = starts_[bucket]; i < std::min<std::size_t>(starts_[bucket] + 7, entries_.size());
             ++i) {
            prefetch(&search.boxes[entries_[i] >> flag_bits]);
        }
    });
}

std::vector<Grid::Cell> Grid::occupied_cells(const Bounds& area) const {
    const Block wanted = block_of(area);
    std::vector<std::pair<int, int>> visits;
    for (const Block& block : blocks_) {
        if (!is_oversized(block)) {
            for_each_cell(Block{glm::max(block.first, wanted.first), glm::min(block.last, wanted.last)},
                          [&](int x, int y) { visits.emplace_back(y, x); });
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
