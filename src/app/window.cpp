#include "app/window.hpp"

#include "app/application.hpp"
#include "app/main_loop.hpp"
#include "base/data_folder.hpp"
#include "sandbox/autosave.hpp"
#include "sandbox/file.hpp"
#include "ui/style.hpp"

namespace hitbox {

void run_window(std::span<const std::filesystem::path> files) {
    Application application = make_desk(files);
    const std::vector<std::filesystem::path> just_opened = application.sandbox.preferences.recent;
    std::optional<Autosave> autosave;
    const auto set_up = [&] {
        set_up_imgui(data_folder());
        autosave.emplace(config_folder(), application.sandbox);
        application.interface.recovery = autosave->found();
        for (const std::filesystem::path& path : just_opened) {
            note_as_recent(application.sandbox.preferences, path);
        }
    };
    run_main_loop(set_up, [&](const FrameInput& happenings) {
        Frame frame = frame_of(application, happenings);
        if (!application.interface.recovery) {
            autosave->settle();
        }
        frame.animating = autosave->keep(application.sandbox) || frame.animating;
        return frame;
    });
    autosave->finish();
}

} // namespace hitbox
