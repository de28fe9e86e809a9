// A list that is filled without an `if`. In a crowd, whether two boxes overlap is a toss-up, and each wrong
// guess at a branch costs the processor more than several tests. So a sieve writes down everything that it is
// offered, and moves on to the next slot only if that is to be kept.
#pragma once

#include <span>
#include <vector>

namespace hitbox {

template <class T>
class Sieve {
public:
    void clear() { count_ = 0; }

    void offer(T value, bool keep) {
        if (count_ == slots_.size()) [[unlikely]] {
            slots_.resize(2 * count_ + 64);
        }
        slots_[count_] = value;
        count_ += keep ? 1 : 0;
    }

    void add(T value) { offer(value, true); }

    [[nodiscard]] std::span<T> kept() { return {slots_.data(), count_}; }
    [[nodiscard]] std::span<const T> kept() const { return {slots_.data(), count_}; }

private:
    std::vector<T> slots_;
    std::size_t count_ = 0;
};

} // namespace hitbox
