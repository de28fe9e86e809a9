// The commands that replace or save the document.
#include "base/errors.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "sandbox/files/autosave.hpp"
#include "sandbox/files/folder_listing.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/switches.hpp"
#include "scene/link.hpp"
#include "scene/read.hpp"
#include "scene/write.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

namespace fs = std::filesystem;

void set_document_file(Editor& editor, const fs::path& path, const Fingerprint& fingerprint) {
    editor.document.file = absolute_path(path);
    editor.document.fingerprint = fingerprint;
    add_recent_file(editor.preferences, path);
}

bool has_motion(const Scene& scene) {
    return std::ranges::any_of(scene.joints, [](const Joint& joint) { return joint.burst.has_value(); }) ||
           std::ranges::any_of(scene.bodies, [&](const SceneBody& entry) {
               const Motion& motion = entry.body.motion;
               return !entry.body.is_static && (entry.body.player || motion.velocity != Vec2{} ||
                                                motion.spin != 0 || scene.settings.gravity != Vec2{});
           });
}

/// The scale of the velocity arrows, chosen so that the longest arrow is about the size of a moving body.
double arrow_seconds_for(const Snapshot& snapshot) {
    double fastest = 0;
    double largest = 0;
    double heaviest = 0;
    for (const Body& body : snapshot.world.bodies) {
        heaviest = std::max(heaviest, is_dynamic(body) ? body.mass : 0);
    }
    for (BodyId id = 0; id < snapshot.world.bodies.size(); ++id) {
        if (const Body& body = snapshot.world.bodies[id]; !body.is_static) {
            // At a bullet's scale, the block that it sticks in would have no arrow to see.
            const double share = body.is_sticky && 4 * body.mass < heaviest ? 4 * body.mass / heaviest : 1;
            fastest = std::max(fastest, share * glm::length(body.motion.velocity));
            largest = std::max(largest, glm::length(size(extent_of(snapshot, id))));
        }
    }
    // Allow for the speed that gravity adds in two thirds of a second.
    fastest = std::max(fastest, glm::length(snapshot.world.settings.gravity) / 1.5);
    return fastest > 0 && largest > 0 ? std::min(0.55 * largest / fastest, 1.0) : 0.5;
}

/// Momentum arrows are scaled so that the longest is as long as the longest velocity arrow.
double arrow_mass_for(const Scene& scene) {
    double fastest = 0;
    double largest = 0;
    double mass = 1;
    for (const SceneBody& entry : scene.bodies) {
        if (const Body& body = entry.body; is_dynamic(body)) {
            fastest = std::max(fastest, glm::length(body.motion.velocity));
            largest = std::max(largest, glm::length(momentum(body)));
            mass = body.mass;
        }
    }
    return fastest > 0 ? largest / fastest : mass;
}

/// The algorithm that suits A and B: sequential impulses if one rests on the other, and a sweep if they could
/// jump past each other in one step.
Algorithm first_algorithm(const Snapshot& snapshot) {
    if (snapshot.world.settings.gravity != Vec2{} &&
        std::abs(snapshot.pair->contact.distance) <= 0.1 * pixel_length_in(snapshot.pair->units)) {
        return Algorithm::impulses;
    }
    const std::vector<Body>& bodies = snapshot.world.bodies;
    const Vec2 jump = (velocity_of(bodies[*snapshot.choice.a]) - velocity_of(bodies[*snapshot.choice.b])) *
                      snapshot.world.settings.timestep;
    const Vec2 both = size(snapshot.pair->a.bounds()) + size(snapshot.pair->b.bounds());
    return std::abs(jump.x) > both.x || std::abs(jump.y) > both.y ? Algorithm::shape_cast
                                                                  : usual_algorithm(*snapshot.pair);
}

