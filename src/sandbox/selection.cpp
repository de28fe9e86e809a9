#include "sandbox/selection.hpp"

namespace hitbox {
namespace {

std::optional<BodyId>& partner_of_selected(Sandbox& sandbox) {
    return sandbox.choice.a && sandbox.selected == sandbox.choice.a ? sandbox.choice.b : sandbox.choice.a;
}

} // namespace

void select(Sandbox& sandbox, BodyId id) {
    if (sandbox.selected != id) {
        // What the pointer and the keys were doing was meant for the other body.
        sandbox.vertex.reset();
        sandbox.grab.reset();
        sandbox.playback.hold_in_hand(std::nullopt);
    }
    if (ink_of(sandbox.choice, id) == Ink::other) {
        partner_of_selected(sandbox) = id;
    }
    sandbox.selected = id;
    sandbox.handles_shown = true;
}

void pair_with_what_it_touches(Sandbox& sandbox) {
    if (!sandbox.snapshot.pair || intersects(sandbox.snapshot.pair->contact)) {
        return;
    }
    for (const auto& [pair, contact] : sandbox.snapshot.contacts()) {
        if (!is_wall(pair.b) && (pair.a == sandbox.selected || pair.b == sandbox.selected)) {
            partner_of_selected(sandbox) = pair.a == sandbox.selected ? pair.b : pair.a;
            return;
        }
    }
}

void forget(Sandbox& sandbox, BodyId removed) {
    Choice& choice = sandbox.choice;
    for (std::optional<BodyId>* role : {&choice.a, &choice.b}) {
        *role = *role && *role != removed ? std::optional(id_after_removing(removed, **role)) : std::nullopt;
    }
    for (BodyId id = 0; id < sandbox.scene.bodies.size() && !(choice.a && choice.b); ++id) {
        if (ink_of(choice, id) == Ink::other) {
            (choice.a ? choice.b : choice.a) = id;
        }
    }
    sandbox.selected = choice.b ? choice.b : choice.a;
    sandbox.handles_shown = false;
}

} // namespace hitbox
