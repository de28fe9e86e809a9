#include "collision/broad/grid.hpp"

#include "collision/broad/all_pairs.hpp"
#include "collision/broad/hot_path.hpp"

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
        return 1; // The boxes are points, so any size will do.
    }
    // The size is rounded to three binary digits, so the grid holds still while the boxes change a little.
    int exponent = 0;
    const double fraction = std::frexp(2 * side, &exponent);
    return std::ldexp(std::round(fraction * 8) / 8, exponent);
}

void for_each_cell(const auto& range, const auto& visit) {
    for (int y = range.first.y; y <= range.last.y; ++y) {
        for (int x = range.first.x; x <= range.last.x; ++x) {
            visit(x, y);
        }
    }
}

std::uint32_t flags_of(const auto& range, int x, int y) {
    return (x == range.first.x ? first_column : 0) | (y == range.first.y ? first_row : 0);
}

/// Given two boxes' entries in one cell, tells whether the cell is the first that the boxes share.
bool is_first_shared(std::uint32_t one, std::uint32_t other) {
    return ((one | other) & both_flags) == both_flags;
}

} // namespace

inline UniformGrid::CellRange UniformGrid::range_of(const Bounds& box) const {
    const auto cell = [this](Vec2 point) {
        return glm::ivec2(glm::clamp(point * cells_per_pixel_, -farthest_cell, farthest_cell) +
                          double{cell_of_origin});
    };
    return {cell(box.min), cell(box.max)};
}

/// Two boxes that each span at most half the table cannot meet again by wrapping round it.
bool UniformGrid::is_oversized(const CellRange& range) const {
    const glm::ivec2 span = range.last - range.first + 1;
    return span.x > table_.x / 2 || span.y > table_.y / 2 || span.x * span.y > most_cells_of_a_box;
}

std::uint32_t UniformGrid::bucket_of(int x, int y) const {
    return static_cast<std::uint32_t>((y & (table_.y - 1)) * table_.x + (x & (table_.x - 1)));
}

/// Makes the table large enough not to wrap, unless that takes more than a few buckets for each box.
void UniformGrid::choose_table() {
    CellRange all = ranges_.empty() ? CellRange{} : ranges_[0];
    for (const CellRange& range : ranges_) {
        all = {glm::min(all.first, range.first), glm::max(all.last, range.last)};
    }
    const auto side = [](int cells) {
        return std::bit_ceil(static_cast<std::size_t>(std::max(cells + 1, least_table_side)));
    };
    std::size_t columns = side(all.last.x - all.first.x);
    std::size_t rows = side(all.last.y - all.first.y);
    while (columns * rows > 2 * ranges_.size() + std::size_t{least_table_side} * least_table_side) {
        (columns > rows ? columns : rows) /= 2;
    }
    table_ = {columns, rows};
}

inline void UniformGrid::list_filings(std::uint32_t index) {
    const CellRange range = ranges_[index];
    const auto offer = [&](int x, int y, bool keep) {
        filings_.offer({bucket_of(x, y), index << flag_bits | flags_of(range, x, y)}, keep);
    };
    const auto [x, y] = std::pair(range.first.x, range.first.y);
    if (range.last.x <= x + 1 && range.last.y <= y + 1) {
        // Most boxes cover at most 2 × 2 cells, and need no loop whose length the processor must guess.
        offer(x, y, true);
        offer(x + 1, y, range.last.x > x);
        offer(x, y + 1, range.last.y > y);
        offer(x + 1, y + 1, both(range.last.x > x, range.last.y > y));
    } else if (is_oversized(range)) {
        oversized_.push_back(index);
    } else {
        for_each_cell(range, [&](int column, int row) { offer(column, row, true); });
    }
}