/// Replaces the document with a scene, at its start and in full view.
void load(Editor& editor, Scene scene) {
    View& view = editor.view;
    // These two belong to the file. They are worked out afresh for each save.
    const Subject subject = std::exchange(scene.subject, {});
    scene.pictures.clear();
    const auto saved = std::make_shared<const Scene>(scene);
    editor.document = {.scene = std::move(scene), .saved = saved};
    editor.playback = Playback(make_world(*saved));
    editor.run.recorded_until = saved->input.empty() ? 0 : std::numeric_limits<std::int64_t>::max();
    editor.run.moved_by_hand = false;
    stop_code(editor.code);
    editor.selection = first_selection(*saved);
    editor.messages.error.clear();
    editor.messages.question.reset();
    editor.messages.warnings.clear();
    view.controls.reset();
    view.job.reset();
    view.inspector = {.plots = saved->plots.value_or(view.inspector.plots)};
    view.ruler.reset();
    view.figure.reset();
    set_subject(view.inspector, editor.selection, subject);
    show_tab(editor, saved->tab);
    if (!subject.algorithm && editor.playback.has_player()) {
        view.inspector.algorithm = Algorithm::move;
    } else if (!subject.algorithm && saved->tab == Tab::steps && editor.sandbox.snapshot().pair) {
        view.inspector.algorithm = first_algorithm(editor.sandbox.snapshot());
    }
    set_switches(view, editor.run, *saved);
    view.overlays.arrow_seconds = arrow_seconds_for(editor.sandbox.snapshot());
    view.overlays.arrow_mass = arrow_mass_for(*saved);
    reframe(editor.sandbox, view, Reframe::always);
}

void open_scene(Editor& editor, const fs::path& path) {
    const std::string bytes = read_file(path);
    load(editor, parse_scene(bytes, path, editor.sandbox.sprites()));
    // With the clock at zero, moving a body edits the scene. So a scene opens paused unless it moves.
    const Tab tab = editor.scene.tab;
    editor.run.playing = tab != Tab::steps && tab != Tab::mistakes && has_motion(editor.scene);
    // Hitbox's own scenes are never saved over.
    if (path.parent_path().parent_path() != editor.sandbox.assets()) {
        set_document_file(editor, path, fingerprint_of(bytes));
        unprotect_file(path); // The document now looks after it, and it may be replaced once it is closed.
    }
}

void ask_about_map(Editor& editor, const fs::path& path) {
    tiled::Map map = tiled::parse_map(read_file(path), path);
    tiled::Choices guess = tiled::guess_choices(map, editor.sandbox.sprites());
    editor.messages.question = {std::move(map), std::move(guess)};
}

/// The document gets no file, so that saving it never replaces the map.
void open_map(Editor& editor, const command::Import& wanted) {
    const tiled::Map map = std::exchange(editor.messages.question, {}).value().map;
    tiled::Imported imported = tiled::import_map(map, wanted.choices, editor.sandbox.sprites());
    if (!imported.scene) {
        tiled::refuse_map(map, "the ticked layers hold nothing to bump into; open it again, and tick others");
    }
    load(editor, std::move(*imported.scene));
    editor.run.playing = true;
    editor.messages.warnings.assign(imported.warnings.begin(), imported.warnings.end());
    add_recent_file(editor.preferences, map.file);
}

void open_link(Editor& editor, std::string_view text) {
    load(editor, parse_link(text, editor.sandbox.sprites()));
    editor.document.is_link = true;
    editor.run.playing = false;
}

void new_scene(Editor& editor, Units units) {
    // The lab opens on its table, and half a canvas would be too little to build in.
    load(editor, {.settings = {.units = units},
                  .show = units == Units::metres ? Switches{{"close_up", false}} : Switches{}});
    editor.run.playing = false;
    editor.view.framed = Bounds{{0, 0}, Vec2{480, 400} * pixel_length_in(units)};
    handle(editor, command::Resize{editor.view.canvas});
}

void open_mistake(Editor& editor, Mistake mistake) {
    const fs::path path = editor.sandbox.assets() / "mistakes" / fmt::format("{}.json", info_of(mistake).id);
    load(editor, read_scene(path, editor.sandbox.sprites()));
    show_tab(editor, Tab::mistakes);
    editor.view.inspector.mistake = mistake;
    editor.reframe = Reframe::always;
}

