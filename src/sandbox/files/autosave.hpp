// Keeps the preferences, and a copy of unsaved work, in the user's config folder:
//
//     settings.json
//     recovery/N.json    a copy of unsaved work
//     recovery/N.lock    locked for as long as a Hitbox looks after that copy
//
// A copy whose lock is free was left by a Hitbox that crashed or was stopped, or by a page that was closed.
//
// A copy is a scene file with its pictures, under one line of comment. That line holds, as JSON, what a scene
// cannot: the file that the work belongs to, and bodies that were moved in mid-run. All is in one file, so
// that no crash can leave one piece of work with the name of another.
#pragma once

#include "platform/system.hpp"
#include "sandbox/sandbox.hpp"

namespace hitbox {

struct Recovery {
    Scene scene;
    std::filesystem::path file;  ///< Empty if the work was never saved.
    Fingerprint fingerprint;     ///< That of the file, when the work was last saved.
    std::optional<World> moment; ///< The run as it stood, if the user had moved a body in it.
};

/// Throws `InputError`.
[[nodiscard]] Recovery read_recovery(const std::filesystem::path& copy, SpriteLibrary& sprites);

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

    /// The next piece of work that was left behind. It stays on disk until `release_found` is called.
    [[nodiscard]] std::optional<command::Recover> found() const;
    /// Call when the user has recovered or discarded that work.
    void release_found(Sandbox& sandbox);

    /// Call every frame. Returns whether something is still waiting to be written.
    bool keep(Sandbox& sandbox, Urgency urgency = Urgency::paced);

    /// Deletes the recovery copy. Call it when the user has saved or discarded their changes.
    void finish();

private:
    struct Slot {
        std::filesystem::path copy;
        FileLock lock;
    };

    /// What tells whether the copy on disk is out of date.
    struct Copied {
        Scene scene;
        Subject subject;
        Tab tab{};
        std::optional<std::filesystem::path> file;
        std::optional<std::vector<Body>> moved; ///< The bodies as they stood, if any had been moved by hand.
    };

    void claim_slots();
    [[nodiscard]] bool is_copied(const Sandbox& sandbox, Urgency urgency) const;
    void keep_preferences(Sandbox& sandbox);
    void keep_copy(const Sandbox& sandbox);

    std::filesystem::path folder_;
    Preferences written_;
    Slot own_;
    std::vector<Slot> found_; ///< The last is offered first.
    std::optional<Copied> copied_;
    double next_copy_ = 0; ///< The earliest `Run::clock` at which to write the next copy.
    bool complained_ = false;
};

} // namespace hitbox
