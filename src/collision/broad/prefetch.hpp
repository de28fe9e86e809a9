#pragma once

#include <cstddef>

namespace hitbox {

/// Sends for a value that will be needed soon. A large crowd does not fit in the processor's cache, and
/// waiting for one thing after another takes far longer than waiting for many at once.
template <class T>
void prefetch(const T* value) {
    constexpr std::size_t cache_line = 64;
    const void* start = value;
    for (std::size_t offset = 0; offset < sizeof(T); offset += cache_line) {
        __builtin_prefetch(static_cast<const char*>(start) + offset);
    }
}

} // namespace hitbox