void add_image(Editor& editor, const fs::path& path) {
    handle_undoably(editor, command::AddBody{ShapeType::polygon, absolute_path(path).string()});
    editor.run.playing = false;
    editor.view.inspector.fits = true;
    editor.reframe = Reframe::always;
}

void save(Editor& editor, const fs::path& path) {
    const Fingerprint written = write_scene(path, scene_as_shown(editor.sandbox), editor.sandbox.sprites(),
                                            fingerprint_if_own(editor.document, path));
    editor.document.saved = std::make_shared<const Scene>(editor.scene);
    editor.document.modified = editor.document.is_lesson = false; // A saved lesson is the user's own scene.
    editor.view.controls.reset();
    set_document_file(editor, path, written);
    editor.tell(saved_status(path) +
                (is_as_it_starts(editor.sandbox) ? "" : ", with the bodies where they start"));
}

void recover(Editor& editor, const command::Recover& found) {
    Recovery work;
    try {
        work = read_recovery(found.copy, editor.sandbox.sprites());
    } catch (const std::runtime_error& error) {
        // Move the copy out of the way of the next autosave, so that the user can mend it.
        const fs::path kept = unused_name(fs::path(found.copy).replace_filename("unrecovered-work.json"));
        fs::rename(found.copy, kept);
        throw InputError(fmt::format("{}. Your work is now in {}; correct that file, and then open it.",
                                     error.what(), kept.string()));
    }
    load(editor, std::move(work.scene));
    if (work.moment) {
        editor.playback = Playback(std::move(*work.moment));
        editor.run.moved_by_hand = true;
        editor.reframe = Reframe::if_pair_is_out_of_view;
    }
    editor.run.playing = false;
    editor.document.saved = std::make_shared<const Scene>();
    editor.document.modified = true;
    if (!work.file.empty()) {
        set_document_file(editor, work.file, work.fingerprint);
    }
}

} // namespace

Fingerprint fingerprint_if_own(const Document& document, const fs::path& path) {
    return document.file && is_same_file(*document.file, path) ? document.fingerprint : "";
}

void handle(Editor& editor, const command::FileCommand& command) {
    std::visit(Overloaded{
                   [&](const command::New& wanted) { new_scene(editor, wanted.units); },
                   [&](const command::Open& open) {
                       if (is_image_file(open.path)) {
                           add_image(editor, open.path);
                       } else if (kind_of_file(open.path) == FileKind::map) {
                           ask_about_map(editor, open.path);
                       } else {
                           open_scene(editor, open.path);
                       }
                   },
                   [&](const command::Import& wanted) { open_map(editor, wanted); },
                   [&](const command::Save& wanted) { save(editor, wanted.path); },
                   [&](const command::SaveColliders& wanted) {
                       write_file(wanted.path, exported_colliders(editor.sandbox, wanted.path));
                       editor.tell(saved_status(wanted.path));
                   },
                   [&](const command::Recover& found) { recover(editor, found); },
                   [&](const command::Load& wanted) { load(editor, wanted.scene); },
                   [&](const command::OpenLink& link) { open_link(editor, link.text); },
                   [&](const command::ShowMistake& show) { open_mistake(editor, show.mistake); },
                   [&](const command::SetLesson& lesson) {
                       editor.document.is_lesson = lesson.on;
                       // What was done in a lesson is not work to save.
                       editor.document.saved = std::make_shared<const Scene>(editor.scene);
                       editor.document.modified = false;
                       editor.view.controls = lesson.controls;
                       if (const std::vector<Tab> tabs = offered_tabs(editor.sandbox);
                           !tabs.empty() && !shows(editor.sandbox, editor.view.inspector.tab)) {
                           editor.view.inspector.tab = tabs.front();
                       }
                   },
               },
               command);
    editor.sandbox.sprites().forget_unused();
}

} // namespace hitbox
