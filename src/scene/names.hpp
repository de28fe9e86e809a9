// The words that scene files and the command line use for each choice.
#pragma once

#include "geometry/shape.hpp"
#include "physics/world.hpp"

#include <array>
#include <string_view>

namespace hitbox {

// Each list is in the order of its enum.
inline constexpr auto shape_names =
    std::to_array<std::string_view>({"point", "points", "segment", "aabb", "obb", "circle", "ellipse",
                                     "capsule", "polygon", "mask", "tiles", "compound"});
inline constexpr auto mover_names =
    std::to_array<std::string_view>({"cancel", "push-out", "axes", "slide", "mine"});
inline constexpr auto joint_names = std::to_array<std::string_view>({"pin", "rope", "spring", "weld"});
inline constexpr auto hit_kind_names = std::to_array<std::string_view>({"bounce", "soft", "stick", "burst"});
inline constexpr auto on_hit_names = std::to_array<std::string_view>({"none", "remove", "reset"});
inline constexpr auto response_names =
    std::to_array<std::string_view>({"none", "reset", "separate", "bounce"});
inline constexpr auto stepper_names =
    std::to_array<std::string_view>({"auto", "discrete", "exact", "solver"});
inline constexpr auto broad_phase_names =
    std::to_array<std::string_view>({"auto", "all-pairs", "sweep", "grid", "tree"});
inline constexpr auto crowd_shape_names = std::to_array<std::string_view>({"discs", "mixed"});
inline constexpr auto units_names = std::to_array<std::string_view>({"pixels", "metres"});
inline constexpr auto plot_names =
    std::to_array<std::string_view>({"energy", "momentum-x", "momentum-y", "distance", "position-x",
                                     "position-y", "velocity-x", "velocity-y", "force"});
inline constexpr auto tab_names =
    std::to_array<std::string_view>({"why", "steps", "response", "mistakes", "cure", "code"});

// The enums of these two are in explain/, which scene/ does not use. A test holds the lists to them.
inline constexpr auto algorithm_words =
    std::to_array<std::string_view>({"sat", "axis", "gjk", "contacts", "sweep", "ray", "impulses", "move"});
inline constexpr auto mistake_words = std::to_array<std::string_view>(
    {"corner-for-centre", "diameters-for-radii", "corners-only", "box-not-resized", "strict-comparison",
     "flipped-vector", "no-approach-check"});

/// What a scene's `show` may switch on or off.
inline constexpr auto switch_names = std::to_array<std::string_view>(
    {"vectors",    "contacts", "overlap",    "ghost",       "gap",        "shadows",
     "diagonal",   "probes",   "velocities", "impulses",    "trails",     "center_of_mass",
     "state",      "sprites",  "shapes",     "names",       "grid",       "pieces",
     "difference", "hold",     "plots",      "broad_phase", "close_up",   "cells",
     "momenta",    "axes",     "ruler",      "momentum",    "from_center"});

static_assert(shape_names.size() == std::variant_size_v<Form>);

/// The word that stands for an enum's value in its list.
[[nodiscard]] constexpr std::string_view word_for(auto value, const auto& words) {
    return words.at(static_cast<std::size_t>(value));
}

[[nodiscard]] constexpr std::string_view name_of(ShapeType type) { return word_for(type, shape_names); }
[[nodiscard]] constexpr std::string_view name_of(Response kind) { return word_for(kind, response_names); }
[[nodiscard]] constexpr std::string_view name_of(Stepper kind) { return word_for(kind, stepper_names); }
[[nodiscard]] constexpr std::string_view name_of(BroadPhase way) { return word_for(way, broad_phase_names); }

} // namespace hitbox
