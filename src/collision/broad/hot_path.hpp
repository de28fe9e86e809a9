// Tools for the innermost loops over a crowd. Whether two boxes overlap is a toss-up there, and each wrong
// guess at a branch costs the processor more than several tests. Waiting for memory costs more still.
#pragma once

#include "geometry/bounds.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace hitbox {

/// `a && b`, with no branch between the two.
[[nodiscard]] inline bool both(bool a, bool b) {
    return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0;
}

/// `overlaps`, with no branch, and with x and y side by side in one register.
[[nodiscard]] inline bool box_test(const Bounds& a, const Bounds& b) {
    using Both = double __attribute__((vector_size(16)));
    const auto xy = [](Vec2 point) { return Both{point.x, point.y}; };
    const auto meets = (xy(a.min) <= xy(b.max)) & (xy(b.min) <= xy(a.max));
    return (meets[0] & meets[1]) != 0;
}

/// A list that is filled without an `if`. It writes down every value that it is offered, and moves on to the
/// next slot only if that value is to be kept.
template <class T>
class BranchlessList {
public:
    void clear() { count_ = 0; }

    void offer(T value, bool keep) {
        if (count_ == slots_.size()) [[unlikely]] {
            make_room(1);
        }
        slots_[count_] = value;
        count_ += keep ? 1 : 0;
    }

    /// Offers `value(k)` for each k from `first` up to `end`, and keeps those for which `keep(k)` is true.
    void offer_each(std::uint32_t first, std::uint32_t end, const auto& value, const auto& keep) {
        if (count_ + (end - first) > slots_.size()) [[unlikely]] {
            make_room(end - first);
        }
        T* next = slots_.data() + count_;
        for (std::uint32_t k = first; k < end; ++k) {
            const bool kept = keep(k);
            *next = value(k);
            next += kept ? 1 : 0;
        }
        count_ = static_cast<std::size_t>(next - slots_.data());
    }

    void add(T value) { offer(value, true); }

    void drop_if(const auto& test) { count_ -= std::ranges::remove_if(kept(), test).size(); }

    [[nodiscard]] std::span<T> kept() { return {slots_.data(), count_}; }
    [[nodiscard]] std::span<const T> kept() const { return {slots_.data(), count_}; }

    /// If this is set, a list of a million values calls it before it grows again. It may drop values.
    std::function<void()> when_full;

private:
    void make_room(std::size_t more) {
        constexpr std::size_t million = 1'000'000;
        if (when_full && slots_.size() >= million) {
            when_full();
        }
        slots_.resize(std::max(slots_.size(), 2 * (count_ + more) + 64));
    }

    std::vector<T> slots_;
    std::size_t count_ = 0;
};

/// Items that keep their indices while others come and go.
template <class Item>
struct Pool {
    std::vector<Item> slots;
    std::vector<std::uint32_t> vacant;

    [[nodiscard]] Item& operator[](std::uint32_t index) { return slots[index]; }
    [[nodiscard]] const Item& operator[](std::uint32_t index) const { return slots[index]; }
    /// A slot for the caller to fill.
    [[nodiscard]] std::uint32_t take_slot() {
        if (vacant.empty()) {
            slots.emplace_back();
            return static_cast<std::uint32_t>(slots.size() - 1);
        }
        const std::uint32_t index = vacant.back();
        vacant.pop_back();
        return index;
    }
    bool operator==(const Pool&) const = default;
};

/// `resize`, with room to spare. A list that steps reuse then allocates only a few times while a pile grows.
template <class Item>
void resize_with_room(std::vector<Item>& list, std::size_t size) {
    if (size > list.capacity()) {
        list.reserve(2 * size);
    }
    list.resize(size);
}

/// Starts loading a value that will be needed soon. A large crowd does not fit in the processor's cache, and
/// waiting for one value after another takes far longer than waiting for many at once.
template <class T>
void prefetch(const T* value) {
    constexpr std::size_t cache_line = 64;
    const void* start = value;
    for (std::size_t offset = 0; offset < sizeof(T); offset += cache_line) {
        __builtin_prefetch(static_cast<const char*>(start) + offset);
    }
}

} // namespace hitbox
