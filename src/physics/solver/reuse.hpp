// Lists that steps reuse. `resize` and `assign` may allocate just enough, and so again and again while a pile
// grows; these leave room to spare.
#pragma once

#include <vector>

namespace hitbox::solver {

template <class Item>
void resize_with_room(std::vector<Item>& list, std::size_t size) {
    if (size > list.capacity()) {
        list.reserve(2 * size);
    }
    list.resize(size);
}

template <class Item>
void fill_with_zeros(std::vector<Item>& list, std::size_t size) {
    list.clear();
    resize_with_room(list, size);
}

} // namespace hitbox::solver
