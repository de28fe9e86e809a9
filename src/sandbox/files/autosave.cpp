#include "sandbox/files/autosave.hpp"

#include "base/packing.hpp"
#include "base/unicode.hpp"
#include "sandbox/files/settings_file.hpp"
#include "sandbox/switches.hpp"
#include "scene/object_writer.hpp"
#include "scene/pictures.hpp"
#include "scene/read.hpp"
#include "scene/write.hpp"

#include <fmt/format.h>

#include <tuple>
#include <utility>

namespace hitbox {
namespace {

namespace fs = std::filesystem;

constexpr int slots = 32; // This many windows can each keep a copy at the same time.

/// Seconds between copies. A large scene takes longer to write, so it waits longer.
double pause_for(const Scene& scene) { return 2 + static_cast<double>(scene.bodies.size()) / 2000; }

bool has_work_to_keep(const Sandbox& sandbox) {
    return has_unsaved_changes(sandbox) || (sandbox.run().moved_by_hand && !sandbox.document().is_lesson);
}

constexpr auto motion_numbers =
    std::to_array<std::string_view>({"x", "y", "angle", "vx", "vy", "spin", "since_reversal", "removed"});

std::string motion_json(const Body& body) {
    const Motion& now = body.motion;
    return list_json(std::array{now.position.x, now.position.y, now.angle, now.velocity.x, now.velocity.y,
                                now.spin, now.since_reversal, now.removed ? 1.0 : 0.0},
                     [](double number) { return to_json(number); });
}

World read_moment(const Field& notes, const Field& motions, const Scene& scene) {
    World world = make_world(scene);
    world.steps = read_whole_number(need_key(notes, "steps", "60"), UINT32_MAX);
    const std::vector<Field> each = read_list(motions);
    for (std::size_t i = 0; i < std::min(each.size(), world.bodies.size()); ++i) {
        const std::vector<double> n = read_numbers(each[i], motion_numbers, either_way(infinity));
        world.bodies[i].motion = {{n[0], n[1]}, n[2], {n[3], n[4]}, n[5], n[6]};
        world.bodies[i].motion.removed = n[7] != 0;
    }
    return world;
}

Json notes_in(std::string_view text, std::string_view file) {
    return parse_json(text.starts_with("// {") ? text.substr(2, text.find('\n') - 2) : "{}", file);
}

std::string recovery_text(const Sandbox& sandbox) {
    const Document& document = sandbox.document();
    ObjectWriter notes;
    notes.add("name", document.file ? to_utf8(document.file->filename().string()) : sandbox.scene().title);
    if (document.file) {
        const std::string path = document.file->string(); // A path may hold bytes that JSON cannot.
        notes.add("file", to_base64(Bytes(path.begin(), path.end())));
        notes.add("fingerprint", document.fingerprint);
    }
    if (sandbox.run().moved_by_hand) {
        const World now = sandbox.playback().world_if_cut_short();
        notes.add_json("steps", fmt::to_string(now.steps));
        notes.add_json("motions", list_json(now.bodies, motion_json));
    }
    Scene scene = scene_as_shown(sandbox);
    pack_pictures(sandbox.assets() / "copy.json", scene, sandbox.sprites(), PictureNames::absolute);
    return fmt::format("// {}\n{}", notes.on_one_line(), to_json(scene));
}

/// The name of the work's file, or else its title. Empty if it has neither, or cannot be read.
std::string name_in_recovery(const fs::path& copy) {
    std::string name;
    try {
        const Json json = notes_in(peek_file(copy), "");
        read_optional({.json = &json}, "name", name);
    } catch (const std::runtime_error&) {
        name.clear(); // Recovering it will say what is wrong.
    }
    return name;
}

} // namespace

Recovery read_recovery(const fs::path& copy, SpriteLibrary& sprites) {
    const std::string text = read_file(copy);
    const std::string name = copy.string();
    const Json json = notes_in(text, name);
    const Field notes{.json = &json, .file = name};
    Recovery work{parse_scene(text, copy, sprites)};
    if (const auto file = find_key(notes, "file")) {
        const Bytes path = from_base64(read_text(*file)).value_or(Bytes{});
        work.file = std::string(path.begin(), path.end());
        work.fingerprint = read_text(need_key(notes, "fingerprint", "0"));
    }
    if (const auto motions = find_key(notes, "motions")) {
        work.moment = read_moment(notes, *motions, work.scene);
    }
    return work;
}

Autosave::Autosave(fs::path folder, Sandbox& sandbox) : folder_(std::move(folder)) {
    std::error_code ignored;
    fs::create_directories(folder_ / "recovery", ignored);
    if (const fs::path settings = folder_ / "settings.json"; fs::exists(settings, ignored)) {
        try {
            const SavedSettings saved = parse_settings(read_file(settings));
            written_ = saved.preferences;
            if (!saved.problems.empty()) {
                perform(sandbox, command::Tell{saved.problems.front()});
            }
        } catch (const std::runtime_error& error) {
            fs::rename(settings, folder_ / "settings.bad.json", ignored);
            perform(sandbox, command::Tell{fmt::format("{}. Hitbox starts with its usual settings, and has "
                                                       "kept that file as settings.bad.json.",
                                                       error.what()),
                                           true});
        }
    }
    perform(sandbox, command::SetPreferences{written_});
    claim_slots();
}

/// This window's copies go in an empty slot, so the work that it finds can wait until the user decides.
void Autosave::claim_slots() {
    for (int i = 0; i < slots; ++i) {
        const fs::path copy = folder_ / "recovery" / fmt::format("{}.json", i);
        std::error_code ignored;
        const bool has_copy = fs::exists(copy, ignored);
        if (const FileLock lock =
                has_copy || !own_.lock ? try_lock_file(fs::path(copy).replace_extension(".lock")) : nullptr) {
            (has_copy ? found_.emplace_back() : own_) = {copy, lock};
        }
    }
}

std::optional<command::Recover> Autosave::found() const {
    if (found_.empty()) {
        return std::nullopt;
    }
    return command::Recover{found_.back().copy, name_in_recovery(found_.back().copy)};
}

void Autosave::release_found(Sandbox& sandbox) {
    keep(sandbox, Urgency::now); // Recovered work gets its new copy before it loses the old one.
    if (std::error_code ignored; !has_work_to_keep(sandbox) || is_copied(sandbox, Urgency::now)) {
        fs::remove(found_.back().copy, ignored);
    }
    found_.pop_back();
}

void Autosave::keep_preferences(Sandbox& sandbox) {
    const Preferences base = std::exchange(written_, sandbox.preferences());
    const fs::path path = folder_ / "settings.json";
    // Another window may have changed the file. This one takes its lists, but keeps its look and student.
    const std::string text = fs::exists(path) ? read_file(path) : settings_text(base);
    Preferences shared = merged(base, written_, parse_settings(text).preferences);
    overwrite_own_file(path, settings_text(shared, text));
    std::tie(shared.theme, shared.scale, shared.snap, shared.window, shared.student) =
        std::tie(written_.theme, written_.scale, written_.snap, written_.window, written_.student);
    written_ = shared;
    perform(sandbox, command::SetPreferences{written_});
}

bool Autosave::is_copied(const Sandbox& sandbox, Urgency urgency) const {
    if (!copied_ || sandbox.run().moved_by_hand != copied_->moved.has_value()) {
        return false;
    }
    // While the run plays, the bodies never stand still for long enough to be copied.
    const bool ignores_motion = !copied_->moved || (sandbox.run().playing && urgency == Urgency::paced);
    return same_scene(copied_->scene, sandbox.scene()) && copied_->subject == subject_of(sandbox) &&
           copied_->tab == sandbox.inspector().tab && copied_->file == sandbox.document().file &&
           (ignores_motion || copied_->moved == sandbox.snapshot().world.bodies);
}

void Autosave::keep_copy(const Sandbox& sandbox) {
    next_copy_ = sandbox.run().clock + pause_for(sandbox.scene());
    overwrite_own_file(own_.copy, recovery_text(sandbox));
    copied_ = {sandbox.scene(), subject_of(sandbox), sandbox.inspector().tab, sandbox.document().file,
               sandbox.run().moved_by_hand ? std::optional(sandbox.snapshot().world.bodies) : std::nullopt};
}

bool Autosave::keep(Sandbox& sandbox, Urgency urgency) {
    const bool due =
        urgency == Urgency::now || (sandbox.run().clock >= next_copy_ && !sandbox.document().undo.merging);
    const bool stale = has_work_to_keep(sandbox) && !is_copied(sandbox, urgency);
    try {
        if (sandbox.preferences() != written_) {
            keep_preferences(sandbox);
        }
        if (!has_work_to_keep(sandbox)) {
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
    if (std::error_code ignored; std::exchange(copied_, std::nullopt)) {
        fs::remove(own_.copy, ignored);
    }
}

} // namespace hitbox
