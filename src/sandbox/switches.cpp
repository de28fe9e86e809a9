#include "sandbox/switches.hpp"

namespace hitbox {
namespace {

constexpr auto overlay_switches = std::to_array<OverlaySwitch>({
    {"vectors", "Vectors", &Overlays::vectors,
     "The pink penetration vector: the shortest push that parts two shapes"},
    {"contacts", "Contacts", &Overlays::contact_points, "White dots where shapes press on each other"},
    {"overlap", "Overlap", &Overlays::overlap, "Hatching where A and B overlap"},
    {"ghost", "Ghost", &Overlays::ghost, "A dashed outline of B, moved by the penetration vector"},
    {"gap", "Gap", &Overlays::gap, "The nearest points of A and B, and the distance between them"},
    {"shadows", "Shadows", &Overlays::shadows,
     "Bars that show the test in the Why tab: the stretch that each shape covers on an axis"},
    {"diagonal", "Diagonal", &Overlays::diagonal,
     "For two AABBs: the overlap's diagonal, which is not the shortest way out"},
    {"probes", "Probes", &Overlays::probes, "For a point set: which probes hit"},
    {"velocities", "Velocities", &Overlays::velocities, "An arrow for each moving body"},
    {"impulses", "Impulses", &Overlays::impulses,
     "The normal and the two pushes at each bounce, where the stepper leaves no overlap"},
    {"trails", "Trails", &Overlays::trails,
     "The last three seconds of each body's path; in a crowd, of A's and B's"},
    {"center_of_mass", "C. of mass", &Overlays::center_of_mass,
     "The centre of mass of everything that can move"},
    {"state", "State", &Overlays::state, "Apart, Touching or Overlapping"},
    {"sprites", "Sprites", &Overlays::sprites, "The pictures"},
    {"shapes", "Shapes", &Overlays::shapes, "The outlines that are really tested"},
    {"names", "Names", &Overlays::names, "Names and masses"},
    {"pieces", "Pieces", &Overlays::pieces, "The convex pieces that a concave polygon or a mask is cut into"},
    {"grid", "Grid", &Overlays::grid, "Lines at round coordinates"},
});

bool Overlays::* overlay_named(std::string_view key) {
    const auto* found = std::ranges::find(overlay_switches, key, &OverlaySwitch::key);
    return found == overlay_switches.end() ? nullptr : found->overlay;
}

} // namespace

std::span<const OverlaySwitch> all_overlay_switches() { return overlay_switches; }

void set_switches(View& view, Run& run, const Switches& switches) {
    for (const auto& [key, on] : switches) {
        if (const auto overlay = overlay_named(key)) {
            view.overlays.*overlay = on;
        } else if (key == "difference") {
            view.inspector.difference = on;
        } else if (key == "hold") {
            run.hold_hits = on;
        } else if (const Drawer drawer = key == "plots" ? Drawer::plots : Drawer::crowd;
                   on || view.inspector.drawer == drawer) {
            view.inspector.drawer = on ? drawer : Drawer::none;
        }
    }
}

bool is_on_by_default(const Scene& scene, std::string_view key) {
    if (const auto overlay = overlay_named(key)) {
        return Overlays{}.*overlay;
    }
    // Stopping at every hit suits a pair; it would freeze a crowd.
    return key == "hold" && scene.bodies.size() <= 3 && scene.settings.gravity == Vec2{};
}

bool is_switched_on(const Sandbox& sandbox, std::string_view key) {
    if (const auto overlay = overlay_named(key)) {
        return sandbox.view().overlays.*overlay;
    }
    return (key == "difference" && sandbox.inspector().difference) ||
           (key == "hold" && sandbox.run().hold_hits) ||
           (key == "plots" && sandbox.inspector().drawer == Drawer::plots) ||
           (key == "broad_phase" && sandbox.inspector().drawer == Drawer::crowd);
}

} // namespace hitbox
