// Keeps the preferences, and a copy of unsaved work, in the user's config folder:
//
//     settings.json
//     recovery/N.json    the scene, while it has unsaved changes
//     recovery/N.lock    the path of the scene's own file; locked for as long as that Hitbox lives
//
// A copy whose lock is free was left by a Hitbox that crashed.
#pragma once

#include "platform/system.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

/// $XDG_CONFIG_HOME/hitbox, or ~/.config/hitbox.
[[nodiscard]] std::filesystem::path config_folder();

/// It never throws: a folder that cannot be used is reported once, as news.
class Autosave {
public:
    /// Gives the sandbox the preferences that were kept.
    Autosave(std::filesystem::path folder, Sandbox& sandbox);
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    /// Leaves the copy where it is, in case this is no orderly end.
    ~Autosave() = default;

    /// Work that a crash left behind. This Hitbox has taken it over, and keeps it until `settle` is called.
    [[nodiscard]] const std::optional<command::Recover>& found() const { return found_; }
    void settle() { found_.reset(); }

    /// Call every frame. Returns whether something is still waiting to be written.
    bool keep(Sandbox& sandbox);

    /// The user is leaving, and has saved all that they want.
    void finish();

private:
    bool claim();
    void keep_preferences(Preferences& preferences);
    void keep_copy(const Sandbox& sandbox);
    [[nodiscard]] std::filesystem::path slot_file(const char* ending) const;

    std::filesystem::path folder_;
    Preferences written_;
    int slot_ = 0;
    FileLock lock_;
    std::optional<command::Recover> found_;
    std::optional<Scene> copied_;
    bool has_copy_ = false;
    double next_copy_ = 0; ///< By `Sandbox::clock`.
    bool complained_ = false;
};

} // namespace hitbox
