// An algorithm, one step at a time. Each walkthrough runs the engine's own code on the chosen pair with a
// trace, and turns every traced step into a sentence, some arithmetic and a drawing.
#pragma once

#include "draw/sketch.hpp"
#include "explain/explanation.hpp"
#include "explain/snapshot.hpp"

#include <array>
#include <functional>
#include <string_view>

namespace hitbox {

enum class Algorithm : std::uint8_t { sat, axis, gjk, contacts, shape_cast, ray, impulses, move };

/// The algorithms' names on the command line, in the order of `Algorithm`.
inline constexpr auto algorithm_names =
    std::to_array<std::string_view>({"sat", "axis", "gjk", "contacts", "sweep", "ray", "impulses", "move"});

using Drawing = std::function<void(Sketch&)>;

struct WalkthroughStep {
    Text sentence;
    std::vector<FormulaRow> formula;
    std::size_t line = 0;  ///< The line of the pseudocode to highlight.
    Drawing on_scene;      ///< Draws over the bodies, unless empty.
    Drawing on_difference; ///< Draws over the Minkowski difference, unless empty.
};

/// A walkthrough's drawings refer to the snapshot that it was made from, so it must not outlive the snapshot.
struct Walkthrough {
    std::string title;
    std::vector<std::string_view> pseudocode;
    std::vector<WalkthroughStep> steps; ///< There is at least one step. Step 0 sets the scene.
    std::optional<Algorithm> instead;   ///< Set to another algorithm if this one cannot take the pair.
};

/// For `Algorithm::impulses`. They change the explanation, and never the run.
struct ImpulseSwitches {
    static constexpr int most_iterations = 20;

    int iterations = 8;
    bool warm_start = false;
};

/// The snapshot must have a pair. `axis_angle`, in degrees, is for `Algorithm::axis`.
[[nodiscard]] Walkthrough walk_through(const Snapshot& snapshot, Algorithm algorithm, double axis_angle = 0,
                                       ImpulseSwitches switches = {});

/// SAT where it applies, and otherwise GJK.
[[nodiscard]] Algorithm usual_algorithm(const ChosenPair& pair);

// `walk_through` calls one of these.
[[nodiscard]] Walkthrough sat_steps(const ChosenPair& pair);
[[nodiscard]] Walkthrough hand_axis_step(const ChosenPair& pair, double angle);
[[nodiscard]] Walkthrough gjk_steps(const ChosenPair& pair);
[[nodiscard]] Walkthrough contact_steps(const ChosenPair& pair);
[[nodiscard]] Walkthrough shape_cast_steps(const Snapshot& snapshot);
[[nodiscard]] Walkthrough move_steps(const Snapshot& snapshot);
[[nodiscard]] Walkthrough ray_steps(const Snapshot& snapshot);
[[nodiscard]] Walkthrough impulse_steps(const Snapshot& snapshot, ImpulseSwitches switches);

/// The round control on the canvas with which the user rotates a separating axis. Its knob is on the rim.
struct AxisDial {
    Vec2 center{};
    double radius = 0;
};

[[nodiscard]] AxisDial axis_dial(const Camera& camera);

} // namespace hitbox
