#include "platform/data_folder.hpp"

#include "platform/system.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace hitbox {

std::filesystem::path data_folder() {
    std::filesystem::path folder = installation_folder() / "share" / "hitbox";
    if (std::error_code error; !std::filesystem::is_directory(folder, error)) {
        throw std::runtime_error(
            fmt::format("{}: Hitbox's sprites, shaders and font should be here, but the folder is missing.\n"
                        "Unpack the whole archive, and keep its parts together. To run Hitbox from "
                        "elsewhere, link to it.",
                        folder.string()));
    }
    return folder;
}

} // namespace hitbox
