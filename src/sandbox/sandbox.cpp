#include "sandbox/sandbox.hpp"

#include "platform/paths.hpp"
#include "sandbox/game/game_picture.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/inspector.hpp"
#include "sandbox/job.hpp"
#include "sandbox/switches.hpp"
#include "scene/read.hpp"

#include <utility>

namespace hitbox {
namespace {

/// Lists the built-in scenes in the order of their files' names, but with those of one topic together.
std::vector<BuiltInScene> list_scenes(const std::filesystem::path& folder, SpriteLibrary& sprites) {
    std::vector<BuiltInScene> scenes;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().extension() == ".json") {
            const auto scene = std::make_shared<const Scene>(read_scene(entry.path(), sprites));
            scenes.push_back({scene->title, entry.path(), scene});
        }
    }
    std::ranges::sort(scenes, {}, &BuiltInScene::path);
    for (auto rest = scenes.begin(); rest != scenes.end();) {
        rest = std::stable_partition(
            rest, scenes.end(),
            [topic = rest->scene->topic](const BuiltInScene& entry) { return entry.scene->topic == topic; });
    }
    return scenes;
}

void handle(Editor& editor, const command::PreferenceCommand& command) {
    Preferences& preferences = editor.preferences;
    std::visit(Overloaded{
                   [&](const command::SetTheme& set) { preferences.theme = set.theme; },
                   [&](const command::ScaleInterface& set) {
                       preferences.scale = std::clamp(set.scale, least_interface_scale, most_interface_scale);
                   },
                   [&](const command::SetSnap& set) { preferences.snap = set.on; },
                   [&](const command::AddRecentFile& file) { add_recent_file(preferences, file.path); },
                   [&](const command::ListCourse& list) {
                       if (list.on) {
                           preferences.courses.insert(list.folder);
                       } else {
                           preferences.courses.erase(list.folder);
                       }
                   },
                   [&](const command::SetPreferences& set) { preferences = set.preferences; },
               },
               command);
}

void handle(Editor& editor, const command::Tell& tell) {
    if (tell.is_error) {
        editor.messages.error = tell.words;
        editor.messages.status_seconds = 0;
        editor.sandbox.sprites().forget_unused(); // A file that failed to open may have filled the memory.
    } else {
        editor.tell(tell.words);
    }
}

/// An error is shown before any other dialog, and so is dismissed first.
void handle(Editor& editor, command::Dismiss) {
    if (std::exchange(editor.messages.error, {}).empty()) {
        editor.messages.question.reset();
        editor.messages.warnings.clear();
    }
}

/// Brings the parts into agreement with each other, whichever of them the command changed.
void finish_command(Editor& editor) {
    const Sandbox& sandbox = editor.sandbox;
    Playback& playback = editor.playback;
    View& view = editor.view;
    reframe(sandbox, view, editor.reframe);
    editor.document.undo.merging &= editor.document.undo.in_gesture || editor.selection.grab;
    drop_unusable_tool(editor);
    // A mover works in whole steps, and a lab's plots have a reading for each. So both pause on one.
    const bool pauses_on_step = playback.has_player() || sandbox.units() == Units::metres;
    if (pauses_on_step && !editor.run.playing && playback.is_between_steps() && !playback.is_holding()) {
        playback.seek(playback.world().steps);
    }
    if constexpr (in_browser) {
        Messages& messages = editor.messages;
        messages.error = without_page_folders(messages.error);
        messages.status = without_page_folders(messages.status);
        std::ranges::transform(messages.warnings, messages.warnings.begin(), without_page_folders);
    }
    editor.run.is_caught = editor.run.is_caught && !editor.run.playing &&
                           playback.symptom_log().is_first_of_kind(playback.world().steps - 1);
    if (!job_has_all_in_use(sandbox)) {
        view.job = Job::shapes;
    }
    view.overlays.scenery = job_of(sandbox) == Job::game && suits_scenery(editor.scene);
    if (job_of(sandbox) == Job::game) {
        view.inspector.algorithm = Algorithm::move;
    }
    update_overlays(view);
    playback.follow(needs_time_series(view), pair_of(sandbox.choice()));
    arrange_views(sandbox, view);
}

} // namespace

Sandbox::Sandbox(const std::filesystem::path& data_folder, const std::optional<std::filesystem::path>& scene)
    : assets_(data_folder / "assets"), sprites_(assets_ / "sprites") {
    built_in_scenes_ = list_scenes(assets_ / "scenes", sprites_);
    perform_or_throw(*this, command::Open{scene.value_or(built_in_scenes_.at(0).path)});
}

void perform(Sandbox& sandbox, const Command& command) {
    try {
        perform_or_throw(sandbox, command);
    } catch (const std::runtime_error& error) { // The input is bad, or the disk is full.
        perform_or_throw(sandbox, command::Tell{error.what(), true});
    }
}

void perform_or_throw(Sandbox& sandbox, const Command& command) {
    sandbox.in_command_ = sandbox.snapshot_is_stale_ = true;
    Editor editor{sandbox,       sandbox.document_, sandbox.run_,      sandbox.selection_,
                  sandbox.view_, sandbox.code_,     sandbox.messages_, sandbox.preferences_};
    std::visit(Overloaded{
                   [&](const command::SceneEdit& edit) { handle_undoably(editor, edit); },
                   [&](const command::BodyEdit& edit) { handle_undoably(editor, edit); },
                   [&](const command::SpriteEdit& edit) { handle_undoably(editor, edit); },
                   [&](const command::RuleEdit& edit) { handle_undoably(editor, edit); },
                   [&](const command::JointEdit& edit) { handle_undoably(editor, edit); },
                   [&](const auto& other) { handle(editor, other); },
               },
               command);
    finish_command(editor);
    sandbox.in_command_ = false;
}

const Snapshot& Sandbox::snapshot() const {
    if (!snapshot_is_stale_) {
        return snapshot_;
    }
    snapshot_is_stale_ = in_command_;
    dress_snapshot(snapshot_, scene());
    // An unchanged world is left in place, so that a handler's references into the snapshot stay valid.
    if (World shown = playback().shown(); shown != snapshot_.world || choice() != snapshot_.choice) {
        update_snapshot(snapshot_, std::move(shown), choice());
    }
    snapshot_.last_moves = run_.playback.last_moves();
    if (job_of(*this) == Job::game && selection_.tool != Tool::collider) {
        pose_players(scene(), snapshot_);
    }
    return snapshot_;
}

const FitTable& Sandbox::fits() const {
    update_fits(fits_, scene().bodies[*body_to_fit(*this)]);
    return fits_;
}

const FrameTable& Sandbox::frames() const {
    update_frames(frames_, selected_entry());
    return frames_;
}

const std::optional<InspectedHit>& Sandbox::next_hit() const {
    return preview_.next_hit(playback().world(), choice());
}

void dress_snapshot(Snapshot& snapshot, const Scene& scene) {
    snapshot.layers = scene.layers;
    snapshot.is_track = scene.is_track;
    snapshot.appearances.resize(scene.bodies.size());
    std::ranges::transform(scene.bodies, snapshot.appearances.begin(), [](const SceneBody& body) {
        return body.sprite
                   ? Appearance{body.name, body.sprite->sharp, Vec2{pixel_size(*body.sprite)} * body.scale}
                   : Appearance{body.name};
    });
}

bool is_animating(const Sandbox& sandbox) {
    return (sandbox.run().playing && !sandbox.playback().is_still()) || sandbox.inspector().autoplay ||
           sandbox.messages().status_seconds > 0;
}

} // namespace hitbox
