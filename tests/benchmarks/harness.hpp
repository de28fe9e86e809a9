// A benchmark is a function that measures some things and prints a table. Compare figures only within a
// table: they were taken in one run, on one thread.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hitbox::bench {

/// Define one of these in a file of this folder, and `./run bench NAME` runs it.
struct Benchmark {
    Benchmark(const char* name, void (*run)()) noexcept;
};

/// The processor time that `work` takes, which other programs disturb less than they do the clock.
[[nodiscard]] double seconds_for(const std::function<void()>& work);

/// Of `repeats` runs.
[[nodiscard]] double median_seconds_for(int repeats, const std::function<void()>& work);

/// What the program has allocated and not freed. Nothing, if the C library cannot tell.
[[nodiscard]] std::optional<double> heap_bytes();

using TableRow = std::vector<std::string>;

/// As Markdown. The first row is the heading.
void print_table(const std::string& title, const std::vector<TableRow>& rows);

} // namespace hitbox::bench
