// The commands that play, step and rewind the run.
#include "base/overloaded.hpp"
#include "sandbox/handlers.hpp"
#include "sandbox/inspector.hpp"

namespace hitbox {
namespace {

/// With no response there is nothing to hold back: the overlap stays on screen by itself. A game is
/// never held, since the keys would seem to be dead.
bool holds_hits(const Scene& scene, const Run& run) {
    return run.hold_hits && scene.settings.response != Response::none && !run.playback.has_player();
}

} // namespace

void handle_tick(const Sandbox& sandbox, Run& run, Inspector& inspector, Messages& messages,
                 const command::Tick& tick) {
    messages.status_seconds = std::max(messages.status_seconds - tick.seconds, 0.0);
    run.clock += tick.seconds;
    if (!run.playing || !tick.runs) {
        return;
    }
    if (run.playback.advance(tick.seconds, run.speed, holds_hits(sandbox.scene(), run)) && tick.catches &&
        shows(sandbox, Control::cure)) {
        run.playing = false;
        run.is_caught = true;
        inspector.tab = inspector.tab == Tab::why ? Tab::cure : inspector.tab;
        inspector.cure.reset();
    } else if (run.playback.unanswered() != nullptr &&
               !(sandbox.code().is_on && sandbox.code().news.error.empty())) {
        run.playing = false;
        inspector.tab = shows(sandbox, Tab::code) ? Tab::code : inspector.tab;
    }
}

Reframe restart(const Scene& scene, Run& run, Selection& selection) {
    selection.grab.reset();
    run.playback = Playback(make_world(scene));
    run.moved_by_hand = false;
    return Reframe::if_pair_is_out_of_view;
}

Reframe handle_run(const Sandbox& sandbox, Run& run, Selection& selection, Messages& messages,
                   const command::RunCommand& command) {
    const bool hold_hits = holds_hits(sandbox.scene(), run);
    Reframe wanted = Reframe::no;
    std::visit(Overloaded{
                   [&](const command::Play& play) { run.playing = play.on; },
                   [&](const command::Step&) {
                       run.playing = false;
                       run.playback.step(hold_hits);
                   },
                   [&](const command::Restart&) {
                       // The clock waits, so that the start can be changed. A game begins again at once.
                       run.playing = run.playing && run.playback.has_player();
                       wanted = restart(sandbox.scene(), run, selection);
                   },
                   [&](const command::Seek& seek) {
                       run.playing = false;
                       selection.grab.reset();
                       run.playback.seek(seek.step, hold_hits);
                   },
                   [&](const command::GoToHit& go) {
                       run.playing = false;
                       if (!(go.next ? run.playback.go_to_next_hit() : run.playback.go_to_previous_hit())) {
                           show_status(messages,
                                       go.next ? "No hit is coming soon." : "There is no earlier hit.");
                       } else if (const auto pair = held_pair(sandbox);
                                  pair && !is_wall(pair->b) && !is_chosen(selection.choice, *pair)) {
                           select_body(selection, run, pair->a);
                           select_body(selection, run, pair->b);
                           selection.handles_shown = selection.follows_action = false;
                       }
                   },
                   [&](const command::SetSpeed& set) { run.speed = set.factor; },
                   [&](const command::HoldHits& set) { run.hold_hits = set.on; },
               },
               command);
    return wanted;
}

} // namespace hitbox
