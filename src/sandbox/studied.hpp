// What the open tab is about, worked out from the sandbox for both the panel and the canvas.
#pragma once

#include "sandbox/sandbox.hpp"

namespace hitbox {

enum class SecondView : std::uint8_t { none, difference, impact, fits };

[[nodiscard]] SecondView second_view(const Sandbox& sandbox);

/// The selected body if it has a sprite, or else its partner if that has.
[[nodiscard]] std::optional<BodyId> body_to_fit(const Sandbox& sandbox);

/// The two whose hit the picture is held on. One may be a wall.
[[nodiscard]] std::optional<BodyPair> held_pair(const Sandbox& sandbox);

struct OpenStep {
    Walkthrough walk;
    std::size_t index = 0;

    [[nodiscard]] const WalkthroughStep& step() const { return walk.steps[index]; }
    [[nodiscard]] std::size_t last() const { return walk.steps.size() - 1; }
};

/// If the Steps tab is open on a pair. It is valid until the sandbox changes.
[[nodiscard]] std::optional<OpenStep> open_step(const Sandbox& sandbox);

/// A bounce of the chosen pair, with A as its a, and the shapes that the two had then.
struct StudiedHit {
    Impact impact;
    Shape a;
    Shape b;
};

[[nodiscard]] std::optional<StudiedHit> last_hit(const Sandbox& sandbox);

[[nodiscard]] bool is_previewing(const Sandbox& sandbox);

/// The bounce that the Response tab shows: the last, or the next if there is none or the user asks for it.
[[nodiscard]] std::optional<StudiedHit> studied_hit(const Sandbox& sandbox);

/// Whether A's and B's shapes say what their pixels do.
[[nodiscard]] Verdict verdict_of_pixels(const Sandbox& sandbox);

} // namespace hitbox
