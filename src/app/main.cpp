#include "app/cli.hpp"

#include <csignal>
#include <iostream>

int main(int argc, char** argv) {
#ifdef SIGPIPE
    // A closed pipe or a file at its size limit then fails the write, which is reported like any other.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    std::ios::sync_with_stdio(false);
    return hitbox::run_cli({argv + 1, argv + argc}, std::cin, std::cout, std::cerr);
}
