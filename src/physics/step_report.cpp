#include "physics/step_report.hpp"

#include <chrono>
#include <utility>

namespace hitbox {

double Stopwatch::lap() {
    const std::chrono::nanoseconds now = std::chrono::steady_clock::now().time_since_epoch();
    const std::int64_t before = std::exchange(nanoseconds_, now.count());
    return static_cast<double>(nanoseconds_ - before) * 1e-9;
}

} // namespace hitbox
