#include "base/overloaded.hpp"
#include "sandbox/sandbox.hpp"
#include "sandbox/selection.hpp"
#include "sandbox/studied.hpp"

namespace hitbox {

void run(Sandbox& sandbox, const command::Running& command) {
    // With no response there is nothing to hold back: the overlap stays on screen by itself.
    const bool hold_hits = sandbox.hold_hits && sandbox.scene.settings.response != Response::none;
    std::visit(
        Overloaded{
            [&](const command::Tick& tick) {
                sandbox.news_left = std::max(sandbox.news_left - tick.seconds, 0.0);
                sandbox.clock += tick.seconds;
                play_steps(sandbox, tick.seconds);
                if (sandbox.playing && tick.runs) {
                    sandbox.playback.advance(tick.seconds, sandbox.speed, hold_hits);
                }
            },
            [&](const command::Play& play) { sandbox.playing = play.on; },
            [&](const command::Step&) {
                sandbox.playing = false;
                sandbox.playback.step(hold_hits);
            },
            [&](const command::Restart&) {
                sandbox.grab.reset();
                sandbox.playback = Playback(make_world(sandbox.scene));
                keep_pair_in_view(sandbox);
            },
            [&](const command::Seek& seek) {
                sandbox.playing = false;
                sandbox.grab.reset();
                sandbox.playback.seek(seek.step, hold_hits);
            },
            [&](const command::GoToHit& go) {
                sandbox.playing = false;
                if (!(go.next ? sandbox.playback.go_to_next_hit() : sandbox.playback.go_to_previous_hit())) {
                    look(sandbox,
                         command::Tell{go.next ? "No hit is coming soon" : "There is no earlier hit"});
                } else if (const auto pair = held_pair(sandbox);
                           pair && !is_wall(pair->b) && !is_chosen(sandbox.choice, *pair)) {
                    select(sandbox, pair->a);
                    select(sandbox, pair->b);
                    sandbox.handles_shown = false;
                }
            },
            [&](const command::SetSpeed& set) { sandbox.speed = set.factor; },
            [&](const command::HoldHits& set) { sandbox.hold_hits = set.on; },
        },
        command);
}

} // namespace hitbox
