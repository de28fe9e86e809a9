#include "app/window.hpp"

#include "app/data_folder.hpp"
#include "app/main_loop.hpp"
#include "app/sandbox_frame.hpp"
#include "ui/style.hpp"

namespace hitbox {

void run_window(const std::optional<std::filesystem::path>& scene) {
    Sandbox sandbox = make_sandbox(data_folder(), scene);
    run_main_loop([] { set_up_imgui(data_folder()); }, frames_of(sandbox));
}

} // namespace hitbox