std::uint64_t UniformGrid::fill(const BroadSearch& search) {
    cell_size_ = cell_size_for(search.boxes);
    cells_per_pixel_ = 1 / cell_size_;
    ranges_.resize(search.boxes.size());
    std::ranges::transform(search.boxes, ranges_.begin(),
                           [this](const Bounds& box) { return range_of(box); });
    choose_table();
    const std::size_t buckets = bucket_of(-1, -1) + 1;
    late_entries_.assign(1, {});
    chains_.assign(buckets, 0);

    oversized_.clear();
    filings_.clear();
    for (std::uint32_t index = 0; index < ranges_.size(); ++index) {
        list_filings(index);
    }

    // A counting sort: count each bucket's boxes, lay the buckets end to end, and fill each from its end.
    std::uint64_t tests = oversized_.size() * ranges_.size();
    starts_.assign(buckets + 1, 0);
    for (const Filing filing : filings_.kept()) {
        tests += starts_[filing.bucket]++;
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (const Filing filing : filings_.kept()) {
        entries_[--starts_[filing.bucket]] = filing.entry;
    }
    return tests;
}

void UniformGrid::find_pairs(BroadSearch& search) const {
    const std::span<const Bounds> boxes = search.boxes;
    for (std::size_t bucket = 0; bucket + 1 < starts_.size(); ++bucket) {
        const std::uint32_t end = starts_[bucket + 1];
        for (std::uint32_t i = starts_[bucket]; i + 1 < end; ++i) {
            const std::uint32_t one = entries_[i];
            const Bounds box = boxes[one >> flag_bits];
            search.box_tests += end - (i + 1);
            // A bucket was filled from its end, so the later entry has the lower index.
            search.pairs.offer_each(
                i + 1, end,
                [&](std::uint32_t k) { return Candidate{entries_[k] >> flag_bits, one >> flag_bits}; },
                [&](std::uint32_t k) {
                    return both(box_test(box, boxes[entries_[k] >> flag_bits]),
                                is_first_shared(one, entries_[k]));
                });
        }
    }
    for (const std::uint32_t giant : oversized_) {
        search.box_tests += boxes.size() - 1;
        for (std::uint32_t index = 0; index < boxes.size(); ++index) {
            if (box_test(boxes[giant], boxes[index]) && (index > giant || !is_oversized(ranges_[index]))) {
                search.pairs.add(candidate(giant, index));
            }
        }
    }
}

/// The box also stays in the cells that it has left, which costs a test at worst until the next `fill`.
void UniformGrid::moved(const BroadSearch& search, std::uint32_t index) {
    const CellRange before = ranges_[index];
    const CellRange now = range_of(search.boxes[index]);
    const CellRange wider{glm::min(before.first, now.first), glm::max(before.last, now.last)};
    if ((wider.first == before.first && wider.last == before.last) || is_oversized(before)) {
        return;
    }
    ranges_[index] = wider;
    if (is_oversized(wider)) {
        oversized_.push_back(index);
        return;
    }
    for_each_cell(wider, [&](int x, int y) {
        if (x < before.first.x || x > before.last.x || y < before.first.y || y > before.last.y) {
            std::uint32_t& chain = chains_[bucket_of(x, y)];
            late_entries_.push_back({index, chain});
            chain = static_cast<std::uint32_t>(late_entries_.size() - 1);
        }
    });
}

void UniformGrid::find_near(BroadSearch& search, const Bounds& box) const {
    const CellRange range = range_of(box);
    if (is_oversized(range)) {
        AllPairs::find_near(search, box);
        return;
    }
    const Bounds* const boxes = search.boxes.data();
    for_each_cell(range, [&](int x, int y) {
        const std::uint32_t bucket = bucket_of(x, y);
        const std::uint32_t flags = flags_of(range, x, y);
        search.near.offer_each(
            starts_[bucket], starts_[bucket + 1], [&](std::uint32_t k) { return entries_[k] >> flag_bits; },
            [&, box](std::uint32_t k) {
                return both(box_test(box, boxes[entries_[k] >> flag_bits]),
                            is_first_shared(entries_[k], flags));
            });
    });

    // A box that has moved may have been found already.
    const auto add_if_new = [&](std::uint32_t index) {
        if (box_test(box, search.boxes[index]) && std::ranges::count(search.near.kept(), index) == 0) {
            search.near.add(index);
        }
    };
    for_each_cell(range, [&](int x, int y) {
        for (std::uint32_t late = chains_[bucket_of(x, y)]; late != 0; late = late_entries_[late].next) {
            add_if_new(late_entries_[late].index);
        }
    });
    std::ranges::for_each(oversized_, add_if_new);
}

/// Each pass reads what the pass before has prefetched, so all the boxes wait for memory together.
void UniformGrid::prefetch_near(const BroadSearch& search, std::span<const std::uint32_t> indices) const {
    const auto for_each_row = [&](const auto& visit) {
        for (const std::uint32_t index : indices) {
            const CellRange& range = ranges_[index];
            visit(bucket_of(range.first.x, range.first.y));
            visit(bucket_of(range.first.x, range.last.y));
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

std::vector<UniformGrid::Cell> UniformGrid::occupied_cells(const Bounds& area) const {
    const CellRange wanted = range_of(area);
    std::vector<std::pair<int, int>> visits;
    for (const CellRange& range : ranges_) {
        if (!is_oversized(range)) {
            for_each_cell(CellRange{glm::max(range.first, wanted.first), glm::min(range.last, wanted.last)},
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
