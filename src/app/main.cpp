#include "app/cli.hpp"
#include "platform/system.hpp"

#include <SDL_messagebox.h>

#include <iostream>
#include <sstream>

int main(int argc, char** argv) {
    hitbox::prepare_standard_streams();
    std::ios::sync_with_stdio(false);
    std::ostringstream unseen;
    const int code = hitbox::run_cli({argv + 1, argv + argc}, std::cin, std::cout,
                                     hitbox::has_standard_error() ? std::cerr : unseen);
    if (!unseen.view().empty()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Hitbox", unseen.str().c_str(), nullptr);
    }
    return code;
}
