#include "sandbox/sandbox.hpp"

#include "base/overloaded.hpp"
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

void handle_preference(Preferences& preferences, const command::PreferenceCommand& command) {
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

void handle_tell(Messages& messages, const command::Tell& tell) {
    if (tell.is_error) {
        messages.error = tell.words;
        messages.status_seconds = 0;
    } else {
        show_status(messages, tell.words);
    }
}

/// An error is shown before any other dialog, and so is dismissed first.
void dismiss_dialog(Messages& messages) {
    if (std::exchange(messages.error, {}).empty()) {
        messages.question.reset();
        messages.warnings.clear();
    }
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
    sandbox.dispatch(command);
    sandbox.finish_command();
}

void Sandbox::dispatch(const Command& command) {
    Editor editor{*this, document_, run_, selection_, messages_, code_};
    std::visit(
        Overloaded{
            [&](const command::Tick& c) {
                play_steps(*this, view_.inspector, c.seconds);
                const double time_before = playback().time();
                handle_tick(*this, run_, view_.inspector, messages_, c);
                follow_action(*this, selection_, time_before);
                if (run_.playing) {
                    follow_player(*this, view_);
                }
            },
            [&](const command::Steer& c) { handle_steer(document_, run_, c); },
            [&](const command::RuleEdit& c) { undoably(editor, [&] { handle_rule_edit(editor, c); }); },
            [&](const command::JointEdit& c) { undoably(editor, [&] { handle_joint_edit(editor, c); }); },
            [&](const command::RunCommand& c) {
                editor.reframe = handle_run(*this, run_, selection_, messages_, c);
                follow_player(*this, view_);
            },
            [&](const command::FileCommand& c) { handle_file(editor, view_, preferences_, c); },
            [&](const command::CodeCommand& c) { handle_code(editor, view_.inspector, c); },
            [&](const command::UndoCommand& c) { handle_undo(editor, c); },
            [&](const command::SceneEdit& c) { undoably(editor, [&] { handle_scene_edit(editor, c); }); },
            [&](const command::BodyEdit& c) { undoably(editor, [&] { handle_body_edit(editor, c); }); },
            [&](const command::SpriteEdit& c) { undoably(editor, [&] { handle_sprite_edit(editor, c); }); },
            [&](const command::PartEdit& c) { handle_part_edit(editor, c); },
            [&](const command::ReloadSprites&) { reload_sprites(editor); },
            [&](const command::PointerCommand& c) { handle_pointer(editor, view_, c); },
            [&](const command::PolygonCommand& c) { handle_polygon_tool(editor, c); },
            [&](const command::ViewCommand& c) { handle_view(*this, view_, c); },
            [&](const command::InspectorCommand& c) {
                handle_inspector(*this, view_, run_, selection_, messages_, c);
            },
            [&](const command::PreferenceCommand& c) { handle_preference(preferences_, c); },
            [&](const command::Tell& c) { handle_tell(messages_, c); },
            [&](const command::Dismiss&) { dismiss_dialog(messages_); },
        },
        command);
    reframe(*this, view_, editor.reframe);
}

/// Brings the parts into agreement with each other, whichever of them the command changed.
void Sandbox::finish_command() {
    document_.undo.merging = document_.undo.merging && (document_.undo.in_gesture || selection_.grab);
    drop_unusable_tool(*this, selection_);
    // A mover works in whole steps, and a lab's plots have a reading for each. So both pause on one.
    if (Playback& playback = run_.playback; !run_.playing && playback.is_between_steps() &&
                                            !playback.is_holding() &&
                                            (playback.has_player() || units() == Units::metres)) {
        playback.seek(playback.world().steps);
    }
    if constexpr (in_browser) {
        messages_.error = without_page_folders(messages_.error);
        messages_.status = without_page_folders(messages_.status);
        std::ranges::transform(messages_.warnings, messages_.warnings.begin(), without_page_folders);
    }
    run_.is_caught = run_.is_caught && !run_.playing &&
                     playback().symptom_log().is_first_of_kind(playback().world().steps - 1);
    if (!job_has_all_in_use(*this)) {
        view_.job = Job::shapes;
    }
    view_.overlays.scenery = job_of(*this) == Job::game && suits_scenery(scene());
    if (job_of(*this) == Job::game) {
        view_.inspector.algorithm = Algorithm::move;
    }
    update_overlays(view_);
    run_.playback.follow(needs_time_series(view_), pair_of(selection_.choice));
    arrange_views(*this, view_);
    in_command_ = false;
}

const Snapshot& Sandbox::snapshot() const {
    if (!snapshot_is_stale_) {
        return snapshot_;
    }
    snapshot_is_stale_ = in_command_;
    snapshot_.layers = scene().layers;
    snapshot_.is_track = scene().is_track;
    snapshot_.appearances.resize(scene().bodies.size());
    std::ranges::transform(scene().bodies, snapshot_.appearances.begin(), appearance_of);
    // An unchanged world is left in place, so that a handler's references into the snapshot stay valid.
    if (World shown = run_.playback.shown();
        shown != snapshot_.world || selection_.choice != snapshot_.choice) {
        update_snapshot(snapshot_, std::move(shown), selection_.choice);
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
    update_frames(frames_, scene().bodies[*selection_.selected]);
    return frames_;
}

const std::optional<InspectedHit>& Sandbox::next_hit() const {
    return preview_.next_hit(run_.playback.world(), selection_.choice);
}

Appearance appearance_of(const SceneBody& body) {
    if (!body.sprite) {
        return {body.name};
    }
    return {body.name, body.sprite->sharp, Vec2{pixel_size(*body.sprite)} * body.scale};
}

bool is_animating(const Sandbox& sandbox) {
    return (sandbox.run().playing && !sandbox.playback().is_still()) || sandbox.inspector().autoplay ||
           sandbox.messages().status_seconds > 0;
}

} // namespace hitbox
