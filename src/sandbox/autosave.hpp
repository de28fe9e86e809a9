// Keeps the preferences, and a copy of unsaved work, in the user's config folder:
//
//     settings.json
//     recovery/N.json    the scene, while it has unsaved changes
//     recovery/N.lock    the path of the scene's own file; locked for as long as that Hitbox lives
//
// A copy whose lock is free was left by a Hitbox that crashed or was stopped by a signal.
#pragma once

#include "platform/system.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

/// Autosave never throws. A folder that cannot be used is reported once, as a status message.
class Autosave {
public:
    enum class Urgency : std::uint8_t {
        paced, ///< Copies are a few seconds apart, and wait for a drag to end.
        now,   ///< The program is about to end.
    };

    /// Loads the saved preferences into the sandbox, and looks for work that a crash left behind.
    Autosave(std::filesystem::path folder, Sandbox& sandbox);
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    /// Leaves the recovery copy on disk, since only `finish` marks an orderly end.
    ~Autosave() = default;

    /// Work that a crash left behind. The copy is not overwritten until `release_found` is called.
    [[nodiscard]] const std::optional<command::Recover>& found() const { return found_; }
    void release_found() { found_.reset(); }

    /// Call every frame. Returns whether something is still waiting to be written.
    bool keep(Sandbox& sandbox, Urgency urgency = Urgency::paced);

    /// Deletes the recovery copy. Call it when the user has saved or discarded their changes.
    void finish();

private:
    bool claim();
    void keep_preferences(Sandbox& sandbox);
    void keep_copy(const Sandbox& sandbox);
    [[nodiscard]] std::filesystem::path slot_file(const char* ending) const;

    std::filesystem::path folder_;
    Preferences written_;
    int slot_ = 0;
    FileLock lock_;
    std::optional<command::Recover> found_;
    std::optional<Scene> copied_;
    bool has_copy_ = false;
    double next_copy_ = 0; ///< The earliest `Run::clock` at which to write the next copy.
    bool complained_ = false;
};

} // namespace hitbox
