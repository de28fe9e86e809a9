// While a scene with a player runs, the arrows, WASD and Space belong to the game. The canvas says so.
#include "sandbox/job.hpp"
#include "ui/panels.hpp"

#include <fmt/format.h>

namespace hitbox {
namespace {

/// How many bodies are still to be collected or broken, or how long it took to clear them all.
std::string score(const Sandbox& sandbox) {
    const std::vector<Body>& bodies = sandbox.snapshot().world.bodies;
    const auto all = std::ranges::count(bodies, OnHit::remove, &Body::on_hit);
    const auto gone = removed_count(sandbox.snapshot().world);
    for (std::size_t i = sandbox.playback().events_so_far(); gone == all && all > 1 && i-- > 0;) {
        const Event& event = sandbox.playback().log().events()[i].item;
        if (bodies[event.a].motion.removed || (!is_wall(event.b) && bodies[event.b].motion.removed)) {
            return fmt::format("All {} in {:.1f} s!", all, event.time);
        }
    }
    return all > 0 ? fmt::format("{} of {} cleared", gone, all) : "";
}

/// A full heart for each life that is left, and an empty one for each that is lost.
Text hearts_of(const World& world) {
    std::string hearts;
    for (int life = world.settings.lives; life > 0; --life) {
        hearts += life > world.lives_lost ? "♥ " : "♡ ";
    }
    return inked(Ink::bad, hearts);
}

bool awaits_serve(const Sandbox& sandbox) {
    return std::ranges::any_of(sandbox.playback().world().bodies,
                               [](const Body& body) { return body.motion.awaits_serve && is_dynamic(body); });
}

const char* whose_keys(const Sandbox& sandbox) {
    const bool roomy = sandbox.camera().size.x > 640; // A narrow view must leave room for the score.
    const bool touch = is_touch_in_use();
    if (is_game_over(sandbox.playback().world())) {
        return "Game over. ↺ starts again.";
    }
    if (sandbox.playback().unanswered() != nullptr && !sandbox.run().playing && !sandbox.code().is_on) {
        return "Waiting for your code.";
    }
    if (!game_has_keys(sandbox)) {
        return touch ? "Paused. Press Play." : "Paused. Space plays.";
    }
    if (is_replaying(sandbox.run()) && !touch) {
        return roomy ? "Replaying recorded keys. Press an arrow key to take over." : "Replaying keys.";
    }
    if (awaits_serve(sandbox)) {
        return touch ? "↑ serves." : "Arrows move, Space serves.";
    }
    if (touch || !roomy) {
        return touch ? "Drive with the buttons below." : "Your keys drive.";
    }
    return sandbox.scene().settings.gravity.y != 0
               ? "Your keys drive: arrows or A and D run, Space jumps, Esc pauses."
               : "Your keys drive: arrows or WASD move, Esc pauses.";
}

} // namespace

bool game_has_keys(const Sandbox& sandbox) {
    return sandbox.run().playing && shows(sandbox, Control::play) && sandbox.playback().has_player();
}

bool is_game_key(const Sandbox& sandbox, ImGuiKeyChord chord) {
    if (chord == ImGuiKey_Space || chord == ImGuiKey_S) {
        return game_has_keys(sandbox); // While paused, these two work the clock.
    }
    if (chord >= ImGuiKey_LeftArrow && chord <= ImGuiKey_DownArrow) {
        // While paused, they nudge any body but the player, which they would only seem to drive.
        const Selection& selection = sandbox.selection();
        return job_of(sandbox) == Job::game && selection.tool == Tool::move &&
               (!shows(sandbox, Control::position) ||
                sandbox.scene().bodies[*selection.selected].body.player);
    }
    // Q is taken too, since it turns a body and lies beside W and A.
    return sandbox.playback().has_player() &&
           (chord == ImGuiKey_W || chord == ImGuiKey_A || chord == ImGuiKey_D || chord == ImGuiKey_Q);
}

void steer_player(Ui& ui, bool has_keyboard) {
    const auto held = [&](ImGuiKey arrow, ImGuiKey letter) {
        return ImGui::IsKeyDown(arrow) || ImGui::IsKeyDown(letter) || ui.touched_keys.contains(arrow) ? 1.0
                                                                                                      : 0.0;
    };
    PlayerInput keys;
    if (has_keyboard && !ImGui::GetIO().WantTextInput && !ImGui::GetIO().KeyCtrl && !is_tabbing()) {
        const double up = held(ImGuiKey_UpArrow, ImGuiKey_W);
        keys.x = held(ImGuiKey_RightArrow, ImGuiKey_D) - held(ImGuiKey_LeftArrow, ImGuiKey_A);
        const bool has_gravity = ui.sandbox.scene().settings.gravity.y != 0;
        const double down = held(ImGuiKey_DownArrow, ImGuiKey_S);
        keys.y = has_gravity ? 0 : as_seen(Vec2{0, down - up}, ui.sandbox.units()).y;
        keys.drop = has_gravity && down > 0;
        // The press of Space that started the run is no jump.
        keys.jump = (has_gravity || awaits_serve(ui.sandbox)) &&
                    (up > 0 || ImGui::IsKeyPressed(ImGuiKey_Space, false) ||
                     (ImGui::IsKeyDown(ImGuiKey_Space) && ui.sandbox.run().keys.jump));
    }
    ui.commands.emplace(ui.commands.begin(), Command{command::Steer{keys}});
}

void game_sign(Ui& ui, const Bounds& view) {
    const Sandbox& sandbox = ui.sandbox;
    if (!sandbox.playback().has_player() || !ui.shows(Control::play) ||
        sandbox.selection().tool != Tool::move) {
        return;
    }
    const World& world = sandbox.playback().world();
    const bool is_live = game_has_keys(sandbox) && !is_replaying(sandbox.run()) && !is_game_over(world);
    // The corners are the scene's, which may share the canvas with a second view.
    const auto in_corner = [&](const Text& words, double side, Ink fill) {
        pill(ui, words, fill, {10, 5},
             view.min + Vec2{glm::mix(10.0, sandbox.camera().size.x - 10, side), 10}, {side, 0});
    };
    in_corner(inked(is_live ? Ink::canvas : Ink::text, whose_keys(sandbox)), 0,
              is_live ? Ink::good : Ink::control);
    if (const Text words = hearts_of(world) + score(sandbox); !plain(words).empty()) {
        in_corner(words, 1, Ink::control);
    }
}

} // namespace hitbox
