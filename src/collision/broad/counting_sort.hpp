#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <ranges>
#include <span>

namespace hitbox {

/// Counting sort: count the items of each key, lay the keys' runs end to end, and fill each run from its end.
/// Items with equal keys keep their order. `starts` has an entry for each key, and is left with where that
/// key's run starts in `to`.
template <class Item>
void counting_sort(std::span<const Item> from, std::span<Item> to, std::span<std::uint32_t> starts,
                   const auto& key_of) {
    std::ranges::fill(starts, 0);
    for (const Item& item : from) {
        ++starts[key_of(item)];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Item& item : std::views::reverse(from)) {
        to[--starts[key_of(item)]] = item;
    }
}

} // namespace hitbox
