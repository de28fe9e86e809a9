#include "sandbox/picture.hpp"

#include "explain/contact_picture.hpp"
#include "explain/scene_picture.hpp"
#include "explain/words.hpp"
#include "sandbox/handles.hpp"

namespace hitbox {
namespace {

const char* what_happens_next(Response response) {
    switch (response) {
    case Response::reset:
        return "  ·  next, both reset";
    case Response::separate:
        return "  ·  next, they are pushed apart";
    case Response::bounce:
        return "  ·  next, they bounce";
    case Response::none:
        break;
    }
    return "";
}

void draw_state(Sketch& sketch, const Sandbox& sandbox, const Contact& contact) {
    const Span state = state_of(contact);
    Text words = inked(state.ink, (intersects(contact) ? "● " : "○ ") + state.text);
    if (sandbox.playback.is_holding() && intersects(contact)) {
        words = words + muted(what_happens_next(sandbox.scene.settings.response));
    }
    sketch.banner(words, state.ink);
}

} // namespace

DrawList picture_of(const Sandbox& sandbox) {
    const Moment& moment = sandbox.moment;
    Overlays overlays = sandbox.overlays;
    // In a moving crowd, two bodies far apart have no test worth watching.
    if (moment.looks.size() > 3 && sandbox.playing && !sandbox.grab && !sandbox.playback.is_holding()) {
        overlays.shadows = false;
    }
    Sketch sketch(sandbox.camera, sandbox.theme);
    if (overlays.grid) {
        draw_grid(sketch);
    }
    draw_bodies(sketch, moment, overlays);
    if (overlays.names) {
        draw_names(sketch, moment);
    }
    if (overlays.velocities) {
        draw_velocities(sketch, moment, overlays);
    }
    draw_other_contacts(sketch, moment, overlays);
    if (moment.pair) {
        draw_pair(sketch, *moment.pair, overlays);
        if (overlays.state) {
            draw_state(sketch, sandbox, moment.pair->contact);
        }
    }
    draw_handles(sketch, sandbox);
    return std::move(sketch).finish();
}

} // namespace hitbox
