// Which two bodies are A and B. One of them is selected, and the other is its partner. Until the user picks
// a pair, the partner follows the action, so that the tabs explain the contact that matters now.
#include "sandbox/handlers.hpp"
#include "sandbox/inspector.hpp"

namespace hitbox {
namespace {

std::optional<BodyId>& partner_of_selected(Selection& selection) {
    return selection.choice.a && selection.selected == selection.choice.a ? selection.choice.b
                                                                          : selection.choice.a;
}

/// If one of the two is the selected body and neither is a wall, the other becomes its partner.
bool take_partner(Selection& selection, BodyPair pair) {
    const bool involved = !is_wall(pair.b) && (pair.a == selection.selected || pair.b == selection.selected);
    if (involved) {
        partner_of_selected(selection) = pair.a == selection.selected ? pair.b : pair.a;
    }
    return involved;
}

} // namespace

Selection first_selection(const Scene& scene) {
    const std::vector<SceneBody>& bodies = scene.bodies;
    if (bodies.size() < 2) {
        return bodies.empty() ? Selection{} : Selection{{0}, 0};
    }
    if (bodies[0].body.player) {
        return {{0, 1}, 0};
    }
    // With other bodies about, or under gravity, the one to follow is the livelier of the first two.
    const auto liveliness = [&](BodyId id) {
        return bodies[id].body.is_static ? -1 : glm::length(bodies[id].body.motion.velocity);
    };
    const bool by_liveliness = bodies.size() > 2 || scene.settings.gravity != Vec2{};
    return {{0, 1}, by_liveliness && liveliness(0) >= liveliness(1) ? 0 : 1};
}

void select_body(Editor& editor, BodyId id) {
    Selection& selection = editor.selection;
    if (selection.selected != id) {
        // What the pointer and the keys were doing was meant for the other body.
        selection.vertex.reset();
        selection.grab.reset();
        editor.playback.set_dragged(std::nullopt);
    }
    if (ink_of(selection.choice, id) == Ink::other) {
        partner_of_selected(selection) = id;
    }
    selection.selected = id;
    selection.joint.reset();
    selection.handles_shown = true;
}

void pair_with_touched_body(Editor& editor) {
    const Snapshot& snapshot = editor.sandbox.snapshot();
    if (!snapshot.pair || intersects(snapshot.pair->contact)) {
        return;
    }
    for (const PairContact& found : snapshot.contacts()) {
        if (take_partner(editor.selection, found.pair)) {
            return;
        }
    }
}

void follow_action(Editor& editor, double time_before) {
    // A lesson's words are about its own A and B. In a crowd or a game, the partner would change too fast.
    if (!editor.selection.follows_action || editor.scene.bodies.size() < 3 || editor.document.is_lesson ||
        editor.scene.crowd || editor.playback.has_player()) {
        return;
    }
    // A bounce is over between two frames, so only the log shows it. Trails and plots have to replay the run
    // for each new pair, so while they are shown, only a contact that lasts is followed.
    if (!needs_time_series(editor.view)) {
        for (std::size_t i = editor.playback.events_so_far(); i-- > 0;) {
            const Event& event = editor.playback.log().events()[i].item;
            if (event.time <= time_before ||
                (event.type == Event::Type::begin && take_partner(editor.selection, {event.a, event.b}))) {
                break;
            }
        }
    }
    pair_with_touched_body(editor);
}

} // namespace hitbox
