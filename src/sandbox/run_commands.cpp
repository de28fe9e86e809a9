// The commands that play, step and rewind the run, and that record a player's keys.
#include "sandbox/handlers.hpp"
#include "sandbox/inspector.hpp"

namespace hitbox {
namespace {

/// With no response there is nothing to hold back: the overlap stays on screen by itself. A game is
/// never held, since the keys would seem to be dead.
bool holds_hits(const Editor& editor) {
    return editor.run.hold_hits && editor.scene.settings.response != Response::none &&
           !editor.playback.has_player();
}

/// Lets time pass for an algorithm whose steps are playing by themselves.
void play_steps(Editor& editor, double seconds) {
    Inspector& inspector = editor.view.inspector;
    *inspector.autoplay -= seconds;
    if (*inspector.autoplay <= 0) {
        const std::optional<OpenStep> open = open_step(editor.sandbox);
        const bool more = open && open->index + 1 < open->last();
        inspector.step = more ? open->index + 1 : final_algorithm_step;
        inspector.autoplay = more ? std::optional(seconds_a_step) : std::nullopt;
    }
}

/// The run pauses by itself on a new kind of wrong move, and on a move that no code is going to answer.
void play_run(Editor& editor, const command::Tick& tick) {
    Inspector& inspector = editor.view.inspector;
    const bool is_on_symptom = editor.playback.advance(tick.seconds, editor.run.speed, holds_hits(editor));
    if (is_on_symptom && tick.catches && shows(editor.sandbox, Control::cure)) {
        editor.run.playing = false;
        editor.run.is_caught = true;
        inspector.tab = inspector.tab == Tab::why ? Tab::cure : inspector.tab;
        inspector.cure.reset();
    } else if (editor.playback.unanswered() != nullptr &&
               !(editor.code.is_on && editor.code.news.error.empty())) {
        editor.run.playing = false;
        inspector.tab = shows(editor.sandbox, Tab::code) ? Tab::code : inspector.tab;
    }
}

void go_to_hit(Editor& editor, bool next) {
    editor.run.playing = false;
    if (!(next ? editor.playback.go_to_next_hit() : editor.playback.go_to_previous_hit())) {
        editor.tell(next ? "No hit is coming soon." : "There is no earlier hit.");
    } else if (const auto pair = held_pair(editor.sandbox);
               pair && !is_wall(pair->b) && !is_chosen(editor.selection.choice, *pair)) {
        select_body(editor, pair->a);
        select_body(editor, pair->b);
        editor.selection.handles_shown = editor.selection.follows_action = false;
    }
}

bool same_keys(PlayerInput a, PlayerInput b) {
    return a.x == b.x && a.y == b.y && a.jump == b.jump && a.drop == b.drop;
}

} // namespace

void handle(Editor& editor, const command::Tick& tick) {
    const double time_before = editor.playback.time();
    editor.messages.status_seconds = std::max(editor.messages.status_seconds - tick.seconds, 0.0);
    editor.run.clock += tick.seconds;
    if (editor.view.inspector.autoplay) {
        play_steps(editor, tick.seconds);
    }
    if (editor.run.playing && tick.runs) {
        play_run(editor, tick);
    }
    follow_action(editor, time_before);
    if (editor.run.playing) {
        follow_player(editor.sandbox, editor.view);
    }
}

/// The keys are recorded in the scene's input. A run that has been rewound replays its recording, up to the
/// step where the recording ended. A key press takes over earlier, and the rest of the recording is dropped.
void handle(Editor& editor, const command::Steer& steer) {
    Run& run = editor.run;
    const World& world = run.playback.world();
    run.keys = steer.keys;
    if (is_replaying(run) && same_keys(steer.keys, {})) {
        return;
    }
    run.recorded_until = world.steps;

    const double timestep = world.settings.timestep;
    std::vector<PlayerInput> input = editor.scene.input;
    PlayerInput keys = steer.keys;
    keys.time = time_of(world);
    // A jump or a drop is held for one step at least, however briefly its key was down.
    if (!input.empty() && input.back().time == keys.time &&
        ((input.back().jump && !keys.jump) || (input.back().drop && !keys.drop))) {
        return;
    }
    std::erase_if(input, [&](const PlayerInput& entry) { return entry.time > keys.time - timestep / 2; });
    if (!same_keys(keys, input.empty() ? PlayerInput{} : input.back())) {
        input.push_back(keys);
    }
    if (input != editor.scene.input || input != world.input) {
        // Playing is no edit: it is not undone, and nobody is asked to save it.
        editor.scene.input = std::move(input);
        run.playback.edit([&](World& now) { copy_scene_to_world(editor.scene, now); });
    }
}

void restart(Editor& editor) {
    editor.selection.grab.reset();
    editor.playback = Playback(make_world(editor.scene));
    editor.run.moved_by_hand = false;
    editor.reframe = Reframe::if_pair_is_out_of_view;
}

void handle(Editor& editor, const command::RunCommand& command) {
    Run& run = editor.run;
    std::visit(Overloaded{
                   [&](const command::Play& play) { run.playing = play.on; },
                   [&](const command::Step&) {
                       run.playing = false;
                       run.playback.step(holds_hits(editor));
                   },
                   [&](const command::Restart&) {
                       // The clock waits, so that the start can be changed. A game begins again at once.
                       run.playing = run.playing && run.playback.has_player();
                       restart(editor);
                   },
                   [&](const command::Seek& seek) {
                       run.playing = false;
                       editor.selection.grab.reset();
                       run.playback.seek(seek.step, holds_hits(editor));
                   },
                   [&](const command::GoToHit& go) { go_to_hit(editor, go.next); },
                   [&](const command::SetSpeed& set) { run.speed = set.factor; },
                   [&](const command::HoldHits& set) { run.hold_hits = set.on; },
               },
               command);
    follow_player(editor.sandbox, editor.view);
}

} // namespace hitbox
