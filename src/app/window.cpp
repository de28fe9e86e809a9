#include "app/window.hpp"

#include "app/data_folder.hpp"
#include "app/desk.hpp"
#include "app/main_loop.hpp"
#include "sandbox/file.hpp"
#include "sandbox/keeper.hpp"
#include "ui/style.hpp"

namespace hitbox {

void run_window(std::span<const std::filesystem::path> files) {
    Desk desk = make_desk(files);
    const std::vector<std::filesystem::path> just_opened = desk.sandbox.preferences.recent;
    std::optional<Keeper> keeper;
    const auto set_up = [&] {
        set_up_imgui(data_folder());
        keeper.emplace(config_folder(), desk.sandbox);
        desk.interface.recovery = keeper->found();
        for (const std::filesystem::path& path : just_opened) {
            note_as_recent(desk.sandbox.preferences, path);
        }
    };
    run_main_loop(set_up, [&](const Happenings& happenings) {
        Frame frame = frame_of(desk, happenings);
        if (!desk.interface.recovery) {
            keeper->settle();
        }
        frame.animating = keeper->keep(desk.sandbox) || frame.animating;
        return frame;
    });
    keeper->finish();
}

} // namespace hitbox
