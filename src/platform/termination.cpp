#include "platform/system.hpp"

#include <atomic>
#include <csignal>

namespace hitbox {
namespace {

std::atomic<int> noted_signal = 0;

#ifdef _WIN32
constexpr int hang_up = SIGBREAK; // Its console is being closed.
#else
constexpr int hang_up = SIGHUP;
#endif

void note_signal(int number) {
    noted_signal = number;
    if (number == SIGINT) {
        std::signal(SIGINT, SIG_DFL);
    }
}

/// A signal that the program was started to ignore, as by `nohup`, stays ignored.
void handle_termination(void (*handler)(int)) {
    for (const int number : {SIGINT, SIGTERM, hang_up}) {
        if (std::signal(number, handler) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

} // namespace

DeferredTermination::DeferredTermination() { handle_termination(note_signal); }

DeferredTermination::~DeferredTermination() {
    handle_termination(SIG_DFL);
    if (is_requested()) {
        std::raise(noted_signal);
    }
}

bool DeferredTermination::is_requested() { return noted_signal != 0; }

} // namespace hitbox
