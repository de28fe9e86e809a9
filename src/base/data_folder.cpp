#include "base/data_folder.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <memory>
#include <stdexcept>

namespace hitbox {

std::filesystem::path data_folder() {
    const std::unique_ptr<char, void (*)(void*)> executable_folder(SDL_GetBasePath(), SDL_free);
    if (!executable_folder) {
        throw std::runtime_error(fmt::format("Hitbox cannot tell which folder it is in: {}", SDL_GetError()));
    }
    std::filesystem::path folder =
        (std::filesystem::path(executable_folder.get()) / "../share/hitbox").lexically_normal();
    if (std::error_code error; !std::filesystem::is_directory(folder, error)) {
        throw std::runtime_error(
            fmt::format("{}: Hitbox's sprites, shaders and font should be here, but the folder is missing.\n"
                        "Keep bin/ and share/ side by side. To run Hitbox from elsewhere, link to it.",
                        folder.string()));
    }
    return folder;
}

} // namespace hitbox
