#include "sandbox/autosave.hpp"

#include "platform/files.hpp"
#include "sandbox/folder_listing.hpp"
#include "scene/write.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <tuple>
#include <utility>

namespace hitbox {
namespace {

namespace fs = std::filesystem;

constexpr int slots = 32; // This many windows can each keep a copy at the same time.

/// Seconds between copies. A large scene takes longer to write, so it waits longer.
double pause_for(const Scene& scene) { return 2 + static_cast<double>(scene.bodies.size()) / 2000; }

} // namespace

Autosave::Autosave(fs::path folder, Sandbox& sandbox) : folder_(std::move(folder)) {
    std::error_code ignored;
    fs::create_directories(folder_ / "recovery", ignored);
    if (const fs::path settings = folder_ / "settings.json"; fs::exists(settings, ignored)) {
        try {
            written_ = read_preferences(settings);
        } catch (const std::runtime_error& error) {
            fs::rename(settings, folder_ / "settings.bad.json", ignored);
            perform(sandbox, command::Tell{fmt::format("{}. Hitbox starts with its usual settings, and has "
                                                       "kept that file as settings.bad.json.",
                                                       error.what()),
                                           true});
        }
    }
    perform(sandbox, command::SetPreferences{written_});

    // First look for a slot that a crash has left, and then for any that is free.
    for (const bool with_copy : {true, false}) {
        for (slot_ = 0; slot_ < slots; ++slot_) {
            if (fs::exists(slot_file(".json"), ignored) == with_copy && claim()) {
                has_copy_ = with_copy;
                std::string original;
                std::ifstream lock(slot_file(".lock"));
                std::getline(lock, original, '\0');
                found_ =
                    with_copy ? std::optional(command::Recover{slot_file(".json"), original}) : std::nullopt;
                return;
            }
        }
    }
}

fs::path Autosave::slot_file(const char* ending) const {
    return folder_ / "recovery" / fmt::format("{}{}", slot_, ending);
}

bool Autosave::claim() {
    lock_ = try_lock_file(slot_file(".lock"));
    return lock_ != nullptr;
}

void Autosave::keep_preferences(Sandbox& sandbox) {
    const Preferences base = std::exchange(written_, sandbox.preferences());
    const fs::path path = folder_ / "settings.json";
    // Another window may have changed the file. This window takes over its lists, but keeps its own look.
    Preferences shared = merged(base, written_, fs::exists(path) ? read_preferences(path) : base);
    write_file(path, to_json(shared));
    std::tie(shared.theme, shared.scale, shared.snap, shared.window) =
        std::tie(written_.theme, written_.scale, written_.snap, written_.window);
    written_ = shared;
    perform(sandbox, command::SetPreferences{written_});
}

void Autosave::keep_copy(const Sandbox& sandbox) {
    next_copy_ = sandbox.run().clock + pause_for(sandbox.scene());
    Scene scene = sandbox.scene();
    name_images(scene, [](const Sprite& image) { return image.file.string(); });
    // The lock file is rewritten in place, because a new file would not be the one that is locked.
    std::ofstream(slot_file(".lock")) << sandbox.document().file.value_or("").string();
    write_file(slot_file(".json"), to_json(scene));
    has_copy_ = true;
    copied_ = sandbox.scene();
}

bool Autosave::keep(Sandbox& sandbox, Urgency urgency) {
    const bool due =
        urgency == Urgency::now || (sandbox.run().clock >= next_copy_ && !sandbox.document().undo.merging);
    const bool stale =
        !found_ && has_unsaved_changes(sandbox) && !(copied_ && same_scene(*copied_, sandbox.scene()));
    try {
        if (sandbox.preferences() != written_) {
            keep_preferences(sandbox);
        }
        if (!has_unsaved_changes(sandbox)) {
            finish();
        } else if (stale && due) {
            keep_copy(sandbox);
        }
    } catch (const std::runtime_error&) {
        if (!std::exchange(complained_, true)) {
            perform(sandbox, command::Tell{fmt::format("Settings and autosaves cannot be written in {}",
                                                       folder_.string())});
        }
    }
    return stale && !complained_;
}

void Autosave::finish() {
    if (!found_ && std::exchange(has_copy_, false)) {
        std::error_code ignored;
        fs::remove(slot_file(".json"), ignored);
        copied_.reset();
    }
}

} // namespace hitbox
