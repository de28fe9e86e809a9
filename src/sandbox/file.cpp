#include "sandbox/file.hpp"

#include "base/errors.hpp"
#include "base/overloaded.hpp"
#include "geometry/bitmap.hpp"
#include "image/codecs.hpp"
#include "platform/files.hpp"
#include "sandbox/folder_listing.hpp"
#include "sandbox/switches.hpp"
#include "scene/names.hpp"
#include "scene/read.hpp"
#include "scene/write.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_recent = 8;

void belong_to(Sandbox& sandbox, const fs::path& path) {
    sandbox.document.file = fs::absolute(path).lexically_normal();
    note_as_recent(sandbox.preferences, path);
}

bool has_motion(const Scene& scene) {
    return std::ranges::any_of(scene.bodies, [&](const SceneBody& entry) {
        const Motion& motion = entry.body.motion;
        return !entry.body.is_static &&
               (motion.velocity != Vec2{} || motion.spin != 0 || scene.settings.gravity != Vec2{});
    });
}

void start_afresh(Sandbox& sandbox) {
    load(sandbox, {});
    sandbox.playing = false;
    sandbox.framed = Bounds{{0, 0}, {480, 400}};
    look(sandbox, command::Resize{sandbox.canvas});
}

void add_image(Sandbox& sandbox, const fs::path& path) {
    undoably(sandbox,
             [&] { edit_scene(sandbox, command::AddBody{ShapeType::polygon, fs::absolute(path).string()}); });
    sandbox.playing = false;
    study(sandbox, command::CompareFits{});
    look(sandbox, command::Fit{});
    const Sprite& sprite = *sandbox.scene.bodies.back().sprite;
    if (sprite.solid->count() == sprite.pixels->rgba.size() / 4) {
        look(sandbox, command::Tell{"It has no clear pixels, so all of it counts as solid"});
    }
}

/// The file also keeps the switches as they stand, so that it opens looking as it does now.
void save(Sandbox& sandbox, const fs::path& path) {
    Scene scene = sandbox.scene;
    for (const std::string_view key : switch_names) {
        if (const bool on = is_switched_on(sandbox, key);
            scene.show.contains(key) || on != is_on_by_default(scene, key)) {
            scene.show[std::string(key)] = on;
        }
    }
    write_scene(path, std::move(scene), sandbox.sprites);
    sandbox.document.saved = std::make_shared<const Scene>(sandbox.scene);
    sandbox.document.modified = sandbox.document.is_lesson = false; // It is the user's own now.
    sandbox.controls.reset();
    belong_to(sandbox, path);
    look(sandbox, command::Tell{"Saved " + path.filename().string() +
                                (sandbox.playback.at_start() ? "" : ", as it is at 0 s")});
}

void recover(Sandbox& sandbox, const command::Recover& found) {
    try {
        load(sandbox, read_scene(found.copy, sandbox.sprites));
    } catch (const InputError& error) {
        // Out of the way of the next autosave, for the user to mend.
        fs::path kept = found.copy;
        for (int i = 1; fs::exists(kept); ++i) {
            kept.replace_filename(fmt::format("unrecovered-{}.json", i));
        }
        fs::rename(found.copy, kept);
        throw InputError(
            fmt::format("{}. Your work is now in {}; mend that, and open it.", error.what(), kept.string()));
    }
    sandbox.playing = false;
    sandbox.document = {.saved = std::make_shared<const Scene>(), .modified = true};
    if (!found.original.empty()) {
        belong_to(sandbox, found.original);
    }
}

} // namespace

std::vector<std::string> image_extensions() { return {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp"}; }

bool is_image_file(const fs::path& path) {
    if (std::error_code ignored; !fs::is_regular_file(path, ignored)) {
        return false; // A pipe can be read only once.
    }
    std::string start(64, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return read_image_header(start) ||
           (has_extension(path.string(), image_extensions()) && start.find('{') == std::string::npos);
}

void note_as_recent(Preferences& preferences, const fs::path& path) {
    const fs::path whole = fs::absolute(path).lexically_normal();
    std::erase(preferences.recent, whole);
    preferences.recent.insert(preferences.recent.begin(), whole);
    preferences.recent.resize(std::min(preferences.recent.size(), most_recent));
}

void open_scene(Sandbox& sandbox, const fs::path& path) {
    load(sandbox, read_scene(path, sandbox.sprites));
    // With the clock at zero, moving a body edits the scene. So it runs only if there is something to see.
    sandbox.playing =
        sandbox.study.tab != Tab::steps && sandbox.study.tab != Tab::mistakes && has_motion(sandbox.scene);
    if (std::ranges::count(sandbox.built_in, path, &BuiltInScene::path) == 0) {
        belong_to(sandbox, path);
    }
}

void file(Sandbox& sandbox, const command::Filing& command) {
    std::visit(Overloaded{
                   [&](const command::New&) { start_afresh(sandbox); },
                   [&](const command::Open& open) {
                       (is_image_file(open.path) ? add_image : open_scene)(sandbox, open.path);
                   },
                   [&](const command::Save& wanted) { save(sandbox, wanted.path); },
                   [&](const command::Recover& found) { recover(sandbox, found); },
                   [&](const command::Undo&) { undo(sandbox); },
                   [&](const command::Redo&) { redo(sandbox); },
                   [&](const command::Gesture& gesture) { sandbox.undo.in_gesture = gesture.on; },
               },
               command);
}

} // namespace hitbox
