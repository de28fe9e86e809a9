#include "app/main_loop.hpp"

#include "platform/data_folder.hpp"
#include "platform/system.hpp"
#include "ui/style.hpp"

namespace hitbox {

MainLoop::MainLoop(Application application)
    : application_(std::move(application)), just_opened_(application_.sandbox.preferences()),
      autosave_(config_folder(), application_.sandbox) {
    Sandbox& sandbox = application_.sandbox;
    set_up_imgui(data_folder());
    application_.interface.recovery = autosave_.found();
    for (const std::filesystem::path& path : just_opened_.recent) {
        perform(sandbox, command::AddRecentFile{path});
    }
    watch(application_.course, sandbox);
    // Only now is it known which lessons are done, so a course is opened again, on its next one.
    for (const std::filesystem::path& folder : just_opened_.courses) {
        perform(application_.course, sandbox, command::OpenAny{folder});
    }
    window_.show(sandbox.preferences().window);
}

bool MainLoop::watch_sprites() {
    Sandbox& sandbox = application_.sandbox;
    if (const auto now = std::chrono::steady_clock::now(); now >= next_sprite_check_) {
        next_sprite_check_ = now + std::chrono::milliseconds(500);
        perform(sandbox, command::ReloadSprites{});
        has_own_sprites_ = std::ranges::any_of(sandbox.scene().bodies, [&](const SceneBody& body) {
            return body.sprite && !sandbox.sprites().is_built_in(*body.sprite);
        });
    }
    return has_own_sprites_;
}

bool MainLoop::turn(FrameInput frame_input) {
    const auto make_frame = [&](const FrameInput& input) {
        const bool watches_files = watch_sprites();
        Frame frame = frame_of(application_, input);
        frame.watches_files = watches_files || application_.sandbox.code().is_on;
        if (Interface& interface = application_.interface; std::exchange(interface.recovery_settled, false)) {
            autosave_.release_found(application_.sandbox);
            interface.recovery = autosave_.found();
        }
        frame.animating = autosave_.keep(application_.sandbox) || frame.animating;
        user_quit_ = frame.quit;
        return frame;
    };
    window_.show_frame(make_frame, std::move(frame_input));
    return !user_quit_;
}

void MainLoop::keep_all() {
    Preferences preferences = application_.sandbox.preferences();
    preferences.window = window_.size();
    perform(application_.sandbox, command::SetPreferences{preferences});
    autosave_.keep(application_.sandbox, user_quit_ ? Autosave::Urgency::paced : Autosave::Urgency::now);
    if (user_quit_) {
        autosave_.finish();
    }
}

void run_window(std::span<const std::filesystem::path> files) {
    Application application = make_application(files);
    const DeferredTermination termination;
    MainLoop loop(std::move(application));
    while (!DeferredTermination::is_requested() && loop.turn()) {
        loop.window().wait();
    }
    loop.keep_all();
}

} // namespace hitbox
