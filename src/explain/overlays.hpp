#pragma once

namespace hitbox {

/// What is drawn over the scene.
struct Overlays {
    bool sprites = true;
    bool shapes = true;
    bool pieces = false; ///< The convex pieces of concave polygons and masks.
    bool names = true;
    bool grid = true;
    bool velocities = true;
    bool vectors = true; ///< Penetration vectors.
    bool contact_points = true;
    bool impulses = true; ///< Where a stepper leaves no overlap to show.
    bool trails = false;
    bool center_of_mass = false;
    // The rest are for the chosen pair.
    bool state = true;
    bool overlap = true;
    bool ghost = true;
    bool gap = true;
    bool probes = true;
    bool shadows = true;
    bool diagonal = true;

    /// A velocity arrow shows how far the body goes in this time.
    double arrow_seconds = 0.5;
};

} // namespace hitbox
