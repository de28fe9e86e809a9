// An algorithm, one step at a time. Each walkthrough runs the engine's own code on the chosen pair with a
// trace, and turns every traced step into a sentence, some arithmetic and a drawing.
#pragma once

#include "draw/sketch.hpp"
#include "explain/snapshot.hpp"
#include "explain/working.hpp"

#include <array>
#include <functional>
#include <string_view>

namespace hitbox {

enum class Algorithm : std::uint8_t { sat, axis, gjk, contacts, sweep, ray };

/// For the command line, in the order of `Algorithm`.
inline constexpr auto algorithm_names =
    std::to_array<std::string_view>({"sat", "axis", "gjk", "contacts", "sweep", "ray"});

using Drawing = std::function<void(Sketch&)>;

struct Step {
    Text sentence;
    std::vector<Row> formula;
    std::size_t line = 0;  ///< Of the pseudocode.
    Drawing on_scene;      ///< Over the bodies. May be empty.
    Drawing on_difference; ///< Over the Minkowski difference. May be empty.
};

/// The drawings refer to the moment that it was made from, so it must not outlive that.
struct Walkthrough {
    std::string title;
    std::vector<std::string_view> pseudocode;
    std::vector<Step> steps;          ///< At least one. Step 0 sets the scene.
    std::optional<Algorithm> instead; ///< If this algorithm cannot take the pair: one that can.
};

/// The moment must have a pair. `axis_angle`, in degrees, is for `Algorithm::axis`.
[[nodiscard]] Walkthrough walk_through(const Snapshot& snapshot, Algorithm algorithm, double axis_angle = 0);

/// SAT where it applies, and otherwise GJK.
[[nodiscard]] Algorithm usual_algorithm(const ChosenPair& pair);

// One for each algorithm.
[[nodiscard]] Walkthrough sat_steps(const ChosenPair& pair);
[[nodiscard]] Walkthrough hand_axis_step(const ChosenPair& pair, double angle);
[[nodiscard]] Walkthrough gjk_steps(const ChosenPair& pair);
[[nodiscard]] Walkthrough contact_steps(const ChosenPair& pair);
[[nodiscard]] Walkthrough sweep_steps(const Snapshot& snapshot);
[[nodiscard]] Walkthrough ray_steps(const Snapshot& snapshot);

/// Where the dial that turns the axis by hand sits, and how far from there its knob is.
struct Dial {
    Vec2 center{};
    double radius = 0;
};

[[nodiscard]] Dial axis_dial(const Camera& camera);

} // namespace hitbox
