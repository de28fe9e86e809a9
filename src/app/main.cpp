#include "app/cli.hpp"
#include "platform/system.hpp"

#include <iostream>

int main(int argc, char** argv) {
    hitbox::survive_failed_writes();
    std::ios::sync_with_stdio(false);
    return hitbox::run_cli({argv + 1, argv + argc}, std::cin, std::cout, std::cerr);
}
