#include "benchmarks/harness.hpp"

#include "benchmarks/engine.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <map>
#include <ranges>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hitbox::bench {
namespace {

std::map<std::string, void (*)()>& benchmarks() {
    static std::map<std::string, void (*)()> all;
    return all;
}

/// In characters, where `text.size()` is in bytes.
std::size_t width_of(const std::string& text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

} // namespace

Benchmark::Benchmark(const char* name, void (*run)()) noexcept { benchmarks()[name] = run; }

double seconds_for(const std::function<void()>& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
    };
    const double start = now();
    work();
    return now() - start;
}

double median_seconds_for(int repeats, const std::function<void()>& work) {
    std::vector<double> times(static_cast<std::size_t>(repeats));
    std::ranges::generate(times, [&] { return seconds_for(work); });
    std::ranges::sort(times);
    return times[times.size() / 2];
}

std::optional<double> heap_bytes() {
#ifdef __GLIBC__
    // Older versions count in an int, which is enough here.
#if __GLIBC_PREREQ(2, 33)
    const auto heap = mallinfo2();
#else
    const auto heap = mallinfo();
#endif
    return static_cast<double>(heap.uordblks) + static_cast<double>(heap.hblkhd);
#else
    return std::nullopt;
#endif
}

void print_table(const std::string& title, const std::vector<TableRow>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const TableRow& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths.at(i) = std::max(widths.at(i), width_of(row[i]));
        }
    }
    fmt::print("\n{}\n\n", title);
    for (const TableRow& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            fmt::print("| {}{} ", row[i], std::string(widths[i] - width_of(row[i]), ' '));
        }
        fmt::print("|\n");
        if (&row == &rows.front()) {
            for (const std::size_t width : widths) {
                fmt::print("|{}", std::string(width + 2, '-'));
            }
            fmt::print("|\n");
        }
    }
    std::fflush(stdout);
}

} // namespace hitbox::bench

int main(int count, char** words) {
    using namespace hitbox::bench;
    const std::vector<std::string> chosen(words + 1, words + count);
    for (const std::string& name : chosen) {
        if (!benchmarks().contains(name)) {
            fmt::print(stderr, "There is no benchmark '{}'. Name any of: {}\n", name,
                       fmt::join(std::views::keys(benchmarks()), ", "));
            return 2;
        }
    }
    for (const auto& [name, run] : benchmarks()) {
        if (chosen.empty() || std::ranges::find(chosen, name) != chosen.end()) {
            run();
        }
    }
    fmt::print("\n{}\n", note_on_peers());
}
