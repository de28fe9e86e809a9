// What the inspector shows, worked out from the sandbox for both the panel and the canvas.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

/// The views from `fits` on take clicks.
enum class SecondView : std::uint8_t { none, difference, impact, fits, frames };

[[nodiscard]] SecondView second_view(const Sandbox& sandbox);

[[nodiscard]] inline bool needs_difference(const Inspector& inspector) {
    return inspector.tab == Tab::steps && inspector.algorithm == Algorithm::gjk;
}

/// Trails and plots are drawn from a record of the run, which is kept only while one of them is shown.
[[nodiscard]] inline bool needs_time_series(const View& view) {
    return view.overlays.trails || view.inspector.drawer == Drawer::plots;
}

/// The tabs that are on offer: the job's, or those that a lesson lists or has opened.
[[nodiscard]] std::vector<Tab> offered_tabs(const Sandbox& sandbox);

/// The body whose fitted shapes are compared: the selected body if it has a sprite, or else its partner.
[[nodiscard]] std::optional<BodyId> body_to_fit(const Sandbox& sandbox);

/// The selected sprite's colliders, in the form that the inspector has chosen, for a file or for the
/// clipboard. Throws `InputError` if there is no sprite, or the shape does not suit that form.
[[nodiscard]] std::string exported_colliders(const Sandbox& sandbox,
                                             const std::optional<std::filesystem::path>& file);

/// The pair whose hit the picture is held on. One of the two may be a wall.
[[nodiscard]] std::optional<BodyPair> held_pair(const Sandbox& sandbox);

struct OpenStep {
    Walkthrough walk;
    std::size_t index = 0;

    [[nodiscard]] const WalkthroughStep& step() const { return walk.steps[index]; }
    [[nodiscard]] std::size_t last() const { return walk.steps.size() - 1; }
};

/// The step that the Steps tab shows, if that tab is open on a pair. It is valid until the next command.
[[nodiscard]] std::optional<OpenStep> open_step(const Sandbox& sandbox);

/// The mistake that the Mistakes tab shows, if that tab is open on a pair.
[[nodiscard]] inline std::optional<Mistake> shown_mistake(const Sandbox& sandbox) {
    const Inspector& inspector = sandbox.inspector();
    return inspector.tab == Tab::mistakes && sandbox.snapshot().pair ? inspector.mistake : std::nullopt;
}

/// What the Why tab says: of the player's move in a game, and otherwise of A and B.
[[nodiscard]] Explanation explain_why(const Sandbox& sandbox);

[[nodiscard]] std::optional<InspectedHit> last_hit(const Sandbox& sandbox);

/// The last hit of A or B on a wall.
[[nodiscard]] std::optional<InspectedHit> last_wall_hit(const Sandbox& sandbox);

/// Whether the table of momentum is of that hit: the user has asked for it, or there is no other.
[[nodiscard]] bool shows_wall_hit(const Sandbox& sandbox);

[[nodiscard]] bool is_previewing(const Sandbox& sandbox);

/// The bounce that the Response tab shows: the last, or the next if there is none or the user asks for it.
[[nodiscard]] std::optional<InspectedHit> inspected_hit(const Sandbox& sandbox);

/// What the Response tab says of that bounce. Empty if there is none.
[[nodiscard]] Explanation explain_response(const Sandbox& sandbox);

/// The figure of a lesson's question or answer, for as long as the bodies are as it has them.
[[nodiscard]] const QuestionFigure* shown_figure(const Sandbox& sandbox);

/// The centre of mass of A and B, if the scene is being watched from there.
[[nodiscard]] std::optional<RigidState> watched_center(const Sandbox& sandbox);

/// Compares the test of A's and B's shapes with a test of their sprites' pixels.
[[nodiscard]] Verdict verdict_of_pixels(const Sandbox& sandbox);

/// The verdict of the pixels is shown only while there is time to read it: when paused, or during a drag.
[[nodiscard]] inline Verdict shown_verdict(const Sandbox& sandbox) {
    return sandbox.run().playing && !sandbox.selection().grab ? Verdict::agree : verdict_of_pixels(sandbox);
}

} // namespace hitbox
